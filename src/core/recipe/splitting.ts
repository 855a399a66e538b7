// Where the words of a cleaned text begin and end.
import type { Keep } from "../model/recipe.ts";
import { WITHOUT_SPACES } from "../text/wordLists.ts";

/** Persian has joiners within words, and cleaning leaves its filler there. */
const INSIDE = String.raw`[\p{L}\p{M}\p{Nd}\u200c\u200d\u2060]{0,2000}`;
const BEGINNING = String.raw`[\p{L}\p{Nd}]`;
/**
 * Letters and digits, with whatever may hold them together. Its parts are bounded, so that no input is slow.
 * wasm/textRuns.ts knows which of ASCII's characters it can hold.
 */
export const CHUNK = new RegExp(String.raw`#?${BEGINNING}${INSIDE}(?:['’"׳״·_‐‑-]${BEGINNING}${INSIDE}){0,50}`, "gu");

export const LONGEST_WORD = 100;
/** In text that is already segmented, a longer run is a sentence that was overlooked. */
const LONGEST_SEGMENT = 20;

export interface Piece {
  spelling: string;
  /** Within the chunk. */
  start: number;
}

const segmenter = new Intl.Segmenter("en", { granularity: "word" });

/** “Emma’s” and “l’homme” each give the word that matters. In Hebrew and Ukrainian the mark is part of the word. */
const APOSTROPHE = String.raw`(?<![\p{Script=Hebrew}\p{Script=Cyrillic}\p{Mn}])['’]|(?<=\p{Script=Latin}\p{Mn})['’]`;
const NEEDS_RULES = /["׳״·]/;
/** Such as 1850, 19th and 1850er. */
const NUMBER = /^#?\p{Nd}(?!.*\p{L}{4})/u;
/** Such as the number of a verse. */
const NUMBER_BEFORE = /^\p{Nd}+[_‐‑-]?/u;

export function splitterOf(keeps: Keep[], isPresegmented: boolean): (chunk: string) => Piece[] {
  const unless = (keep: Keep, pattern: string): string[] => (keeps.includes(keep) ? [] : [pattern]);
  const parting = new RegExp(
    [APOSTROPHE, ...unless("hyphens", "[‐‑-]"), ...unless("underscores", "_"), ...unless("hashtags", "#")].join("|"),
    "u",
  );
  function segmented(part: string): Iterable<{ segment: string; index: number; isWordLike?: boolean }> {
    const isUncut =
      WITHOUT_SPACES.test(part) && !part.startsWith("#") && !(isPresegmented && part.length <= LONGEST_SEGMENT);
    return isUncut || NEEDS_RULES.test(part)
      ? segmenter.segment(part)
      : [{ segment: part, index: 0, isWordLike: true }];
  }
  const keepsDigits = keeps.includes("digits");
  return (chunk) => {
    const pieces: Piece[] = [];
    let start = 0;
    for (const part of chunk.split(parting)) {
      for (const { segment, index, isWordLike } of segmented(part)) {
        if (!isWordLike || segment === "" || (!keepsDigits && NUMBER.test(segment))) continue;
        const spelling = keepsDigits ? segment : segment.replace(NUMBER_BEFORE, "");
        pieces.push({ spelling, start: start + index + segment.length - spelling.length });
      }
      start += part.length + 1;
    }
    return pieces;
  };
}

const SAMPLE = { texts: 200, characters: 2_000 };
/** Spaces part about every second Chinese character in segmented text, and every fifth Thai one. */
const LEAST_SPACED = 0.15;
const UNSPACED_LETTER = new RegExp(`${WITHOUT_SPACES.source}( (?=${WITHOUT_SPACES.source}))?`, "gu");

export function isPresegmented(texts: string[]): boolean {
  const step = Math.ceil(texts.length / SAMPLE.texts);
  const sample = texts.flatMap((text, index) => (index % step === 0 ? [text.slice(0, SAMPLE.characters)] : []));
  const letters = Array.from(sample.join("\n").matchAll(UNSPACED_LETTER));
  return letters.filter(([, space]) => space).length > LEAST_SPACED * letters.length;
}
