import { range, sum } from "d3";
import { InputError, quote } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import type { ReadOptions } from "../../model/readOptions.ts";
import { repeatedCell, rowCount, rowSums, type SparseRows } from "../../model/sparse.ts";
import { Theta } from "../../model/theta.ts";
import type { ParsedFile } from "../../model/contents.ts";
import { percent } from "../../text/numbers.ts";
import { counted } from "../../text/counts.ts";
import { repeatsIn } from "../../text/tally.ts";
import { divideRows, withoutRows, type CellList } from "./cellList.ts";
import type { Described } from "./documentColumns.ts";
import { most } from "./table.ts";

/** A set cannot hold as many names as a table can. */
const MOST_COMPARED_NAMES = 10_000_000;
const EXPORT_WHOLE =
  "Export the table whole and unrounded: in MALLET without --doc-topics-threshold and --doc-topics-max, in gensim with minimum_probability=0.";

/** Half a unit of the last decimal that the large shares were printed with. */
function printedPrecision(values: SparseRows["values"]): number {
  let scale = 1;
  for (const value of values.subarray(0, 20_000)) {
    while (value >= 0.1 && scale < 1e9 && Math.abs(value * scale - Math.round(value * scale)) > 1e-6) scale *= 10;
  }
  return 0.5 / scale;
}

interface ShareTable extends Described {
  rows: SparseRows;
  topicCount: number;
  /** Set where a row lists only the document's largest shares, or only its leading topic. */
  listing?: "largest" | "leader";
}

/** Documents keep their numbers, so that texts and metadata still find them. */
function withoutEmpty(table: ShareTable, sums: Float64Array, notices: string[]): ShareTable {
  if (!sums.includes(0)) return table;
  const empty = range(sums.length).filter((row) => sums[row] === 0);
  const line = table.lines[empty[0]];
  if (table.listing === "largest") {
    const cause = "This document has no topic: a threshold or rounding has removed all its shares.";
    throw new InputError(`${cause} ${EXPORT_WHOLE}`, { line });
  }
  if (empty.length === sums.length) throw new InputError("Every share in this table is 0. Export it again.");
  notices.push(`Left out ${counted(empty.length, "document")} with no share of any topic, first on line ${line}.`);
  const isKept = (_: unknown, row: number): boolean => sums[row] > 0;
  return {
    ...table,
    rows: withoutRows(table.rows, empty),
    numbers: table.numbers.filter(isKept),
    lines: table.lines.filter(isKept),
    names: table.names?.filter(isKept),
  };
}

function excessError({ lines }: ShareTable, sums: Float64Array, row: number): InputError {
  const found = `This document's shares sum to ${sums[row].toPrecision(3)}, well above 1.`;
  const line = lines[row];
  if (most(sums, (total) => Math.abs(total - 1) <= 0.03))
    return new InputError(`${found} Most others sum to 1, so mend or remove this row.`, { line });
  const cause = "The table may hold weights or counts, as from NMF, or a column that is not a topic (--topic-columns).";
  return new InputError(`${found} ${cause}`, { line, remedy: { kind: "normalise" } });
}

/** Names a cause only where the table shows it. */
function whyIncomplete({ rows, topicCount, listing }: ShareTable, missing: number): string {
  const loss = "so w, r/w and rp/w are not available.";
  if (listing === "leader") return `The table gives only each document's leading topic, ${loss}`;
  if (listing)
    return `The table is incomplete: a threshold has removed ${percent(missing)} of its weight, ${loss} ${EXPORT_WHOLE}`;
  const hasZeros = rows.values.length < rowCount(rows) * topicCount;
  return (
    `The table is incomplete: its rows fall short of 1 by ${percent(missing)} on average, ${loss} ` +
    "If they are weights, divide each row by its sum (--normalise)." +
    (hasZeros ? ` If small shares were dropped or rounded away, do not. ${EXPORT_WHOLE}` : "")
  );
}

function repeatedNames({ names = [], lines }: ShareTable): string[] {
  const repeated = [...repeatsIn(names.slice(0, MOST_COMPARED_NAMES))].filter((row) => names[row] !== "");
  if (repeated.length === 0) return [];
  const first = `${quote(names[repeated[0]])} on line ${lines[repeated[0]]}`;
  return [
    `An earlier row's name is repeated in ${counted(repeated.length, "row")}, first ${first}. Each counts as a document.`,
  ];
}

/** Checks that each row is one document's shares, and notes whether any of their weight is missing. */
export function documentShares(whole: ShareTable, { normalise }: ReadOptions): ParsedFile {
  checkLimit("documents", rowCount(whole.rows));
  const notices: string[] = [];
  let sums = rowSums(whole.rows);
  const table = withoutEmpty(whole, sums, notices);
  const { rows, numbers, lines, names, metadata, listing } = table;
  sums = sums.filter((total) => total !== 0);
  const isPercent =
    listing === "leader"
      ? most(sums, (total) => total > 1) && sums.every((total) => total <= 100)
      : sums.every((total) => Math.abs(total - 100) <= 3);
  if (isPercent) {
    divideRows(rows, sums.fill(100));
    sums = rowSums(rows);
    notices.push(
      `${listing === "leader" ? "The shares are above 1, so they" : "Every row sums to 100, so the shares"} were read as percentages.`,
    );
  }
  if (normalise && listing !== "leader" && sums.some((total) => Math.abs(total - 1) > 0.01)) {
    divideRows(rows, sums);
    sums = rowSums(rows);
    notices.push("Each document's weights were divided by their sum to give shares.");
  }
  const precision = printedPrecision(rows.values);
  const slack = (row: number): number => 0.03 + Math.min(0.2, precision * (rows.offsets[row + 1] - rows.offsets[row]));
  const excessive = sums.findIndex((total, row) => total > 1 + slack(row));
  if (excessive >= 0) throw excessError(table, sums, excessive);

  const missing = 1 - sum(sums) / sums.length;
  const complete = missing <= 0.01;
  const light = sums.filter((total) => total < 0.8).length;
  if (!complete) notices.push(whyIncomplete(table, missing));
  else if (light > 0) {
    const line = lines[sums.findIndex((total) => total < 0.8)];
    notices.push(
      `The shares of ${counted(light, "document")} sum to well below 1, first on line ${line}. Check for lost cells.`,
    );
  }
  const documents = { numbers, rows, complete, precision };
  const { ties } = new Theta(documents, table.topicCount).leaders;
  if (ties > 0) notices.push(`Topics tie for the lead in ${counted(ties, "document")}. The lowest id takes each tie.`);
  const offer = complete || listing ? undefined : ({ kind: "normalise" } as const);
  notices.push(...repeatedNames(table));
  return { kind: "document-topic table", offer, documents, names, metadata, notices };
}

/** A table whose rows list topics with their shares. The cells' columns are positions in `topicIds`. */
export function listedShares(
  cells: CellList,
  topicIds: number[],
  described: Described,
  options: ReadOptions,
): ParsedFile {
  checkLimit("topics", topicIds.length);
  const rows = cells.toRows(described.numbers.length, topicIds.length);
  const [doubled] = repeatedCell(rows) ?? [];
  if (doubled !== undefined) {
    throw new InputError("This row lists a topic twice. Export the table again.", { line: described.lines[doubled] });
  }
  const openEnded = rows.values.length < rowCount(rows) * topicIds.length;
  const listing = openEnded ? "largest" : undefined;
  const table: ShareTable = { rows, topicCount: topicIds.length, listing, ...described };
  return { ...documentShares(table, options), topicIds, openEnded };
}
