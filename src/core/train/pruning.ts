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
