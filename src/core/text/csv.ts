export type Cell = string | number | null | undefined;

/** A spreadsheet would run a cell that starts like a formula. An apostrophe before it makes it text. */
const LIKE_FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r])/;

const guarded = (text: string): string => (LIKE_FORMULA.test(text) ? `'${text}` : text);
export const unguarded = (text: string): string =>
  text.startsWith("'") && LIKE_FORMULA.test(text) ? text.slice(1) : text;

function field(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // Where the list separator is a semicolon or a tab, a cell would also start after one of those.
  const text = guarded(cell);
  return /[",;\t\r\n]/.test(text) || text !== text.trim() ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Unlike `join`, this copies no long cell before the line is written. */
export const csvLine = (row: Cell[], lineEnd = "\n"): string =>
  row.reduce<string>((line, cell, column) => (column > 0 ? `${line},` : line) + field(cell), "") + lineEnd;

export const toCsv = (rows: Cell[][], lineEnd = "\n"): string => rows.map((row) => csvLine(row, lineEnd)).join("");

/** Excel reads UTF-8 only after a byte order mark. */
export const toExcelCsv = (rows: Cell[][]): string => `\ufeff${toCsv(rows, "\r\n")}`;

/** A last column that names the measures that are estimates, if any are. */
export const markEstimates = (rows: Cell[][], estimated: string[]): Cell[][] =>
  estimated.length === 0 ? rows : rows.map((row, index) => [...row, index === 0 ? "estimated" : estimated.join(" ")]);
