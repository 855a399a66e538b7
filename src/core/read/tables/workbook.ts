import readWorkbook, { type Sheet } from "read-excel-file/universal";
import { InputError, LimitError, UnusableFile } from "../../model/errors.ts";
import type { ReadOptions } from "../../model/readOptions.ts";
import type { ParsedFile, SkippedFile } from "../../model/contents.ts";
import { extentOf } from "../../text/cells.ts";
import { lineOf } from "../mallet/importFile.ts";
import { verifiedXml } from "../officeZip.ts";
import type { ZipEntry } from "../zip.ts";
import { openTable } from "./openTable.ts";
import { LONGEST_NAME, metadataLayout } from "./metadataRows.ts";
import { readWhole } from "./table.ts";

type SkippedSheet = Omit<SkippedFile, "file"> & { sheet: string };

const NO_TABLE = "This sheet holds no table.";
const NO_CELLS = "This sheet has no cells: it is a chart or the like.";

const cellText = (cell: Sheet["data"][number][number]): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");

/** Blank sheets are left out. One that has no grid of cells has no data, whatever the library's types say. */
async function sheetsOf(entries: ZipEntry[]): Promise<{ sheet: string; data?: string[][] }[]> {
  const sheets = await readWorkbook(await verifiedXml(entries, "workbook")).catch(() => {
    throw new InputError("The workbook is damaged or cannot be read. Save it again, or save the sheet as CSV.");
  });
  return sheets
    .map(({ sheet, data }) => ({ sheet, data: data?.map((cells) => cells.map(cellText)) }))
    .filter(({ data }) => data?.length !== 0);
}

function readSheet(data: string[][], options: ReadOptions, isHeld: boolean): ParsedFile | undefined {
  const rows = data.map((cells, row) => ({ cells, line: row + 1 })).filter(({ cells }) => extentOf(cells) > 0);
  const { start, layout = metadataLayout(start) } = openTable(rows, options, { isHeld, isSpreadsheet: true });
  return layout && readWhole(layout, start);
}

/** A sheet of texts with no header, or with only one column. Beside a table, such a sheet holds notes. */
function readTexts(data: string[][]): ParsedFile | undefined {
  const rows = data.filter(extentOf);
  if (rows.length <= 2) return;
  const column = rows.map((cells) => cells.filter((cell) => cell.trim()));
  if (column.every(({ length }) => length === 1))
    return { kind: "text", lines: column.map(([cell]) => cell.replace(/\s+/g, " ")), rows: column };
  if (rows[0].some((cell) => cell.length > LONGEST_NAME)) return { kind: "text", lines: rows.map(lineOf), rows };
}

/** The cells of each sheet that has any, by its name. */
export const cellsOfSheets = async (entries: ZipEntry[]): Promise<Map<string, string[][]>> =>
  new Map((await sheetsOf(entries)).flatMap(({ sheet, data }) => (data ? [[sheet, data]] : [])));

/** Each sheet that holds a table, read as if it were a file of its own. The others are named, unless they are blank. */
export async function readSheets(
  entries: ZipEntry[],
  options: ReadOptions,
  isHeld: boolean,
): Promise<{ readings: ParsedFile[]; skipped: SkippedSheet[] }> {
  const readings: ParsedFile[] = [];
  const skipped: SkippedSheet[] = [];
  const errors: InputError[] = [];
  const sheets = await sheetsOf(entries);
  for (const { sheet, data } of sheets) {
    try {
      const reading = data && (readSheet(data, options, isHeld) ?? (sheets.length === 1 ? readTexts(data) : undefined));
      if (reading) readings.push({ ...reading, within: sheet });
      else skipped.push({ sheet, reason: data ? NO_TABLE : NO_CELLS });
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof LimitError) throw error;
      errors.push(error);
      const cause = error instanceof UnusableFile ? undefined : "damage";
      skipped.push({ ...error.place, sheet, reason: error.reason, cause });
    }
  }
  const detail = sheets.length === 1 && sheets[0].data?.length === 1 ? " It has a header, and no rows below it." : "";
  if (readings.length === 0) throw errors[0] ?? new UnusableFile(`No sheet of this workbook holds a table.${detail}`);
  // A workbook's only table goes by the workbook's name. One that failed counts, since an answer may yet let it be read.
  if (readings.length + errors.length === 1) readings[0].within = undefined;
  return { readings, skipped };
}
