import { FIELDS } from "../../core/model/decisions.ts";
import { ownDecisions } from "../../core/study/codings.ts";
import { shownRun } from "../../session/select.ts";
import { exportedLabels } from "../../state/coders.ts";
import { runtime, useSession } from "../../state/session.ts";
import { saveCsv } from "../../ui/download.ts";

function saveLabels(): void {
  const own = ownDecisions(shownRun(runtime.session)!);
  const rows = Object.entries(own.topics).map(([id, said]) => [Number(id), ...FIELDS.map((field) => said[field])]);
  saveCsv("labels", exportedLabels([["topic", ...FIELDS], ...rows], own));
}

/** The way to save that needs neither the server, nor storage, nor the worker. */
export function LabelsButton() {
  const hasLabels = useSession(
    (session) => shownRun(session) !== undefined && Object.keys(ownDecisions(shownRun(session)!).topics).length > 0,
  );
  return hasLabels && <button onClick={saveLabels}>Download the labels as CSV</button>;
}
