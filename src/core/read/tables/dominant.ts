import { range } from "d3";
import { checkLimit } from "../../model/limits.ts";
import { isMissing } from "../../text/cells.ts";
import { CellList } from "./cellList.ts";
import { DocumentColumns } from "./documentColumns.ts";
import type { LongColumns } from "./longColumns.ts";
import { wordsIn } from "./python.ts";
import { documentShares } from "./shares.ts";
import { checkWidth, findColumn, numberAt, topicIn, type Layout, type TableStart } from "./table.ts";
import { WORDS_HEADER } from "./topWords.ts";

/** Each document's leading topic and its share, often with that topic's words. */
export function dominantLayout(start: TableStart, { topic, value }: LongColumns): Layout {
  const { header = [], rows } = start;
  const named = findColumn(header, WORDS_HEADER);
  // A document's own keywords differ within a topic.
  const firstOf = new Map(rows.map(({ cells }) => [cells[topic], cells[named]]));
  const words = rows.every(({ cells }) => firstOf.get(cells[topic]) === cells[named]) ? named : -1;
  const others = range(header.length).filter((column) => ![topic, value, words].includes(column));
  const described = new DocumentColumns(start, others);
  const shares = new CellList();
  const lists = new Map<number, string[]>();
  return {
    add(row) {
      checkWidth(row, Math.max(topic, value) + 1, header.length);
      if (!isMissing(row.cells[topic])) {
        const id = topicIn(row, row.cells[topic]);
        checkLimit("topics", id + 1, row.line);
        if (!lists.has(id)) lists.set(id, wordsIn(row.cells[words] ?? ""));
        shares.add(described.names.length, id, numberAt(row, value));
      }
      described.add(row);
    },
    finish() {
      const first = lists.has(0) ? 0 : 1;
      const topicIds = range(first, Math.max(...lists.keys()) + 1);
      for (let i = 0; i < shares.columns.length; i++) shares.columns.items[i] -= first;
      const matrix = shares.toRows(described.names.length, topicIds.length);
      const table = { rows: matrix, topicCount: topicIds.length, listing: "leader" as const, ...described.finish() };
      const keys = words < 0 ? undefined : topicIds.map((id) => lists.get(id) ?? []);
      return { ...documentShares(table, {}), topicIds, openEnded: true, keys };
    },
  };
}
