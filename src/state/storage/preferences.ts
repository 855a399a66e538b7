import { create } from "zustand";
import { ifAllowed } from "./ifAllowed.ts";

/** A text that the user types once for all studies. Where the browser will not keep it, it lasts as long as the tab. */
function preference(key: string) {
  const useText = create<string>(() => ifAllowed(() => localStorage.getItem(key)) ?? "");
  useText.subscribe((text) => ifAllowed(() => localStorage.setItem(key, text)));
  return useText;
}

/** Where the user has published a copy of the page, for links made on their own computer. */
export const useAddress = preference("topicscope-address-1");

/** The name that goes with the user's decisions. */
export const useAuthor = preference("topicscope-author-1");

/** The seeds that were ordered in this browser, as lines of a study's id and a seed. */
export const useOrderedSeeds = preference("topicscope-seeds-1");
