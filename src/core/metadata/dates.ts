import { group, utcFormat, utcParse } from "d3";
import { baseOf, firstYearOf, type BaseType, type ColumnType } from "../model/columnTypes.ts";
import { monthNamed, withoutAccents } from "./months.ts";
import { isModernYear, toYear } from "./years.ts";

const LONGEST_DATE = 80;
const TIME = /(?:(?<=\d)t|,? (?:at )?)\d{1,2}:\d\d.*$/;
/** As in “8:19 pm · oct 10, 2018”. */
const LEADING_TIME = /^\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?[-–·, ]+/;
/** Twitter and Unix write “oct 10 20:19:24 +0000 2018”. */
const YEAR_AFTER_TIME = /^(\D+\d{1,2}|\D*\d{1,2}\D+) \d{1,2}:\d\d.*( \d{4})$/;
const WEEKDAY = /^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|\p{L}+tag|mittwoch)\b/u;
const FILLERS = new Set(["st", "nd", "rd", "th", "er", "of", "the", "de", "del", "den", "le"]);

/** Each with the only type that reads it, where the cell itself does not tell the order. */
const PATTERNS: [pattern: string, only?: BaseType][] = [
  ["%Y %m %d"],
  ["%Y %m"],
  ["%Y%m%d"],
  ["%Y%m"],
  ["%m %Y"],
  ["%Y %b %d"],
  ["%Y %b"],
  ["%d %b %Y"],
  ["%b %d %Y"],
  ["%b %Y"],
  ["%d %m %Y", "date-day-first"],
  ["%m %d %Y", "date-month-first"],
  ["%d %m %y", "date-day-first"],
  ["%m %d %y", "date-month-first"],
  ["%y %m %d", "date-year-first"],
  ["%d %b %y"],
  ["%b %d %y"],
  ["%b %y"],
];

const shapeOf = (text: string): string => text.replace(/\d/g, "0").replace(/[a-z]+/gi, "b");
const FORMS = group(
  PATTERNS.map(([pattern, only]) => ({
    only,
    hasShortYear: pattern.includes("%y"),
    parse: utcParse(pattern),
    format: utcFormat(pattern),
  })),
  ({ format }) => shapeOf(format(new Date(0))),
);
const monthName = utcFormat("%b");

/** A date in the spelling of the patterns: “9. März 1844” becomes “09 Mar 1844”. Blank if a word is no month. */
function respelled(cell: string): string {
  if (cell.length > LONGEST_DATE || !/^[\p{L}\d[]/u.test(cell) || !/\d/.test(cell)) return "";
  const text = withoutAccents(cell.toLowerCase())
    .replace(LEADING_TIME, "")
    .replace(YEAR_AFTER_TIME, "$1$2")
    .replace(TIME, "")
    .replace(WEEKDAY, "");
  const pieces: string[] = [];
  for (const piece of text.match(/\d+|\p{L}+|[^-–/.,'[\]\s]/gu) ?? []) {
    if (/\d/.test(piece)) pieces.push(piece.padStart(2, "0"));
    else if (!FILLERS.has(piece)) {
      const month = monthNamed(piece);
      if (month === undefined) return "";
      pieces.push(monthName(new Date(Date.UTC(2000, month))));
    }
  }
  return pieces.join(" ");
}

export const hasShortYear = (cell: string): boolean => FORMS.get(shapeOf(respelled(cell)))?.[0].hasShortYear ?? false;

function inCentury(date: Date, firstYear: number): number {
  const moved = new Date(date);
  moved.setUTCFullYear(firstYear + ((date.getUTCFullYear() - (firstYear % 100)) % 100));
  return moved.getUTCDate() === date.getUTCDate() ? moved.getTime() : NaN;
}

/** Milliseconds, or NaN. A year of two digits is NaN too, unless the type tells its century. */
export function toDate(cell: string, type: ColumnType): number {
  const text = respelled(cell);
  const forms = FORMS.get(shapeOf(text)) ?? [];
  const form = forms.find(({ only }) => only === undefined || only === baseOf(type));
  const date = form?.parse(text);
  // The parser takes 31 February for a day in March, which writing the date again shows.
  if (form && date && form.format(date) === text)
    return form.hasShortYear ? inCentury(date, firstYearOf(type) ?? NaN) : date.getTime();
  const year = toYear(cell);
  return isModernYear(year) || /^\d{4}$/.test(cell) ? new Date(0).setUTCFullYear(year) : NaN;
}

/** Spreadsheets count days from 30 December 1899. */
export const fromDayNumber = (days: number): number => new Date(Date.UTC(1899, 11, 30 + Math.floor(days))).getTime();
