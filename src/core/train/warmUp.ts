// The first iterations of a run, in which it has spare topics. core/model/schedule.ts says why.
import { sum } from "d3";
import { WARM_UP } from "../model/schedule.ts";
import { DEFAULT_BETA } from "../model/settings.ts";
import type { TrainingCorpus } from "./corpus.ts";
import type { Sampler } from "./sampler.ts";

export { topicsAfter, warmsUp } from "../model/schedule.ts";

export function warmBeta(
  { words, vocabulary }: TrainingCorpus,
  { iteration, sizes, priors }: Sampler,
  topics: number,
): number {
  const { from, to, raise } = WARM_UP.withering;
  if (iteration < from.iteration)
    return Math.max(DEFAULT_BETA, (WARM_UP.smoothing * words.length) / topics / vocabulary.length);
  const progress = (iteration - from.iteration) / (to.iteration - from.iteration);
  const spare = sum(sizes.toSorted().subarray(0, sizes.length - topics)) / words.length;
  const lags = progress < 1 && spare > from.share + progress * (to.share - from.share);
  return lags ? raise * priors.beta : priors.beta;
}
