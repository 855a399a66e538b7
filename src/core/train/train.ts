import { DEFAULT_ALPHA_SUM, DEFAULT_BETA } from "../model/settings.ts";
import type { Sampling } from "../model/training.ts";
import type { TrainingCorpus } from "./corpus.ts";
import { DocumentCounts, refitPriors } from "./priors.ts";
import { Sampler } from "./sampler.ts";

const BURN_IN = 50;
const COUNTED_EVERY = 10;
const REFITTED_EVERY = 20;

/** Yields after each iteration, so that the caller can show it or stop. */
export function* train(
  corpus: TrainingCorpus,
  { topics, seed, iterations, fixedPriors }: Sampling,
): Generator<{ iteration: number; sampler: Sampler }> {
  const { alphaSum, beta } = fixedPriors ?? { alphaSum: DEFAULT_ALPHA_SUM, beta: DEFAULT_BETA };
  const sampler = new Sampler(corpus, { alpha: new Float64Array(topics).fill(alphaSum / topics), beta }, seed);
  let counts = new DocumentCounts(topics);
  for (let iteration = 1; iteration <= iterations; iteration++) {
    sampler.sweep();
    const isFitting = !fixedPriors && iteration > BURN_IN;
    if (isFitting && iteration % COUNTED_EVERY === 0) counts.add(corpus, sampler.topics);
    if (isFitting && iteration % REFITTED_EVERY === 0) {
      sampler.priors = refitPriors(sampler, counts, corpus.vocabulary.length);
      counts = new DocumentCounts(topics);
    }
    yield { iteration, sampler };
  }
}
