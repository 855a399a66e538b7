import { greatestIndex } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { topicWordLists } from "../measures/score.ts";
import { tokensOf } from "../model/tokens.ts";
import type { Model } from "../model/contents.ts";
import type { Hit } from "../text/folding.ts";
import { hitsOf, stretchesOf, type Stretch } from "../text/search.ts";
import { WordFinder } from "../text/wordFinder.ts";

const EXCERPT_LENGTH = 330;
/** A novel need not be read to its end for a telling passage. */
const SEARCHED_LENGTH = 60_000;

/** A document's real text, or else its tokens side by side. */
export function plainText({ texts, tokens, words }: Model, document: number): string {
  const real = texts?.[document];
  if (real !== undefined || !tokens) return real ?? "";
  return Array.from(tokensOf(tokens, document).words, (word) => words!.vocabulary[word]).join(" ");
}

/** The stretch of a text that holds the most different hits, from the start of a word to the end of one. */
function excerptAround(text: string, hits: Hit[]): Stretch[] {
  const variety = ({ start }: Hit, index: number): number => {
    const near = hits.slice(index, index + 30).filter(({ end }) => end < start + 0.7 * EXCERPT_LENGTH);
    return new Set(near.map((hit) => text.slice(hit.start, hit.end).toLowerCase())).size;
  };
  const first = hits[greatestIndex(hits.slice(0, 2_000).map(variety)) ?? -1]?.start ?? 0;
  const from = first < 60 ? 0 : first - 30 + text.slice(first - 30, first).indexOf(" ") + 1;
  const cut = text.slice(from, from + EXCERPT_LENGTH);
  const to = from + (from + EXCERPT_LENGTH < text.length ? cut.replace(/ \S{0,30}$/, "") : cut).length;
  const dots: Stretch[] = [["…", false]];
  return [...(from > 0 ? dots : []), ...stretchesOf(text, hits, from, to), ...(to < text.length ? dots : [])];
}

export type Excerpter = (text: string) => Stretch[];

export function topicExcerpter(analysis: Analysis, topic: number): Excerpter {
  const finder = new WordFinder(topicWordLists(analysis)[topic]);
  return (whole) => {
    const text = whole.slice(0, SEARCHED_LENGTH);
    return excerptAround(text, finder.occurrencesIn(text));
  };
}

export const searchExcerpter =
  (patterns: string[]): Excerpter =>
  (text) =>
    excerptAround(text, hitsOf(text, patterns));
