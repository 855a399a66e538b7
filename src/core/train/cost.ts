import type { Sampling } from "../model/training.ts";
import { shardCountOf } from "./division.ts";

export interface CorpusSize {
  tokens: number;
  /** The size of the vocabulary. */
  words: number;
  documents: number;
}

/** Runs that train side by side share the cores first, and each has a thread of its own. */
export const helperCountOf = (tokens: number, cores: number, runs: number): number =>
  Math.max(0, Math.min(shardCountOf(tokens), Math.floor(cores / runs)) - 1);

/** Roughly how long one run takes on one core, and the most memory that it holds. */
export function costOf(
  { tokens, words, documents }: CorpusSize,
  { topics, iterations }: Sampling,
): { seconds: number; bytes: number } {
  const entries = Math.min(tokens, words * topics);
  return {
    seconds: tokens * iterations * (42 + 1.2 * Math.sqrt(topics)) * 1e-9,
    bytes: 40e6 + 10 * tokens + 8 * entries + 100 * words + 12 * documents,
  };
}
