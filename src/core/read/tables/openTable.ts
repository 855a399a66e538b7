import type { ReadOptions } from "../../model/readOptions.ts";
import type { Row } from "../../text/cells.ts";
import { infoLayout, isInfo } from "../bertopic/info.ts";
import { areCitations, citationsLayout } from "../dfr/citations.ts";
import { isJsldaHeader, resavedJsldaLayout } from "../jslda.ts";
import { areImportRows, importFileLayout } from "../mallet/importFile.ts";
import { areKeys, keysLayout } from "../mallet/words.ts";
import { readBest } from "./bestLayout.ts";
import { labelsLayout } from "./labelRows.ts";
import { longLayouts } from "./long.ts";
import { pairsLayout } from "./pairs.ts";
import { findHeader, MOST_TITLE_ROWS, type Layout, type TableStart } from "./table.ts";
import { wordGridLayouts, wordListLayout } from "./topWords.ts";
import { tuplesLayout } from "./tuples.ts";
import { wideLayout } from "./wide.ts";

const TELLING_ROWS = 30;

export interface OpenTable {
  start: TableStart;
  layout?: Layout;
}

const marked = (start: TableStart, layout: Layout): OpenTable => ({
  start,
  layout: { ...layout, finish: () => ({ ...layout.finish(), isResaved: true }) },
});

/**
 * A table whose columns a tool has fixed. As the tool wrote it, `formats.ts` knows it by its first bytes. In any other
 * container it is known here by its cells, and its rows go to the same layout.
 */
function resavedTable(rows: Row[], options: ReadOptions, isSpreadsheet: boolean): OpenTable | undefined {
  const top = rows.slice(0, TELLING_ROWS);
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

const RECOGNISERS = [labelsLayout, longLayouts, wordListLayout, wordGridLayouts, pairsLayout, tuplesLayout, wideLayout];
const SAMPLE_ROWS = 200;

/**
 * The layout of a table that holds part of a topic model. The first rows show its shape.
 * What a matrix or a long table is about shows in its sums, so those two choose again once all rows are in.
 */
function modelLayout({ header, rows }: TableStart, options: ReadOptions): Layout | undefined {
  if (rows.length === 0) return;
  const start = { header, rows: rows.slice(0, SAMPLE_ROWS) };
  const candidates = RECOGNISERS.flatMap((recognise) => recognise(start, options) ?? []);
  return readBest(candidates, start, options);
}

/** How a table came. */
interface Container {
  isHeld?: boolean;
  /** It is meant as a table, and MALLET could not import it as it is. */
  isSpreadsheet: boolean;
}

/** Every container hands its first rows to this. A table that has no layout here may be metadata or texts. */
export function openTable(rows: Row[], options: ReadOptions, { isHeld, isSpreadsheet }: Container): OpenTable {
  const resaved = !isHeld || options.isResaved ? resavedTable(rows, options, isSpreadsheet) : undefined;
  if (resaved) return resaved;
  const start = findHeader(rows, options);
  return { start, layout: modelLayout(start, options) };
}
