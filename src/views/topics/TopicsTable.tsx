import type { TopicRow } from "../../core/model/results.ts";
import { parseSort } from "../../core/model/sorting.ts";
import { go, useParam, useWhole } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { DataTable } from "../../ui/DataTable.tsx";
import { topicColumns, type ColumnKey } from "./topicColumns.tsx";

export function TopicsTable({ rows, keys }: { rows: TopicRow[]; keys: ColumnKey[] }) {
  const summary = useSummary();
  const sort = parseSort(useParam("sort") ?? "id");
  const selected = useWhole("topic");
  return (
    <DataTable
      label="Topics"
      className="topics"
      rows={rows}
      columns={topicColumns(keys, summary)}
      rowKey={({ id }) => id}
      sort={sort}
      onSort={(order) => go({ sort: order })}
      isSelected={({ id }) => id === selected}
    />
  );
}
