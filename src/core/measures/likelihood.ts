import { range, sum } from "d3";
import { rowSums } from "../model/sparse.ts";
import type { Analysis } from "./analysis.ts";
import { histogramOf, newTallies, summedHistogram, tally, type Histogram, type Histograms } from "./histograms.ts";
import { logGamma } from "./logGamma.ts";

/** ln P(words, topics) per token, as MALLET prints it. It decides when a training ends, which brings its own `log`. */
export function logLikelihoodOf(histograms: Histograms, alpha: Float64Array, beta: number, log = Math.log): number {
  const { lengths, inDocuments, ofWords, sizes, wordCount } = histograms;
  function rising(histogram: Histogram, prior: number): number {
    const base = logGamma(prior, log);
    return sum(histogram, ([count, times]) => times * (logGamma(prior + count, log) - base));
  }
  const ofDocuments = sum(alpha, (prior, topic) => rising(inDocuments[topic], prior)) - rising(lengths, sum(alpha));
  const ofTopics = rising(ofWords, beta) - rising(sizes, wordCount * beta);
  return (ofDocuments + ofTopics) / sum(sizes, ([size, times]) => size * times);
}

/** Only a state has it. */
export function logLikelihood({ given: { tokens, documents, words }, alpha, beta }: Analysis): number | undefined {
  if (!tokens || !documents || !words || !alpha || beta === undefined) return;
  const { columns, values } = documents.rows;
  const byTopic = newTallies(alpha.length);
  for (let i = 0; i < values.length; i++) tally(byTopic, columns[i], values[i]);
  const histograms = {
    lengths: histogramOf(documents.lengths!),
    inDocuments: range(alpha.length).map((topic) => summedHistogram([byTopic], topic)),
    ofWords: histogramOf(words.rows.values),
    sizes: histogramOf(rowSums(words.rows)),
    wordCount: words.vocabulary.length,
  };
  return logLikelihoodOf(histograms, alpha, beta);
}
