// dfr-browser's meta.csv, which has no header.
import { checkLimit } from "../../model/limits.ts";
import type { MetadataTable } from "../../model/contents.ts";
import type { Row } from "../../text/cells.ts";
import { CITATION } from "../modelSignatures.ts";
import { checkWidth, type Layout } from "../tables/table.ts";

const NAMES = ["id", "title", "author", "journal", "volume", "issue", "date", "pages"];

export const columnsOfRows = (rows: Row[], names: string[] = []): MetadataTable["columns"] =>
  (rows[0]?.cells ?? []).map((_, column) => ({
    name: names[column] ?? `Column ${column + 1}`,
    cells: rows.map(({ cells }) => (cells[column] ?? "").trim()),
  }));

export const areCitations = ([{ cells }]: Row[]): boolean =>
  CITATION.test(cells.map((cell) => cell.replace(/[",\n]/g, " ")).join());

/** A row may lack the cells after the usual ones only if a spreadsheet has saved it. */
export function citationsLayout(isResaved = true): Layout {
  const rows: Row[] = [];
  return {
    add(row) {
      checkLimit("documents", rows.push(row), row.line);
      const width = rows[0].cells.length;
      checkWidth(row, isResaved ? NAMES.length : width, width);
    },
    finish: () => ({ kind: "metadata", metadata: { columns: columnsOfRows(rows, NAMES) } }),
  };
}
