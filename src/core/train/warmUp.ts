// The first iterations of a run, in which it has spare topics. core/model/schedule.ts says why.
import { randomLcg, range, sort, sum } from "d3";
import { WARM_UP } from "../model/schedule.ts";
import { DEFAULT_BETA } from "../model/settings.ts";
import type { TrainingCorpus } from "./trainingCorpus.ts";
import type { Position, Sampler } from "./sampler.ts";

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

/** Where a chain stands with only its largest topics. A token of any other takes the topic of one in its document. */
export function pruned({ offsets }: TrainingCorpus, sampler: Sampler, topicCount: number): Required<Position> {
  const { sizes, priors, iteration } = sampler;
  const topics = sampler.topics();
  if (sizes.length === topicCount) return { iteration, priors, topics };
  const kept = sort(sort(range(sizes.length), (topic) => -sizes[topic]).slice(0, topicCount));
  const renumbered = new Int32Array(sizes.length).fill(-1);
  kept.forEach((topic, index) => (renumbered[topic] = index));
  const random = randomLcg(iteration);
  const donors: number[] = [];
  for (let document = 1; document < offsets.length; document++) {
    const first = offsets[document - 1];
    const end = offsets[document];
    let donorCount = 0;
    for (let token = first; token < end; token++)
      if (renumbered[topics[token]] >= 0) donors[donorCount++] = renumbered[topics[token]];
    for (let token = first; token < end; token++)
      if (renumbered[topics[token]] >= 0) topics[token] = renumbered[topics[token]];
      else topics[token] = donorCount > 0 ? donors[Math.floor(random() * donorCount)] : random() * topicCount;
  }
  return { iteration, priors: { ...priors, alpha: Float64Array.from(kept, (topic) => priors.alpha[topic]) }, topics };
}
