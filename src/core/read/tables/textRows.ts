// Tables of texts that the rules for a model's tables would misread.
import Papa from "papaparse";
import { extentOf, type Row } from "../../text/cells.ts";
import { splitterFor } from "./dialect.ts";
import { checkWidth } from "./table.ts";

const SAMPLED_LINES = 200;
const SAMPLED_LENGTH = 1 << 20;

const isQuoted = (cell: string): boolean =>
  cell.length > 1 &&
  cell.startsWith('"') &&
  cell.endsWith('"') &&
  !cell.slice(1, -1).replaceAll('""', "").includes('"');

/**
 * The rows of a file that has a row on each line, and cells that only happen to begin with a quotation mark, as JSTOR and
 * Web of Science write them. A quoted line break would leave one of its two lines with half of the cells or fewer.
 */
export function rowsWithStrayQuotes(lines: string[]): Row[] | undefined {
  const width = lines[0].split("\t").length;
  if (width < 2 || !lines.some((line) => line.startsWith('"') || line.includes('\t"'))) return;
  const rows = lines.flatMap((text, index) => (text.trim() ? [{ cells: text.split("\t"), line: index + 1 }] : []));
  const isWhole = ({ cells }: Row): boolean => 2 * cells.length > width + 1 && extentOf(cells) <= width;
  const hasStray = ({ cells }: Row): boolean => cells.some((cell) => cell.startsWith('"') && !isQuoted(cell));
  if (!rows.every(isWhole) || !rows.some(hasStray)) return;
  const unquoted = (cell: string): string => (isQuoted(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell);
  return rows.map(({ cells, line }) => ({ cells: cells.map(unquoted), line })).filter(({ cells }) => extentOf(cells));
}

/** Where the list separator is a semicolon, a spreadsheet leaves the commas of a lone column unquoted. */
export function rowsOfOneColumn(lines: string[]): string[][] | undefined {
  const top = lines
    .slice(0, SAMPLED_LINES)
    .join("\n")
    .slice(0, SAMPLED_LENGTH)
    .replace(/^"[^"]*("|$(?![^]))("[^"]*")*/gm, "x")
    .split("\n");
  const hasSpacedHeader = /^[^,;.?!]{1,30}([,;] [^,;.?!]{1,30})+$/.test(top[0]);
  const parted = top.filter((line) => /\t|[,;|][^\s”’]/.test(line.replace(/\d,\d{3}\b/g, "")));
  if (hasSpacedHeader || parted[0] === top[0] || 5 * parted.length > top.length) return;
  const { data, errors } = Papa.parse<string[]>(lines.join("\n"), { delimiter: "\0", newline: "\n" });
  return (errors.length > 0 ? lines.map((line) => [line]) : data).filter((cells) => extentOf(cells) > 0);
}

function splitWhole(lines: string[]): Row[] {
  const text = `${lines.join("\n")}\n`;
  return splitterFor(text.slice(0, SAMPLED_LENGTH))(text, true);
}

/** Every row, the first too. One that is wider than the first is refused. */
export function rowsWithoutHeader(lines: string[], withStrayQuotes?: Row[]): string[][] {
  const rows = withStrayQuotes ?? splitWhole(lines);
  for (const row of rows) checkWidth(row, 1, rows[0].cells.length);
  return rows.map(({ cells }) => cells);
}
