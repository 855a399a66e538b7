// The recipe's stages over one collection. Each is worked out again only when a choice that it rests on changes.
import { ascending, groups, pairs, range, sum } from "d3";
import { InputError } from "../../model/errors.ts";
import { memo } from "../../model/memo.ts";
import type { Cleaning, Keep, OwnLists } from "../../model/recipe.ts";
import { cleanTexts } from "../../recipe/cleaning.ts";
import { languagesOf, stoplistOf } from "../../recipe/languages.ts";
import { entryReaderOf } from "../../recipe/listEntries.ts";
import { findNames, type Work } from "../../recipe/properNames.ts";
import { findPhrases } from "../../recipe/phrases.ts";
import { spellAll, type SpellingRules } from "../../recipe/spelling.ts";
import { isPresegmented, splitterOf } from "../../recipe/splitting.ts";
import { GAP, tokenise } from "../../recipe/tokenise.ts";
import type { Collection, SourceText } from "./sources/sourceTypes.ts";
import { overlapsOf, type Overlap } from "./overlap.ts";
import { cutIntoPassages } from "./passages.ts";

export type Copy = Overlap & { isRepeat?: boolean };

export const cleanedOf = memo((collection: Collection, leftOut: string[], cleaning: Cleaning[]) => {
  const unwanted = new Set(leftOut);
  const given = collection.texts.filter(({ name }) => !unwanted.has(name));
  if (given.length === 0) throw new InputError("Every text is left out. Keep one or more.");
  const originals = given.map(({ text }) => text);
  const { shown, ...cleaned } = cleanTexts(originals, cleaning);
  return { ...cleaned, texts: given.map((text, index) => ({ ...text, text: shown[index] })) };
});
type CleanedTexts = ReturnType<typeof cleanedOf>;

const NAMES_A_WORK = /^(work|book|novel|title|folder)$/i;
const FEWEST_WORKS = 3;

/** The chapters of a novel share its characters, so a column or folder that gathers them makes them one work. */
function worksOf(texts: SourceText[], lengths: number[]): Work[] {
  const columns = [...texts[0].metadata.keys()].filter((column) => NAMES_A_WORK.test(column));
  const gathered = columns
    .map((column) => groups(texts.keys(), (text) => texts[text].metadata.get(column) || texts[text].name))
    .find(({ length }) => length >= FEWEST_WORKS && 2 * length <= texts.length);
  return (gathered ?? texts.map(({ name }, text): [string, number[]] => [name, [text]])).map(([name, own]) => ({
    name,
    texts: own,
    length: sum(own, (text) => lengths[text]),
  }));
}

export const splitOf = memo(({ texts, clean }: CleanedTexts, keeps: Keep[]) => {
  const wasSegmented = isPresegmented(clean);
  const split = splitterOf(keeps, wasSegmented);
  const tokenised = tokenise(clean, split);
  const { offsets, gaps } = tokenised;
  // Words that were only counted have no neighbours.
  texts.forEach(({ isCounts }, text) => isCounts && gaps.fill(GAP.sentence, offsets[text], offsets[text + 1]));
  const lengths = pairs(offsets, (first, end) => end - first);
  if (sum(lengths) === 0) throw new InputError("The texts hold no words.");
  const works = worksOf(texts, lengths);
  return { texts, works, split, tokenised, lengths, isPresegmented: wasSegmented, languages: languagesOf(tokenised) };
});
export type SplitTexts = ReturnType<typeof splitOf>;

export const passagesOf = memo(({ texts, tokenised }: SplitTexts, length: number) =>
  cutIntoPassages(texts, tokenised, length),
);

/** For each wording, the first that equals it. Sorting reads two only as far as they agree, where hashing would read them all. */
function firstsOf(wordings: string[]): number[] {
  const firsts = range(wordings.length);
  const order = firsts.toSorted(
    (a, b) => wordings[a].length - wordings[b].length || ascending(wordings[a], wordings[b]),
  );
  for (const [before, text] of pairs(order)) if (wordings[text] === wordings[before]) firsts[text] = firsts[before];
  return firsts;
}

/** Each text that repeats an earlier one, or that lies mostly within another. */
export const copiesIn = memo(({ texts, tokenised: { tokens, offsets } }: SplitTexts): Copy[] => {
  const firsts = firstsOf(texts.map(({ text }) => text.trim()));
  const repeats = [...texts.keys()].flatMap((text) =>
    firsts[text] < text && offsets[text] < offsets[text + 1]
      ? [{ text, within: firsts[text], share: 1, isRepeat: true }]
      : [],
  );
  const overlaps = overlapsOf(tokens, offsets).filter(
    ({ text, within }) => firsts[text] === text && firsts[within] !== text && !texts[text].isCounts,
  );
  return [...repeats, ...overlaps];
});

export const spelledOf = memo((texts: SplitTexts, rules: SpellingRules, replacements: OwnLists["replacements"]) => {
  const { tokenised, works, split } = texts;
  const spelled = spellAll(tokenised, rules, replacements);
  return {
    texts,
    spelled,
    locale: rules.locale,
    names: findNames(tokenised, spelled, works),
    readEntry: entryReaderOf(spelled, split, rules, replacements),
  };
});
export type SpelledTexts = ReturnType<typeof spelledOf>;

export const phrasesOf = memo(({ texts, spelled, locale }: SpelledTexts) => {
  const common = stoplistOf(locale);
  const isStopped = spelled.lower.map((word) => common.has(word) || texts.languages.foreignWords.has(word));
  const copies = copiesIn(texts).map(({ text }) => text);
  return findPhrases(texts.tokenised, spelled, isStopped, copies);
});
