import { sum } from "d3";
import { adviceFor } from "../measures/advice.ts";
import { InputError } from "../model/errors.ts";
import { checkLimit } from "../model/limits.ts";
import { leavingWords } from "../model/repairs.ts";
import { unpackWords } from "../model/tokens.ts";
import type { Training } from "../model/training.ts";
import type { Model } from "../model/contents.ts";
import { lowered } from "../text/wordLists.ts";

/** The tokens that a model is trained on. */
export interface TrainingCorpus {
  /** In the order in which the tokens first use them, as in MALLET. */
  vocabulary: string[];
  words: Uint32Array;
  /** How many tokens come before each document, and then how many there are in all. */
  offsets: Uint32Array;
  numbers: Uint32Array;
  names?: string[];
}

export interface CorpusSize {
  tokens: number;
  /** The size of the vocabulary. */
  words: number;
  documents: number;
}

/** What some runs are trained on, and how it came about. */
export interface Material extends Pick<Training, "prepared" | "lexicon" | "stoplist" | "isThinned"> {
  corpus: TrainingCorpus;
}

export function checkTrainable({ words }: TrainingCorpus): void {
  if (words.length === 0) throw new InputError("The stoplist leaves no token to train on.");
  checkLimit("trainedTokens", words.length);
}

const UNSEEN = -1;
const LEFT_OUT = -2;

/** Only some of a corpus's words. It overwrites the tokens. Documents keep their numbers, even if they lose every token. */
export function keptOf(all: TrainingCorpus, isKept: boolean[]): TrainingCorpus {
  const { words } = all;
  const renumbered = Int32Array.from(isKept, (kept) => (kept ? UNSEEN : LEFT_OUT));
  const vocabulary: string[] = [];
  const offsets = new Uint32Array(all.offsets.length);
  let kept = 0;
  for (let document = 1; document < offsets.length; document++) {
    for (let token = all.offsets[document - 1]; token < all.offsets[document]; token++) {
      const word = words[token];
      if (word >= renumbered.length || renumbered[word] === LEFT_OUT) continue;
      if (renumbered[word] === UNSEEN) renumbered[word] = vocabulary.push(all.vocabulary[word]) - 1;
      words[kept++] = renumbered[word];
    }
    offsets[document] = kept;
  }
  return { ...all, vocabulary, words: words.slice(0, kept), offsets };
}

function keptWords({ words }: Model, stoplist: string[]): boolean[] {
  const stopped = new Set(stoplist.map(lowered));
  return words!.vocabulary.map((word) => !stopped.has(lowered(word)));
}

export function corpusOfState(model: Model, stoplist: string[] = []): TrainingCorpus {
  const { blocks, offsets } = model.tokens!;
  const words = new Uint32Array(offsets.at(-1)!);
  for (const block of blocks) {
    const start = offsets[block.firstDocument];
    unpackWords(block, 0, words.subarray(start, start + block.words.length));
  }
  const all = { vocabulary: model.words!.vocabulary, words, offsets, numbers: model.documents!.numbers };
  return keptOf({ ...all, names: model.names }, keptWords(model, stoplist));
}

export function sizeOfState(model: Model, stoplist: string[]): CorpusSize {
  const isKept = keptWords(model, stoplist);
  const { columns, values } = model.words!.rows;
  return {
    tokens: sum(values, (count, entry) => (isKept[columns[entry]] ? count : 0)),
    words: isKept.filter(Boolean).length,
    documents: model.documents!.numbers.length,
  };
}

export function materialOfState(model: Model, stoplist: string[]): Material {
  if (!model.tokens) throw new InputError(`Training on a run’s own tokens needs ${adviceFor(model).state}.`);
  const corpus = corpusOfState(model, stoplist);
  checkTrainable(corpus);
  const { prepared, lexicon, stoplist: before = [] } = model.training ?? {};
  const repairs = model.lineage?.rounds.flatMap((round) => round.repairs) ?? [];
  const isThinned = model.training?.isThinned || repairs.some(({ kind }) => kind === "thin") || undefined;
  const all = new Set([...before, ...repairs.flatMap(leavingWords), ...stoplist]);
  return { corpus, prepared, lexicon, stoplist: [...all], isThinned };
}
