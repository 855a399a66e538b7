import { createContext, useContext } from "react";
import { clipped, wrapped } from "./textWidth.ts";

/** The size of a pixel, in points, at which the smallest type has 7. */
export const LEAST_POINTS = 0.74;

/** The widths at which a figure is saved, and the heights of their pages. `points` is the size of a pixel, so that the smallest type has 7 points or more. */
export const PAPER_WIDTHS = {
  column: { name: "Column", millimetres: 85, tallest: 230, points: LEAST_POINTS },
  page: { name: "Page", millimetres: 160, tallest: 230, points: 0.76 },
  slide: { name: "Slide", millimetres: 300, tallest: 190, points: 1.15 },
};
export type PaperWidth = keyof typeof PAPER_WIDTHS;

export const MILLIMETRES_PER_POINT = 25.4 / 72;
export const PAPER_MARGIN = 4;

export function pixelsOf(width: PaperWidth): number {
  const { millimetres, points } = PAPER_WIDTHS[width];
  return millimetres / MILLIMETRES_PER_POINT / points - 2 * PAPER_MARGIN;
}

/** Whether a chart is being drawn to be saved. There no one can hover over a name that was cut short. */
export const IsOnPaper = createContext(false);

/** Gives the lines of a name that must fit some room: one on the screen, and as many as it takes on paper. */
export function useLines(): (text: string, room: number, size?: number) => string[] {
  return useContext(IsOnPaper) ? wrapped : (text, room, size) => [clipped(text, room, size)];
}
