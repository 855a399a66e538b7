import { greatest, min } from "d3";
import {
  baseOf,
  DATE_ORDERS,
  firstYearOf,
  namesTime,
  withFirstYear,
  type ColumnType,
  type DateQuestion,
} from "../model/columnTypes.ts";
import { isMissing } from "../text/cells.ts";
import { hasShortYear } from "./dates.ts";
import { readColumn } from "./readColumn.ts";
import { hasEra, isModernYear } from "./years.ts";

export interface Typing {
  type: ColumnType;
  question?: DateQuestion;
  /** The types that would answer the question. */
  choices?: ColumnType[];
  /** A cell that shows why it is asked. */
  unclearDate?: string;
}

/** A few cells such as "unknown" do not make a column of years a category. */
const READABLE_SHARE = 0.9;
/** Enough cells to tell what kind of column it is. The order of day and month is judged on all. */
const SAMPLE = 2000;
/** Stands in until the user tells the century. Its year 00 is a leap year, so it refuses no day. */
const ANY_CENTURY = 2000;
/** As spreadsheets number them: about the years 1000 and 2100. */
const DAY_NUMBERS = { least: -330_000, most: 75_000 };

const shareOf = (values: Float64Array, test: (value: number) => boolean = Number.isFinite): number =>
  values.filter(test).length / values.length;
const isModernDate = (time: number): boolean => isModernYear(new Date(time).getUTCFullYear());
const isDayNumber = (value: number): boolean => value > DAY_NUMBERS.least && value < DAY_NUMBERS.most;

/** Settles the order of day, month and year where the cells allow only one, and asks what they leave open. */
function dateTyping(filled: string[], chosen: ColumnType = "date"): Typing {
  const plain = readColumn(filled, "date");
  // A cell that can be read without an order or a century tells nothing about either.
  const cells = [...new Set(filled.filter((_, row) => Number.isNaN(plain[row])))];
  const firstYear = firstYearOf(chosen);
  const orders = baseOf(chosen) === "date" ? (["date", ...DATE_ORDERS] as const) : [baseOf(chosen)];
  const readings = orders.map((order) => {
    const values = readColumn(cells, withFirstYear(order, firstYear ?? ANY_CENTURY));
    return { type: withFirstYear(order, firstYear), values, unread: values.filter(Number.isNaN).length };
  });
  const fewest = min(readings, ({ unread }) => unread);
  const best = readings.filter(({ unread }) => unread === fewest);
  const [{ type, values }] = best;
  const unclearDate = cells.find((_, row) => best.some((other) => !Object.is(other.values[row], values[row])));
  if (unclearDate) return { type: chosen, question: "order", choices: best.map((each) => each.type), unclearDate };
  const short = firstYear ? undefined : cells.find((cell, row) => Number.isFinite(values[row]) && hasShortYear(cell));
  return short ? { type, question: "century", unclearDate: short } : { type };
}

/** Numbers may be dates in disguise: 03.1844, 18440319, or the 41686 that Excel keeps for 16 February 2014. */
function numberTyping(name: string, cells: string[], numbers: Float64Array): Typing {
  const unclearDate = cells.find((_, row) => Number.isFinite(numbers[row]));
  const ask = (type: ColumnType): Typing => ({
    type: "number",
    question: "numbers",
    choices: [type, "number"],
    unclearDate,
  });
  // Years, even with decimals such as 1844.5, are in their place on an axis of numbers.
  if (shareOf(numbers.map(Math.floor), isModernYear) >= 0.5) return { type: "number" };
  if (shareOf(readColumn(cells, "date"), isModernDate) >= READABLE_SHARE)
    return namesTime(name) ? { type: "date" } : ask("date");
  const couldBeYears = shareOf(numbers, (value) => Math.abs(value) <= 2100) >= READABLE_SHARE;
  if (namesTime(name) && !couldBeYears && shareOf(numbers, isDayNumber) >= READABLE_SHARE) return ask("date-excel");
  return { type: "number" };
}

function guessType(name: string, filled: string[]): Typing {
  const step = Math.ceil(filled.length / SAMPLE);
  const cells = filled.filter((_, row) => row % step === 0);
  const numbers = readColumn(filled, "number");
  const numberShare = shareOf(numbers);
  const years = readColumn(cells, "year");
  const readings = DATE_ORDERS.map((order) => readColumn(cells, withFirstYear(order, ANY_CENTURY)));
  const dates = greatest(readings, (values) => shareOf(values))!;
  const dateShare = shareOf(dates);
  const sampledNumbers = numbers.filter((_, row) => row % step === 0);
  const readsMore = (share: number): boolean => share >= READABLE_SHARE && share > shareOf(sampledNumbers);
  const mayBeYears = namesTime(name) || cells.some(hasEra) || shareOf(years, isModernYear) >= READABLE_SHARE;
  if (mayBeYears && readsMore(shareOf(years)) && shareOf(years) >= dateShare) return { type: "year" };
  if (readsMore(dateShare)) return dateTyping(filled);
  if (numberShare >= READABLE_SHARE) return numberTyping(name, cells, sampledNumbers);

  const digitShare = cells.filter((cell) => /\d/.test(cell)).length / cells.length;
  if (dateShare < 0.5 && !(namesTime(name) && digitShare >= 0.5)) return { type: "category" };
  const hasDayNumbers = sampledNumbers.some((value) => value > 9999 && isDayNumber(value));
  const choices: ColumnType[] = hasDayNumbers ? ["date-excel"] : dateShare > 0 ? ["date"] : [];
  const unclearDate = cells.find((_, row) => Number.isNaN(dates[row]));
  return { type: "category", question: "unreadable", choices: [...choices, "category"], unclearDate };
}

/** A column's type, as the user chose it or as its cells and name suggest, and what must still be asked. */
export function typeOf(name: string, cells: string[], chosen?: ColumnType): Typing {
  const filled = cells.filter((cell) => !isMissing(cell));
  if (filled.length === 0) return { type: chosen ?? "category" };
  if (!chosen) return guessType(name, filled);
  return ["date", ...DATE_ORDERS].includes(baseOf(chosen)) ? dateTyping(filled, chosen) : { type: chosen };
}
