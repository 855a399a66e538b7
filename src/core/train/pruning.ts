import { randomLcg, range, sort } from "d3";
import type { TrainingCorpus } from "./corpus.ts";
import type { Position, Sampler } from "./sampler.ts";

/** Where a chain stands with only its largest topics. A token of any other takes the topic of one in its document. */
export function pruned({ offsets }: TrainingCorpus, sampler: Sampler, topicCount: number): Required<Position> {
  const { sizes, priors, iteration } = sampler;
  const topics = sampler.topics();
  if (sizes.length === topicCount) return { iteration, priors, topics };
  const kept = sort(sort(range(sizes.length), (topic) => -sizes[topic]).slice(0, topicCount));
  const renumbered = new Int32Array(sizes.length).fill(-1);
  kept.forEach((topic, index) => (renumbered[topic] = index));
  const random = randomLcg(iteration);
  for (let document = 1; document < offsets.length; document++) {
    const own = topics.subarray(offsets[document - 1], offsets[document]);
    const remaining = own.filter((topic) => renumbered[topic] >= 0);
    const donors = remaining.length > 0 ? remaining : kept;
    for (let token = 0; token < own.length; token++)
      own[token] = renumbered[renumbered[own[token]] >= 0 ? own[token] : donors[Math.floor(random() * donors.length)]];
  }
  return { iteration, priors: { ...priors, alpha: Float64Array.from(kept, (topic) => priors.alpha[topic]) }, topics };
}
