import { range, sum } from "d3";
import { cellOf } from "./sparse.ts";
import type { DocumentTopics } from "./contents.ts";
import { memo } from "./memo.ts";

interface Leaders {
  /** The topic that each document is in. */
  topics: Uint16Array;
  shares: Float64Array;
  /** Documents whose largest share belongs to two or more topics. */
  ties: number;
}

/** The share of each topic in each document, smoothed where it comes from counts. It is never stored densely. */
export class Theta {
  readonly size: number;
  readonly alpha: Float64Array;
  private readonly alphaSum: number;
  private knownLeaders?: Leaders;

  constructor(
    readonly documents: DocumentTopics,
    topicCount: number,
    alpha?: Float64Array,
  ) {
    this.size = documents.numbers.length;
    this.alpha = documents.lengths && alpha ? alpha : new Float64Array(topicCount);
    this.alphaSum = sum(this.alpha);
  }

  /** What a document's counts, with their priors, are divided by. */
  total(document: number): number {
    return this.documents.lengths ? this.alphaSum + this.documents.lengths[document] : 1;
  }

  at(document: number, topic: number): number {
    return (this.alpha[topic] + cellOf(this.documents.rows, document, topic)) / this.total(document);
  }

  ofDocument(document: number): Float64Array {
    return this.alpha.map((_, topic) => this.at(document, topic));
  }

  ofTopic(topic: number): Float64Array {
    const shares = new Float64Array(this.size);
    for (let document = 0; document < this.size; document++) shares[document] = this.at(document, topic);
    return shares;
  }

  /** For each topic, the sum over documents of `weightOf(document)` × θ. */
  weightedSums(weightOf: (document: number) => number, among?: Iterable<number>): Float64Array {
    const { offsets, columns, values } = this.documents.rows;
    const sums = new Float64Array(this.alpha.length);
    let priorWeight = 0;
    for (const document of among ?? this.documents.numbers.keys()) {
      const weight = weightOf(document) / this.total(document);
      priorWeight += weight;
      for (let i = offsets[document], end = offsets[document + 1]; i < end; i++) sums[columns[i]] += values[i] * weight;
    }
    for (let topic = 0; topic < sums.length; topic++) sums[topic] += this.alpha[topic] * priorWeight;
    return sums;
  }

  get leaders(): Leaders {
    return (this.knownLeaders ??= this.findLeaders());
  }

  private findLeaders(): Leaders {
    const { alpha, size } = this;
    const { rows } = this.documents;
    const leaders = { topics: new Uint16Array(size), shares: new Float64Array(size), ties: 0 };
    // A large prior can put a document in a topic that has none of its tokens. Two suffice to show a tie.
    const likeliest = range(alpha.length)
      .sort((a, b) => alpha[b] - alpha[a] || a - b)
      .slice(0, 2);
    const { offsets, columns, values } = rows;
    for (let document = 0; document < size; document++) {
      let [best, leader, tied] = [-1, 0, false];
      for (let i = offsets[document], end = offsets[document + 1]; i < end; i++) {
        const weight = alpha[columns[i]] + values[i];
        if (weight < best) continue;
        tied = weight === best;
        leader = tied ? Math.min(leader, columns[i]) : columns[i];
        best = weight;
      }
      for (const topic of likeliest) {
        if (alpha[topic] < best || cellOf(rows, document, topic) !== 0) continue;
        tied = alpha[topic] === best;
        leader = tied ? Math.min(leader, topic) : topic;
        best = alpha[topic];
      }
      leaders.topics[document] = leader;
      leaders.shares[document] = best / this.total(document);
      if (tied) leaders.ties++;
    }
    return leaders;
  }
}

export const indexByNumber = memo(
  ({ numbers }: DocumentTopics) => new Map(Array.from(numbers, (number, index) => [number, index])),
);
