import { cross, max } from "d3";
import type { Facts } from "../model/results.ts";
import { SETTLING_LIMIT } from "../model/schedule.ts";
import { mayBeStopped, type Sampling, type Training } from "../model/training.ts";
import { counted } from "../text/counts.ts";
import type { CorpusSize } from "./trainingCorpus.ts";

export const LARGEST_SEED = 2 ** 31 - 1;

/** Whole numbers with commas or spaces between them, or nothing if the text is anything else. */
export function wholeNumbersIn(text: string, least: number, most: number): number[] | undefined {
  const numbers = text.split(/[\s,;]+/).filter(Boolean);
  // In “1,000” the comma may as well group the digits as part two numbers.
  const isSound = (each: string): boolean => /^(0|[1-9]\d*)$/.test(each) && +each >= least && +each <= most;
  return numbers.length > 0 && numbers.every(isSound) ? [...new Set(numbers.map(Number))] : undefined;
}

/** Without a number of iterations, the run ends when its fit has settled. */
export const samplingOf = (topics: number, seed: number, iterations?: number): Sampling =>
  iterations === undefined ? { topics, seed, iterations: SETTLING_LIMIT, settles: true } : { topics, seed, iterations };

export const samplingsOf = (sizes: number[], seeds: number[], iterations?: number): Sampling[] =>
  cross(sizes, seeds, (topics, seed) => samplingOf(topics, seed, iterations));

type Ending = Pick<Training, "iterations" | "settles" | "isSettled" | "isStopped">;

/** Why a run ended where it did, if the user did not choose that. */
export function endingOf({ iterations, settles, isSettled, isStopped }: Ending): string | undefined {
  if (!settles || isStopped) return;
  const done = counted(iterations, "iteration");
  return isSettled
    ? `Training ended after ${done}, when the fit had settled. That does not show that it has converged.`
    : `Training ended at its limit of ${done}, before the fit had settled. You can train again with more.`;
}

/** With fewer tokens than this for each, some topics stay empty or get their words by chance. */
const TOKENS_TO_A_TOPIC = 100;

export function tooManyTopics(
  { tokens, documents }: Omit<CorpusSize, "words">,
  samplings: Sampling[],
): string | undefined {
  const topics = max(samplings, (sampling) => sampling.topics)!;
  const most = Math.max(2, Math.min(documents, Math.floor(tokens / TOKENS_TO_A_TOPIC)));
  if (topics <= most) return;
  return `${counted(topics, "topic")} are too many for ${counted(tokens, "token")} in ${counted(documents, "document")}, so expect empty or arbitrary ones. Ask for at most ${most}, or bring more documents.`;
}

/** Seeds above all that are taken, or from 1 where there is no room above. */
export function newSeeds(taken: number[], count: number): number[] {
  const highest = max(taken) ?? 0;
  const seeds: number[] = [];
  for (let seed = highest + count <= LARGEST_SEED ? highest + 1 : 1; seeds.length < count; seed++)
    if (!taken.includes(seed)) seeds.push(seed);
  return seeds;
}

/** The iterations for training again from a run: its own, if they were asked for. */
export function iterationsAfter({ training }: Facts, runName: string): number | undefined {
  if (!training || training.settles) return;
  // Before the settings said so, only the name that the run was given did.
  const wasNamedStopped = training.isStopped === undefined && runName.includes(", stopped at ");
  return wasNamedStopped || mayBeStopped(training) ? undefined : training.iterations;
}

/** The priors that a run's seeds must keep, if its own α was not refitted topic by topic. */
export function fixedPriorsOf({ training, alpha, beta, assumed }: Facts): Sampling["fixedPriors"] {
  if (training) return training.fixedPriors;
  const isFixed = alpha && alpha.least === alpha.most && beta !== undefined && assumed.length === 0;
  return isFixed ? { alphaSum: alpha.sum, beta } : undefined;
}
