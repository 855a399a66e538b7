import { range } from "d3";
import type { Sample } from "./sample.ts";
import { critical } from "./student.ts";

/** Half the width of a 95% interval. */
const margin = (variance: number, freedom: number): number =>
  variance > 0 ? critical(freedom) * Math.sqrt(variance) : 0;

/** A share cannot leave the range from 0 to 1, so neither does its interval. One witness gives none. */
export function meanInterval(sample: Sample, topic: number): { low?: number; high?: number } {
  if (sample.size < 2) return {};
  const half = margin(sample.varianceOfMean(topic), sample.size - 1);
  return { low: Math.max(0, sample.means[topic] - half), high: Math.min(1, sample.means[topic] + half) };
}

export function benjaminiHochberg(pValues: number[]): number[] {
  const adjusted = [...pValues];
  let least = 1;
  range(pValues.length)
    .sort((a, b) => pValues[b] - pValues[a])
    .forEach((index, larger) => {
      least = Math.min(least, (pValues[index] * pValues.length) / (pValues.length - larger));
      adjusted[index] = least;
    });
  return adjusted;
}
