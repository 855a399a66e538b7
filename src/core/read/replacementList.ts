// A user's own table of lemmas or old spellings.
import { InputError, quote } from "../model/errors.ts";
import { isWhole } from "../text/cells.ts";
import { entriesOf } from "../text/listSyntax.ts";
import { lowered } from "../text/wordLists.ts";
import { cellsOfLine, linesOfList } from "./listLines.ts";

export type Replacement = [from: string, to: string];

interface Line {
  text: string;
  line: number;
}

/** The words on each side of a line. */
interface Sides extends Line {
  left: string[];
  right: string[];
}

const ARROW = /-{1,2}>|=>|→/;
const FROM_HEADER =
  /^(?:from|old|original|source|variants?|(?:word[ _]?)?forms?|words?|tokens?|terms?|find|search|pattern|wrong|spelling|old[ _]spelling|historical|v1)$/i;
const TO_HEADER =
  /^(?:to|new|modern|target|standard|lemmas?|stem|headword|replace(?:ment|[ _]with)?|normali[sz]ed|correct(?:ion|ed)?|(?:new|modern)[ _]spelling|v2)$/i;

/** Within a cell, spaces belong to the entry: “to day” may become “today”. */
function entriesOfCell(cell: string): string[] {
  return cell
    .split(/[,;\t]/)
    .flatMap((entry) => (/^\s*["'“‘„«]/.test(entry) ? entriesOf(entry) : entry.trim()))
    .filter(Boolean);
}

function cellsOf(text: string): string[] {
  // Some lists give each lemma its frequency: “be/4109826 -> is, was”.
  if (ARROW.test(text)) return text.split(ARROW).map((side) => side.replace(/(?<=\p{L})\/\d+\s*$/u, ""));
  const delimiter = ["\t", "=", ";", ","].find((each) => text.trim().includes(each));
  if (!delimiter) return entriesOf(text);
  const cells = cellsOfLine(text, delimiter);
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

function sidesOf({ text, line }: Line): Sides {
  const cells = cellsOf(text);
  // R and pandas number the rows, under a blank header.
  const isNumbered = cells.length === 3 && (cells[0] === "" || isWhole(cells[0]));
  const [left = [], right = [], ...more] = cells.slice(Number(isNumbered)).map(entriesOfCell);
  if (left.length === 0 || right.length === 0 || more.length > 0 || (left.length > 1 && right.length > 1))
    throw new InputError(`${quote(text.trim())} is not a word and its replacement, as in “shew, show”.`, { line });
  return { text, line, left, right };
}

/** The rows below any header, each with the words that are replaced on its left. */
function directed(rows: Sides[]): Sides[] {
  const turned = (some: Sides[]): Sides[] => some.map((row) => ({ ...row, left: row.right, right: row.left }));
  const [{ left, right }, ...body] = rows;
  if (FROM_HEADER.test(left[0]) && TO_HEADER.test(right[0])) return body;
  if (TO_HEADER.test(left[0]) && FROM_HEADER.test(right[0])) return turned(body);
  // AntConc's lists have the lemma first, and then its forms.
  return rows.some((row) => row.right.length > 1) ? turned(rows) : rows;
}

/** Each word is listed once, and none is replaced by itself. */
export function replacementsOfList(list: string): Replacement[] {
  const rows = linesOfList(list)
    .map((text, index) => ({ text, line: index + 1 }))
    // The lemma lists made for WordSmith and AntConc begin with notes after a bracket or a semicolon.
    .filter(({ text }) => /[^\s,;]/.test(text) && !/^(?:\[|;\s)/.test(text))
    .map(sidesOf);
  if (rows.length === 0) return [];
  const known = new Map<string, { from: string; to: string; line: number }>();
  for (const { text, line, left, right } of directed(rows)) {
    if (right.length > 1)
      throw new InputError(`${quote(text.trim())} runs the other way from the rest of the list.`, { line });
    const [to] = right;
    for (const from of left) {
      const earlier = known.get(lowered(from));
      if (!earlier) known.set(lowered(from), { from, to, line });
      else if (lowered(earlier.to) !== lowered(to))
        throw new InputError(
          `${quote(from)} is replaced by ${quote(to)} here, but by ${quote(earlier.to)} in line ${earlier.line}. Keep one of them. If the lemmas come first, head the columns “lemma” and “form”.`,
          { line },
        );
    }
  }
  return [...known.values()].filter(({ from, to }) => from !== to).map(({ from, to }) => [from, to]);
}
