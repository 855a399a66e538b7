import { median, quantile } from "d3";
import { isDateType, namesTime, type ColumnType } from "../model/columnTypes.ts";
import { isModernYear } from "./years.ts";

/** A stray lies further from the middle half of the years than five times its width, and than 500 years. */
const WIDTHS = 5;
const LEAST_DISTANCE = 500;
/** More than this share are a part of the corpus, and no slip. */
const MOST_STRAYS = 0.05;
/** Catalogues write 9999 for an unknown year. However many do, no document is that late. */
const LATEST_YEAR = 2500;

/** The rows whose year, a slip or a code such as 9999, would squeeze all the others into one bin. */
export function strayRows(name: string, type: ColumnType, values: Float64Array): number[] {
  const years = isDateType(type) ? values.map((time) => new Date(time).getUTCFullYear()) : values;
  if (type === "number" && !(namesTime(name) && isModernYear(Math.floor(median(years) ?? NaN)))) return [];
  const possible = years.filter((year) => year <= LATEST_YEAR);
  if (possible.length === 0) return [];
  const low = quantile(possible, 0.25)!;
  const high = quantile(possible, 0.75)!;
  const distance = Math.max(LEAST_DISTANCE, WIDTHS * (high - low));
  const isFar = (year: number): boolean => year < low - distance || year > high + distance;
  const areFew = possible.filter(isFar).length <= Math.max(1, MOST_STRAYS * possible.length);
  return [...years.keys()].filter((row) => years[row] > LATEST_YEAR || (areFew && isFar(years[row])));
}
