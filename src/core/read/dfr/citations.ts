// dfr-browser's meta.csv, which has no header.
import { checkLimit } from "../../model/limits.ts";
import type { MetadataTable } from "../../model/types.ts";
import type { Row } from "../../text/cells.ts";
import { CITATION } from "../recognise.ts";
import { checkWidth, type Layout } from "../tables/table.ts";

const NAMES = ["id", "title", "author", "journal", "volume", "issue", "date", "pages"];

/** Its columns are named only if they are the usual ones. */
export const columnsOfRows = (rows: Row[], isCitations: boolean): MetadataTable["columns"] =>
  (rows[0]?.cells ?? []).map((_, column) => ({
    name: (isCitations && NAMES[column]) || `Column ${column + 1}`,
    cells: rows.map(({ cells }) => (cells[column] ?? "").trim()),
  }));

export const areCitations = ([{ cells }]: Row[]): boolean =>
  CITATION.test(cells.map((cell) => cell.replace(/[",\n]/g, " ")).join());

export function citationsLayout(): Layout {
  const rows: Row[] = [];
  return {
    add(row) {
      checkLimit("documents", rows.push(row), row.line);
      checkWidth(row, NAMES.length, rows[0].cells.length);
    },
    finish: () => ({ kind: "metadata", metadata: { columns: columnsOfRows(rows, true) } }),
  };
}
