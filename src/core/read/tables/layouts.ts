import type { ReadOptions } from "../../model/settings.ts";
import type { Row } from "../../text/cells.ts";
import { readBest } from "./fit.ts";
import { labelsLayout } from "./labels.ts";
import { longLayouts } from "./long.ts";
import { pairsLayout } from "./pairs.ts";
import { resavedTable } from "./resaved.ts";
import { findHeader, type Layout, type TableStart } from "./table.ts";
import { tuplesLayout } from "./tuples.ts";
import { wideLayout } from "./wide.ts";
import { wordGridLayouts, wordListLayout } from "./wordLists.ts";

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
export interface Container {
  isHeld?: boolean;
  /** It is meant as a table, and MALLET could not import it as it is. */
  isSpreadsheet: boolean;
}

/** Every container hands its first rows to this. A table that has no layout here may be metadata or texts. */
export function openTable(
  rows: Row[],
  options: ReadOptions,
  { isHeld, isSpreadsheet }: Container,
): { start: TableStart; layout?: Layout } {
  const resaved = !isHeld || options.isResaved ? resavedTable(rows, options, isSpreadsheet) : undefined;
  if (resaved) return resaved;
  const start = findHeader(rows, options);
  return { start, layout: modelLayout(start, options) };
}
