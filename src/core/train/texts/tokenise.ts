import { Growable } from "../../model/growable.ts";
import { lowered, WITHOUT_SPACES } from "../../text/wordLists.ts";

/** Every word of some texts, before any is left out. */
export interface Tokenised {
  /** In lower case. */
  vocabulary: string[];
  words: Uint32Array;
  /** Where each token begins in its text. */
  starts: Uint32Array;
  /** How many tokens come before each text, and then how many there are in all. */
  offsets: Uint32Array;
}

/** Letters only: “Emma’s” and “l’homme” each give the word that matters. Persian has joiners within words. */
const WORD = /\p{L}(?:[\p{L}\p{M}]|[\u200c\u200d](?=\p{L}))*/gu;

const segmenter = new Intl.Segmenter("en", { granularity: "word" });

export function forEachWord(text: string, visit: (word: string, start: number) => void): void {
  const needsSegmenter = WITHOUT_SPACES.test(text);
  for (const { 0: letters, index: start } of text.matchAll(WORD)) {
    if (!needsSegmenter || !WITHOUT_SPACES.test(letters)) visit(letters, start);
    else for (const { segment, index } of segmenter.segment(letters)) visit(segment, start + index);
  }
}

export function tokenise(texts: string[]): Tokenised {
  const vocabulary: string[] = [];
  const bySpelling = new Map<string, number>();
  const [words, starts] = [new Growable(Uint32Array), new Growable(Uint32Array)];
  const offsets = new Uint32Array(texts.length + 1);
  function add(spelling: string): number {
    const word = lowered(spelling);
    const index = bySpelling.get(word) ?? vocabulary.push(word) - 1;
    bySpelling.set(word, index).set(spelling, index);
    return index;
  }
  texts.forEach((text, index) => {
    forEachWord(text, (spelling, start) => {
      words.push(bySpelling.get(spelling) ?? add(spelling));
      starts.push(start);
    });
    offsets[index + 1] = words.length;
  });
  return { vocabulary, words: words.finish(), starts: starts.finish(), offsets };
}
