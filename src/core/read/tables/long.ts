import { range } from "d3";
import { InputError, quote } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import type { ReadOptions } from "../../model/settings.ts";
import { repeatedCell, rowCount, rowSums, transpose, type SparseRows } from "../../model/sparse.ts";
import type { ParsedFile } from "../../model/types.ts";
import type { Row } from "../../text/cells.ts";
import { detached } from "../text.ts";
import { CellList } from "./cellList.ts";
import { DocumentColumns } from "./describe.ts";
import { dominantLayout } from "./dominant.ts";
import { FIT, layoutQuestion, readBest, type Recogniser } from "./fit.ts";
import { DOMINANT_HEADER, findLongColumns, type LongColumns } from "./longColumns.ts";
import { TopicColumn } from "./longTopics.ts";
import { NAMED_TOPICS, namedTopics } from "./namedTopics.ts";
import { documentShares } from "./shares.ts";
import { checkWidth, findColumn, numberAt, type Layout, type TableStart } from "./table.ts";
import { topicWordsFrom } from "./wordWeights.ts";

const sumToOne = (rows: SparseRows): boolean =>
  rowSums(rows).every((total) => total === 0 || Math.abs(total - 1) <= 0.03);

/** One row for each topic and document, or topic and word, as from R's tidy(). The sums tell which. */
class LongLayout implements Layout {
  private readonly start: TableStart;
  private readonly columns: LongColumns;
  private readonly options: ReadOptions;
  private readonly topics: TopicColumn;
  private readonly described: DocumentColumns;
  private readonly cells = new CellList();
  private readonly indexOf = new Map<string, number>();

  constructor(start: TableStart, columns: LongColumns, options: ReadOptions) {
    const { topic, value, key } = columns;
    const { header = [] } = start;
    const others = range(header.length).filter((i) => ![topic, value, key].includes(i) && header[i] !== "");
    this.start = start;
    this.columns = columns;
    this.options = options;
    this.topics = new TopicColumn(columns);
    this.described = new DocumentColumns(start, [key, ...others], key);
  }

  add(row: Row): void {
    const { topic, value, key, hint } = this.columns;
    const { header } = this.start;
    checkWidth(row, Math.max(topic, value, key) + 1, header?.length ?? 3);
    const text = header ? row.cells[key].trim() : row.cells[key];
    let index = this.indexOf.get(text);
    if (index === undefined) {
      index = this.indexOf.size;
      if (hint === "words") checkLimit("words", index + 1, row.line);
      this.indexOf.set(detached(text), index);
      this.described.add(row);
    }
    this.cells.add(this.topics.read(row), index, numberAt(row, value));
  }

  finish(): ParsedFile {
    const topicIds = this.topics.finish(this.cells.rows.finish());
    const byTopic = this.cells.toRows(topicIds.length, this.indexOf.size);
    const reading = this.start.header ? this.asBestFit(topicIds, byTopic) : this.asWords(topicIds, byTopic);
    const { names } = this.topics;
    if (!names) return reading;
    return { ...reading, ...namedTopics([...names.keys()]), notices: [...(reading.notices ?? []), NAMED_TOPICS] };
  }

  private asBestFit(topicIds: number[], byTopic: SparseRows): ParsedFile {
    const { hint, isValueNamed } = this.columns;
    const byKey = transpose(byTopic, this.indexOf.size);
    // One row for each name, under no header that speaks of shares, may be any metadata.
    const isDoubtful = byKey.values.length === rowCount(byKey) && !isValueNamed && hint !== "words";
    const fitOf = (rows: SparseRows, isHinted: boolean): number =>
      isDoubtful ? FIT.possible : FIT.likely + (sumToOne(rows) ? 2 : 0) + (isHinted ? 1 : 0);
    const asDocuments = (): ParsedFile => this.asDocuments(topicIds, byKey);
    const asWords = (): ParsedFile => this.asWords(topicIds, byTopic);
    const documents = fitOf(byKey, hint === "documents");
    const words = fitOf(byTopic, hint === "words");
    const reading = readBest(
      [
        { name: "long-documents", fit: words > documents + 1 ? FIT.none : documents, read: asDocuments },
        { name: "long-words", fit: documents > words + 1 ? FIT.none : words, read: asWords },
      ],
      this.start,
      this.options,
    );
    if (reading) return reading;
    const reason = "Each row has a topic and a number, but nothing shows that they come from a model.";
    throw layoutQuestion(this.start, ["dominant-topic", "long-words", "metadata"], reason);
  }

  private asDocuments(topicIds: number[], rows: SparseRows): ParsedFile {
    const { described } = this;
    const doubled = repeatedCell(rows);
    if (doubled) {
      throw new InputError(
        `Document ${quote(described.names[doubled[0]])} has topic ${topicIds[doubled[1]]} twice. ` +
          "Remove the doubled row or, if two documents share that name, give each its own.",
        { line: described.lines.items[doubled[0]] },
      );
    }
    const size = rowCount(rows);
    this.topics.checkWhole(size);
    const openEnded = rows.values.length < size * topicIds.length;
    const listing = !openEnded ? undefined : rows.values.length === size ? "leader" : "largest";
    const table = { rows, topicCount: topicIds.length, listing, ...described.finish() } as const;
    return { ...documentShares(table, this.options), topicIds, openEnded };
  }

  private asWords(topicIds: number[], matrix: SparseRows): ParsedFile {
    const vocabulary = [...this.indexOf.keys()];
    checkLimit("words", vocabulary.length);
    const doubled = repeatedCell(matrix);
    if (doubled) {
      throw new InputError(
        `Topic ${topicIds[doubled[0]]} has the word ${quote(vocabulary[doubled[1]])} twice. Export the table again.`,
      );
    }
    this.topics.checkWhole(vocabulary.length);
    if (!this.start.header && matrix.values.length < topicIds.length * vocabulary.length) {
      throw new InputError("The table is damaged: its topics do not all list the same words. Write it again.");
    }
    return topicWordsFrom(topicIds, vocabulary, matrix);
  }
}

/** Tables with one topic and one weight in each row. */
export const longLayouts: Recogniser = (start, options) => {
  const columns = findLongColumns(start);
  if (!columns) return;
  const { header, rows } = start;
  const { topic, key, hint, isValueNamed, hasNamedTopics } = columns;
  if (header && !isValueNamed && hint !== "words" && options.layout === "metadata") return;
  const dominant = { name: "dominant-topic" as const, read: () => dominantLayout(start, columns) };
  const isDominant = findColumn([header?.[topic] ?? ""], DOMINANT_HEADER) === 0;
  // Columns of all the shares, if the table has them too, fit better than the leading topic alone.
  if (isDominant) return { ...dominant, fit: FIT.likely };
  if (key < 0) return { ...dominant, fit: FIT.possible };
  const keysRepeat = new Set(rows.map(({ cells }) => cells[key])).size < 0.75 * rows.length;
  const read = (): Layout => new LongLayout(start, columns, options);
  return [
    {
      name: hint === "words" ? "long-words" : "long-documents",
      fit: keysRepeat || !header ? FIT.certain : FIT.likely,
      read,
    },
    { ...dominant, fit: keysRepeat || hint === "words" || hasNamedTopics ? FIT.none : FIT.possible },
  ];
};
