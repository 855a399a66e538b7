// A model's tables as its corpus joins them. A link's keys or a command's flags may ask for another key or other works.
import { memo } from "../model/memo.ts";
import { chosenReading, type Reading } from "../model/readings.ts";
import type { Settings, WorkRule } from "../model/settings.ts";
import type { MetadataTable, Model } from "../model/contents.ts";
import { columnsOf, joinTable, type Columns, type JoinedTable } from "./joinTable.ts";
import { readJoin } from "./readJoin.ts";
import { readWorks, worksBy, type Works } from "./works.ts";

export interface JoinedMetadata {
  model: Model;
  tables: JoinedTable[];
  columns: Columns;
  rule: Reading<WorkRule>;
  works?: Works;
}

type Asked = Pick<Settings, "joinBy" | "works">;

/** Each entry is FILE:COLUMN, and may leave out the file's folders. */
export function keyFor(file: string, joinBy: string[] = []): string | undefined {
  const ends = file.split(/[/\\]/).map((_, from, steps) => steps.slice(from).join("/"));
  return joinBy
    .flatMap((entry) =>
      [file, ...ends].flatMap((end) => (entry.startsWith(`${end}:`) ? entry.slice(end.length + 1) : [])),
    )
    .at(-1);
}

function asAsked(model: Model, table: MetadataTable, columns: Columns, { joinBy, works }: Asked): MetadataTable {
  const { join } = table;
  const key = keyFor(table.file, joinBy);
  const isAsked = key !== undefined || (works !== undefined && join?.footing === "open");
  return join && isAsked
    ? { ...table, join: { ...readJoin(model, table, columns, { key, works }), file: join.file } }
    : table;
}

function ruleOf(model: Model, columns: Columns, tables: JoinedTable[]): Reading<WorkRule> {
  const recorded = model.corpus.works;
  // The column or the names that it rested on may have been removed since.
  const stands = recorded && worksBy(model, columns, recorded.choice);
  return stands ? recorded : readWorks(model, columns, tables.find(({ works }) => works)?.works);
}

export const joinedMetadata = memo((model: Model, asked: Asked): JoinedMetadata => {
  // A table that the user made for the purpose comes before the columns that other files happen to hold.
  const given = (model.documents ? model.metadata : []).toSorted(
    (a, b) => Number(Boolean(a.numbers)) - Number(Boolean(b.numbers)),
  );
  const byDocument = given.map((table) => joinTable(model, table, table.join));
  const own = columnsOf(byDocument);
  const tables = given.map((recorded, index) => {
    const table = asAsked(model, recorded, own, asked);
    return table === recorded && !table.join?.works ? byDocument[index] : joinTable(model, table, table.join, own);
  });
  const columns = tables.every((table, index) => table === byDocument[index]) ? own : columnsOf(tables);
  const rule = asked.works
    ? chosenReading<WorkRule>(asked.works, ["none", "names", "folders"])
    : ruleOf(model, columns, tables);
  return { model, tables, columns, rule, works: worksBy(model, columns, rule.choice) };
});
