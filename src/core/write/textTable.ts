/** Control characters in a word could drive the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, "\ufffd");

/** Aligned columns for a terminal: the first `numbers` of them to the right, the rest to the left. */
export function textTable(rows: string[][], numbers: number): string {
  const widths = rows[0].map((_, column) => rows.reduce((width, row) => Math.max(width, row[column].length), 0));
  const line = (row: string[]): string =>
    row.map((cell, i) => printable(cell)[i < numbers ? "padStart" : "padEnd"](widths[i])).join("  ");
  return rows.map((row) => `${line(row).trimEnd()}\n`).join("");
}
