import { FIELDS } from "../../core/model/decisions.ts";
import { ownDecisions } from "../../core/study/codings.ts";
import { shownRun } from "../../session/select.ts";
import { runtime, useSession } from "../../state/session.ts";
import { saveCsv } from "../../ui/download.ts";

function saveLabels(): void {
  const { topics } = ownDecisions(shownRun(runtime.session)!);
  saveCsv("labels", [
    ["topic", ...FIELDS],
    ...Object.entries(topics).map(([id, said]) => [Number(id), ...FIELDS.map((field) => said[field])]),
  ]);
}

/** The way to save that needs neither the server, nor storage, nor the worker. */
export function LabelsButton() {
  const hasLabels = useSession(
    (session) => shownRun(session) !== undefined && Object.keys(ownDecisions(shownRun(session)!).topics).length > 0,
  );
  return hasLabels && <button onClick={saveLabels}>Download the labels as CSV</button>;
}
