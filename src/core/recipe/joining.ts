// Makes single words of phrases, and takes out the stop words of texts in another language.
import { stoplistOf } from "./languages.ts";
import { PhraseFinder } from "./phrases.ts";
import { joined, type Spelled } from "./spelling.ts";

/** Stands for a token that is part of the phrase before it, or is taken out. */
export const GONE = 2 ** 30 - 1;

/** A stretch of tokens that will be one document. */
export interface Stretch {
  /** The index of its text. */
  text: number;
  first: number;
  end: number;
}

export interface Joined {
  /** The spelled words, and then the phrases. */
  vocabulary: string[];
  lower: string[];
  /** Each token's word, or `GONE`. */
  words: Uint32Array;
  /** How often each of the phrases was joined. */
  joins: Uint32Array;
}

export function joinPhrases(
  spelled: Spelled,
  gaps: Uint8Array,
  stretches: Stretch[],
  phrases: number[][],
  otherLanguages: Map<number, string>,
): Joined {
  const [vocabulary, lower] = [[...spelled.vocabulary], [...spelled.lower]];
  // The texts may have some phrases joined already.
  const known = new Map(vocabulary.flatMap((word, index) => (word.includes("_") ? [[word, index] as const] : [])));
  const wordOfPhrase = phrases.map((phrase) => {
    const word = joined(phrase.map((index) => vocabulary[index]));
    if (!known.has(word)) {
      known.set(word, vocabulary.push(word) - 1);
      lower.push(joined(phrase.map((index) => lower[index])));
    }
    return known.get(word)!;
  });
  const stoplists = new Map(Array.from(new Set(otherLanguages.values()), (code) => [code, stoplistOf(code)]));

  const finder = new PhraseFinder(phrases, vocabulary.length);
  const words = spelled.words.slice();
  const joins = new Uint32Array(phrases.length);
  for (const { text, first, end } of stretches) {
    const stoplist = stoplists.get(otherLanguages.get(text) ?? "");
    if (stoplist)
      for (let token = first; token < end; token++) if (stoplist.has(lower[words[token]])) words[token] = GONE;
    for (let token = first; (token = finder.next(spelled.words, token, end)) < end; token++) {
      const phrase = finder.at(spelled.words, gaps, token, end);
      if (phrase === undefined) continue;
      const isStopped = stoplist && phrases[phrase].every((word) => stoplist.has(lower[word]));
      words[token] = isStopped ? GONE : wordOfPhrase[phrase];
      for (let place = 1; place < phrases[phrase].length; place++) words[++token] = GONE;
      joins[phrase]++;
    }
  }
  return { vocabulary, lower, words, joins };
}

interface Spread {
  counts: Uint32Array;
  documents: Uint32Array;
  works: Uint32Array;
}

export function spreadOf({ vocabulary: { length }, words }: Joined, stretches: Stretch[]): Spread {
  const [counts, documents, works] = [new Uint32Array(length), new Uint32Array(length), new Uint32Array(length)];
  const lastSeen = new Int32Array(length).fill(-1);
  let firstOfText = 0;
  for (const [document, { text, first, end }] of stretches.entries()) {
    if (text !== stretches[firstOfText].text) firstOfText = document;
    for (let token = first; token < end; token++) {
      const word = words[token];
      if (word === GONE) continue;
      counts[word]++;
      documents[word] += Number(lastSeen[word] !== document);
      works[word] += Number(lastSeen[word] < firstOfText);
      lastSeen[word] = document;
    }
  }
  return { counts, documents, works };
}
