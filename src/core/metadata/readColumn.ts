import { baseOf, type ColumnType } from "../model/columnTypes.ts";
import { isMissing } from "../text/cells.ts";
import { fromDayNumber, toDate } from "./dates.ts";
import { toYear } from "./years.ts";

const PLAIN = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const GROUPED = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const DECIMAL_COMMA = /^-?(\d+|\d{1,3}(\.\d{3})+),\d+$/;

function toNumbers(cells: string[]): Float64Array {
  const hasDecimalCommas = cells.some((cell) => DECIMAL_COMMA.test(cell) && !GROUPED.test(cell));
  return Float64Array.from(cells, (cell) => {
    if (hasDecimalCommas && (DECIMAL_COMMA.test(cell) || /^-?\d{1,3}(\.\d{3})+$/.test(cell)))
      return Number(cell.replaceAll(".", "").replace(",", "."));
    const value = PLAIN.test(cell) || GROUPED.test(cell) ? Number(cell.replaceAll(",", "")) : NaN;
    return Number.isFinite(value) ? value : NaN;
  });
}

/** Many documents share a date, and reading one is slow. */
function readOnceEach(cells: string[], read: (cell: string) => number): Float64Array {
  const values = new Map(Array.from(new Set(cells), (cell) => [cell, read(cell)]));
  return Float64Array.from(cells, (cell) => values.get(cell)!);
}

/** Numbers, years, or dates in milliseconds. NaN where a cell is missing or cannot be read. */
export function readColumn(cells: string[], type: ColumnType): Float64Array {
  switch (baseOf(type)) {
    case "number":
      return toNumbers(cells);
    case "year":
      return readOnceEach(cells, toYear);
    case "date-excel":
      // Excel leaves a date before 1900 as text, so a column may hold both.
      return toNumbers(cells).map((days, row) => (Number.isNaN(days) ? toDate(cells[row], type) : fromDayNumber(days)));
    default:
      return readOnceEach(cells, (cell) => toDate(cell, type));
  }
}

export const countUnread = (cells: string[], values: Float64Array): number =>
  values.filter((value, row) => Number.isNaN(value) && !isMissing(cells[row])).length;
