// Words that a typesetter broke.
import { FILLER, type Tally } from "./removals.ts";

/** Old print and its OCR have hyphens of their own. Some OCR leaves a blank line after every line. */
const BREAK = /[-‐\u00ad¬⸗][ \t]{0,3}\n\n?[ \t]{0,40}(?=(\p{L}{1,40}))/gu;
const LAST_LETTERS = /\p{L}[\p{L}\p{M}]*$/u;
const LONGEST_HALF = 40;

interface Break {
  start: number;
  end: number;
  before: string;
  after: string;
}

function breaksIn(text: string): Break[] {
  if (!text.includes("\n")) return [];
  return Array.from(text.matchAll(BREAK)).flatMap(({ 0: { length }, 1: after, index: start }) => {
    const before = LAST_LETTERS.exec(text.slice(Math.max(0, start - LONGEST_HALF), start))?.[0];
    // In “anti-” and “Catholic” a capital begins a new word.
    const isNewWord = /^\p{Lu}/u.test(after) && /\p{Ll}/u.test(before ?? "");
    return before && !isNewWord ? [{ start, end: start + length, before, after }] : [];
  });
}

const compoundOf = ({ before, after }: Break): string => `${before}-${after}`.toLowerCase();

/** The broken words that the corpus otherwise writes with a hyphen, or knows only as two words. */
export function compoundsIn(texts: string[]): string[] {
  const breaks = texts.flatMap(breaksIn).map(compoundOf);
  if (breaks.length === 0) return [];
  const compounds = [...new Set(breaks)];
  const counts = new Map(
    compounds.flatMap((word) => [word, word.replace("-", ""), ...word.split("-")]).map((word) => [word, 0]),
  );
  function count(word: string, times: number): void {
    if (counts.has(word)) counts.set(word, counts.get(word)! + times);
  }
  for (const text of texts)
    for (const [word] of text.toLowerCase().matchAll(/\p{L}{1,80}(?:-\p{L}{1,80})?/gu)) count(word, 1);
  for (const broken of breaks) for (const half of broken.split("-")) count(half, -1);
  return compounds.filter((compound) => {
    const [hyphenated, joined] = [counts.get(compound)!, counts.get(compound.replace("-", ""))!];
    if (hyphenated + joined > 0) return hyphenated > joined;
    return compound.split("-").every((half) => half.length > 3 && counts.get(half)! > 0);
  });
}

export function mended(text: string, compounds: Set<string>, tally: Tally): string {
  const pieces: string[] = [];
  let done = 0;
  for (const broken of breaksIn(text)) {
    const { start, end, before, after } = broken;
    const isCompound = compounds.has(compoundOf(broken));
    if (!isCompound) tally.add(`${before}- ${after} → ${before}${after}`);
    pieces.push(text.slice(done, start), FILLER.repeat(end - start - 1), isCompound ? "-" : FILLER);
    done = end;
  }
  const joined = pieces.join("") + text.slice(done);
  if (!joined.includes("\u00ad")) return joined;
  // Where the lines were run together, a space follows the soft hyphen.
  return joined.replace(/(?<=[\p{L}\p{M}])\u00ad(?: (?=\p{Ll}))?(?=\p{L})/gu, (hyphen, at: number) => {
    const around = tally.example ? "" : joined.slice(Math.max(0, at - LONGEST_HALF), at + LONGEST_HALF);
    const [word = ""] = /\p{L}+\u00ad ?\p{L}+/u.exec(around) ?? [];
    tally.add(`${word.replace("\u00ad", "-")} → ${word.replace(/\u00ad ?/, "")}`);
    return FILLER.repeat(hyphen.length);
  });
}
