// Tables whose columns a tool has fixed. As the tool wrote them, `formats.ts` knows them by their first bytes. In any other
// container they are known here by their cells, and their rows go to the same layouts.
import type { ReadOptions } from "../../model/settings.ts";
import type { Row } from "../../text/cells.ts";
import { infoLayout, isInfo } from "../bertopic/info.ts";
import { areCitations, citationsLayout } from "../dfr/citations.ts";
import { isJsldaHeader, resavedJsldaLayout } from "../jslda.ts";
import { areImportRows, importFileLayout } from "../mallet/importFile.ts";
import { areKeys, keysLayout } from "../mallet/words.ts";
import { findHeader, MOST_TITLE_ROWS, type Layout, type TableStart } from "./table.ts";

const SAMPLE_ROWS = 30;

const marked = (start: TableStart, layout: Layout): { start: TableStart; layout: Layout } => ({
  start,
  layout: { ...layout, finish: () => ({ ...layout.finish(), isResaved: true }) },
});

export function resavedTable(
  rows: Row[],
  options: ReadOptions,
  isSpreadsheet: boolean,
): { start: TableStart; layout: Layout } | undefined {
  const top = rows.slice(0, SAMPLE_ROWS);
  if (top.length === 0) return;
  const named = top.slice(0, MOST_TITLE_ROWS).findIndex(({ cells }, index) => isInfo(cells, top.slice(index + 1)));
  if (named >= 0) {
    const start = findHeader(rows, options, named);
    if (start.header && isInfo(start.header, start.rows)) return marked(start, infoLayout(start.header));
  }
  if (isJsldaHeader(top[0].cells)) return marked({ rows }, resavedJsldaLayout());
  // The others have no header.
  if (options.headerRow) return;
  if (areKeys(top)) return marked({ rows }, keysLayout());
  if (areCitations(top)) return marked({ rows }, citationsLayout());
  if (isSpreadsheet && !options.textColumn && areImportRows(top)) return marked({ rows }, importFileLayout());
}
