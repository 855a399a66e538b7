// The steps of cleaning, in their order. None but the first moves a character, so a word is found in the original text.
import type { Removal } from "../model/documentFormats.ts";
import { CLEANINGS, type Cleaning, type Learned } from "../model/recipe.ts";
import { hash } from "../text/hash.ts";
import { compoundsIn, mended } from "./hyphens.ts";
import { withoutAddresses, withoutMarkup } from "./markup.ts";
import { isAmongHashes, recurringLinesIn, withoutLines } from "./recurringLines.ts";
import { Tally } from "./removals.ts";
import { unwrapped } from "./wrapper.ts";

type Clean = (text: string, tally: Tally) => string;

interface CleaningStep {
  /** What it takes out or mends, in the plural. */
  what: string;
  /** Cuts the text itself, and not only what the model sees of it. */
  cut?: Clean;
  /** Looks at the whole corpus, and adds to `learned` what `cleaner` needs. */
  learn?: (texts: string[], learned: Learned) => Clean;
  /** Cleans one text, by what was learned. */
  cleaner?: (learned: Learned) => Clean;
  /** Changes single words. */
  spell?: (word: string) => string;
}

/** NFKC as a whole would also take Thai vowels apart. */
const LIGATURES = /[ſĳĲ\ufb00-\ufdff\ufe70-\ufefc\uff10-\uff9f\u{1d400}-\u{1d7ff}]+/gu;
/** Hebrew's points and accents, Arabic's short vowels and signs of recitation, and its tatweel. */
const VOWEL_MARKS = /(?=\p{Mn})[\u0591-\u05c7\u0610-\u061a\u064b-\u0652\u06d6-\u06ed]|\u0670|\u0640/gu;

export const CLEANING_STEPS: Record<Cleaning, CleaningStep> = {
  wrapper: { what: "Project Gutenberg’s headers and licences", cut: unwrapped },
  markup: { what: "tags and entities", cleaner: () => withoutMarkup },
  addresses: { what: "web addresses, e-mail addresses and handles", cleaner: () => withoutAddresses },
  lines: {
    what: "lines that recur in many texts",
    learn(texts, learned) {
      const lines = new Set(recurringLinesIn(texts));
      learned.recurringLines = Array.from(lines, hash);
      return (text, tally) => (lines.size > 0 ? withoutLines(text, (line) => lines.has(line), tally) : text);
    },
    cleaner({ recurringLines }) {
      const recurs = isAmongHashes(new Set(recurringLines));
      return (text, tally) => withoutLines(text, recurs, tally);
    },
  },
  hyphens: {
    what: "soft hyphens and hyphens at line ends",
    learn(texts, learned) {
      learned.compounds = compoundsIn(texts);
      return this.cleaner!(learned);
    },
    cleaner({ compounds }) {
      const known = new Set(compounds);
      return (text, tally) => mended(text, known, tally);
    },
  },
  ligatures: {
    what: "ligatures and other variant letters",
    spell: (word) => word.replace(LIGATURES, (letters) => letters.normalize("NFKC").replaceAll(" ", "")),
  },
  marks: { what: "Arabic and Hebrew vowel marks", spell: (word) => word.replace(VOWEL_MARKS, "") },
};

export const inOrder = (cleaning: Cleaning[]): Cleaning[] => CLEANINGS.filter((key) => cleaning.includes(key));

interface Cleaned {
  /** The texts as a reader is shown them. */
  shown: string[];
  /** The same, character for character, with blanks for what was taken out. */
  clean: string[];
  learned: Learned;
  removed: Partial<Record<Cleaning, Removal>>;
}

export function cleanTexts(texts: string[], cleaning: Cleaning[]): Cleaned {
  const result: Cleaned = { shown: texts, clean: texts, learned: { recurringLines: [], compounds: [] }, removed: {} };
  for (const key of inOrder(cleaning)) {
    const step = CLEANING_STEPS[key];
    const clean = step.cut ?? step.learn?.(result.clean, result.learned) ?? step.cleaner?.(result.learned);
    if (!clean) continue;
    const tally = new Tally(step.what);
    result.removed[key] = tally;
    result.clean = result.clean.map((text) => clean(text, tally));
    if (step.cut) result.shown = result.clean;
  }
  return result;
}

/** Cleans a shown text as it was cleaned among the others. */
export function cleanerOf(cleaning: Cleaning[], learned: Learned): (text: string) => string {
  const steps = inOrder(cleaning).flatMap((key) => CLEANING_STEPS[key].cleaner?.(learned) ?? []);
  return (text) => steps.reduce((cleaned, clean) => clean(cleaned, new Tally("")), text);
}
