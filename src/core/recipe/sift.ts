// The last steps of the recipe: phrases, stems, and what is left out.
import { sort, sum } from "d3";
import { isRemovedByRule, type Lexicon, type StepsTaken } from "../model/recipe.ts";
import type { Preparation } from "../model/training.ts";
import { GONE, joinPhrases, spreadOf, type Joined, type Stretch } from "./joining.ts";
import { stoplistOf, type Languages } from "./languages.ts";
import type { ReadEntry } from "./listEntries.ts";
import type { Name } from "./properNames.ts";
import type { Phrase } from "./phrases.ts";
import { joined, type Spelled } from "./spelling.ts";
import { commonestForms, type Stem } from "./stems.ts";

/** What the earlier steps have made of the texts. */
interface EarlierSteps {
  spelled: Spelled;
  gaps: Uint8Array;
  stretches: Stretch[];
  languages: Languages;
  phrases: Phrase[];
  names: Name[];
  readEntry: ReadEntry;
  stem?: Stem;
}

/** What became of one of the user's lists. */
export interface ListUse {
  listed: number;
  /** The entries that never occurred. */
  unused: string[];
}

export interface Sifted extends Pick<Joined, "vocabulary" | "words"> {
  counts: Uint32Array;
  isKept: boolean[];
  /** Those that were found, joined or not, the commonest first. */
  phrases: { word: string; count: number }[];
  removedNames: Set<string>;
  stoplist: ListUse & { tokens: number };
  addedPhrases: ListUse;
  facts: Pick<StepsTaken, "phrases" | "names">;
  lexicon: Pick<Lexicon, "phrases" | "forms">;
}

/** Overwrites the tokens, and returns the words that now stand under another form. */
function stemAll(all: Joined, counts: Uint32Array, isStemmed: (word: number) => boolean, stem: Stem): Lexicon["forms"] {
  const { vocabulary, words } = all;
  const stemmed = [...vocabulary.keys()].filter((word) => counts[word] > 0 && isStemmed(word));
  const forms = commonestForms(vocabulary, counts, stemmed, stem);
  for (let token = 0; token < words.length; token++) if (words[token] !== GONE) words[token] = forms[words[token]];
  return stemmed.flatMap((word) => (forms[word] === word ? [] : [[vocabulary[word], vocabulary[forms[word]]]]));
}

export function sift(earlier: EarlierSteps, preparation: Preparation, stoplist: string[]): Sifted {
  const { spelled, gaps, stretches, languages, names, readEntry, stem } = earlier;
  const { language, leastLength, leastCount, leastWorks, mostShare, removesNames } = preparation;
  const wordsOf = (entries: string[]): Set<string> => new Set(entries.map((entry) => readEntry(entry).word));
  const [spared, ticked] = [wordsOf(preparation.keptNames), wordsOf(preparation.removedNames)];
  const isRemoved = (name: Name): boolean =>
    ticked.has(name.word) || (isRemovedByRule(name, removesNames) && !spared.has(name.word));
  const removedNames = new Set(names.filter(isRemoved).map(({ word }) => word));

  const wordOf = (phrase: number[]): string => joined(phrase.map((word) => spelled.lower[word]));
  const found = earlier.phrases.filter(({ words }) => !words.some((word) => removedNames.has(spelled.lower[word])));
  const refused = wordsOf(preparation.refusedPhrases);
  const accepted = found.flatMap(({ words }) => (refused.has(wordOf(words)) ? [] : [words]));
  const added = preparation.addedPhrases.map(readEntry);
  // A stop word such as “o’clock” becomes two words. It is joined like a phrase, so that other clocks stay.
  const stops = stoplist.map(readEntry);
  const phrases = [...accepted, ...[...added, ...stops].flatMap(({ sequence }) => (sequence ? [sequence] : []))];
  const all = joinPhrases(spelled, gaps, stretches, phrases, language ? languages.others : new Map<number, string>());
  const { vocabulary, lower, words, joins } = all;

  const unstemmed = spreadOf(all, stretches);
  const common = new Set([...stoplistOf(language), ...(language ? languages.foreignWords : [])]);
  const own = new Set(stops.map(({ word }) => word));
  const named = new Set(names.map(({ word }) => word));
  const isStemmed = (word: number): boolean =>
    !common.has(lower[word]) && !named.has(lower[word]) && !lower[word].includes("_");
  const forms = stem ? stemAll(all, unstemmed.counts, isStemmed, stem) : [];
  const { counts, documents, works } = stem ? spreadOf(all, stretches) : unstemmed;
  // A stop word takes its whole stem with it, since the form that the user saw stands for them all.
  const shown = new Map(forms);
  const stopped = new Set(
    vocabulary.flatMap((word, index) => (own.has(lower[index]) ? [shown.get(word) ?? word] : [])),
  );

  const passesRules = (word: string, index: number): boolean =>
    counts[index] >= Math.max(1, leastCount) &&
    word.length >= leastLength &&
    works[index] >= leastWorks &&
    documents[index] <= mostShare * stretches.length &&
    !common.has(lower[index]) &&
    !removedNames.has(lower[index]);
  const occurring = new Set(lower.filter((_, word) => word < spelled.counts.length || unstemmed.counts[word] > 0));
  const listUseOf = (entries: typeof stops): ListUse => ({
    listed: entries.length,
    unused: entries.flatMap(({ typed, word }) => (occurring.has(word) ? [] : [typed])),
  });
  // A phrase may always lose its first word to another that begins earlier.
  const joinedPhrases = accepted.flatMap((phrase, index) =>
    joins[index] > 0 ? [{ word: wordOf(phrase), count: joins[index] }] : [],
  );
  const isFound = new Set(joinedPhrases.map(({ word }) => word));
  const leftApart = found
    .map(({ words, count }) => ({ word: wordOf(words), count }))
    .filter(({ word }) => refused.has(word));
  return {
    vocabulary,
    words,
    counts,
    isKept: vocabulary.map((word, index) => passesRules(word, index) && !stopped.has(word)),
    phrases: sort([...joinedPhrases, ...leftApart], ({ count }) => -count),
    removedNames,
    stoplist: {
      ...listUseOf(stops),
      tokens: sum(vocabulary, (word, index) => (stopped.has(word) && passesRules(word, index) ? counts[index] : 0)),
    },
    addedPhrases: listUseOf(added),
    facts: {
      phrases: {
        found: joinedPhrases.length,
        added: new Set(added.map(({ word }) => word).filter((word) => occurring.has(word) && !isFound.has(word))).size,
        refused: leftApart.length,
      },
      names: removedNames.size,
    },
    lexicon: {
      phrases: phrases.flatMap((phrase, index) => (joins[index] > 0 ? [phrase.map((word) => vocabulary[word])] : [])),
      forms,
    },
  };
}
