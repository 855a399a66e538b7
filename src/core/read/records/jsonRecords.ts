// JSON and JSON Lines that hold no model.
import { greatest, least, mean, sum } from "d3";
import { UnusableFile } from "../../model/errors.ts";
import type { MetadataTable, ParsedFile } from "../../model/contents.ts";
import { skippable, type OpenFile } from "../format.ts";
import { recordOf } from "./jsonFields.ts";
import {
  isList,
  isObject,
  LONG_TEXT,
  recordsOfLine,
  recordsWithin,
  TEXT_FIELD,
  type JsonObject,
} from "./jsonShapes.ts";
import { jsonValues } from "./jsonValues.ts";
import { RecordTable } from "./recordTable.ts";
import { addReference, parsedReferences } from "./references.ts";

type Columns = MetadataTable["columns"];

/** In characters. A field called “text” or “body” may also hold a colour or a flag. */
const SHORTEST_TEXT = 15;
/** One object is more often settings than a document, unless its field is called a text. */
const SHORTEST_LONE_TEXT = 3 * LONG_TEXT;

const noRecords = (): UnusableFile =>
  new UnusableFile("This JSON holds no model, no texts and no table. It may be a program’s settings.");

function listedRecords(list: unknown[]): JsonObject[] {
  const items = list.filter((item) => item !== null);
  if (!items.every((item) => isObject(item) || typeof item === "string")) throw noRecords();
  return items.map((item) => (isObject(item) ? item : { text: item }));
}

/** Only when a second value follows is the first known to be a line, and not a wrapper. */
async function* recordsIn(file: OpenFile): AsyncIterable<JsonObject[]> {
  const asLine = (value: unknown) => (isList(value) ? listedRecords(value) : recordsOfLine(value as JsonObject));
  let held: unknown;
  let count = 0;
  for await (const value of jsonValues(file)) {
    if (count++ > 0) yield asLine(held);
    held = value;
  }
  if (count > 1 || !isObject(held)) yield asLine(held);
  // A notebook's cells have prose, but it is not the corpus.
  else if ("nbformat" in held) throw noRecords();
  else yield recordsWithin(held) ?? [held];
}

/** Of the fields that are called texts, the longest of the least nested. Failing that, the longest prose. */
function textColumnOf(columns: Columns, shortestUnnamed: number): string | undefined {
  const sized = columns.map(({ name, cells }) => ({
    name,
    depth: name.split(".").length,
    total: sum(cells, ({ length }) => length),
    usual: mean(cells.filter(Boolean), (cell) => (/[^!-~]/.test(cell) ? cell.length : 0))!,
  }));
  const called = sized.filter(({ name, usual }) => TEXT_FIELD.test(name.split(".").at(-1)!) && usual >= SHORTEST_TEXT);
  const prose = sized.filter(({ usual }) => usual >= shortestUnnamed);
  return (least(called, (a, b) => a.depth - b.depth || b.total - a.total) ?? greatest(prose, ({ total }) => total))
    ?.name;
}

/** A table without texts is metadata only if a column could name documents. One of numbers alone is a log. */
const hasKey = (columns: Columns): boolean =>
  columns.length > 1 &&
  columns.some(({ cells }) => cells.some((cell) => Number.isNaN(Number(cell)))) &&
  columns.some(({ cells }) => !cells.includes("") && 2 * new Set(cells).size > cells.length);

/** A file of one record is one document, which is named after the file. */
function asDocument({ metadata, extraction }: ParsedFile): ParsedFile {
  const { textColumn, ...rest } = extraction!;
  const fields = metadata!.columns.map(({ name, cells }): [string, string] => [name, cells[0]]);
  const text = fields.find(([name]) => name === textColumn);
  if (!text) throw noRecords();
  return {
    kind: "text",
    lines: text[1].split(/\r?\n/),
    extraction: { ...rest, fields: fields.filter((field) => field !== text) },
  };
}

async function readJson(file: OpenFile): Promise<ParsedFile> {
  const table = new RecordTable();
  let format: string | undefined;
  let [isCounts, areReferences] = [false, false];
  for await (const records of recordsIn(file)) {
    for (const given of records) {
      const record = recordOf(given, table);
      format ??= record.format;
      isCounts ||= Boolean(record.isCounts);
      areReferences ||= Boolean(record.isReference);
      if (record.isReference) addReference(table, record.fields);
      else table.add(record.fields);
    }
  }
  if (areReferences) return parsedReferences(table, format!);
  const columns = table.columns(["id"]);
  const textColumn =
    format && columns.some(({ name }) => name === "text")
      ? "text"
      : textColumnOf(columns, table.size === 1 ? SHORTEST_LONE_TEXT : LONG_TEXT);
  if (!textColumn && !hasKey(columns)) throw noRecords();
  const parsed = table.parsed(columns, { format: format ?? "JSON", textColumn, isCounts: isCounts || undefined });
  return table.size === 1 ? asDocument(parsed) : parsed;
}

export const jsonReader = skippable(readJson);
