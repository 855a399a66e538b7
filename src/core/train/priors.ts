// Refits α and β by Minka's fixed point, over histograms of counts (Wallach 2008).
import { sum } from "d3";
import { logLikelihoodOf } from "../measures/likelihood.ts";
import { exactLog, type Priors } from "./shard.ts";
import type { Histogram, Histograms } from "../measures/histograms.ts";

/** MALLET's Gamma prior on each α. */
const SHAPE = 1.001;
const SCALE = 1;
/** That of an empty topic shrinks with every round. */
const LEAST_ALPHA = 1e-12;
const ROUNDS = { alpha: 3, beta: 20 };

function digamma(x: number): number {
  if (x < 10) return digamma(x + 1) - 1 / x;
  const square = 1 / (x * x);
  return exactLog(x) - 0.5 / x - square * (1 / 12 - square * (1 / 120 - square * (1 / 252 - square / 240)));
}

function slope(histogram: Histogram, prior: number): number {
  const base = digamma(prior);
  return sum(histogram, ([count, times]) => times * (digamma(prior + count) - base));
}

export function refitPriors(histograms: Histograms, { alpha, beta }: Priors): Priors {
  const { lengths, inDocuments, ofWords, sizes, wordCount } = histograms;
  for (let round = 0; round < ROUNDS.alpha; round++) {
    const ofLengths = slope(lengths, sum(alpha)) + 1 / SCALE;
    alpha = alpha.map((prior, topic) =>
      Math.max(LEAST_ALPHA, (prior * (slope(inDocuments[topic], prior) + SHAPE)) / ofLengths),
    );
  }
  for (let round = 0; round < ROUNDS.beta; round++)
    beta *= slope(ofWords, beta) / (wordCount * slope(sizes, wordCount * beta));
  return { alpha, beta };
}

/** The log-likelihood per token, to the same bits in every browser. */
export const fitOf = (histograms: Histograms, { alpha, beta }: Priors): number =>
  logLikelihoodOf(histograms, alpha, beta, exactLog);
