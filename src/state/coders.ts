// What the page notes about the user's work with other coders. None of it is an edit to undo.
import type { Decisions } from "../core/model/decisions.ts";
import { labelExport } from "../core/study/labelExport.ts";
import type { Cell } from "../core/text/csv.ts";
import { dispatch } from "./session.ts";
import { placedRun } from "./study.ts";

export function awaitCoder(): void {
  const { study } = placedRun();
  const fields = { awaitsCoder: true };
  dispatch({
    type: "changed",
    changes: study.runs.map(({ id }) => ({ type: "set-run", study: study.id, run: id, fields })),
  });
}

/** Gives the table to save, and remembers that it left. */
export function exportedLabels(rows: Cell[][], decisions: Decisions): Cell[][] {
  const { table, changes } = labelExport(placedRun(), rows, decisions);
  dispatch({ type: "changed", changes });
  return table;
}
