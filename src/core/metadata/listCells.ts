// A cell may list several values, as authors and keywords do. Titles and names have semicolons and commas too.
import { timesEach } from "../text/tally.ts";

type Splitter = (cell: string) => string[];

const LIST_NAME = /author|creator|editor|keyword|keyphrase|tag|subject|categor|genre/i;
/** As Python and JSON write a list of strings. */
const BRACKETED = /^\[\s*(?:['"].*['"]\s*)?\]$/s;
const QUOTED = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/g;
const SEMICOLON_OR_BAR = /[;|]/;
/** These lie within single values as often as between them: “Ames, A.”, “Trinidad and Tobago”. */
const AMBIGUOUS_SEPARATORS = [/ and | & /, /, and |,| and | & /, /\//];
const LEAST_SHARING = 0.1;
const LONGEST_VALUE = 200;

/** Values that differ only in capitals, spaces or the encoding of their accents have one key. */
export const keyOfValue = (value: string): string => value.normalize().trim().replace(/\s+/g, " ").toLowerCase();

const splitAt =
  (separator: RegExp): Splitter =>
  (cell) =>
    cell.split(separator).flatMap((piece) => piece.trim() || []);

const splitBracketed: Splitter = (cell) =>
  BRACKETED.test(cell)
    ? Array.from(cell.matchAll(QUOTED), ([, single, double]) => (single ?? double).replace(/\\(['"\\])/g, "$1"))
    : [cell];

/** Whether the pieces of the lists turn up in other cells too, as the halves of a title do not. */
function sharePieces(keys: string[], split: Splitter): boolean {
  const pieces = keys.map((key) => [...new Set(split(key))]);
  const uses = timesEach(pieces.flat());
  const lists = pieces.filter(({ length }) => length > 1);
  const sharing = lists.filter((list) => list.some((piece) => uses.get(piece)! > 1));
  return sharing.length > LEAST_SHARING * lists.length;
}

/** Whether half of the pieces, and at least two, are also whole cells. */
function piecesStandAlone(keys: string[], split: Splitter): boolean {
  const lists = keys.map(split).filter(({ length }) => length > 1);
  const pieces = new Set(lists.flat());
  const alone = keys.filter((key) => pieces.has(key)).length;
  return alone >= 2 && 2 * alone >= pieces.size;
}

/** How a column's cells list several values, if they do. `cells` are those that are not blank, each once. */
export function listSplitter(name: string, cells: string[]): Splitter | undefined {
  if (/title|^work$/i.test(name) || cells.length === 0) return;
  if (cells.every((cell) => BRACKETED.test(cell))) return splitBracketed;
  const keys = [...new Set(cells.filter(({ length }) => length <= LONGEST_VALUE).map(keyOfValue))];
  const split = splitAt(SEMICOLON_OR_BAR);
  if (cells.some((cell) => SEMICOLON_OR_BAR.test(cell)))
    return LIST_NAME.test(name) || sharePieces(keys, split) ? split : undefined;
  // In other columns, “CDU/CSU” or “Labour and Co-operative” is a value of its own.
  const separators = LIST_NAME.test(name) ? AMBIGUOUS_SEPARATORS : [/,/];
  return separators.map(splitAt).find((each) => piecesStandAlone(keys, each));
}

/** Whether a value stands in a cell between any signs that could part a list. */
export function mentions(cell: string, value: string): boolean {
  const marked = (text: string): string => `;${keyOfValue(text).replace(/ ?[;|,/&] ?| and /g, ";")};`;
  return marked(cell).includes(marked(value));
}
