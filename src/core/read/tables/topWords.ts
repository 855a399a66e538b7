// Tables of top words with no weights.
import { range } from "d3";
import { checkLimit } from "../../model/limits.ts";
import type { ParsedFile } from "../../model/contents.ts";
import { isFraction, isNumeric, isWhole, topicId, topicLabel, type Row } from "../../text/cells.ts";
import { FIT, type Recogniser } from "./bestLayout.ts";
import { holdsWordList, wordsIn } from "./python.ts";
import { brokenRow, checkWidth, findColumn, most, TOPIC_HEADER, topicIn, type Layout } from "./table.ts";
import { widthOf } from "./topicColumns.ts";

export const WORDS_HEADER = /^(top|key|topic)?(words|terms|keywords)$/i;

export function keysOf(lists: Map<number, string[]>): ParsedFile {
  const topicIds = [...lists.keys()].sort((a, b) => a - b);
  checkLimit("topics", topicIds.length);
  return { kind: "topic keys", topicIds, keys: topicIds.map((id) => lists.get(id)!) };
}

function rowForEachTopic(topic: number, wordsOf: (row: Row) => string[]): Layout {
  const lists = new Map<number, string[]>();
  return {
    add(row) {
      const id = topicIn(row, row.cells[topic]);
      checkLimit("topics", id, row.line);
      if (lists.has(id)) throw brokenRow(row, `topic ${id} is listed twice`);
      lists.set(id, wordsOf(row));
    },
    finish: () => keysOf(lists),
  };
}

const areDistinct = (cells: string[]): boolean => new Set(cells).size >= 0.75 * cells.length;

/** A topic's number and its words in one cell: the Topic Modeling Tool's topic-words.csv, and lists from Python. */
export const wordListLayout: Recogniser = (start) => {
  const { header = [], rows } = start;
  const cellsOf = (column: number): string[] => rows.map(({ cells }) => cells[column] ?? "");
  const named = findColumn(header, WORDS_HEADER);
  const words =
    named >= 0 && cellsOf(named).some((cell) => cell.trim().includes(" "))
      ? named
      : rows[0].cells.findIndex((cell, column) => holdsWordList(cell) && most(cellsOf(column), holdsWordList));
  if (words < 0) return;
  const called = findColumn(header, TOPIC_HEADER);
  const topic = called >= 0 ? called : words - 1;
  if (topic < 0 || !most(cellsOf(topic), (cell) => topicId(cell) !== undefined) || !areDistinct(cellsOf(topic))) return;
  // Documents have numbers and lists of words too: their tokens, or their keywords.
  const isOfTopics = called >= 0 || /^t/i.test(cellsOf(topic)[0]) || /^\s*-?[\d.]+\*/.test(cellsOf(words)[0]);
  if (!isOfTopics && widthOf(start) > 3) return;
  const fit = isOfTopics ? FIT.good : FIT.possible;
  return { name: "word-lists", fit, read: () => rowForEachTopic(topic, ({ cells }) => wordsIn(cells[words] ?? "")) };
};

function columnForEachTopic(header: string[], columns: number[]): Layout {
  const lists = columns.map((): string[] => []);
  return {
    add(row) {
      checkWidth(row, 1, header.length);
      const words = columns.map((column) => row.cells[column]?.trim());
      for (const [topic, word] of words.entries()) if (word) lists[topic].push(word);
    },
    finish: () => keysOf(new Map(columns.map((column, i) => [topicId(header[column])!, lists[i]]))),
  };
}

/** A word in each cell, under numbered headers. R's terms() has a column for each topic, and pandas often a row. */
export const wordGridLayouts: Recogniser = (start) => {
  const { header, rows } = start;
  if (!header) return;
  const hasIndex = topicLabel(header[0]) === undefined;
  const columns = range(hasIndex ? 1 : 0, widthOf(start));
  const labels = columns.map((column) => topicLabel(header[column]));
  const isNumbered = labels.every((label) => label?.rest === "" && label.prefix === labels[0]!.prefix);
  if (columns.length < 2 || !isNumbered || new Set(labels.map((label) => label!.id)).size < labels.length) return;
  const wordsOf = ({ cells }: Row): string[] => columns.map((column) => cells[column]?.trim()).filter(Boolean);
  const words = rows.flatMap(wordsOf);
  const isWord = (cell: string): boolean => cell.length <= 60 && !isFraction(cell) && !/^[([]/.test(cell);
  if (!most(words, isWord) || 2 * words.filter((word) => isNumeric(word)).length >= words.length) return;

  const { prefix } = labels[0]!;
  const index = rows.map(({ cells }) => cells[0]);
  const hasRanks = !hasIndex || index.every((cell) => isWhole(cell) || /^(word|term|rank)/i.test(cell));
  const columnsFit =
    hasRanks &&
    columns.every((column) => topicId(header[column]) !== undefined) &&
    most(columns, (column) => areDistinct(rows.map(({ cells }) => cells[column]).filter(Boolean)));
  const rowsFit =
    hasIndex && index.every((cell) => topicId(cell) !== undefined) && most(rows, (row) => areDistinct(wordsOf(row)));
  const columnsAreCalled = /^t(?!erm|op$|oken)/.test(prefix);
  const rowsAreCalled = /word|term/.test(prefix) || /^topic/i.test(header[0]) || /^t/i.test(index[0]);
  const fitOf = (fits: boolean, areCalled: boolean): number => (!fits ? FIT.none : areCalled ? FIT.good : FIT.likely);
  const mayBeRows = rowsAreCalled || prefix.length <= 1;
  return [
    { name: "word-columns", fit: fitOf(columnsFit, columnsAreCalled), read: () => columnForEachTopic(header, columns) },
    { name: "word-lists", fit: fitOf(rowsFit && mayBeRows, rowsAreCalled), read: () => rowForEachTopic(0, wordsOf) },
  ];
};
