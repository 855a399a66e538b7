// Two groups' mean shares. Each stratum's difference weighs n_A n_B / (n_A + n_B).
import { range, sum } from "d3";
import type { Steps } from "../model/steps.ts";
import { type SharesOf, type Stratum, weightOf } from "./permutation.ts";

const UNITS_PER_STEP = 1_000;

interface GroupMeans {
  means: [number, number];
  difference: number;
  /** The difference's standard error, from each group's own variation. A group of one adds none. */
  error: number;
  /** The unit without which the difference would be halved or turned round. */
  sole?: number;
}

function addTo(sums: Float64Array, shares: Float64Array, factor: number): void {
  for (let topic = 0; topic < sums.length; topic++) sums[topic] += factor * shares[topic];
}

export function* groupMeans(strata: Stratum[], sharesOf: SharesOf, topics: number): Steps<GroupMeans[]> {
  const visits = 2 * sum(strata.flat(), ({ length }) => length);
  let visited = 0;
  const total = sum(strata, ([a, b]) => weightOf(a.length, b.length));
  const overall = [new Float64Array(topics), new Float64Array(topics)];
  const ofStrata = strata.map((stratum) => stratum.map(() => new Float64Array(topics)));
  for (const [index, stratum] of strata.entries()) {
    for (const [side, units] of stratum.entries()) {
      for (const unit of units) {
        addTo(ofStrata[index][side], sharesOf(unit), 1 / units.length);
        if (++visited % UNITS_PER_STEP === 0) yield visited / visits;
      }
      addTo(overall[side], ofStrata[index][side], weightOf(stratum[0].length, stratum[1].length) / total);
    }
  }
  const result = range(topics).map((topic): GroupMeans => {
    const [a, b] = overall.map((means) => means[topic]);
    return { means: [a, b], difference: a - b, error: 0 };
  });

  const leastLeft = new Float64Array(topics).fill(0.5);
  const variances = new Float64Array(topics);
  /** What one unit adds to the variance, and what is left of the difference without it. */
  function weighUnit(unit: number, index: number, side: number): void {
    const [size, others] = [strata[index][side].length, strata[index][1 - side].length];
    const [own, other] = [ofStrata[index][side], ofStrata[index][1 - side]];
    const [before, after] = [weightOf(size, others), weightOf(size - 1, others)];
    const [shares, rest] = [sharesOf(unit), total - before + after];
    for (let topic = 0; topic < topics; topic++) {
      if (size > 1) variances[topic] += ((before / total) * (shares[topic] - own[topic])) ** 2 / size / (size - 1);
      const lead = side === 0 ? result[topic].difference : -result[topic].difference;
      const mean = size > 1 ? (own[topic] * size - shares[topic]) / (size - 1) : 0;
      const sumLeft = lead * total - before * (own[topic] - other[topic]) + after * (mean - other[topic]);
      const left = rest > 0 ? sumLeft / rest / lead : -Infinity;
      if (lead === 0 || left > leastLeft[topic]) continue;
      leastLeft[topic] = left;
      result[topic].sole = unit;
    }
  }
  for (const [index, stratum] of strata.entries())
    for (const [side, units] of stratum.entries())
      for (const unit of units) {
        weighUnit(unit, index, side);
        if (++visited % UNITS_PER_STEP === 0) yield visited / visits;
      }
  return result.map((row, topic) => ({ ...row, error: Math.sqrt(variances[topic]) }));
}
