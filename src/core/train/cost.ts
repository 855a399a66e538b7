import { expectedIterations } from "../model/schedule.ts";
import type { Sampling } from "../model/training.ts";
import type { CorpusSize } from "./trainingCorpus.ts";
import { shardCountOf } from "./division.ts";
import type { TrainingStep } from "./train.ts";

/** Runs that train side by side share the cores first, and each has a thread of its own. */
export const helperCountOf = (tokens: number, cores: number, runs: number): number =>
  Math.max(0, Math.min(shardCountOf(tokens), Math.floor(cores / runs)) - 1);

/** When a fit will settle is not known ahead, so the estimate moves on as a run nears it. */
export const shareDone = (sampling: Sampling, { iteration, sampler, end }: TrainingStep): number =>
  end ? 1 : iteration / expectedIterations(sampling, sampler.tokenCount, iteration);

/** Roughly how long one run takes on one core, and the most memory that it holds. */
export function costOf(
  { tokens, words, documents }: CorpusSize,
  sampling: Sampling,
): { seconds: number; bytes: number } {
  const { topics } = sampling;
  const entries = Math.min(tokens, words * topics);
  return {
    seconds: tokens * expectedIterations(sampling, tokens) * (50 + 0.8 * Math.sqrt(topics)) * 1e-9,
    bytes: 40e6 + 22 * tokens + 8 * entries + 100 * words + 12 * documents,
  };
}
