import type { Effect } from "../session/types.ts";
import { newId } from "./newId.ts";

/** Each entry of the browser's history gets an id, by which its scroll position is kept. */
export function writeAddress({ fragment, how, isNewView }: Effect & { type: "navigate" }): void {
  if (how === "push") history.pushState(newId(), "", fragment);
  else history.replaceState(history.state, "", fragment);
  if (isNewView) scrollTo(0, 0);
}
