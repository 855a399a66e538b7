import { greatest, median, range } from "d3";
import { InputError, quote } from "../../model/errors.ts";
import type { LayoutName } from "../../model/layouts.ts";
import { chosenReading, type Reading } from "../../model/readings.ts";
import type { ReadOptions } from "../../model/readOptions.ts";
import type { ParsedFile } from "../../model/contents.ts";
import { extentOf, isFraction, isNumeric, toNumber, topicId, type Row } from "../../text/cells.ts";
import { findLabelColumns } from "./labelColumns.ts";
import type { CutNumbers, NumberColumns } from "./numberCutter.ts";
import { holdsTopicShares, holdsWordList } from "./python.ts";

/** The top of a table, from which its layout is told. */
export interface TableStart {
  header?: string[];
  /** The first rows below the header. */
  rows: Row[];
  headerRow?: Reading<number>;
}

/** Takes every row below the header, in order. */
export interface Layout {
  layout?: Reading<LayoutName>;
  add(row: Row): void;
  /** Where its rows end in a block of numbers, it can take those apart from the other cells. */
  block?: NumberColumns & { add(rows: Row[], numbers: CutNumbers): void };
  finish(): ParsedFile;
}

/** A broken cell is a fault to report with its line, and no reason to take the table for something else. */
export function most<Item>(
  items: Iterable<Item> & { length: number },
  test: (item: Item) => boolean,
  share = 0.75,
): boolean {
  let count = 0;
  for (const item of items) if (test(item)) count++;
  return count > 0 && count >= share * items.length;
}

export const TOPIC_HEADER = /^topic(s|id|no|num|number|index)?$/i;

export const PAIRS_HEADER = /^top ?topics/i;
export const MOST_TITLE_ROWS = 12;

function below(rows: Row[], index: number): TableStart {
  const header = rows[index].cells.map((cell) => cell.trim());
  const rest = rows.slice(index + 1);
  // R's write.table leaves out the cell above the row names.
  const lacksCorner =
    rest.length > 0 &&
    header[0] !== "" &&
    rest.every(({ cells }) => cells.length === header.length + 1 && cells.at(-1) !== "");
  return { header: lacksCorner ? ["", ...header] : header, rows: rest };
}

function guessHeader(rows: Row[]): TableStart {
  const from = (index: number): TableStart => below(rows, index);
  const top = rows.slice(0, MOST_TITLE_ROWS);
  const pairs = top.findIndex(({ cells }) => PAIRS_HEADER.test(cells[2]?.trim() ?? ""));
  if (pairs >= 0) return { header: top[pairs].cells, rows: rows.slice(pairs + 1) };

  const holdsLists = (cell: string): boolean => holdsTopicShares(cell) || holdsWordList(cell);
  const firstList = top.findIndex(({ cells }) => cells.length < 1000 && cells.some(holdsLists));
  if (firstList === 0) return { rows };
  if (firstList === 1 && top[0].cells.length === top[1].cells.length) return from(0);

  const usual = median(rows, ({ cells }) => extentOf(cells)) ?? 0;
  const isWide = ({ cells }: Row): boolean => extentOf(cells) >= Math.max(2, 0.6 * usual);
  const holdsShares = ({ cells }: Row): boolean =>
    cells.some(isFraction) && 3 * cells.filter(isNumeric).length >= Math.min(extentOf(cells), 30) - 3;
  const isWordy = ({ cells }: Row): boolean => cells.length > 50 && 2 * cells.filter(isNumeric).length < cells.length;
  const firstData = top.findIndex(
    (row) => (isWide(row) || extentOf(row.cells) > 3) && holdsShares(row) && !isWordy(row),
  );
  const above = (firstData < 0 ? top : top.slice(0, firstData)).filter(isWide);
  const widest = greatest(above, ({ cells }) => Math.min(extentOf(cells), usual));
  if (widest) {
    // Jottings in a column with no name make the rows of a table of labels wider than its header.
    const narrower = top
      .slice(0, top.indexOf(widest))
      .findIndex(({ cells }, index) => cells.length >= usual && findLabelColumns(cells, top.slice(index + 1)));
    if (narrower >= 0) return from(narrower);
    const numbers = widest.cells.filter(isNumeric).map(toNumber);
    const isData =
      !isWordy(widest) &&
      numbers.length > 2 &&
      numbers.slice(1).every((value) => value <= 1) &&
      new Set(numbers).size < numbers.length;
    return isData ? { rows: rows.slice(rows.indexOf(widest)) } : from(rows.indexOf(widest));
  }
  return { rows: rows.filter((row, index) => index >= firstData || isNumeric(row.cells[0])) };
}

/** Separates the header from the titles and notes above it and from the rows below it. `known` is its index, if its names tell. */
export function findHeader(rows: Row[], { headerRow }: ReadOptions, known = -1): TableStart {
  const lines = [0, ...rows.slice(0, MOST_TITLE_ROWS).map(({ line }) => line)];
  if (headerRow === 0) return { rows, headerRow: chosenReading(0, lines) };
  const chosen = rows.findIndex(({ line }) => line === headerRow);
  if (chosen >= 0) return { ...below(rows, chosen), headerRow: chosenReading(headerRow!, lines) };
  const start = known < 0 ? guessHeader(rows) : below(rows, known);
  const above = rows.length - start.rows.length - Number(start.header !== undefined);
  const choice = start.header ? rows[above].line : 0;
  const alternatives = lines.filter((line) => line !== choice);
  const titles = `The ${above === 1 ? "row above is" : `${above} rows above are`} taken for a title, and left out.`;
  const evidence = above > 0 ? titles : start.header ? "It is the first row." : "Its first row holds data.";
  return { ...start, headerRow: { choice, footing: above > 0 ? "likely" : "proved", evidence, alternatives } };
}

/** What a table held, with how it was read. */
export const finishTable = (layout: Layout, { headerRow }: TableStart): ParsedFile => ({
  layout: layout.layout,
  headerRow,
  ...layout.finish(),
});

/** For a table whose start has all its rows. */
export function readWhole(layout: Layout, start: TableStart): ParsedFile {
  for (const row of start.rows) layout.add(row);
  return finishTable(layout, start);
}

export function brokenRow({ line }: Pick<Row, "line">, fault: string): InputError {
  return new InputError(`This row is broken: ${fault}. Mend or remove it, or export the table again.`, { line });
}

export function topicIn(row: Row, cell = ""): number {
  const id = topicId(cell);
  if (id === undefined) throw brokenRow(row, `${quote(cell)} is not a topic's number`);
  return id;
}

export function numberAt(row: Row, column: number): number {
  const cell = row.cells[column];
  const value = toNumber(cell);
  if (!Number.isFinite(value)) throw brokenRow(row, `${quote(cell)} in column ${column + 1} is not a number`);
  if (value < 0) {
    const advice = "Export probabilities, not logarithms or scores (in R, posterior() or tidy()).";
    throw new InputError(`${quote(cell)} is negative, which no share can be. ${advice}`, { line: row.line });
  }
  return value;
}

/** Refuses a row that ends before the last column that is needed, or runs past the table's edge. */
export function checkWidth(row: Row, needed: number, width: number): void {
  const { cells } = row;
  if (cells.length >= needed && (cells.length <= width || extentOf(cells) <= width)) return;
  throw brokenRow(row, `it has ${extentOf(cells)} cells where the table has ${width}, so it may be cut off`);
}

export const isCalled = (name: string | undefined, pattern: RegExp): boolean =>
  pattern.test((name ?? "").replace(/[\s_.-]/g, ""));

export const findColumn = (header: string[], pattern: RegExp): number =>
  header.findIndex((name) => isCalled(name, pattern));

const NAMED_TOPICS = "The topics have names. They were numbered from 0 in their order, with the names as labels.";

/** Topics that have names are numbered from 0, and their names become their labels. */
export function withTopicNames(reading: ParsedFile, names: string[]): ParsedFile {
  const topics = Object.fromEntries(names.map((label, id) => [id, { label, verdict: "" as const, note: "" }]));
  return { ...withNotices(reading, NAMED_TOPICS), topicIds: range(names.length), decisions: { topics, stoplist: [] } };
}

export const withNotices = (reading: ParsedFile, ...notices: string[]): ParsedFile => ({
  ...reading,
  notices: [...(reading.notices ?? []), ...notices],
});
