import { hitsOf, patternsOf, patternsWithin, stretchesOf, type Stretch } from "../core/text/search.ts";

export const Marked = ({ stretches }: { stretches: Stretch[] }) =>
  stretches.map(([text, isMarked], index) => (isMarked ? <mark key={index}>{text}</mark> : text));

/** A text with the terms of a search marked: at the starts of words, or with `isWithin` wherever they stand. */
export const Found = ({ text, search = "", isWithin }: { text: string; search?: string; isWithin?: boolean }) => (
  <Marked stretches={stretchesOf(text, hitsOf(text, (isWithin ? patternsWithin : patternsOf)(search)))} />
);
