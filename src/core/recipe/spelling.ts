// From a word as it is written to the word that is counted.
import type { Removal } from "../model/documentFormats.ts";
import type { Cleaning, OwnLists, Steps } from "../model/recipe.ts";
import { countsOf } from "../model/sparse.ts";
import { CLEANING_STEPS, inOrder } from "./cleaning.ts";
import { Tally } from "./removals.ts";

export type SpellingRules = Pick<Steps, "cleaning" | "keeps"> & { locale: string };

const ASCII = /^[!-~]*$/;
/** Outside Turkish and Azerbaijani, the lower case of İ would keep its dot as a second character. */
const DOTLESS = new Set(["tr", "az"]);

export const lowerCase = (word: string, locale: string): string =>
  DOTLESS.has(locale) ? word.toLocaleLowerCase(locale) : word.replaceAll("İ", "I").toLowerCase();

/** `onChange` hears of each step of cleaning that changes the word. */
export function spellerOf({ cleaning, keeps, locale }: SpellingRules) {
  const steps = inOrder(cleaning).filter((key) => CLEANING_STEPS[key].spell);
  const keepsCapitals = keeps.includes("capitals");
  return (spelling: string, onChange?: (step: Cleaning, from: string, to: string) => void): string => {
    let word = spelling;
    if (!ASCII.test(word)) {
      word = word
        .replace(/\u2060|[\u200c\u200d]+$/g, "")
        .replace(/[‐‑]/g, "-")
        .replace(/[’׳]/g, "'")
        .replaceAll("״", '"');
      for (const key of steps) {
        const changed = CLEANING_STEPS[key].spell!(word);
        if (changed !== word) onChange?.(key, word, changed);
        word = changed;
      }
      word = word.normalize();
    }
    return keepsCapitals ? word : lowerCase(word, locale);
  };
}

/** A state parts its columns by spaces, so no word can hold one. */
export const joined = (words: string[]): string => words.join("_");

export function replacerOf(replacements: OwnLists["replacements"], rules: SpellingRules): (word: string) => string {
  const spell = spellerOf(rules);
  const table = new Map(replacements.map(([from, to]) => [spell(from), joined(spell(to).trim().split(/\s+/))]));
  return (word) => table.get(word) ?? word;
}

export interface Spelled {
  vocabulary: string[];
  /** The same words in lower case, as lists are matched to them. */
  lower: string[];
  /** Each spelling's word. */
  wordOf: Uint32Array;
  /** Each token's word. */
  words: Uint32Array;
  counts: Uint32Array;
  /** The words for which the user's table gave another. */
  replaced: Set<string>;
  removed: Partial<Record<Cleaning, Removal>>;
}

export function spellAll(
  { spellings, tokens }: { spellings: string[]; tokens: Uint32Array },
  rules: SpellingRules,
  replacements: OwnLists["replacements"],
): Spelled {
  const [spell, replace] = [spellerOf(rules), replacerOf(replacements, rules)];
  const uses = countsOf(tokens, spellings.length);
  const removed: Partial<Record<Cleaning, Tally>> = {};
  const replaced = new Set<string>();
  const indexes = new Map<string, number>();
  const wordOf = Uint32Array.from(spellings, (spelling, index) => {
    const spelled = spell(spelling, (step, from, to) =>
      (removed[step] ??= new Tally(CLEANING_STEPS[step].what)).add(`${from} → ${to}`, uses[index]),
    );
    const word = replace(spelled);
    if (word !== spelled) replaced.add(spelled);
    if (!indexes.has(word)) indexes.set(word, indexes.size);
    return indexes.get(word)!;
  });
  const vocabulary = [...indexes.keys()];
  const words = new Uint32Array(tokens.length);
  for (let token = 0; token < tokens.length; token++) words[token] = wordOf[tokens[token]];
  const counts = new Uint32Array(vocabulary.length);
  wordOf.forEach((word, spelling) => (counts[word] += uses[spelling]));
  const lower = vocabulary.map((word) => lowerCase(word, rules.locale));
  return { vocabulary, lower, wordOf, words, counts, replaced, removed };
}
