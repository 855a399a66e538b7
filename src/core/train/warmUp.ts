// The first iterations of a run, in which it has spare topics. core/model/schedule.ts says why.
import { sum } from "d3";
import { WARM_UP } from "../model/schedule.ts";
import { DEFAULT_BETA } from "../model/settings.ts";
import type { Sampling } from "../model/training.ts";
import type { TrainingCorpus } from "./corpus.ts";
import type { Sampler } from "./sampler.ts";

/** β gives a topic of average size this share of its own tokens as prior counts. */
const SMOOTHING = 0.08;
/** Between two iterations, the spare topics' share of the tokens should fall so. While it lags, β is raised at each pause. */
const WITHERING = { from: { iteration: 40, share: 0.18 }, to: { iteration: 100, share: 0.08 }, raise: 1.3 };

/** A short run has no time for spare topics, and fixed priors must stay as they are. */
export const warmsUp = ({ iterations, fixedPriors }: Sampling): boolean =>
  !fixedPriors && iterations >= WARM_UP.leastIterations;

export const isWarming = (iteration: number, sampling: Sampling): boolean =>
  warmsUp(sampling) && iteration < WARM_UP.prunings.at(-1)!;

export function topicsAfter(iteration: number, sampling: Sampling): number {
  const { prunings, spareTopics } = WARM_UP;
  const toCome = warmsUp(sampling) ? prunings.filter((pruning) => pruning > iteration).length : 0;
  return sampling.topics + Math.round((sampling.topics * spareTopics * toCome) / prunings.length);
}

export function warmBeta(
  { words, vocabulary }: TrainingCorpus,
  { iteration, sizes, priors }: Sampler,
  topics: number,
): number {
  const { from, to, raise } = WITHERING;
  if (iteration < from.iteration)
    return Math.max(DEFAULT_BETA, (SMOOTHING * words.length) / topics / vocabulary.length);
  const progress = (iteration - from.iteration) / (to.iteration - from.iteration);
  const spare = sum(sizes.toSorted().subarray(0, sizes.length - topics)) / words.length;
  const lags = progress < 1 && spare > from.share + progress * (to.share - from.share);
  return lags ? raise * priors.beta : priors.beta;
}
