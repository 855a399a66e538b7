import { max, min, quickselect } from "d3";
import { munkres } from "munkres";
import type { Analysis } from "../measures/analysis.ts";
import { checkLimit } from "../model/limits.ts";
import type { Steps } from "../model/steps.ts";
import { likenessOf, wordedTopics, type Likeness } from "./likeness.ts";
import type { Answers } from "./types.ts";

/** As d3's `quantile`, which is slow to copy a million numbers. It reorders them, and is 0 of none. */
function quantileInPlace(values: Float64Array, share: number): number {
  if (values.length === 0) return 0;
  const place = (values.length - 1) * share;
  const at = Math.floor(place);
  const below = quickselect(values, at)[at];
  return below + ((min(values.subarray(at + 1)) ?? below) - below) * (place - at);
}

/** One-to-one matches with the greatest total likeness, as positions in the matrix. */
function bestMatches(likeness: Float64Array[]): Answers["comparison"]["matches"] {
  const pairs = munkres(likeness.map((row) => row.map((value) => 1 - value)));
  const columns = likeness[0]?.length ?? 0;
  const others = new Float64Array(likeness.length * columns);
  const partners = new Map(pairs);
  let filled = 0;
  likeness.forEach((row, a) => {
    const partner = partners.get(a);
    for (let b = 0; b < columns; b++) if (b !== partner) others[filled++] = row[b];
  });
  const chance = quantileInPlace(others.subarray(0, filled), 0.99);
  return pairs.map(([a, b]) => {
    const value = likeness[a][b];
    const hasCloser = max(likeness[a])! > value || likeness.some((row) => row[b] > value);
    return { a, b, likeness: value, isWeak: hasCloser || value <= chance };
  });
}

export interface Matching {
  likeness: Likeness;
  /** The topics that have words, which are the rows and the columns of the matrix. */
  ours: number[];
  theirs: number[];
  matrix: Float64Array[];
  matches: Answers["comparison"]["matches"];
}

export function* matchingOf(analysis: Analysis, other: Analysis): Steps<Matching> {
  const [ours, theirs] = [analysis, other].map(wordedTopics);
  checkLimit("mappedTopics", Math.max(ours.length, theirs.length));
  const likeness = likenessOf(analysis, other);
  const matrix: Float64Array[] = [];
  const columns = Float64Array.from(theirs);
  for (const topic of ours) {
    matrix.push(columns.map(likeness.of(topic)));
    yield matrix.length / ours.length;
  }
  return { likeness, ours, theirs, matrix, matches: bestMatches(matrix) };
}
