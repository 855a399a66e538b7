// Finds the records in a JSON value, however the program that wrote it laid them out.
import { greatest, mean, variance } from "d3";

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

export const TEXT_FIELD =
  /^(?:(?:full|body|raw|plain|self|ocr)[_ ]?)?(?:texts?|texte|contents?|body|abstract|transcript|speech|tweet|article|document|passage|paragraphs|pages|unigramCount)$/i;
const USUAL_WRAPPER = /^(?:data|records|items|results|docs|documents|rows|hits|articles|tweets|statuses|posts)$/i;
const DEEPEST_WRAPPER = 3;
const MOST_BESIDE_WRAPPED = 3;
const SAMPLE = 100;
/** In characters. Titles and the descriptions in settings are shorter. */
export const LONG_TEXT = 200;

const isLongText = (value: unknown): boolean =>
  typeof value === "string" && value.length >= LONG_TEXT && /[^!-~]/.test(value);

const holdsText = (value: unknown): boolean =>
  isList(value)
    ? value.slice(0, SAMPLE).some(holdsText)
    : isObject(value) &&
      Object.entries(value).some(
        ([key, own]) => (TEXT_FIELD.test(key) && typeof own === "string") || isLongText(own) || holdsText(own),
      );

/** Such an object is one document, whatever lists of authors or comments it has besides. */
const isDocument = (object: JsonObject): boolean =>
  (isObject(object.features) && isList(object.features.pages)) ||
  ["unigramCount", "fullText", "body_text"].some((key) => key in object) ||
  Object.entries(object).some(([key, value]) => TEXT_FIELD.test(key) && typeof value === "string");

const lengthOf = (value: unknown): number => Math.log1p(JSON.stringify(value ?? "").length);

/** pandas writes an object of columns or of rows. Cells differ more in length from column to column than from row to row. */
function isByColumn(keys: string[], inner: JsonObject[]): boolean {
  const innerKeys = Object.keys(inner[0]).slice(0, SAMPLE);
  const areNumbers = (all: string[]): boolean => all.every((key) => /^\d+$/.test(key));
  if (areNumbers(keys) !== areNumbers(innerKeys)) return areNumbers(innerKeys);
  const some = inner.slice(0, SAMPLE);
  if (!some.every((object) => innerKeys.every((key) => key in object))) return false;
  const ofOuter = variance(some, (object) => mean(innerKeys, (key) => lengthOf(object[key])));
  const ofInner = variance(innerKeys, (key) => mean(some, (object) => lengthOf(object[key])));
  return (ofOuter ?? 0) > (ofInner ?? 0);
}

/** A record's key names it, unless it only counts the records. */
const named = (keys: string[], records: JsonObject[]): JsonObject[] =>
  keys.every((key, row) => key === String(row))
    ? records
    : records.map((record, row) => ({ ["id" in record ? "key" : "id"]: keys[row], ...record }));

function fromColumns(names: string[], columns: (JsonObject | unknown[])[]): JsonObject[] {
  const keys = [...new Set(columns.flatMap((column) => Object.keys(column)))];
  const recordAt = (key: string): JsonObject =>
    Object.fromEntries(names.map((name, column) => [name, (columns[column] as JsonObject)[key]]));
  return named(keys, keys.map(recordAt));
}

function fromTable(object: JsonObject): JsonObject[] | undefined {
  const { columns, data, index } = object;
  if (isList(columns) && isList(data) && data.every(isList)) {
    const records = data.map((row) => Object.fromEntries(columns.map((name, column) => [String(name), row[column]])));
    return isList(index) && index.length === records.length ? named(index.map(String), records) : records;
  }
  const [keys, values] = [Object.keys(object), Object.values(object)];
  if (keys.length < 2) return;
  if (values.every(isList) && values.every(({ length }) => length === values[0].length))
    return values.some((list) => list.some(isObject)) ? undefined : fromColumns(keys, values);
  if (values.every(isObject)) {
    if (isByColumn(keys, values)) return fromColumns(keys, values);
    // The sections of a settings file share no field.
    const shared = Object.keys(values[0]).some((key) => values.every((record) => key in record));
    return shared ? named(keys, values) : undefined;
  }
  const areTexts =
    values.every((value) => typeof value === "string") && 2 * values.filter(isLongText).length > keys.length;
  return areTexts ? values.map((text, row) => ({ id: keys[row], text })) : undefined;
}

function wrappedLists(object: JsonObject, depth: number): { key: string; records: JsonObject[] }[] {
  return Object.entries(object).flatMap(([key, value]) => {
    if (isList(value)) return value.length > 0 && value.every(isObject) ? [{ key, records: value }] : [];
    if (!isObject(value) || depth === DEEPEST_WRAPPER) return [];
    const records = USUAL_WRAPPER.test(key) ? fromTable(value) : undefined;
    return records ? [{ key, records }] : wrappedLists(value, depth + 1);
  });
}

/** Nothing, if the object is itself one record. */
export function recordsWithin(object: JsonObject): JsonObject[] | undefined {
  if (isDocument(object)) return;
  const table = fromTable(object);
  if (table) return table;
  const isSmall = Object.keys(object).length <= MOST_BESIDE_WRAPPED;
  const lists = wrappedLists(object, 1).filter(
    ({ key, records }) => isSmall || USUAL_WRAPPER.test(key) || holdsText(records),
  );
  const usual = lists.filter(({ key }) => USUAL_WRAPPER.test(key));
  if (usual.length > 0) return greatest(usual, ({ records }) => records.length)!.records;
  if (Object.values(object).some(isLongText)) return;
  // Lists that have texts are parts of one corpus, as “train” and “test” are.
  const withTexts = lists.filter(({ records }) => holdsText(records));
  if (withTexts.length > 1)
    return withTexts.flatMap(({ key, records }) => records.map((record) => ({ list: key, ...record })));
  return (withTexts.at(0) ?? greatest(lists, ({ records }) => records.length))?.records;
}

/** Twitter's API, for one, gives a line for each page of results. */
export const recordsOfLine = (line: JsonObject): JsonObject[] =>
  isList(line.data) && line.data.every(isObject) && holdsText(line.data) && !isDocument(line) ? line.data : [line];
