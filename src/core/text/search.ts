import { folded, unfolded, type Hit } from "./folding.ts";
import { UNSPACED } from "./wordFinder.ts";

/** How many of a topic's words lists and tables show, and so how many a link carries. */
export const SHOWN_WORDS = 10;

export interface Term {
  typed: string;
  /** What is compared. */
  plain: string;
  isQuoted: boolean;
}

/** A comma parts terms, except within a number such as 4,000,000 or 3,5. */
const TERM = /["“„«]([^"“”«»]+)["”“»]|(?:[^\s,"“”„«»]|(?<=\d),(?=\d{1,3}(?!\d)))+/gu;

/** The words of a search, of which a phrase in quotation marks is one. */
export const termsOf = (search: string): Term[] =>
  Array.from(search.matchAll(TERM), ([word, phrase]): Term => {
    const typed = (phrase ?? word).trim();
    return { typed, plain: folded(typed).trim().replace(/\s+/g, " "), isQuoted: phrase !== undefined };
  }).filter(({ plain }) => plain !== "");

/** For each term of a search, the position of the first word that holds it, or -1. */
export const matchingWords = (words: string[], search: string): number[] =>
  termsOf(search).map(({ plain }) => words.findIndex((word) => folded(word).includes(plain)));

/** The test of a box that narrows a list to the entries which hold what is typed. */
export function holding(search: string): (entry: string) => boolean {
  const sought = folded(search).trim();
  return (entry) => folded(entry).includes(sought);
}

// Patterns are the sources of regular expressions, for folded text.

/** A dash may be typed as two hyphens, and a line may break at any space. */
export const literal = (plain: string): string =>
  plain
    .replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
    .replaceAll(" ", "\\s+")
    .replace(/-+/g, "-+");

const WORD_START = String.raw`(?<![\p{L}\p{M}])`;
const NUMBER_START = String.raw`(?<![\p{L}\d])(?!(?<=\d[.,])\d{1,3}(?!\d))`;
const NUMBER_END = String.raw`(?![.,]?\d)`;
/** Folding takes the syllables of Japanese and Korean apart. */
const SYLLABLE_END = String.raw`(?![\u3099\u309a\u11a8-\u11ff])`;

/** A term matches at the start of a word or a number: “war” finds “wars” and not “toward”, and 4,000 is not in 14,000. */
export const startOf = ([first]: string): string =>
  /\d/.test(first) ? NUMBER_START : /\p{L}/u.test(first) && !UNSPACED.test(first) ? WORD_START : "";

/** In quotation marks, a number must also end where the term does. */
export const patternOf = ({ plain, isQuoted }: Term): string =>
  startOf(plain) + literal(plain) + (isQuoted && /\d$/.test(plain) ? NUMBER_END : SYLLABLE_END);

export const patternsOf = (search: string): string[] => termsOf(search).map(patternOf);

/** For lists of words, which are searched at any place within a word. */
export const patternsWithin = (search: string): string[] => termsOf(search).map(({ plain }) => literal(plain));

/** A stretch of text, and whether it is marked. */
export type Stretch = [text: string, isMarked: boolean];

/** Hits that overlap are one. */
export function hitsOf(text: string, patterns: string[]): Hit[] {
  if (patterns.length === 0) return [];
  const plain = folded(text);
  const matches = patterns.flatMap((pattern) => [...plain.matchAll(new RegExp(pattern, "gu"))]);
  const hits: Hit[] = [];
  for (const { 0: match, index: start } of matches.sort((a, b) => a.index - b.index)) {
    const [last, end] = [hits.at(-1), start + match.length];
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else hits.push({ start, end });
  }
  return unfolded(text, hits);
}

/** The text from `from` up to `to`, cut at the hits within it. */
export function stretchesOf(text: string, hits: Hit[], from = 0, to = text.length): Stretch[] {
  const stretches: Stretch[] = [];
  let at = from;
  for (const { start, end } of hits.filter((hit) => hit.start >= from && hit.end <= to)) {
    stretches.push([text.slice(at, start), false], [text.slice(start, end), true]);
    at = end;
  }
  return [...stretches, [text.slice(at, to), false] satisfies Stretch].filter(([piece]) => piece !== "");
}
