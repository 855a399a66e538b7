import { InputError } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import type { ReadOptions } from "../../model/readOptions.ts";
import type { ParsedFile } from "../../model/contents.ts";
import type { Row } from "../../text/cells.ts";
import { isCalledTable } from "../../text/paths.ts";
import { asSkippable, type OpenFile, type Reader } from "../format.ts";
import { limited } from "../input.ts";
import { countLines, headLines, wholeLines } from "../text.ts";
import { splitterFor, type Splitter } from "./dialect.ts";
import { openTable, type OpenTable } from "./openTable.ts";
import { metadataLayout } from "./metadataRows.ts";
import { isRunningText, refuseStray } from "./notTables.ts";
import { NumberCutter } from "./numberCutter.ts";
import { findHeader, finishTable, readWhole, type Layout } from "./table.ts";
import { rowsOfOneColumn, rowsWithoutHeader, rowsWithStrayQuotes } from "./textRows.ts";

const SAMPLE_LINES = 30;
const SHORT_LINE = 40;

type Opened = OpenTable & { split: Splitter };

/** Prose is no table, and its stray quotation marks are no fault. Among rows of shares they are. */
function trySplit(text: string): { split: Splitter; rows: Row[] } | undefined {
  try {
    const split = splitterFor(text);
    return { split, rows: split(text, false) };
  } catch (error) {
    if (!(error instanceof InputError) || holdsShares(text)) throw error;
  }
}

function open(text: string, { name, options, isHeld }: OpenFile): Opened | undefined {
  const top = trySplit(text);
  if (!top) return;
  const isSpreadsheet = top.split.delimiter !== "\t" && (isCalledTable(name) || Boolean(options.isResaved));
  return { split: top.split, ...openTable(top.rows, options, { isHeld, isSpreadsheet }) };
}

const holdsShares = (text: string): boolean => {
  const lines = headLines(text.slice(0, 1 << 20));
  return 2 * lines.filter((line) => /[\t,; ]"?0[.,]\d+/.test(line.slice(-200))).length > lines.length;
};

async function fill(
  layout: Layout,
  { split, start }: Opened,
  rest: AsyncIterable<string> | string[],
  cutter?: NumberCutter,
): Promise<ParsedFile> {
  for (const row of start.rows) layout.add(row);
  if (layout.block && split.delimiter) cutter?.begin(split.delimiter, layout.block);
  for await (const text of rest) {
    const rows = split(text, false);
    if (cutter?.numbers) layout.block!.add(rows, cutter.numbers);
    else for (const row of rows) layout.add(row);
  }
  for (const row of split("", true)) layout.add(row);
  return finishTable(layout, start);
}

function tableWithStrayQuotes(rows: Row[], options: ReadOptions): ParsedFile | undefined {
  const start = findHeader(rows, options);
  const layout = metadataLayout(start);
  return layout && readWhole(layout, start);
}

/** Any other text may be a document, an import file or metadata: which, shows when it meets a model. */
async function readCompanion(
  { name, options }: OpenFile,
  top: string,
  rest: AsyncIterable<string>,
  opened?: Opened,
): Promise<ParsedFile> {
  const layout = opened && metadataLayout(opened.start);
  // Short lines that are no table are no documents either. So a large log is turned away before it fills the memory.
  const limit = layout || top.length >= SHORT_LINE * countLines(top) ? "text" : "shortLines";
  const pieces: string[] = [];
  let [size, lineCount] = [top.length, countLines(top)];
  for await (const piece of rest) {
    checkLimit(limit, (size += piece.length));
    checkLimit("textLines", (lineCount += countLines(piece)));
    pieces.push(piece);
  }
  const lines = [top, ...pieces].flatMap((piece) => piece.split("\n").slice(0, -1));
  const mayBeTable = options.layout !== "text" && lines.length > 0;
  const isMeantAsTable = mayBeTable && isCalledTable(name);
  const rows = isMeantAsTable ? rowsOfOneColumn(lines) : undefined;
  const withStrayQuotes = mayBeTable ? rowsWithStrayQuotes(lines) : undefined;
  try {
    const table =
      (withStrayQuotes && tableWithStrayQuotes(withStrayQuotes, options)) ??
      (layout && (await fill(layout, opened, pieces)));
    if (table) return { ...table, lines, rows };
    const plainRows = rows ?? (isMeantAsTable ? rowsWithoutHeader(lines, withStrayQuotes) : undefined);
    return { kind: "text", lines, rows: plainRows };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { kind: "text", lines, rows, whyNoTable: `Line ${error.place.line}: ${error.reason}` };
  }
}

async function readDelimited(file: OpenFile, found: () => void): Promise<ParsedFile> {
  const { name, chunks, options } = file;
  const cutter = new NumberCutter();
  const pieces = wholeLines(cutter.pieces(limited(chunks, "table")), options.encoding)[Symbol.asyncIterator]();
  let top = "";
  for (let lines = 0; lines < SAMPLE_LINES && (lines < 4 || top.length < 1 << 22);) {
    const next = await pieces.next();
    if (next.done) break;
    top += next.value;
    lines += countLines(next.value);
  }
  const rest = { [Symbol.asyncIterator]: () => pieces };
  const isText = options.layout
    ? options.layout === "text"
    : !isCalledTable(name) && !options.isResaved && isRunningText(top);
  const opened = isText ? undefined : open(top, file);
  if (!opened?.layout) return readCompanion(file, top, rest, opened);
  found();
  // In another encoding a byte may be part of a character, although it looks like a digit or a delimiter.
  return fill(opened.layout, opened, rest, options.encoding ? undefined : cutter);
}

/** Reads whatever no other reader claims. */
export const delimitedReader: Reader = async (file) => {
  refuseStray(file.head.text);
  let isModelTable = holdsShares(file.head.text);
  try {
    return await readDelimited(file, () => (isModelTable = true));
  } catch (error) {
    throw isModelTable ? error : asSkippable(error);
  }
};
