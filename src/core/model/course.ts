// How a topic's shares of a work's passages are summed up for a chart.
import { mean, range } from "d3";

const MOST_BARS = 400;
/** A line through fewer passages would only repeat their bars. */
const PASSAGES_PER_NEIGHBOUR = 40;

/** How many passages a bar stands for, and how many on each side of a passage its line takes in. */
export const grainOf = (passages: number): { perBar: number; reach: number } => ({
  perBar: Math.ceil(passages / MOST_BARS),
  reach: Math.floor(passages / PASSAGES_PER_NEIGHBOUR),
});

export interface Stretch {
  /** From this passage up to that one, counted from 0. */
  from: number;
  to: number;
  share: number;
  /** The running mean at its middle. */
  level: number;
}

export function stretchesOf(shares: number[]): Stretch[] {
  const { perBar, reach } = grainOf(shares.length);
  return range(0, shares.length, perBar).map((from) => {
    const to = Math.min(from + perBar, shares.length);
    const middle = Math.floor((from + to - 1) / 2);
    const level = mean(shares.slice(Math.max(0, middle - reach), middle + reach + 1))!;
    return { from, to, share: mean(shares.slice(from, to))!, level };
  });
}
