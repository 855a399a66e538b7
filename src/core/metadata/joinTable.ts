// Applies a join. Which join to apply is read once, in readJoin.ts.
import type { Join } from "../model/corpus.ts";
import { indexByNumber } from "../model/theta.ts";
import { memo } from "../model/memo.ts";
import { ROW_ORDER } from "../model/settings.ts";
import type { MetadataTable, Model } from "../model/contents.ts";
import { AMBIGUOUS, areRowNumbers, NameIndex } from "../text/names.ts";
import { worksBy, type Works } from "./works.ts";

export type Columns = MetadataTable["columns"];

/** How a table of metadata met the documents. */
export interface JoinReport {
  file: string;
  columns: string[];
  by?: string;
  rows: number;
  matched: number;
  unmatched: number;
  duplicates: number;
  documentsWithout: number;
  /** The documents' names only count them, and so could not be trusted to find their rows. */
  hasOnlyRowNumbers?: boolean;
  /** Its rows are works, and each stands for all of that work's passages. */
  isByWork?: boolean;
  about?: { unmatched: string[]; duplicates: string[] };
}

export interface JoinedTable {
  table: MetadataTable;
  /** Each document's row, or -1. Of two rows for one document the first counts. */
  rowOf: Int32Array;
  report: JoinReport;
  /** The works that it has a row for, if it is not joined by document. */
  works?: Works;
}

const EXAMPLES = 5;
export const nameIndexOf = memo((names: string[]) => new NameIndex(names));

const keysOf = ({ columns }: MetadataTable, by?: string): string[] =>
  (columns.find(({ name }) => name === by) ?? columns[0]).cells;

/** Gives each of `size` documents or works its row. */
function matchRows(
  table: MetadataTable,
  by: string | undefined,
  size: number,
  findAll: (keys: string[]) => (number | undefined)[],
): Omit<JoinedTable, "table"> {
  const keys = keysOf(table, by);
  const rowOf = new Int32Array(size).fill(-1);
  const unmatched: string[] = [];
  const duplicates: string[] = [];
  const places = findAll(keys);
  keys.forEach((key, row) => {
    const found = places[row];
    if (found === undefined || found === AMBIGUOUS) unmatched.push(key);
    else if (rowOf[found] >= 0) duplicates.push(key);
    else rowOf[found] = row;
  });
  const matched = keys.length - unmatched.length - duplicates.length;
  const report: JoinReport = {
    file: table.file,
    columns: table.columns.map(({ name }) => name),
    by,
    rows: keys.length,
    matched,
    unmatched: unmatched.length,
    duplicates: duplicates.length,
    documentsWithout: size - matched,
    about: { unmatched: unmatched.slice(0, EXAMPLES), duplicates: duplicates.slice(0, EXAMPLES) },
  };
  return { rowOf, report };
}

function byDocument({ documents, names }: Model, table: MetadataTable, by?: string): JoinedTable {
  const isNumbered = names !== undefined && areRowNumbers(names);
  const keys = keysOf(table, by);
  const isInOrder =
    isNumbered && !table.numbers && keys.length === names.length && (by === ROW_ORDER || areRowNumbers(keys));
  const documentsOf = (): (number | undefined)[] => {
    if (by === undefined) return [];
    if (isInOrder) return keys.map((_, row) => row);
    if (by === ROW_ORDER) return keys.map((_, row) => indexByNumber(documents!).get(table.numbers?.[row] ?? row));
    return names ? nameIndexOf(names).findAll(keys) : [];
  };
  const { rowOf, report } = matchRows(table, by, documents!.numbers.length, documentsOf);
  return { table, rowOf, report: { ...report, hasOnlyRowNumbers: (isNumbered && by === undefined) || undefined } };
}

export function byWork(table: MetadataTable, works: Works, by: string): JoinedTable {
  const { rowOf, report } = matchRows(table, by, works.names.length, (keys) => nameIndexOf(works.names).findAll(keys));
  const ofDocuments = Int32Array.from(works.workOf, (work) => rowOf[work]);
  return { table, works, rowOf: ofDocuments, report: { ...report, isByWork: true } };
}

/** `columns` are those that the documents have already, one of which may name their works. */
export function joinTable(
  model: Model,
  table: MetadataTable,
  join: Pick<Join, "choice" | "works"> | undefined,
  columns: Columns = [],
): JoinedTable {
  if (table.numbers) return byDocument(model, table, ROW_ORDER);
  const works = join?.works && worksBy(model, columns, join.works);
  if (works) return byWork(table, works, join.choice);
  return byDocument(model, table, join?.works ? undefined : join?.choice || undefined);
}

export const namesAuthors = (column: string): boolean => /author|writer|speaker|creator|president/i.test(column);

export const haveSameCells = (a: { cells: string[] }, b: { cells: string[] }): boolean =>
  a.cells.every((cell, document) => cell === b.cells[document]);

/** The tables' columns, with a cell for each document. */
export function columnsOf(tables: JoinedTable[]): Columns {
  const columns: Columns = [];
  for (const { table, rowOf, report } of tables) {
    for (const column of report.matched > 0 ? table.columns : []) {
      // The key only repeats the documents' names, unless they are named after their authors.
      if (column.name === report.by && !namesAuthors(column.name)) continue;
      const cells = Array.from(rowOf, (row) => column.cells[row] ?? "");
      const isRepeat = columns.some((known) => known.name === column.name && haveSameCells(known, { cells }));
      if (isRepeat) continue;
      const isTaken = columns.some((known) => known.name === column.name);
      columns.push({ name: isTaken ? `${column.name} (${table.file})` : column.name, cells });
    }
  }
  return columns;
}
