import { range } from "d3";
import { checkLimit } from "../../model/limits.ts";
import type { ParsedFile } from "../../model/contents.ts";
import { extentOf } from "../../text/cells.ts";
import { unguarded } from "../../text/csv.ts";
import { detached } from "../text.ts";
import { checkWidth, type Layout, type TableStart } from "./table.ts";
import { shareColumns, widthOf } from "./topicColumns.ts";

const PREVIEW_ROWS = 5;
/** A longer cell is a text, and its row is no header. */
export const LONGEST_NAME = 200;

/** Any other table with a header. */
export function metadataLayout(start: TableStart): Layout | undefined {
  const { header, rows } = start;
  const width = widthOf(start);
  if (!header || width < 2 || rows.length === 0 || header.some((name) => name.length > LONGEST_NAME)) return;
  const nameOf = (column: number): string => {
    const name = header[column];
    if (!name) return `Column ${column + 1}`;
    return header.indexOf(name) < column ? `${unguarded(name)} (${column + 1})` : unguarded(name);
  };
  const columns = range(width).map((column) => ({ name: nameOf(column), cells: [] as string[] }));
  const suggested = shareColumns(start);
  const preview = rows
    .slice(0, PREVIEW_ROWS)
    .map(({ cells }) => range(width).map((column) => (cells[column] ?? "").slice(0, 40)));
  return {
    add(row) {
      // A spreadsheet pads the header to its widest row, so a cell below a blank header is in its right place.
      if (row.cells.length > header.length) checkWidth(row, 1, width);
      for (let column = columns.length, end = extentOf(row.cells); column < end; column++)
        columns.push({ name: nameOf(column), cells: columns[0].cells.map(() => "") });
      checkLimit("documents", columns[0].cells.length + 1, row.line);
      columns.forEach(({ cells }, column) => cells.push(detached(unguarded((row.cells[column] ?? "").trim()))));
    },
    finish: (): ParsedFile => ({
      kind: "metadata",
      metadata: { columns },
      unclearColumns:
        suggested.length >= 2
          ? { kind: "columns", header: header.slice(0, width), rows: preview, suggested }
          : undefined,
    }),
  };
}
