// Which files are tables, and which of their rows are records.
import { groups, range } from "d3";
import { isTableOfPassages, sampleOfTexts } from "../../../corpus/textTables.ts";
import { quote } from "../../../model/errors.ts";
import { memo } from "../../../model/memo.ts";
import type { Part } from "../../../model/contents.ts";
import { unguarded } from "../../../text/csv.ts";
import { counted } from "../../../text/counts.ts";
import { isCalledTable } from "../../../text/paths.ts";
import { databaseOf } from "./databases.ts";
import { areNames, headerRowsIn, isHeaderARow } from "./headers.ts";
import type { Column, Table } from "./sourceTypes.ts";
import { agreeing } from "./wording.ts";

export const NO_HEADER = "has no header, so its columns are numbered.";

const HEADER_ALONE = { fault: "has a header, and no rows below it." };

export const isTabbed = (lines: string[]): boolean =>
  lines.some((line) => line.includes("\t")) &&
  sampleOfTexts(lines).every((line) => !line.trim() || line.includes("\t"));

/** With the first row for their names. */
export function columnsOfRows([first, ...rows]: string[][]): Column[] {
  const cellOf = (row: string[], column: number): string => unguarded((row[column] ?? "").trim());
  return range(first.length).map((column) => ({
    name: cellOf(first, column),
    cells: rows.map((row) => cellOf(row, column)),
  }));
}

export const withNamesAsRow = (columns: Column[]): Column[] =>
  columns.map(({ name, cells }, column) => ({
    name: `Column ${column + 1}`,
    cells: [name === `Column ${column + 1}` ? "" : name, ...cells],
  }));

function tableOf(part: Part, given: Column[]): Table {
  if (part.extraction || isTableOfPassages(given)) return { part, columns: given, remarks: [] };
  const headers = headerRowsIn(given);
  const columns = given.map(({ name, cells }) => ({ name, cells: cells.filter((_, row) => !headers.has(row)) }));
  const { footing, choice } = (part.rows ? undefined : part.headerRow) ?? {};
  const isHeaderless = footing !== "chosen" && isHeaderARow(columns);
  const remarks = [
    footing === "likely" && `begins on line ${choice}, and what stands above that is left out.`,
    isHeaderless && NO_HEADER,
    !isHeaderless &&
      columns.length === 1 &&
      `has one column, and its first row, ${quote(columns[0].name)}, is taken as the header.`,
    !isHeaderless &&
      headers.size > 0 &&
      `has ${counted(headers.size, "more row")} of headers, which ${agreeing(headers.size, "is", "are")} left out.`,
  ].filter((remark) => remark !== false);
  return {
    part,
    columns: isHeaderless ? withNamesAsRow(given) : columns,
    isHeaderless,
    database: databaseOf(columns),
    remarks,
  };
}

/** Prose has commas and transcripts have tabs, so a file that is not called a table must begin with names. */
function beginsAsTable({ lines = [], metadata, headerRow, whyNoTable }: Part): boolean {
  if (!metadata)
    return (
      whyNoTable !== undefined && isTabbed(lines) && lines[0].split("\t").length > 3 && areNames(lines[0].split("\t"))
    );
  const isDelimited = (line: string): boolean => /[,;|](\S|$)/.test(line);
  const isRegular =
    isTabbed(lines) || (headerRow?.choice === 1 && lines.length > 2 && lines.slice(0, 3).every(isDelimited));
  return isRegular && areNames(metadata.columns.map(({ name }) => name));
}

/** Nothing for a document. A fault is the rest of a sentence that begins with the file's name. */
export const tableIn = memo((part: Part): Table | { fault: string } | undefined => {
  const { file, lines, rows, metadata, extraction, whyNoTable, options } = part;
  if (!lines) return metadata?.columns.length ? tableOf(part, metadata.columns) : undefined;
  if (extraction || options?.layout === "text") return;
  const names = lines.length === 1 && lines[0].includes("\t") ? lines[0].split("\t") : [];
  if (names.length > 2 && areNames(names) && !names.some((name) => name.includes(" "))) return HEADER_ALONE;
  const isMeant = isCalledTable(file) || rows !== undefined;
  if (!isMeant && !beginsAsTable(part)) return;
  const columns = rows?.length ? columnsOfRows(rows) : metadata?.columns;
  if (!columns) return { fault: `cannot be read as a table. ${whyNoTable ?? "It has no rows."}` };
  const table = tableOf(part, columns);
  if (table.columns[0].cells.length === 0) return HEADER_ALONE;
  return isMeant || !table.isHeaderless ? table : undefined;
});

function together(tables: Table[]): Table {
  if (tables.length === 1) return tables[0];
  const names = new Set(tables.flatMap(({ columns }) => columns.map(({ name }) => name)));
  const cellsOf = ({ columns }: Table, name: string): string[] =>
    columns.find((column) => column.name === name)?.cells ?? columns[0].cells.map(() => "");
  return {
    ...tables[0],
    columns: Array.from(names, (name) => ({ name, cells: tables.flatMap((table) => cellsOf(table, name)) })),
    files: tables.flatMap(({ part, columns }) => columns[0].cells.map(() => part.file)),
  };
}

/** Tables with the same columns, or records of one format, are parts of one table. A corpus may have one for each text. */
export const alikeTables = (tables: Table[]): { whole: Table; own: Table[] }[] =>
  groups(tables, ({ part, columns }) => part.extraction?.format ?? columns.map(({ name }) => name).join("\n")).map(
    ([, own]) => ({ whole: together(own), own }),
  );
