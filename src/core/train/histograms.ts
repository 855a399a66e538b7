// How often each count occurs in a state, which is all that its priors and its likelihood depend on.
import { range } from "d3";
import type { TrainingCorpus } from "./corpus.ts";
import type { Sampler } from "./sampler.ts";
import { histogramOf, tallied, type Histogram } from "./tallies.ts";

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

export async function evidenceOf({ offsets, vocabulary }: TrainingCorpus, sampler: Sampler): Promise<Evidence> {
  const parts = await sampler.tallies();
  const inDocuments = parts.map((part) => part.inDocuments);
  return {
    lengths: histogramOf([tallied(offsets.subarray(1).map((end, document) => end - offsets[document]))]),
    inDocuments: range(sampler.sizes.length).map((topic) => histogramOf(inDocuments, topic)),
    ofWords: histogramOf(parts.map((part) => part.ofWords)),
    sizes: histogramOf([tallied(sampler.sizes)]),
    wordCount: vocabulary.length,
  };
}
