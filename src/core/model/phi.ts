import { sum } from "d3";
import { cellOf, columnSums, rowOf, rowSums } from "./sparse.ts";
import type { TopicWords } from "./contents.ts";

/** The probability of each word in each topic, smoothed by β where that is known. It is never stored densely. */
export class Phi {
  readonly beta: number;
  /** Tokens by topic and by word, where the rows hold counts. */
  readonly topicTotals: Float64Array;
  readonly wordTotals: Float64Array;
  private readonly denominators: Float64Array;
  private readonly sumsOverTopics: Float64Array;

  constructor(
    readonly words: TopicWords,
    beta = 0,
  ) {
    this.beta = words.kind === "counts" ? beta : 0;
    this.topicTotals = rowSums(words.rows);
    const smoothing = this.beta * words.vocabulary.length;
    // Without β an empty topic has no distribution: all its probabilities are then 0.
    this.denominators = this.topicTotals.map((total) => (words.kind === "counts" && smoothing + total) || 1);
    this.wordTotals = columnSums(words.rows, words.vocabulary.length);
    this.sumsOverTopics = this.weightedSums(() => 1);
  }

  /** φ of a word that has the given count in the topic. */
  of(topic: number, count: number): number {
    return (this.beta + count) / this.denominators[topic];
  }

  at(topic: number, word: number): number {
    return this.of(topic, cellOf(this.words.rows, topic, word));
  }

  ofTopic(topic: number): Float64Array {
    const { columns, values } = rowOf(this.words.rows, topic);
    const probabilities = new Float64Array(this.words.vocabulary.length).fill(this.of(topic, 0));
    for (let i = 0; i < columns.length; i++) probabilities[columns[i]] = this.of(topic, values[i]);
    return probabilities;
  }

  exclusivity(word: number, probability: number): number {
    return probability / this.sumsOverTopics[word];
  }

  /** For each word, the sum over topics of `weightOf(topic)` × φ. */
  weightedSums(weightOf: (topic: number) => number): Float64Array {
    const { offsets, columns, values } = this.words.rows;
    const weights = this.denominators.map((denominator, topic) => weightOf(topic) / denominator);
    const sums = new Float64Array(this.words.vocabulary.length).fill(this.beta * sum(weights));
    weights.forEach((weight, topic) => {
      for (let i = offsets[topic]; i < offsets[topic + 1]; i++) sums[columns[i]] += values[i] * weight;
    });
    return sums;
  }
}
