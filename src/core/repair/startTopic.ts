// Gives a new topic its first tokens. Nothing holds them there, so the sampling that follows may take them back.
import { median, range } from "d3";
import { countsOf } from "../model/sparse.ts";
import { DROPPED, type Draft } from "./draft.ts";

/** A companion of the words is in several of their documents, and so many times commoner there than in the corpus. */
const COMPANION = { documents: 3, times: 4 };

/** The documents that have two of the words, or one where too few have two. */
function documentsWith({ corpus: { words, offsets } }: Draft, wanted: Set<number>): number[] {
  const documents = range(offsets.length - 1);
  const held = documents.map(
    (at) => new Set(words.subarray(offsets[at], offsets[at + 1]).filter((word) => wanted.has(word))).size,
  );
  const withTwo = documents.filter((at) => held[at] > 1);
  return withTwo.length >= COMPANION.documents ? withTwo : documents.filter((at) => held[at] > 0);
}

/** Returns its id. */
export function startTopic(draft: Draft, given: string[]): number {
  const { topics, corpus } = draft;
  const { words, offsets, vocabulary } = corpus;
  const id = draft.addTopic(median(draft.alpha.filter((prior) => prior > 0))!);
  const wanted = new Set(given.map((word) => vocabulary.indexOf(word)));
  const documents = documentsWith(draft, wanted).map((at) => range(offsets[at], offsets[at + 1]));
  const totals = countsOf(words, vocabulary.length);
  const [counts, spread] = range(2).map(() => new Uint32Array(vocabulary.length));
  for (const tokens of documents) for (const word of new Set(tokens.map((token) => words[token]))) spread[word]++;
  const near = documents.flat();
  for (const token of near) counts[words[token]]++;
  const isCompanion = (word: number): boolean =>
    spread[word] >= COMPANION.documents && counts[word] * words.length >= COMPANION.times * totals[word] * near.length;
  for (const token of near)
    if (topics[token] !== DROPPED && (wanted.has(words[token]) || isCompanion(words[token]))) topics[token] = id;
  return id;
}
