// Which top words occur together, counted in the texts for a model that has no tokens.
import { LIMITS } from "../model/limits.ts";
import { memo } from "../model/memo.ts";
import { wordLists } from "../model/ranking.ts";
import type { Model } from "../model/contents.ts";
import { WordFinder } from "../text/wordFinder.ts";
import type { PairCounts } from "./cooccurrence.ts";

interface TextWords {
  /** The whole vocabulary if the model has one, and else its top words. */
  vocabulary: string[];
  finder: WordFinder;
  /** For each text, the indexes of its words. */
  words: Uint32Array[];
  /** By word: whether any text holds it. */
  isFound: Uint8Array;
}

const matchTexts = memo((texts: (string | undefined)[], vocabulary: string[]): TextWords => {
  const finder = new WordFinder(vocabulary);
  const isFound = new Uint8Array(vocabulary.length);
  const words = texts.map((text) => Uint32Array.from(finder.occurrencesIn(text ?? ""), ({ word }) => word));
  for (const own of words) for (const word of own) isFound[word] = 1;
  return { vocabulary, finder, words, isFound };
});

export const textWordsOf = memo((model: Model): TextWords | undefined => {
  const vocabulary = model.words?.vocabulary ?? [...new Set(wordLists(model, LIMITS.topWords.most)?.flat())];
  return model.texts && vocabulary.length > 0 ? matchTexts(model.texts, vocabulary) : undefined;
});

export interface Pairs {
  /** The top words that the texts hold, in order of rank. A stem or a phrase that they lack has no pairs. */
  words: string[];
  anywhere: PairCounts;
  documents: number;
}

function commonCount(a: number[], b: number[]): number {
  let count = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const order = a[i] - b[j];
    if (order === 0) count++;
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return count;
}

export function pairsInTexts({ vocabulary, words }: TextWords, lists: string[][]): (topic: number) => Pairs {
  const holders = new Map(lists.flat().map((word): [string, number[]] => [word, []]));
  const holdersOf = vocabulary.map((word) => holders.get(word));
  words.forEach((own, text) => {
    for (const word of own) if (holdersOf[word]?.at(-1) !== text) holdersOf[word]?.push(text);
  });
  const documents = words.filter((own) => own.length > 0).length;
  return (topic) => {
    const found = (lists[topic] ?? []).filter((word) => holders.get(word)!.length > 0);
    const texts = found.map((word) => holders.get(word)!);
    return {
      words: found,
      documents,
      anywhere: (a, b) => (a === b ? texts[a].length : commonCount(texts[a], texts[b])),
    };
  };
}
