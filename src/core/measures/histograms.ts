// How often each count occurs in a state, which is all that its priors and its likelihood depend on.
import { range, sort } from "d3";

export type Histogram = [count: number, times: number][];

export interface Histograms {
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

/** How often each count occurs, in each of some rows. It is plain data, so that it can pass between threads. */
export interface Tallies {
  small: Uint32Array;
  large: Map<number, number>[];
}

export const newTallies = (rows: number): Tallies => ({
  small: new Uint32Array(rows * SMALL),
  large: range(rows).map(() => new Map<number, number>()),
});

export function tally({ small, large }: Tallies, row: number, count: number): void {
  if (count < SMALL) small[row * SMALL + count]++;
  else large[row].set(count, (large[row].get(count) ?? 0) + 1);
}

/** Of one row of all the parts together, without the count 0. It rises, so that sums over it are always rounded alike. */
export function summedHistogram(parts: Tallies[], row = 0): Histogram {
  const times = new Map<number, number>();
  function add(count: number, more: number): void {
    if (more > 0) times.set(count, (times.get(count) ?? 0) + more);
  }
  for (const { small, large } of parts) {
    for (let count = 1; count < SMALL; count++) add(count, small[row * SMALL + count]);
    for (const [count, more] of large[row]) add(count, more);
  }
  return sort(times, ([count]) => count);
}

export function histogramOf(counts: ArrayLike<number>): Histogram {
  const tallies = newTallies(1);
  for (let i = 0; i < counts.length; i++) tally(tallies, 0, counts[i]);
  return summedHistogram([tallies]);
}

/** A row for each topic: of its tokens in each document. `starts` has each document's first token, and then the end. */
export function tallyDocuments(starts: Uint32Array, topics: Uint16Array, topicCount: number): Tallies {
  const tallies = newTallies(topicCount);
  const counts = new Uint32Array(topicCount);
  for (let document = 1; document < starts.length; document++) {
    const first = starts[document - 1] - starts[0];
    const end = starts[document] - starts[0];
    for (let token = first; token < end; token++) counts[topics[token]]++;
    if (topicCount < end - first) {
      for (let topic = 0; topic < topicCount; topic++) tally(tallies, topic, counts[topic]);
      counts.fill(0);
    } else
      for (let token = first; token < end; token++) {
        tally(tallies, topics[token], counts[topics[token]]);
        counts[topics[token]] = 0;
      }
  }
  return tallies;
}
