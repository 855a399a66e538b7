import { createContext, useContext } from "react";

/** On a projector nothing scrolls, so long lists show only their beginning, and say so. */
export const IsPresenting = createContext(false);

/** On a slide, the height that its chart or list may take. The type stays large, and the content gives way. */
export const SlideRoom = createContext<number | undefined>(undefined);

/** How many rows of this height there is room for. Off a slide, all. */
export function useRowsThatFit(rowHeight: number, least: number): number {
  return Math.max(least, Math.floor((useContext(SlideRoom) ?? Infinity) / rowHeight));
}
