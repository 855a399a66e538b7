import { difference, max, range, sum } from "d3";
import { Growable } from "../../model/growable.ts";
import { checkLimit, LIMITS } from "../../model/limits.ts";
import type { ReadOptions } from "../../model/readOptions.ts";
import type { SparseRows } from "../../model/sparse.ts";
import type { ParsedFile } from "../../model/contents.ts";
import { isFraction, isNumeric, toNumber, topicId, type Row } from "../../text/cells.ts";
import { FIT, readBest, type Recogniser } from "./bestLayout.ts";
import { withoutRows } from "./cellList.ts";
import { DocumentColumns } from "./documentColumns.ts";
import { documentTermMatrix, FEWEST_WORDS, lacksVocabulary, looksLikeFile, matrixCandidates } from "./matrix.ts";
import type { CutNumbers } from "./numberCutter.ts";
import { documentShares } from "./shares.ts";
import { summaryRows } from "./summaryRows.ts";
import {
  brokenRow,
  checkWidth,
  most,
  numberAt,
  withNotices,
  withTopicNames,
  type Layout,
  type TableStart,
} from "./table.ts";
import {
  chosenColumns,
  evidentColumns,
  matrixColumns,
  shareColumns,
  widthOf,
  type TopicColumns,
} from "./topicColumns.ts";

const MAY_BE_WORDS =
  "The table has far more topics than documents. If its columns are words, export it with the words as headers.";

/** A number in each cell. Whether the rows are documents, topics or words shows only when all are in. */
function wideRows(
  start: TableStart,
  { columns: topics, labels, isChosen }: TopicColumns,
  options: ReadOptions,
): Layout {
  const [width, needed, topicCount] = [widthOf(start), max(topics)! + 1, topics.length];
  if (!start.header && width === topicCount && topicCount > LIMITS.topics.most) throw lacksVocabulary(start);
  checkLimit(labels || !start.header ? "topics" : "words", topicCount);
  const headings = topics.map((column) => start.header?.[column] ?? "");
  const described = new DocumentColumns(start, [...difference(range(width), topics)]);
  const offsets = new Growable(Uint32Array);
  const columns = new Growable<Uint16Array | Uint32Array>(topicCount > 0xffff ? Uint32Array : Uint16Array);
  const values = new Growable(Float64Array);
  offsets.push(0);
  const first = width - topicCount;
  const endsInBlock = topics.every((column, i) => column === first + i);

  function addBlock(rows: Row[], numbers: CutNumbers): void {
    rows.forEach((row, index) => {
      if (rows.length !== numbers.ends.length || row.cells.length !== first + 1)
        throw brokenRow(row, "its quotation marks do not enclose whole cells");
      offsets.push(values.length + numbers.ends[index]);
      described.add(row);
    });
    columns.pushAll(numbers.columns);
    values.pushAll(numbers.values);
  }

  function sharesIn(rows: SparseRows): ParsedFile {
    checkLimit("topics", topicCount);
    const keys = labels?.every(({ prefix, rest }) => prefix === "" && rest !== "")
      ? labels.map(({ rest }) => rest.split(" "))
      : undefined;
    const topicIds = labels?.map(({ id }) => id) ?? range(topicCount);
    const shares = { ...documentShares({ rows, topicCount, ...described.finish() }, options), topicIds, keys };
    const reading = !labels && headings.every(Boolean) ? withTopicNames(shares, headings) : shares;
    const mayBeWords = start.header && topicCount > Math.max(500, 10 * described.names.length);
    return mayBeWords ? withNotices(reading, MAY_BE_WORDS) : reading;
  }

  return {
    block: endsInBlock ? { first, count: topicCount, add: addBlock } : undefined,
    add(row) {
      checkWidth(row, needed, width);
      for (let i = 0; i < topicCount; i++) {
        const value = numberAt(row, topics[i]);
        if (value === 0) continue;
        columns.push(i);
        values.push(value);
      }
      offsets.push(values.length);
      described.add(row);
    },
    finish() {
      const all = { offsets: offsets.finish(), columns: columns.finish(), values: values.finish() };
      const summaries = summaryRows(all, topicCount, described.names);
      const left = summaries.map(
        (row) => `Line ${described.lines.items[row]} holds the totals or means of the others, and was left out.`,
      );
      described.remove(summaries);
      const rows = withoutRows(all, summaries);
      const asDocuments = (): ParsedFile => sharesIn(rows);
      const matrix = { start, rows, names: described.rowLabels, headings, labels, asDocuments };
      const reading = isChosen ? asDocuments() : readBest(matrixCandidates(matrix), start, options);
      if (!reading) throw lacksVocabulary(start);
      return withNotices(reading, ...left);
    },
  };
}

/** For a block of numbers that is not evidently shares: word weights, a model's input, or metadata. */
function fitOfBlock(start: TableStart, columns: number[]): number {
  const { rows } = start;
  const cellsOf = (column: number): string[] => rows.map(({ cells }) => cells[column]);
  const areIds = columns[0] === 0 || most(cellsOf(0), (cell) => topicId(cell) !== undefined);
  if (!areIds && columns.some((column) => cellsOf(column).some((cell) => toNumber(cell) < 0))) return FIT.none;
  if (columns.length >= FEWEST_WORDS) return FIT.likely;
  if (!columns.every((column) => cellsOf(column).some(isFraction))) return FIT.none;
  const mayBeWordRows =
    rows.length >= FEWEST_WORDS &&
    !areIds &&
    columns.every((column) => sum(cellsOf(column), (cell) => toNumber(cell)) <= 1.01);
  if (mayBeWordRows) return FIT.likely;
  // Metadata whose columns could be shares has a question of its own.
  return shareColumns(start).length >= 2 ? FIT.none : FIT.possible;
}

/** A matrix of counts can be very large, so it is turned away by its first rows where they suffice. */
const countsWordsOfFiles = ({ rows }: TableStart): boolean =>
  most(rows, ({ cells }) => looksLikeFile(cells[0])) &&
  rows.every(({ cells }) => cells.slice(1).every((cell) => isNumeric(cell) && !isFraction(cell)));

export const wideLayout: Recogniser = (start, options) => {
  const { topicColumns, layout } = options;
  const isChosen = topicColumns !== undefined && shareColumns(start).length >= 2 && widthOf(start) <= 11_000;
  const evident = isChosen ? chosenColumns(start, topicColumns) : evidentColumns(start);
  if (evident) {
    const fit = isChosen ? FIT.certain : FIT.good;
    return { name: "document-rows", fit, read: () => wideRows(start, evident, options) };
  }
  const columns = layout === "metadata" ? undefined : matrixColumns(start);
  if (!columns) return;
  const read = (): Layout => {
    if (countsWordsOfFiles(start)) throw documentTermMatrix();
    return wideRows(start, { columns }, options);
  };
  const name = layout === "topic-rows" || layout === "word-rows" ? layout : "document-rows";
  return { name, fit: fitOfBlock(start, columns), read };
};
