// What the entries of a user's list become, when they are treated as the texts were.
import { group, greatest } from "d3";
import type { OwnLists } from "../model/recipe.ts";
import { joined, lowerCase, replacerOf, spellerOf, type Spelled, type SpellingRules } from "./spelling.ts";
import { CHUNK, type Piece } from "./splitting.ts";

export interface Entry {
  typed: string;
  /** In lower case, and joined if it became several words. */
  word: string;
  /** The indexes of those several words, if the texts have them all. */
  sequence?: number[];
}

export type ReadEntry = (typed: string) => Entry;

export function entryReaderOf(
  { lower, counts }: Spelled,
  split: (chunk: string) => Piece[],
  rules: SpellingRules,
  replacements: OwnLists["replacements"],
): ReadEntry {
  const [spell, replace] = [spellerOf(rules), replacerOf(replacements, rules)];
  let cases: Map<string, number[]> | undefined;
  const indexOf = (word: string): number | undefined => greatest(cases!.get(word) ?? [], (each) => counts[each]);
  return (typed) => {
    cases ??= group(lower.keys(), (word) => lower[word]);
    const whole = lowerCase(replace(spell(typed)), rules.locale);
    if (cases.has(whole)) return { typed, word: whole };
    const words = Array.from(typed.matchAll(CHUNK), ([chunk]) => split(chunk))
      .flat()
      .map(({ spelling }) => lowerCase(replace(spell(spelling)), rules.locale));
    const sequence = words.map(indexOf).filter((word) => word !== undefined);
    return { typed, word: joined(words), ...(words.length > 1 && sequence.length === words.length && { sequence }) };
  };
}
