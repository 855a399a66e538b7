import { mean, median, quickselect, range, sum } from "d3";

const SMALL_LOGS = /* @__PURE__ */ Float64Array.from({ length: 256 }, (_, count) => Math.log(count));

/** Nearly all of a large model's millions of counts are small enough to look up. */
export const logOfCount = (count: number): number => (count < SMALL_LOGS.length ? SMALL_LOGS[count] : Math.log(count));

/** Ascending ranks from 1, with equal values sharing the mean of theirs. */
export function meanRanks(values: ArrayLike<number>): Float64Array {
  // Most words of a large vocabulary share a few values, so only the distinct ones are sorted.
  const groups = new Map<number, { size: number; rank: number }>();
  const groupOf = Array.from(values, (value) => {
    let group = groups.get(value);
    if (!group) groups.set(value, (group = { size: 0, rank: 0 }));
    group.size++;
    return group;
  });
  let below = 0;
  for (const value of Float64Array.from(groups.keys()).sort()) {
    const group = groups.get(value)!;
    group.rank = below + (group.size + 1) / 2;
    below += group.size;
  }
  return new Float64Array(groupOf.length).map((_, i) => groupOf[i].rank);
}

interface Line {
  slope: number;
  intercept: number;
  /** Pearson's. */
  correlation: number;
}

/** The least-squares line. Its numbers are NaN where there is no variation to fit. */
export function fitLine(xs: ArrayLike<number>, ys: ArrayLike<number>): Line {
  const points = range(xs.length);
  const [meanX, meanY] = [xs, ys].map((values) => mean(points, (i) => values[i]) ?? NaN);
  const moment = (a: ArrayLike<number>, meanA: number, b: ArrayLike<number>, meanB: number): number =>
    points.length < 3 || points.every((i) => a[i] === a[0]) ? NaN : sum(points, (i) => (a[i] - meanA) * (b[i] - meanB));
  const [xx, xy, yy] = [moment(xs, meanX, xs, meanX), moment(xs, meanX, ys, meanY), moment(ys, meanY, ys, meanY)];
  return { slope: xy / xx, intercept: meanY - (xy / xx) * meanX, correlation: xy / Math.sqrt(xx * yy) };
}

export const rankCorrelation = (xs: number[], ys: number[]): number =>
  fitLine(meanRanks(xs), meanRanks(ys)).correlation;

interface Typical {
  median: number;
  /** The median absolute deviation, scaled to stand in for a standard deviation. Outliers do not inflate it. */
  spread: number;
}

export function typical(values: number[]): Typical {
  const middle = median(values) ?? NaN;
  return { median: middle, spread: 1.4826 * (median(values, (value) => Math.abs(value - middle)) ?? NaN) };
}

/** The positions that hold ranks `from` up to `from + count` by falling score; among equals, the earlier first. */
export function rankedSlice(scores: Float64Array, from: number, count: number): number[] {
  const end = Math.min(from + count, scores.length);
  if (from >= end) return [];
  const lowest = quickselect(scores.slice(), scores.length - end)[scores.length - end];
  const above: number[] = [];
  const tied: number[] = [];
  for (let i = 0; i < scores.length; i++) {
    if (scores[i] > lowest) above.push(i);
    else if (scores[i] === lowest && tied.length < end) tied.push(i);
  }
  return [...above.sort((a, b) => scores[b] - scores[a] || a - b), ...tied].slice(from, end);
}
