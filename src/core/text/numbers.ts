import { format } from "d3";

export const whole = format(",.0f");

export const percent = (share: number): string =>
  share > 0 && share < 0.0005 ? "<0.1%" : format(Math.abs(share) < 0.0995 ? ".1%" : ".0%")(share);

const formats = new Map<number, (value: number) => string>();

export function fixed(value: number, decimals: number): string {
  if (!formats.has(decimals)) formats.set(decimals, format(`,.${decimals}f`));
  return formats.get(decimals)!(value);
}

/** For files and terminals: a plain hyphen and no commas. What rounds to zero has no sign. */
export const plainFixed = (value: number | null | undefined, decimals: number): string | undefined =>
  value?.toFixed(decimals).replace(/^-(?=[0.]+$)/, "");

/** Four significant digits, for a number that belongs to no column. */
export const brief = (value: number): string =>
  Math.abs(value) >= 1000 ? whole(value) : format(value !== 0 && Math.abs(value) < 1e-4 ? ".2~e" : ".4~r")(value);

export function ordinal(rank: number): string {
  const suffix = rank % 100 >= 11 && rank % 100 <= 13 ? "th" : (["th", "st", "nd", "rd"][rank % 10] ?? "th");
  return `${whole(rank)}${suffix}`;
}
