import { median, sort, sum } from "d3";
import { columnIn, type TextForm } from "../model/corpus.ts";
import type { MetadataTable, Part } from "../model/contents.ts";

/** One way to read a file as a list of documents. */
export interface TextTable {
  form: TextForm;
  texts: string[];
  names?: string[];
  /** What else the file says of each. */
  columns: MetadataTable["columns"];
  /** The line of the first text. */
  firstLine: number;
  /** The texts are a column of a table. */
  isColumn?: boolean;
}

const FEWEST_WORDS = 5;
const SAMPLED = 200;

/** MALLET's default pattern for a line of an import file: name, label, text. Tabs allow spaces in the first two. */
function splitImportLine(line: string): string[] {
  const [head, name, label] = /^([^\t]*)\t([^\t]*)\t/.exec(line) ?? /^(\S*)[\s,]*(\S*)[\s,]*/.exec(line)!;
  return [name, label, line.slice(head.length)];
}

export const sampleOfTexts = <Item>(items: Item[]): Item[] =>
  items.filter((_, index) => index % Math.ceil(items.length / SAMPLED) === 0);

/** Scripts without spaces are counted at two characters a word. */
export const wordCount = (text: string): number =>
  text
    .slice(0, 400)
    .match(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]{2}|\p{L}[\p{L}\p{M}]+/gu)?.length ??
  0;
export const usualLength = (texts: string[]): number => median(sampleOfTexts(texts), wordCount) ?? 0;
export const isProse = (texts: string[]): boolean => usualLength(texts) >= FEWEST_WORDS;

function importFile(lines: string[], firstLine: number): TextTable {
  const rows = lines.map(splitImportLine);
  const labels = rows.map(([, label]) => label);
  return {
    form: firstLine === 1 ? "import file" : "import file with header",
    texts: rows.map(([, , text]) => text),
    names: rows.map(([name]) => name),
    columns: new Set(labels).size > 1 ? [{ name: "label", cells: labels }] : [],
    firstLine,
  };
}

const TEXT_HEADER = /^(full_?)?(texts?|texte|content|body|documents?|passage|abstract)$/i;
const LONGER_THAN_TITLES = 25;
export const isLongProse = (texts: string[]): boolean => usualLength(texts) >= LONGER_THAN_TITLES;

type Columns = MetadataTable["columns"];

/** The columns that may hold the texts, the longest first. */
export const textColumnsIn = (columns: Columns): string[] =>
  sort(
    columns.filter(({ name, cells }) => (TEXT_HEADER.test(name) ? isProse(cells) : isLongProse(cells))),
    ({ cells }) => -sum(sampleOfTexts(cells), ({ length }) => length),
  ).map(({ name }) => name);

/** As a trained run keeps its passages. However short or blank they are, they are its texts. */
export const isTableOfPassages = (columns: Columns): boolean =>
  columns[0]?.name === "name" && columns.at(-1)!.name === "text";

function inColumn(columns: Columns, textColumn?: string): TextTable | undefined {
  const text = columns.find(({ name }) => name === textColumn);
  if (!text) return;
  const others = columns.filter((column) => column !== text);
  const isDistinct = ({ cells }: Columns[number]): boolean => new Set(cells).size === cells.length;
  const isNaming = (column: Columns[number]): boolean =>
    (isTableOfPassages(columns) && column === columns[0]) || column.cells.some((cell) => /\D/.test(cell));
  const names = others.find((column) => isDistinct(column) && isNaming(column));
  const rest = others.filter((column) => column !== names);
  return {
    form: `column:${text.name}`,
    texts: text.cells,
    names: names?.cells,
    columns: rest,
    firstLine: 2,
    isColumn: true,
  };
}

function belowHeader(lines: string[]): TextTable {
  const table = importFile(lines.slice(1), 2);
  return { ...table, columns: table.columns.map(({ cells }) => ({ name: splitImportLine(lines[0])[1], cells })) };
}

export function textTableIn({ lines = [], metadata }: Part, form: TextForm): TextTable | undefined {
  if (form === "lines") return { form, texts: lines, columns: [], firstLine: 1 };
  if (form === "import file") return importFile(lines, 1);
  if (form === "import file with header") return belowHeader(lines);
  return metadata && inColumn(metadata.columns, columnIn(form));
}

/** The ways to read a file as documents, the likeliest first. */
export function* textTablesOf({ lines = [], metadata, options }: Part): Iterable<TextTable> {
  const columns = metadata?.columns ?? [];
  const chosen = inColumn(columns, options?.textColumn);
  if (chosen) {
    yield chosen;
    return;
  }
  const hasHeader = lines.length > 1 && /^[\p{L}_ ]{1,20}([\t,][\p{L}_ ]{1,20}){1,2}$/u.test(lines[0]);
  const inColumns = [...new Set([...(isTableOfPassages(columns) ? ["text"] : []), ...textColumnsIn(columns)])].map(
    (name) => inColumn(columns, name)!,
  );
  const hasFields = sampleOfTexts(lines).every((line) => line === "" || line.includes("\t"));
  // In an import file a quotation mark is only text, so tabs are read as MALLET reads them.
  const mayBeImported = hasFields && columns.length === 3;
  if (!mayBeImported) yield* inColumns;
  if (lines.length > 0) yield importFile(lines, 1);
  if (hasHeader && hasFields) yield belowHeader(lines);
  if (mayBeImported) yield* inColumns;
}
