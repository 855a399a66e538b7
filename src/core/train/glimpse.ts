import { range } from "d3";
import { topPositions } from "../model/ranking.ts";
import type { TrainingCorpus } from "./trainingCorpus.ts";
import { fitOf } from "./priors.ts";
import type { Sampler } from "./sampler.ts";

/** How a run stands while it trains. */
export interface Glimpse {
  iteration: number;
  /** Per token, as MALLET prints it. */
  logLikelihood: number;
  /** The top words of the first topics. */
  words: string[][];
}

const GLIMPSED_TOPICS = 60;
const GLIMPSED_WORDS = 7;

export async function glimpseOf(corpus: TrainingCorpus, sampler: Sampler): Promise<Glimpse> {
  const rows = range(Math.min(sampler.sizes.length, GLIMPSED_TOPICS)).map(() => ({
    words: [] as number[],
    counts: [] as number[],
  }));
  for (const counts of await sampler.counts()) {
    for (let at = 0; at < counts.length; at += 3) {
      const topic = counts[at + 1];
      if (topic >= rows.length) continue;
      rows[topic].words.push(counts[at]);
      rows[topic].counts.push(counts[at + 2]);
    }
  }
  return {
    iteration: sampler.iteration,
    logLikelihood: fitOf(await sampler.histograms(), sampler.priors),
    words: rows.map(({ words, counts }) =>
      topPositions(counts, GLIMPSED_WORDS).map((i) => corpus.vocabulary[words[i]]),
    ),
  };
}
