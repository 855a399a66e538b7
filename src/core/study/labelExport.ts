// A table of labels that leaves must be known when it comes back, and must not pass settled verdicts off as independent.
import type { Decisions, FirstVerdicts } from "../model/decisions.ts";
import { contentMark, verdictsIn } from "../model/independence.ts";
import type { Cell } from "../text/csv.ts";
import { setRun, type Change } from "./changes.ts";
import { ownVerdicts } from "./freezing.ts";
import type { PlacedRun } from "./study.ts";

/** `table` has a header, and then the `decisions` of the topics in its first column. */
export function labelExport(
  placed: PlacedRun,
  table: Cell[][],
  decisions: Decisions,
): { table: Cell[][]; changes: Change[] } {
  const { run } = placed;
  const [header, ...rows] = table;
  const ids = rows.map(([id]) => String(id));
  const topics = Object.fromEntries(Object.entries(decisions.topics).filter(([id]) => ids.includes(id)));
  const [stated, independent] = [verdictsIn({ topics }), ownVerdicts(run)];
  const firstVerdicts: FirstVerdicts = Object.fromEntries(ids.map((id) => [id, independent[id] ?? ""]));
  const exported = [...new Set([...(run.exported ?? []), contentMark({ topics, firstVerdicts })])];
  return {
    table: ids.some((id) => stated[id] !== independent[id])
      ? [[...header, "independent_verdict"], ...rows.map((row, index) => [...row, independent[ids[index]]])]
      : table,
    changes: [setRun(placed, { exported })],
  };
}
