import { extent } from "d3";

type Span = [low: number, high: number];

/** From zero, or from the lowest value if that is below zero, so that the lowest never has the longest bar. */
export function spanOf(values: (number | null | undefined)[]): Span {
  const [low = 0, high = 0] = extent(values.filter((value) => typeof value === "number"));
  return [Math.min(0, low), high];
}

/** A small bar under a number, so that outliers show in a column. */
export const Bar = ({ value, span: [low, high] }: { value: number; span: Span }) => (
  <span className="bar">
    <span style={{ width: `${((100 * (value - low)) / (high - low || 1)).toFixed(1)}%` }} />
  </span>
);
