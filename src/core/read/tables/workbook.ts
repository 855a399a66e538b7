import { zipSync, type Zippable } from "fflate";
import readWorkbook, { type Sheet } from "read-excel-file/universal";
import { InputError, LimitError, UnusableFile } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import type { ReadOptions } from "../../model/settings.ts";
import type { ParsedFile, SkippedFile } from "../../model/types.ts";
import { extentOf } from "../../text/cells.ts";
import { collect } from "../input.ts";
import { lineOf } from "../mallet/importFile.ts";
import type { ZipEntry } from "../zip.ts";
import { openTable } from "./layouts.ts";
import { LONGEST_NAME, metadataLayout } from "./metadata.ts";
import { finishTable } from "./table.ts";

/** The library gives no data for a sheet that has no grid of cells, whatever its types say. */
type AnySheet = Pick<Sheet, "sheet"> & Partial<Sheet>;
type SkippedSheet = Omit<SkippedFile, "file"> & { sheet: string };

async function sheetsOf(entries: ZipEntry[]): Promise<AnySheet[]> {
  const parts = entries.filter(({ name }) => /\.(xml|rels)$/.test(name));
  checkLimit(
    "workbook",
    parts.reduce((size, part) => size + part.size, 0),
  );
  // The library checks no CRC, so it gets a copy that our own reader has unpacked and verified.
  const verified: Zippable = {};
  for (const part of parts) verified[part.name] = await collect(part.chunks(), "workbook");
  try {
    return await readWorkbook(zipSync(verified, { level: 0 }));
  } catch {
    throw new InputError("The workbook is damaged or cannot be read. Save it again, or save the sheet as CSV.");
  }
}

const cellText = (cell: unknown): string =>
  cell instanceof Date
    ? cell.toISOString().slice(0, 10)
    : cell === null
      ? ""
      : String(cell as string | number | boolean);

function readSheet(data: Sheet["data"], options: ReadOptions, isHeld: boolean): ParsedFile | undefined {
  const rows = data.map((cells, row) => ({ cells: cells.map(cellText), line: row + 1 }));
  const filled = rows.filter(({ cells }) => extentOf(cells) > 0);
  const { start, layout = metadataLayout(start) } = openTable(filled, options, { isHeld, isSpreadsheet: true });
  if (!layout) return;
  for (const row of start.rows) layout.add(row);
  return finishTable(layout, start);
}

/** A sheet of texts with no header, or with only one column. Beside a table, such a sheet holds notes. */
function readTexts(data: Sheet["data"]): ParsedFile | undefined {
  const rows = data.map((cells) => cells.map(cellText)).filter(extentOf);
  if (rows.length <= 2) return;
  const column = rows.map((cells) => cells.filter((cell) => cell.trim()));
  if (column.every(({ length }) => length === 1))
    return { kind: "text", lines: column.map(([cell]) => cell.replace(/\s+/g, " ")), rows: column };
  if (rows[0].some((cell) => cell.length > LONGEST_NAME)) return { kind: "text", lines: rows.map(lineOf), rows };
}

/** The cells of each sheet that has any, by its name. */
export const cellsOfSheets = async (entries: ZipEntry[]): Promise<Map<string, string[][]>> =>
  new Map(
    (await sheetsOf(entries)).flatMap(({ sheet, data }) =>
      data?.length ? [[sheet, data.map((cells) => cells.map(cellText))]] : [],
    ),
  );

/** Each sheet that holds a table, read as if it were a file of its own. The others are named, unless they are blank. */
export async function readSheets(
  entries: ZipEntry[],
  options: ReadOptions,
  isHeld: boolean,
): Promise<{ readings: ParsedFile[]; skipped: SkippedSheet[] }> {
  const readings: ParsedFile[] = [];
  const skipped: SkippedSheet[] = [];
  const errors: InputError[] = [];
  const sheets = (await sheetsOf(entries)).filter(({ data }) => data?.length !== 0);
  for (const { sheet, data } of sheets) {
    try {
      const reading = data && (readSheet(data, options, isHeld) ?? (sheets.length === 1 ? readTexts(data) : undefined));
      if (reading) readings.push({ ...reading, within: sheet });
      else
        skipped.push({
          sheet,
          reason: data ? "This sheet holds no table." : "This sheet has no cells: it is a chart or the like.",
        });
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof LimitError) throw error;
      errors.push(error);
      skipped.push({
        ...error.place,
        sheet,
        reason: error.reason,
        cause: error instanceof UnusableFile ? undefined : "damage",
      });
    }
  }
  const detail = sheets.length === 1 && sheets[0].data?.length === 1 ? " It has a header, and no rows below it." : "";
  if (readings.length === 0) throw errors[0] ?? new UnusableFile(`No sheet of this workbook holds a table.${detail}`);
  // A workbook's only table goes by the workbook's name. One that failed counts, since an answer may yet let it be read.
  if (readings.length + errors.length === 1) readings[0].within = undefined;
  return { readings, skipped };
}
