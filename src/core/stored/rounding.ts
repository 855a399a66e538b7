// A link holds each number with as few digits as leave the page looking the same.
import { range } from "d3";

const MOST_DIGITS = 17;
const withDigits = (value: number, digits: number): number =>
  Number.isInteger(value) ? value : Number(value.toPrecision(Math.min(MOST_DIGITS, digits)));

/** For a number whose format is not known here: the same at four significant digits, at up to four decimals, and in per cent. */
export function roundFreely(value: number): number {
  const looksSame = (short: number): boolean =>
    [2, 3, 4].every((digits) => short.toPrecision(digits) === value.toPrecision(digits)) &&
    range(5).every((decimals) => short.toFixed(decimals) === value.toFixed(decimals)) &&
    range(3).every((decimals) => (100 * short).toFixed(decimals) === (100 * value).toFixed(decimals));
  return withDigits(value, range(4, MOST_DIGITS).find((n) => looksSame(withDigits(value, n))) ?? MOST_DIGITS);
}

/** Each value as it is displayed, with more digits only where two would tie and so change the order of a sort. */
function roundColumn(values: (number | null | undefined)[], decimals: number): Map<number, number> {
  const sorted = [...new Set(values)].filter((value) => typeof value === "number").sort((a, b) => a - b);
  const rounded = new Map<number, number>();
  let previous = -Infinity;
  sorted.forEach((value, i) => {
    const fits = (short: number): boolean =>
      short > previous &&
      short < (sorted[i + 1] ?? Infinity) &&
      Math.sign(short) === Math.sign(value) &&
      short.toFixed(decimals) === value.toFixed(decimals);
    let short = Number(value.toFixed(decimals));
    for (let extra = 1; !fits(short); extra++) short = extra < 12 ? Number(value.toFixed(decimals + extra)) : value;
    rounded.set(value, short);
    previous = short;
  });
  return rounded;
}

interface Valued<Key extends string> {
  values: Partial<Record<Key, number | null>>;
}

export function roundRows<Key extends string, Row extends Valued<Key>>(
  rows: Row[],
  columns: Record<Key, { decimals: number }>,
): Row[] {
  const copies = rows.map((row) => ({ ...row, values: { ...row.values } }));
  for (const key of Object.keys(columns) as Key[]) {
    const values = rows.map((row): number | null | undefined => row.values[key]);
    const rounded = roundColumn(values, columns[key].decimals);
    values.forEach((value, i) => {
      if (typeof value === "number") (copies[i] as Valued<Key>).values[key] = rounded.get(value);
    });
  }
  return copies;
}
