import { max, range, sum } from "d3";
import { Growable } from "../../model/growable.ts";
import { checkLimit, LIMITS } from "../../model/limits.ts";
import type { ReadOptions } from "../../model/settings.ts";
import type { SparseRows } from "../../model/sparse.ts";
import type { ParsedFile } from "../../model/types.ts";
import { isFraction, isNumeric, toNumber, topicId, type Row } from "../../text/cells.ts";
import { withoutRows } from "./cellList.ts";
import { DocumentColumns } from "./describe.ts";
import { FIT, readBest, type Recogniser } from "./fit.ts";
import { documentTermMatrix, FEWEST_WORDS, lacksVocabulary, looksLikeFile, matrixCandidates } from "./matrix.ts";
import { NAMED_TOPICS, namedTopics } from "./namedTopics.ts";
import type { CutNumbers } from "./numberCutter.ts";
import { documentShares } from "./shares.ts";
import { summaryRows } from "./summaryRows.ts";
import { brokenRow, checkWidth, most, numberAt, type Layout, type TableStart } from "./table.ts";
import {
  chosenColumns,
  evidentColumns,
  matrixColumns,
  shareColumns,
  widthOf,
  type TopicColumns,
} from "./topicColumns.ts";

/** A number in each cell. Whether the rows are documents, topics or words shows only when all are in. */
class WideLayout implements Layout {
  readonly block: Layout["block"];
  private readonly start: TableStart;
  private readonly topics: TopicColumns;
  private readonly options: ReadOptions;
  private readonly width: number;
  private readonly needed: number;
  private readonly described: DocumentColumns;
  private readonly offsets = new Growable(Uint32Array);
  private readonly columns: Growable<Uint16Array | Uint32Array>;
  private readonly values = new Growable(Float64Array);

  constructor(start: TableStart, topics: TopicColumns, options: ReadOptions) {
    const isTopic = new Set(topics.columns);
    this.width = widthOf(start);
    const isBare = !start.header && this.width === isTopic.size;
    if (isBare && isTopic.size > LIMITS.topics.most) throw lacksVocabulary(start);
    checkLimit(topics.labels || !start.header ? "topics" : "words", isTopic.size);
    this.start = start;
    this.topics = topics;
    this.options = options;
    this.needed = max(topics.columns)! + 1;
    this.described = new DocumentColumns(
      start,
      range(this.width).filter((column) => !isTopic.has(column)),
    );
    this.columns = new Growable<Uint16Array | Uint32Array>(isTopic.size > 0xffff ? Uint32Array : Uint16Array);
    this.offsets.push(0);
    const first = this.width - isTopic.size;
    if (topics.columns.every((column, i) => column === first + i))
      this.block = { first, count: isTopic.size, add: (rows, numbers) => this.addBlock(rows, numbers) };
  }

  private addBlock(rows: Row[], { values, columns, ends }: CutNumbers): void {
    rows.forEach((row, index) => {
      if (rows.length !== ends.length || row.cells.length !== this.block!.first + 1)
        throw brokenRow(row, "its quotation marks do not enclose whole cells");
      this.offsets.push(this.values.length + ends[index]);
      this.described.add(row);
    });
    this.columns.pushAll(columns);
    this.values.pushAll(values);
  }

  add(row: Row): void {
    checkWidth(row, this.needed, this.width);
    const { columns } = this.topics;
    for (let i = 0; i < columns.length; i++) {
      const value = numberAt(row, columns[i]);
      if (value === 0) continue;
      this.columns.push(i);
      this.values.push(value);
    }
    this.offsets.push(this.values.length);
    this.described.add(row);
  }

  finish(): ParsedFile {
    const { start, topics, described } = this;
    const all = { offsets: this.offsets.finish(), columns: this.columns.finish(), values: this.values.finish() };
    const summaries = summaryRows(all, topics.columns.length, described.names);
    const left = summaries.map(
      (row) => `Line ${described.lines.items[row]} holds the totals or means of the others, and was left out.`,
    );
    described.remove(summaries);
    const rows = withoutRows(all, summaries);
    const headings = topics.columns.map((column) => start.header?.[column] ?? "");
    const asDocuments = (): ParsedFile => this.asDocuments(rows, headings);
    const matrix = { start, rows, names: described.rowLabels, headings, labels: topics.labels, asDocuments };
    const reading = topics.isChosen ? asDocuments() : readBest(matrixCandidates(matrix), start, this.options);
    if (!reading) throw lacksVocabulary(start);
    return { ...reading, notices: [...(reading.notices ?? []), ...left] };
  }

  private asDocuments(rows: SparseRows, headings: string[]): ParsedFile {
    const { labels } = this.topics;
    const topicCount = headings.length;
    checkLimit("topics", topicCount);
    const shares = documentShares({ rows, topicCount, ...this.described.finish() }, this.options);
    const isNamed = !labels && headings.every(Boolean);
    if (isNamed) shares.notices.push(NAMED_TOPICS);
    if (this.start.header && topicCount > Math.max(500, 10 * this.described.names.length)) {
      shares.notices.push(
        "The table has far more topics than documents. If its columns are words, export it with the words as headers.",
      );
    }
    const keys = labels?.every(({ prefix, rest }) => prefix === "" && rest !== "")
      ? labels.map(({ rest }) => rest.split(" "))
      : undefined;
    const ids = isNamed ? namedTopics(headings) : { topicIds: labels?.map(({ id }) => id) ?? range(topicCount) };
    return { ...shares, ...ids, keys };
  }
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
    return { name: "document-rows", fit, read: () => new WideLayout(start, evident, options) };
  }
  const columns = layout === "metadata" ? undefined : matrixColumns(start);
  if (!columns) return;
  const read = (): Layout => {
    if (countsWordsOfFiles(start)) throw documentTermMatrix();
    return new WideLayout(start, { columns }, options);
  };
  const name = layout === "topic-rows" || layout === "word-rows" ? layout : "document-rows";
  return { name, fit: fitOfBlock(start, columns), read };
};
