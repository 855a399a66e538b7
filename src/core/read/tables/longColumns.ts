import { range, rollup, sum } from "d3";
import { isFraction, isMissing, isNumeric, isWhole, toNumber, topicId, type Row } from "../../text/cells.ts";
import { NAME_HEADER } from "./documentColumns.ts";
import { isCalled, most, TOPIC_HEADER, type TableStart } from "./table.ts";

const WORD = /^(term|word|token|feature)s?$/i;
const VALUE =
  /^(topic)?(gamma|theta|beta|phi|prob(ability)?|prop(ortion)?|share|weight|value|perc(ent(age)?)?|(perc)?contrib(ution)?)$/i;
export const DOMINANT_HEADER = /^(dominant|main|top|leading|primary|best)topic(id|no|num|number)?$/i;
/** A wider table has a column for each word or topic, whatever its headers are. */
const MOST_COLUMNS = 200;

/** Positions in a table that has one topic and one weight in each row. */
export interface LongColumns {
  topic: number;
  value: number;
  /** The document or the word, or -1 where each row is a document with no name. */
  key: number;
  /** What the header says that the keys are. */
  hint?: "documents" | "words";
  hasNamedTopics?: boolean;
  /** Whether the header calls the values shares or weights. */
  isValueNamed?: boolean;
}

/** MALLET's topic-word-weights has no header. */
function malletColumns(rows: Row[]): LongColumns | undefined {
  const isWeight = ({ cells }: Row): boolean => cells.length === 3 && cells[0] === "0" && !isFraction(cells[1]);
  if (rows.length > 1 && rows.slice(0, 2).every(isWeight)) return { topic: 0, key: 1, value: 2, hint: "words" };
}

/** A column takes a part only if its cells can play it. Among those that can, the header chooses. */
export function findLongColumns({ header, rows }: TableStart): LongColumns | undefined {
  if (!header) return malletColumns(rows);
  if (header.length > MOST_COLUMNS) return;
  const cellsOf = (column: number): string[] => rows.map(({ cells }) => cells[column]?.trim() ?? "");
  const called = (columns: number[], pattern: RegExp): number | undefined =>
    columns.find((column) => isCalled(header[column], pattern));
  const only = (columns: number[]): number | undefined => (columns.length === 1 ? columns[0] : undefined);
  const repeats = (column: number): boolean => new Set(cellsOf(column)).size < rows.length;

  // R and pandas write row numbers in a first column with no name.
  const all = range(header.length).filter((column) => header[column] !== "");
  const numeric = all.filter((column) => most(cellsOf(column), (cell) => isNumeric(cell) || isMissing(cell)));
  const fractional = numeric.filter((column) => most(cellsOf(column), isFraction, 0.2));
  const plain = all.filter((column) => !fractional.includes(column));
  const ids = plain.filter((column) => most(cellsOf(column), (cell) => topicId(cell) !== undefined));
  const texts = plain.filter((column) => !numeric.includes(column));

  const calledTopic = called(ids, TOPIC_HEADER) ?? called(ids, DOMINANT_HEADER) ?? called(texts, TOPIC_HEADER);
  const topic = calledTopic ?? (all.length === 3 ? only(ids) : undefined);
  if (topic === undefined) return;
  const namedValue = called(fractional, VALUE) ?? called(numeric, VALUE);
  const value =
    namedValue ?? only(fractional) ?? (all.length === 3 ? only(numeric.filter((i) => i !== topic)) : undefined);
  if (value === undefined || value === topic) return;

  const free = plain.filter((column) => column !== topic && column !== value);
  const word = called(free, WORD);
  const document = called(free, NAME_HEADER);
  const key = word ?? document ?? only(free) ?? only(texts.filter((column) => free.includes(column))) ?? -1;
  const hasNamedTopics = !ids.includes(topic);
  const hint = word !== undefined ? "words" : document !== undefined ? "documents" : undefined;
  const columns: LongColumns = { topic, value, key, hint, hasNamedTopics, isValueNamed: namedValue !== undefined };
  // In a matrix with a row for each topic, nothing repeats and every other column is a number.
  if (numeric.length >= all.length - 1 && all.length > 4 && !repeats(topic)) return;
  if (calledTopic !== undefined && namedValue !== undefined && !hasNamedTopics) return columns;

  // With so little help from the header, the cells must show that this is not metadata.
  if (key < 0) return;
  const totals = rollup(
    rows,
    (own) => (own.length > 1 ? sum(own, ({ cells }) => toNumber(cells[value])) : NaN),
    ({ cells }) => cells[key],
  );
  const sumToOne = most([...totals.values()], (total) => Math.abs(total - 1) <= 0.03, 0.5);
  const isSorted = new Set(cellsOf(topic)).size <= rows.length / 2 && (rows.length >= 30 || repeats(key));
  const isMarked = calledTopic !== undefined || !cellsOf(topic).some((cell) => isWhole(cell));
  const runs = cellsOf(topic).filter((cell, row, cells) => cell !== cells[row - 1]).length;
  const isByTopic = isSorted && runs === new Set(cellsOf(topic)).size && (all.length <= 4 || hint === "words");
  const isOfWords = hint === "words" && repeats(topic);
  if (sumToOne || (isMarked && (isOfWords || (isByTopic && fractional.includes(value))))) return columns;
}
