import { FIELDS } from "../../core/model/decisions.ts";
import { ownDecisions } from "../../core/study/codings.ts";
import { labelExport } from "../../core/study/labelExport.ts";
import { shownRun } from "../../session/select.ts";
import { dispatch, runtime, useSession } from "../../state/session.ts";
import { saveCsv } from "../../ui/download.ts";

function saveLabels(): void {
  const placed = shownRun(runtime.session)!;
  const own = ownDecisions(placed);
  const rows = Object.entries(own.topics).map(([id, said]) => [Number(id), ...FIELDS.map((field) => said[field])]);
  const { table, changes } = labelExport(placed, [["topic", ...FIELDS], ...rows], own);
  saveCsv("labels", table);
  dispatch({ type: "changed", changes });
}

/** The way to save that needs neither the server, nor storage, nor the worker. */
export function LabelsButton() {
  const hasLabels = useSession(
    (session) => shownRun(session) !== undefined && Object.keys(ownDecisions(shownRun(session)!).topics).length > 0,
  );
  return hasLabels && <button onClick={saveLabels}>Download the labels as CSV</button>;
}
