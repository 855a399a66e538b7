// Finds a document's tokens in its original text, by following the recipe once more.
import type { Lexicon, Mark, StepsTaken } from "../model/recipe.ts";
import { cleanerOf } from "./cleaning.ts";
import { PhraseFinder } from "./phrases.ts";
import { joined, replacerOf, spellerOf } from "./spelling.ts";
import { splitterOf } from "./splitting.ts";
import { tokenise } from "./tokenise.ts";

export type FindPlaces = (text: string, tokens: string[]) => Mark[];

type Rules = Pick<StepsTaken, "cleaning" | "keeps" | "locale" | "isPresegmented">;

/** Every word and phrase of a text as the recipe makes it, before any is left out. */
function wordFinderOf(rules: Rules, lexicon: Lexicon) {
  const clean = cleanerOf(rules.cleaning, lexicon);
  const split = splitterOf(rules.keeps, rules.isPresegmented);
  const [spell, replace] = [spellerOf(rules), replacerOf(lexicon.own.replacements, rules)];
  const forms = new Map(lexicon.forms);
  const inPhrases = new Map([...new Set(lexicon.phrases.flat())].map((word, index) => [word, index]));
  const phrases = new PhraseFinder(
    lexicon.phrases.map((phrase) => phrase.map((word) => inPhrases.get(word)!)),
    inPhrases.size + 1,
  );
  return function* (text: string): Generator<{ word: string; start: number; end: number }> {
    const { spellings, tokens, starts, gaps } = tokenise([clean(text)], split);
    const words = spellings.map((spelling) => replace(spell(spelling)));
    const indexes = tokens.map((spelling) => inPhrases.get(words[spelling]) ?? inPhrases.size);
    for (let token = 0; token < tokens.length; token++) {
      const phrase = lexicon.phrases[phrases.at(indexes, gaps, token, tokens.length) ?? -1] as string[] | undefined;
      const [start, word] = [starts[token], phrase ? joined(phrase) : words[tokens[token]]];
      token += phrase ? phrase.length - 1 : 0;
      yield { word: forms.get(word) ?? word, start, end: starts[token] + spellings[tokens[token]].length };
    }
  };
}

export function placeFinderOf(rules: Rules, lexicon: Lexicon): FindPlaces {
  const wordsIn = wordFinderOf(rules, lexicon);
  return (text, tokens) => {
    const found = [...wordsIn(text)];
    const lastOf = new Map(found.map(({ word }, index) => [word, index]));
    let next = 0;
    return tokens.flatMap((word, token) => {
      if ((lastOf.get(word) ?? -1) < next) return [];
      while (found[next].word !== word) next++;
      const { start, end } = found[next++];
      return [{ start, end, token }];
    });
  };
}
