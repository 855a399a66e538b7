// What the page notes about the user's work with other coders. None of it is an edit to undo.
import type { Decisions } from "../core/model/decisions.ts";
import { setRun } from "../core/study/changes.ts";
import { labelExport } from "../core/study/labelExport.ts";
import type { Cell } from "../core/text/csv.ts";
import { note, placedRun } from "./study.ts";

export function awaitCoder(): void {
  const { study } = placedRun();
  note(...study.runs.map((run) => setRun({ study, run }, { awaitsCoder: true })));
}

/** Gives the table to save, and remembers that it left. */
export function exportedLabels(rows: Cell[][], decisions: Decisions): Cell[][] {
  const { table, changes } = labelExport(placedRun(), rows, decisions);
  note(...changes);
  return table;
}
