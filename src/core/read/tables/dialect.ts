import { mode } from "d3";
import Papa from "papaparse";
import { InputError } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import { extentOf, isFraction, type Row } from "../../text/cells.ts";
import type { OpenFile } from "../format.ts";
import { limited } from "../input.ts";
import { countLines, wholeLines } from "../text.ts";
import { findLabelColumns } from "./labelColumns.ts";

/** Turns whole lines into rows. It holds back a row whose quotes are still open until it is told the text has ended. */
export type Splitter = ((text: string, isLast: boolean) => Row[]) & { delimiter?: string };

const MALLET_HEADER = /^#doc[ \t](name|source)[ \t]topic[ \t]proportion/;
const EXCEL_SEPARATOR = /^"?sep=(.)"?\n/;
const SPACED_PAIRS = /(?:\s+\d+\s+\d+[.,]\d+(?:E-?\d+)?)*\s*$/y;
const NEVER_CLOSED = "A quotation mark in this row is never closed. Remove it, or export the table again.";

const hasCells = ({ cells }: Row): boolean => extentOf(cells) > 0;

/** Old MALLET separates by spaces, which a name may also hold: the name ends where only pairs follow. */
function splitSpacedPairs(text: string): string[] {
  const numberEnd = text.indexOf(" ");
  for (let at = numberEnd; at >= 0; at = text.indexOf(" ", at + 1)) {
    SPACED_PAIRS.lastIndex = at;
    if (SPACED_PAIRS.test(text))
      return [text.slice(0, numberEnd), text.slice(numberEnd + 1, at), ...text.slice(at).trim().split(/\s+/)];
  }
  return text.split(" ");
}

function splitMalletLine(text: string): string[] {
  if (MALLET_HEADER.test(text)) return [];
  return /^\d+ /.test(text) ? splitSpacedPairs(text) : text.split("\t");
}

function unquoted(splitLine: (text: string) => string[]): Splitter {
  let line = 0;
  return (text) =>
    text
      .split("\n")
      .slice(0, -1)
      .map((each) => ({ cells: splitLine(each), line: ++line }))
      .filter(hasCells);
}

export function quoted(delimiter: string): Splitter {
  let line = 1;
  let held = "";
  const split: Splitter = (text, isLast) => {
    // The library would drop a byte order mark at the start, and count its cursor without it.
    const input = (held + text).replace(/^\ufeff/, "");
    const rows: Row[] = [];
    const hasQuotes = input.includes('"');

    let start = 0;
    Papa.parse<string[]>(input, {
      delimiter,
      newline: "\n",
      step({ data: cells, errors, meta }, parser) {
        // A quoted cell may go on in the next piece.
        if (start === input.length || (!isLast && errors.some(({ code }) => code === "MissingQuotes")))
          return parser.abort();
        if (errors.length > 0) throw new InputError(NEVER_CLOSED, { line });
        rows.push({ cells, line });
        line += 1 + (hasQuotes ? countLines(cells.join("")) : 0);
        start = meta.cursor;
      },
    });
    held = input.slice(start);
    checkLimit("tableLine", held.length, line);
    return rows.filter(({ cells }) => !(cells.length <= 2 && cells[0].startsWith("sep="))).filter(hasCells);
  };
  return Object.assign(split, { delimiter });
}

const firstRowsOf = (start: string, delimiter: string): string[][] =>
  Papa.parse<string[]>(start, { delimiter, newline: "\n", preview: 60, skipEmptyLines: "greedy" }).data;

/** The share of rows that a delimiter cuts into the usual number of cells, if that is two or more. */
function regularity(start: string, delimiter: string): number {
  const data = firstRowsOf(start, delimiter);
  const usual = mode(data.slice(data.length >> 2), (cells) => cells.length);
  return usual >= 2 ? data.filter((cells) => cells.length === usual).length / data.length : 0;
}

/** Spreadsheets do not quote a semicolon or a bar, which every label of a file may hold. */
function isLabelsWithCommas(start: string): boolean {
  const [header = [], ...below] = Papa.parse<string[]>(start, { delimiter: ",", newline: "\n", preview: 4 }).data;
  const rows = below.map((cells, index) => ({ cells, line: index + 2 }));
  return findLabelColumns(header, rows) !== undefined;
}

/** Cells of prose may have a semicolon apiece, but the header above them has none. */
function hasCommaHeader(start: string): boolean {
  const [header = [], ...rows] = firstRowsOf(start, ",");
  return (
    header.length > 1 &&
    !/[\t;|]/.test(header.join()) &&
    rows.length > 2 &&
    // JSTOR ends each row, but not the header, with a comma.
    rows.slice(0, -1).every((row) => row.length >= header.length && row.slice(header.length).join("").trim() === "")
  );
}

export function splitterFor(start: string): Splitter {
  const lines = start.split("\n", 40).filter((line) => line.trim() !== "");
  // A spreadsheet keeps MALLET's header, and parts the cells below it in its own way.
  const isMallets = MALLET_HEADER.test(lines[0]) && !/^\d+[,;]/.test(lines[1] ?? "");
  if (isMallets || lines.every((line) => /^\d+\t/.test(line)))
    return Object.assign(unquoted(splitMalletLine), { delimiter: "\t" });
  const declared = EXCEL_SEPARATOR.exec(start)?.[1];
  if (declared) return quoted(declared);
  if (isLabelsWithCommas(start) || hasCommaHeader(start)) return quoted(",");
  // Decimal commas make a comma look regular in any table, so the other delimiters come first.
  const regular = ["\t", ";", "|", ","].find((delimiter) => regularity(start, delimiter) >= 0.5);
  if (regular) return quoted(regular);
  const last = lines.at(-1) ?? "";
  const irregular = ["\t", ";", ","].find((delimiter) =>
    last.split(delimiter).some((cell) => cell !== last && isFraction(cell)),
  );
  if (irregular) return quoted(irregular);
  if (!isFraction(last.trim().split(" ").at(-1))) return quoted(",");
  return start.includes('"') ? quoted(" ") : unquoted((text) => text.trim().split(/ +/));
}

/** Visits the rows of a table whose delimiter is known. */
export async function eachRow(
  { chunks, options }: OpenFile,
  delimiter: string,
  visit: (row: Row) => void,
): Promise<void> {
  const split = quoted(delimiter);
  for await (const text of wholeLines(limited(chunks, "text"), options.encoding)) split(text, false).forEach(visit);
  split("", true).forEach(visit);
}
