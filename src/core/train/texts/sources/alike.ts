import { groups } from "d3";
import type { Table } from "./types.ts";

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
