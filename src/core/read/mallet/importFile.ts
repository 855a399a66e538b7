// MALLET's import file, as a spreadsheet saves it: a name, a label and a text in each row, and no header.
import { checkLimit } from "../../model/limits.ts";
import { extentOf, type Row } from "../../text/cells.ts";
import { checkWidth, most, type Layout } from "../tables/table.ts";

const COLUMNS = 3;
const WORDS_IN_A_TEXT = 5;

const hasText = ({ cells }: Row): boolean => (cells[2] ?? "").split(" ", WORDS_IN_A_TEXT).length === WORDS_IN_A_TEXT;

const shapeOf = (cell = ""): string => cell.replace(/\d+/g, "0");

/** No header has a name that recurs below it, as the first label does but for its digits. A line holds no paragraphs. */
export function areImportRows(rows: Row[]): boolean {
  const [first, ...others] = rows;
  return (
    rows.every(({ cells }) => extentOf(cells) <= COLUMNS && !cells[2]?.includes("\n")) &&
    hasText(first) &&
    !first.cells[2].endsWith("?") &&
    most(others, hasText) &&
    others.some(({ cells }) => shapeOf(cells[1]) === shapeOf(first.cells[1])) &&
    new Set(rows.map(({ cells }) => cells[0])).size === rows.length
  );
}

export const lineOf = (cells: string[]): string => cells.map((cell) => cell.replace(/[\t\r\n]+/g, " ")).join("\t");

export function importFileLayout(): Layout {
  const rows: string[][] = [];
  let size = 0;
  return {
    add(row) {
      checkWidth(row, 1, COLUMNS);
      const [name, label = "", text = ""] = row.cells;
      checkLimit("text", (size += name.length + label.length + text.length), row.line);
      checkLimit("textLines", rows.push([name, label, text]), row.line);
    },
    finish: () => ({ kind: "text", lines: rows.map(lineOf), rows }),
  };
}
