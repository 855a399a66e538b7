import { sort } from "d3";
import { InputError, quote } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import type { ReadOptions } from "../../model/readOptions.ts";
import { repeatedCell, rowSums, transpose, type SparseRows } from "../../model/sparse.ts";
import type { ParsedFile } from "../../model/contents.ts";
import { isWhole, type Row } from "../../text/cells.ts";
import { detached } from "../text.ts";
import { FIT, layoutQuestion, readBest, type Candidate, type Recogniser } from "./bestLayout.ts";
import { CellList } from "./cellList.ts";
import { DocumentColumns } from "./documentColumns.ts";
import { dominantLayout } from "./dominant.ts";
import { DOMINANT_HEADER, findLongColumns, type LongColumns } from "./longColumns.ts";
import { documentShares } from "./shares.ts";
import { checkWidth, isCalled, numberAt, topicIn, withTopicNames, type Layout, type TableStart } from "./table.ts";
import { topicWordsFrom } from "./wordWeights.ts";

const sumToOne = (rows: SparseRows): boolean =>
  rowSums(rows).every((total) => total === 0 || Math.abs(total - 1) <= 0.03);

/** One row for each topic and document, or topic and word, as from R's tidy(). The sums tell which. */
function longRows(start: TableStart, columns: LongColumns, options: ReadOptions): Layout {
  const { topic, value, key, hint, isValueNamed, hasNamedTopics } = columns;
  const { header } = start;
  const others = header?.flatMap((name, i) => ([topic, value, key].includes(i) || name === "" ? [] : i)) ?? [];
  const described = new DocumentColumns(start, [key, ...others], key);
  const cells = new CellList();
  const indexOfKey = new Map<string, number>();
  const idOfName = new Map<string, number>();
  const rowsOfTopic = new Map<number, number>();
  let [previous, isGrouped] = [-1, true];

  function topicOf(row: Row): number {
    const cell = row.cells[topic].trim();
    if (hasNamedTopics && !idOfName.has(cell)) idOfName.set(detached(cell), idOfName.size);
    const id = hasNamedTopics ? idOfName.get(cell)! : isWhole(cell) ? Number(cell) : topicIn(row, cell);
    checkLimit("topics", id, row.line);
    rowsOfTopic.set(id, (rowsOfTopic.get(id) ?? 0) + 1);
    isGrouped &&= id >= previous;
    previous = id;
    return id;
  }

  /** In a table written topic by topic, a last topic that alone lacks rows shows where the file was cut. */
  function checkWhole(): void {
    const counts = [...rowsOfTopic.values()];
    const [last, all] = [counts.pop()!, indexOfKey.size];
    if (!isGrouped || counts.length === 0 || last >= all || counts.some((count) => count !== all)) return;
    throw new InputError(
      `The table is cut off: its last topic has ${last} rows, and the others ${all}. Export it again.`,
    );
  }

  function asDocuments(topicIds: number[], rows: SparseRows): ParsedFile {
    const doubled = repeatedCell(rows);
    if (doubled) {
      throw new InputError(
        `Document ${quote(described.names[doubled[0]])} has topic ${topicIds[doubled[1]]} twice. ` +
          "Remove the doubled row or, if two documents share that name, give each its own.",
        { line: described.lines.items[doubled[0]] },
      );
    }
    checkWhole();
    const openEnded = rows.values.length < indexOfKey.size * topicIds.length;
    const listing = !openEnded ? undefined : rows.values.length === indexOfKey.size ? "leader" : "largest";
    const table = { rows, topicCount: topicIds.length, listing, ...described.finish() } as const;
    return { ...documentShares(table, options), topicIds, openEnded };
  }

  function asWords(topicIds: number[], rows: SparseRows): ParsedFile {
    const vocabulary = [...indexOfKey.keys()];
    checkLimit("words", vocabulary.length);
    const doubled = repeatedCell(rows);
    if (doubled) {
      const word = quote(vocabulary[doubled[1]]);
      throw new InputError(`Topic ${topicIds[doubled[0]]} has the word ${word} twice. Export the table again.`);
    }
    checkWhole();
    if (!header && rows.values.length < topicIds.length * vocabulary.length)
      throw new InputError("The table is damaged: its topics do not all list the same words. Write it again.");
    return topicWordsFrom(topicIds, vocabulary, rows);
  }

  function asBestFit(topicIds: number[], byTopic: SparseRows): ParsedFile {
    const byKey = transpose(byTopic, indexOfKey.size);
    // One row for each name, under no header that speaks of shares, may be any metadata.
    const isDoubtful = byKey.values.length === indexOfKey.size && !isValueNamed && hint !== "words";
    const fitOf = (rows: SparseRows, isHinted: boolean): number =>
      isDoubtful ? FIT.possible : FIT.likely + (sumToOne(rows) ? 2 : 0) + (isHinted ? 1 : 0);
    const [documents, words] = [fitOf(byKey, hint === "documents"), fitOf(byTopic, hint === "words")];
    const candidates: Candidate<ParsedFile>[] = [
      {
        name: "long-documents",
        fit: words > documents + 1 ? FIT.none : documents,
        read: () => asDocuments(topicIds, byKey),
      },
      { name: "long-words", fit: documents > words + 1 ? FIT.none : words, read: () => asWords(topicIds, byTopic) },
    ];
    const reading = readBest(candidates, start, options);
    if (reading) return reading;
    const reason = "Each row has a topic and a number, but nothing shows that they come from a model.";
    throw layoutQuestion(start, ["dominant-topic", "long-words", "metadata"], reason);
  }

  return {
    add(row) {
      checkWidth(row, Math.max(topic, value, key) + 1, header?.length ?? 3);
      const text = header ? row.cells[key].trim() : row.cells[key];
      let index = indexOfKey.get(text);
      if (index === undefined) {
        index = indexOfKey.size;
        if (hint === "words") checkLimit("words", index + 1, row.line);
        indexOfKey.set(detached(text), index);
        described.add(row);
      }
      cells.add(topicOf(row), index, numberAt(row, value));
    },
    finish() {
      const topicIds = sort(rowsOfTopic.keys());
      checkLimit("topics", topicIds.length);
      const indexOfId = new Map(topicIds.map((id, index) => [id, index]));
      cells.rows.finish().forEach((id, cell, ids) => (ids[cell] = indexOfId.get(id)!));
      const reading = (header ? asBestFit : asWords)(topicIds, cells.toRows(topicIds.length, indexOfKey.size));
      return hasNamedTopics ? withTopicNames(reading, [...idOfName.keys()]) : reading;
    },
  };
}

/** Tables with one topic and one weight in each row. */
export const longLayouts: Recogniser = (start, options) => {
  const columns = findLongColumns(start);
  if (!columns) return;
  const { header, rows } = start;
  const { topic, key, hint, isValueNamed, hasNamedTopics } = columns;
  if (header && !isValueNamed && hint !== "words" && options.layout === "metadata") return;
  const dominant = { name: "dominant-topic" as const, read: () => dominantLayout(start, columns) };
  // Columns of all the shares, if the table has them too, fit better than the leading topic alone.
  if (isCalled(header?.[topic], DOMINANT_HEADER)) return { ...dominant, fit: FIT.likely };
  if (key < 0) return { ...dominant, fit: FIT.possible };
  const keysRepeat = new Set(rows.map(({ cells }) => cells[key])).size < 0.75 * rows.length;
  const name = hint === "words" ? "long-words" : "long-documents";
  return [
    { name, fit: keysRepeat || !header ? FIT.certain : FIT.likely, read: () => longRows(start, columns, options) },
    { ...dominant, fit: keysRepeat || hint === "words" || hasNamedTopics ? FIT.none : FIT.possible },
  ];
};
