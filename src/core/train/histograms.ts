// How often each count occurs in a state, which is all that its priors and its likelihood depend on.
import { range, sort } from "d3";
import type { TrainingCorpus } from "./corpus.ts";
import type { Sampler } from "./sampler.ts";

export type Histogram = [count: number, times: number][];

export interface Evidence {
  /** Of the documents. */
  lengths: Histogram;
  /** By topic: of its tokens in each document. */
  inDocuments: Histogram[];
  /** Of each word's tokens in each topic. */
  ofWords: Histogram;
  /** Of the topics. */
  sizes: Histogram;
  wordCount: number;
}

/** Nearly all counts are small, and an array takes those faster than a map. */
const SMALL = 64;

class Tallies {
  private readonly small: Uint32Array;
  private readonly large: Map<number, number>[];

  constructor(rows: number) {
    this.small = new Uint32Array(rows * SMALL);
    this.large = range(rows).map(() => new Map<number, number>());
  }

  add(row: number, count: number): void {
    if (count < SMALL) this.small[row * SMALL + count]++;
    else this.large[row].set(count, (this.large[row].get(count) ?? 0) + 1);
  }

  /** In rising order, so that sums over it are always rounded alike. */
  histogram(row: number): Histogram {
    const small = range(1, SMALL).map((count): Histogram[number] => [count, this.small[row * SMALL + count]]);
    return [...small.filter(([, times]) => times > 0), ...sort(this.large[row], ([count]) => count)];
  }
}

function tallyDocuments(offsets: Uint32Array, topics: Uint16Array, topicCount: number): Tallies {
  const tallies = new Tallies(topicCount);
  const counts = new Uint32Array(topicCount);
  for (let document = 1; document < offsets.length; document++) {
    const first = offsets[document - 1];
    const end = offsets[document];
    for (let token = first; token < end; token++) counts[topics[token]]++;
    for (let token = first; token < end; token++) {
      tallies.add(topics[token], counts[topics[token]]);
      counts[topics[token]] = 0;
    }
  }
  return tallies;
}

export async function evidenceOf({ offsets, vocabulary }: TrainingCorpus, sampler: Sampler): Promise<Evidence> {
  const [LENGTHS, WORDS, SIZES] = [0, 1, 2];
  const others = new Tallies(3);
  for (const counts of await sampler.counts())
    for (let at = 2; at < counts.length; at += 3) others.add(WORDS, counts[at]);
  for (let document = 1; document < offsets.length; document++)
    others.add(LENGTHS, offsets[document] - offsets[document - 1]);
  for (const size of sampler.sizes) others.add(SIZES, size);
  const documents = tallyDocuments(offsets, sampler.sampled, sampler.sizes.length);
  return {
    lengths: others.histogram(LENGTHS),
    inDocuments: range(sampler.sizes.length).map((topic) => documents.histogram(topic)),
    ofWords: others.histogram(WORDS),
    sizes: others.histogram(SIZES),
    wordCount: vocabulary.length,
  };
}
