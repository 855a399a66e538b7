// Finds the texts in the files that a user gives for training.

import { greatest, groups, maxIndex, sort, sum } from "d3";
import { isLongProse, isProse, sampleOfTexts, textTablesOf, type TextTable } from "../../corpus/textTables.ts";
import { InputError } from "../../model/errors.ts";
import type { Removal } from "../../model/documentFormats.ts";
import type { Sourcing } from "../../model/training.ts";
import type { Part } from "../../model/types.ts";
import { NameIndex } from "../../text/names.ts";
import { counted } from "../../text/numbers.ts";
import { baseName, folderOf } from "../../text/paths.ts";

export interface SourceText {
  name: string;
  text: string;
  /** By column. */
  metadata: Map<string, string>;
  /** It was made from counts of words, so its words stand in no true order. */
  isCounts?: boolean;
}

/** A level of folders, or a part of the files' names, that can serve as a column. */
export interface PathColumn {
  key: string;
  /** Blank if it is not used. */
  name: string;
  examples: string[];
}

export interface Collection {
  texts: SourceText[];
  /** The columns that could hold the texts, and the one that does. */
  textColumns: string[];
  textColumn?: string;
  pathColumns: PathColumn[];
  /** What the readers of formats left out, summed over the files. */
  removed: Removal[];
  /** How the files were read, in sentences. */
  readings: string[];
  warnings: string[];
}

type Table = Part & Required<Pick<Part, "metadata">>;

const isTabbed = (lines: string[]): boolean => sampleOfTexts(lines).every((line) => line === "" || line.includes("\t"));

/** Prose has commas too, so they make a table only in a file that is called one. */
const isTable = (part: Part): part is Table =>
  part.metadata !== undefined && (!part.lines || /\.[ct]sv(\.gz)?$/i.test(part.file) || isTabbed(part.lines));

/** Name, label and text. Without tabs, only the repeated labels tell it from prose. */
function importedTable(part: Part): TextTable | undefined {
  if (part.extraction) return;
  const { lines = [] } = part;
  const tables = [...textTablesOf(part)];
  const table = tables.findLast(({ isColumn }) => !isColumn);
  if (!table || lines.length < 2 || !isProse(table.texts)) return;
  const tabs = new Set(sampleOfTexts(lines).flatMap((line) => (line ? [line.split("\t").length - 1] : [])));
  const hasOwnHeader = tables[0].isColumn && table.firstLine === 1;
  if (!tabs.has(0))
    return tabs.has(2) && !hasOwnHeader && !(table.firstLine === 2 && !isThirdLongest(lines)) ? table : undefined;
  const names = table.names!.filter(Boolean);
  const labels = new Set(table.columns[0]?.cells);
  const isListed = new Set(names).size === names.length && 2 * labels.size <= names.length;
  return isListed && !tables[0].isColumn ? table : undefined;
}

const isThirdLongest = (lines: string[]): boolean => maxIndex(lines[1].split("\t"), ({ length }) => length) === 2;

/** The columns that could hold a table's texts, the longest first. */
function proseColumns({ metadata, extraction }: Table): Table["metadata"]["columns"] {
  const length = (cells: string[]): number => sum(sampleOfTexts(cells), (cell) => cell.length);
  return sort(
    metadata.columns.filter(({ name, cells }) => name === extraction?.textColumn || isProse(cells.filter(Boolean))),
    ({ name }) => Number(name !== extraction?.textColumn),
    ({ cells }) => -length(cells),
  );
}

const isPlain = (part: Part): boolean => !isTable(part) && part.lines !== undefined;

/** Beside text files, a table with titles is their metadata. */
const textTables = (parts: Part[]): Table[] =>
  parts.filter(isTable).filter((table) => {
    const longest = proseColumns(table).at(0);
    return longest && !importedTable(table) && (!parts.some(isPlain) || isLongProse(longest.cells));
  });

export const textColumnsOf = (parts: Part[]): string[] => [
  ...new Set(textTables(parts).flatMap((table) => proseColumns(table).map(({ name }) => name))),
];

/** Whether files that came without a model are meant to be trained on. */
export const holdsTexts = (parts: Part[]): boolean =>
  parts.some((part) =>
    part.extraction
      ? true
      : isTable(part) && !importedTable(part)
        ? [...textTablesOf(part)].some(({ isColumn }) => isColumn)
        : isLongProse([part.lines?.slice(0, 200).join(" ").slice(-2000) ?? ""]) && !part.unclearColumns,
  );

const stemOf = (path: string): string => path.replace(/(\.[a-z][a-z\d]{0,4})?(\.gz)?$/i, "");

const rowsOf = (
  file: string,
  { texts, names, columns }: Pick<TextTable, "texts" | "names" | "columns">,
): SourceText[] =>
  texts.map((text, row) => ({
    name: names?.[row] || `${stemOf(baseName(file))}-${row + 1}`,
    text,
    metadata: new Map(columns.map(({ name, cells }) => [name, cells[row]])),
  }));

function textsOfTable(table: Table, textColumn?: string): SourceText[] {
  const candidates = proseColumns(table);
  const column = candidates.find(({ name }) => name === textColumn) ?? candidates[0];
  const others = table.metadata.columns.filter((other) => other !== column);
  const isDistinct = (cells: string[]): boolean => new Set(cells).size === cells.length;
  const names =
    others.find(({ name, cells }) => name === "name" && isDistinct(cells)) ??
    others.find(({ cells }) => isDistinct(cells) && cells.every((cell) => /\D/.test(cell) && cell.length < 120));
  return rowsOf(table.file, { texts: column.cells, names: names?.cells, columns: others }).map((text) => ({
    ...text,
    isCounts: table.extraction?.isCounts,
  }));
}

/** Each is named by its path below the folder that they all share. */
function textsOfFiles(files: Part[]): SourceText[] {
  const paths = files.map(({ file }) => file.split(/[/\\]/));
  let shared = 0;
  while (paths.every((path) => shared < path.length - 1 && path[shared] === paths[0][shared])) shared++;
  const texts = files.map(({ lines, extraction }, index) => {
    const path = paths[index].slice(shared).join("/");
    const folder = folderOf(path);
    return {
      name: stemOf(path),
      text: lines!.join("\n"),
      metadata: new Map([...(folder ? [["folder", folder] as const] : []), ...(extraction?.fields ?? [])]),
      isCounts: extraction?.isCounts,
    };
  });
  // Systems list a folder in different orders, and the order decides the run.
  return sort(
    texts,
    ({ name }) => name,
    ({ text }) => text,
  );
}

/** Joins a table by the column that names the most texts. Returns how many texts it has no row for. */
function addMetadata(texts: SourceText[], { metadata: { columns } }: Table): number {
  const joins = columns.map((key) => {
    const rows = new NameIndex(key.cells).findAll(texts.map(({ name }) => name));
    return { key, rows: rows.map((row) => row ?? -1) };
  });
  const { key, rows } = greatest(joins, (join) => sum(join.rows, (row) => Number(row >= 0)))!;
  for (const { name, cells } of columns.filter((column) => column !== key)) {
    for (const [text, row] of rows.entries()) if (row >= 0) texts[text].metadata.set(name, cells[row]);
  }
  return rows.filter((row) => row < 0).length;
}

const FEWEST_LINES = 20;

/** A lone file of many long lines, with no blank one between them, is a list of documents. */
const isOneToALine = (lines: string[]): boolean =>
  lines.length >= FEWEST_LINES && !lines.includes("") && isLongProse(lines);

export function collectTexts(parts: Part[], { textColumn }: Sourcing = {}): Collection {
  const warnings: string[] = [];
  const tables = textTables(parts);
  const imported = new Map(parts.map((part) => [part, importedTable(part)]));
  const listed = sort(parts, ({ file }) => file).flatMap((part) => {
    const table = imported.get(part);
    if (table) return rowsOf(part.file, table).filter((_, row) => table.texts[row] || table.names![row]);
    return isTable(part) && tables.includes(part) ? textsOfTable(part, textColumn) : [];
  });
  const files = parts.filter((part) => isPlain(part) && !imported.get(part));
  for (const { file, whyNoTable } of files) {
    if (/\.[ct]sv$/i.test(file))
      warnings.push(
        `${baseName(file)} could not be read as a table, so it is taken as plain text. ${whyNoTable ?? ""}`.trim(),
      );
  }
  const isList = files.length === 1 && listed.length === 0 && !files[0].extraction && isOneToALine(files[0].lines!);
  if (isList) warnings.push(`Each line of ${baseName(files[0].file)} is taken as a text of its own.`);
  const own = isList
    ? rowsOf(files[0].file, { texts: files[0].lines!, columns: [] })
    : files.length > 0
      ? textsOfFiles(files)
      : [];
  const texts = [...listed, ...own];
  if (texts.length === 0)
    throw new InputError(
      "These files hold no texts. Give text files, MALLET’s import file, or a table with a column of texts.",
    );

  for (const table of parts.filter(isTable).filter((part) => !tables.includes(part) && !imported.get(part))) {
    const lacking = addMetadata(texts, table);
    if (lacking === texts.length)
      warnings.push(`${baseName(table.file)} is not used, since none of its columns has the texts’ names.`);
    else if (lacking > 0) warnings.push(`${baseName(table.file)} has no row for ${counted(lacking, "text")}.`);
  }
  const textColumns = textColumnsOf(parts);
  return {
    texts,
    textColumns,
    textColumn: textColumn ?? textColumns.at(0),
    pathColumns: [],
    removed: groups(
      parts.flatMap(({ extraction }) => extraction?.removed ?? []),
      ({ what }) => what,
    ).map(([, own]) => ({ ...own[0], count: sum(own, ({ count }) => count) })),
    readings: [],
    warnings,
  };
}
