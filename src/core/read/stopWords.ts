// A stoplist as people save it: bare words, a table with a column of them, JSON, or a line of code.
import { InputError } from "../model/errors.ts";
import { checkLimit } from "../model/limits.ts";
import { isMissing, isNumeric } from "../text/cells.ts";
import { entriesOf, isCode } from "../text/listSyntax.ts";
import { cellsOfLine, linesOfList } from "./listLines.ts";

const WORD_HEADER = /^(?:(?:stop[ _.-]?)?words?|stop[ _]?list|terms?|tokens?|features?|types?|wort|mots?|palabras?)$/i;
const TABLE_FILE = /\.(?:csv|tsv|xlsx)$/i;
const [FEW_COLUMNS, MOST_COLUMNS] = [3, 12];

function wordsOfJson(value: unknown, depth = 0): string[] {
  checkLimit("jsonDepth", depth);
  const within = (inner: unknown): string[] => wordsOfJson(inner, depth + 1);
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(within);
  if (typeof value !== "object" || value === null) return [];
  const entries: [string, unknown][] = Object.entries(value);
  if (entries.every(([, each]) => typeof each === "number" || each === true)) return entries.map(([word]) => word);
  const named = entries.find(([key]) => WORD_HEADER.test(key));
  if (named) return within(named[1]);
  const lists = entries.filter(([, each]) => Array.isArray(each));
  if (lists.length > 1 && lists.every(([key]) => /^[a-z]{2}$/.test(key)))
    throw new InputError("This holds the stoplists of several languages. Save the one that you want by itself.");
  return (lists.length > 0 ? lists : entries).flatMap(([, each]) => within(each));
}

function parsedJson(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    // Python's lists and sets begin in the same way.
    return undefined;
  }
}

/** The column of words, if a header names it, or if all the others hold numbers. */
function wordColumn([first, ...body]: string[][], looksLikeTable: boolean): string[] | undefined {
  const width = body[0]?.length;
  if (!(width > 1 && width <= MOST_COLUMNS) || body.some((cells) => cells.length !== width)) return;
  // R's write.table gives the row numbers no header.
  const isNumbered = first.length === width - 1 && body.every(([cell]) => isNumeric(cell));
  const header = isNumbered ? ["", ...first] : first;
  if (header.length !== width) return;
  const cellsOf = (column: number): string[] => body.map((cells) => cells[column]);
  const all = [...header.keys()];
  const worded = all.filter((column) => cellsOf(column).some((cell) => !isNumeric(cell) && !isMissing(cell)));
  const named = worded.find((column) => WORD_HEADER.test(header[column]));
  const repeats = (column: number): boolean => new Set(cellsOf(column)).size < body.length;
  // Lines of several words each may happen to begin with “word”.
  const isTable = looksLikeTable || worded.length < width || all.some(repeats);
  if (named !== undefined && isTable) return cellsOf(named);
  const counts = all.filter((column) => !worded.includes(column) && cellsOf(column).some(isNumeric));
  if (counts.length === 0) return;
  if (worded.length > 1)
    throw new InputError("This table has several columns that could hold the words. Head the right one “word”.");
  const hasHeader = counts.some((column) => !isNumeric(header[column]));
  return worded.flatMap((column) => (hasHeader ? cellsOf(column) : [header[column], ...cellsOf(column)]));
}

function wordsOfTable(lines: string[], isTableFile: boolean): string[] | undefined {
  for (const delimiter of ["\t", ",", ";", ":", " "]) {
    if (!lines.at(-1)?.includes(delimiter)) continue;
    const rows = lines.map((line) => (delimiter === " " ? entriesOf(line) : cellsOfLine(line, delimiter)));
    const column = wordColumn(rows, isTableFile || (!lines[0].includes(" ") && rows[0].length <= FEW_COLUMNS));
    if (column) return column;
  }
}

function wordsOfText(text: string, isTableFile: boolean): string[] {
  const json = parsedJson(text);
  if (json) return wordsOfJson(json);
  const lines = linesOfList(text)
    .map((line) => line.replace(/^\s*[-*•]\s+(?=\S)/, ""))
    .filter((line) => line.trim() !== "");
  if (isCode(lines.join("\n"))) return entriesOf(lines.join("\n"));
  const column = wordsOfTable(lines, isTableFile);
  if (column) return column;
  // R heads a vector “x”, and pandas “0”.
  const [first = ""] = lines;
  const hasHeader = first === '"x"' || (isTableFile && (first === "0" || WORD_HEADER.test(first.replaceAll('"', ""))));
  return entriesOf(lines.slice(Number(hasHeader)).join("\n"));
}

export function stopWordsOf(text: string, file: string): string[] {
  const words = wordsOfText(text, TABLE_FILE.test(file)).map((word) => word.trim().normalize());
  if (!words.some(Boolean)) throw new InputError("The stoplist holds no words. Put one word on each line.");
  return [...new Set(words.filter(Boolean))];
}
