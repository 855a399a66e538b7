// Chooses documents by their metadata.

import { group, utcDay, utcMonth, utcYear } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { holdsTime, isDateType } from "../model/columnTypes.ts";
import { quote, Unavailable } from "../model/errors.ts";
import { endsOf, RANGE, splitCondition } from "../text/conditions.ts";
import { categoriesOf, labelOf } from "./categories.ts";
import { columnNamed, metadataOf, valuesOf, type Column } from "./columns.ts";
import { hasShortYear } from "./dates.ts";
import { readColumn } from "./readColumn.ts";
import { toYear } from "./years.ts";

type Test = (document: number) => boolean;

const ISO_DATE = /^\d{4}(-\d\d)?(-\d\d)?$/;
/** One year, or a range of whole years. */
const YEARS = /^(?:\d{4}|(?:\d{4})?\.\.(?:\d{4})?)$/;

/** The first and the last value that some text stands for: “1850” is all of that year. */
function spanOf(text: string, { name, type }: Column): [number, number] {
  if (text.trim() === "") return [-Infinity, Infinity];
  const parts = ISO_DATE.exec(text.trim());
  const first = isDateType(type) ? Date.parse(parts?.[0] ?? "") : readColumn([text.trim()], type)[0];
  if (Number.isNaN(first)) {
    const wanted = isDateType(type) ? "a date such as 1850, 1850-03 or 1850-03-19" : "a number";
    throw new Unavailable(`${quote(text)} is not ${wanted}, as the column ${quote(name)} needs.`);
  }
  const period = parts?.[2] ? utcDay : parts?.[1] ? utcMonth : utcYear;
  return [first, isDateType(type) ? Number(period.offset(new Date(first))) - 1 : first];
}

/** A value that is itself a list means just that list. */
function categoryTest(column: Column, value: string): Test {
  const { values, labels, read } = categoriesOf(column);
  const wanted = read(value);
  if (wanted.length === 0) return (document) => column.cells[document] === value;
  const label = labelOf(wanted);
  return wanted.length > 1 ? (document) => labels[document] === label : (document) => values[document].includes(label);
}

/** “Spring 1850” is no date, and 01/02/1850 may be either of two, but their year is certain. */
const yearNamedIn = (cell: string): number => Number(/(?<!\d)\d{4}(?!\d)/.exec(cell)?.[0]);

function spanTest(column: Column, value: string): Test {
  const values = valuesOf(column);
  const [from, to] = endsOf(value).map((end) => spanOf(end, column));
  return (document) => values[document] >= from[0] && values[document] <= to[1];
}

function yearTest(column: Column, years: string): Test {
  const { cells, question } = column;
  const [from, to] = endsOf(years);
  const isNamed: Test = (document) => {
    const year = yearNamedIn(cells[document]);
    return year >= Number(from) && year <= Number(to || Infinity);
  };
  if (question === "unreadable" || (question === "order" && !cells.some(hasShortYear))) return isNamed;
  const [values, isInSpan] = [valuesOf(column), spanTest(column, years)];
  // A year that lies far from all the others is in no range, but can be asked for by itself.
  const strays = new Set(from === to ? [] : column.strays);
  return (document) =>
    Number.isNaN(values[document]) ? isNamed(document) && !strays.has(document) : isInSpan(document);
}

/** Which documents have a value in a column, however their cells spell it. */
export function testOf(column: Column, value: string): Test {
  const { cells, type, question } = column;
  const isOfDates = question ? question !== "numbers" : type !== "category" && holdsTime(column);
  if (isOfDates && YEARS.test(value)) return yearTest(column, value);
  if (type === "category") return categoryTest(column, value);
  if (value.includes(RANGE)) return spanTest(column, value);
  const isReadable = isDateType(type) ? ISO_DATE.test(value) : !Number.isNaN(readColumn([value], type)[0]);
  if ((question || !isReadable) && cells.includes(value)) return categoryTest(column, value);
  const isInSpan = spanTest(column, value);
  // A bare year stands on the axis at its first day, but is not known to lie in January.
  const isPrecise: Test = (document) => !isDateType(type) || Number.isNaN(toYear(cells[document]));
  return (document) => cells[document] === value || (isInSpan(document) && isPrecise(document));
}

/** The columns that some conditions are about, each with its values. */
export function conditionsByColumn(analysis: Analysis, conditions: string[] = []): [Column, string[]][] {
  const names = metadataOf(analysis).columns.map(({ name }) => name);
  const byColumn = group(
    conditions.map((condition) => splitCondition(condition, names)),
    ([column]) => column,
  );
  return Array.from(byColumn, ([name, own]) => [columnNamed(analysis, name), own.map(([, value]) => value)]);
}

/** A document must meet one of the conditions on each column. */
export function filterOf(analysis: Analysis, conditions?: string[]): Test {
  const tests = conditionsByColumn(analysis, conditions).map(([column, values]) =>
    values.map((value) => testOf(column, value)),
  );
  return (document) => tests.every((ofColumn) => ofColumn.some((test) => test(document)));
}
