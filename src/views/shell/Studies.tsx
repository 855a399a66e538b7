import { sum } from "d3";
import { useState } from "react";
import { withoutBlanks } from "../../core/model/decisions.ts";
import type { Study } from "../../core/study/study.ts";
import { counted } from "../../core/text/counts.ts";
import { dispatch, useSession } from "../../state/session.ts";
import { openRun } from "../../state/study.ts";
import { Dialog } from "../../ui/Dialog.tsx";

function extentOfStudy({ runs }: Study): string {
  const decided = sum(runs, ({ own }) => Object.keys(withoutBlanks({ topics: own, stoplist: [] }).topics).length);
  const size = runs.length === 1 ? runs[0].topics > 0 && counted(runs[0].topics, "topic") : counted(runs.length, "run");
  return [size, decided > 0 && `your decisions on ${counted(decided, "topic")}`].filter(Boolean).join(", ");
}

function Deletion({ study, onClose }: { study: Study; onClose: () => void }) {
  function remove(): void {
    dispatch({ type: "changed", changes: [{ type: "delete-study", study: study.id }] });
    onClose();
  }
  return (
    <Dialog title={`Delete ${study.name}?`} onClose={onClose}>
      <p>
        This removes the browser’s copy of its {counted(study.runs.length, "run")}, with the labels, verdicts, notes and
        stoplist.
        {study.hasNewWork && <strong> Your latest decisions have not been saved to a file.</strong>} Your own files are
        not touched.
      </p>
      <button className="primary" onClick={remove}>
        Delete the study and my work on it
      </button>
    </Dialog>
  );
}

export default function Studies() {
  const studies = useSession((session) => session.studies)
    .filter(({ runs }) => runs.length > 0)
    .sort((a, b) => b.opened - a.opened);
  const [doomed, setDoomed] = useState<Study>();
  if (studies.length === 0) return null;
  return (
    <section aria-label="Your studies">
      <h2>Your studies</h2>
      <ul className="recent">
        {studies.map((study) => (
          <li key={study.id}>
            <button
              className="link"
              onClick={() =>
                openRun({ study, run: study.runs.find(({ id }) => id === study.lastRun) ?? study.runs[0] })
              }
            >
              {study.name}
            </button>
            <span className="soft">
              {extentOfStudy(study)} ·{" "}
              {new Date(study.opened).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
            </span>
            <button className="quiet" aria-label={`Delete ${study.name}`} onClick={() => setDoomed(study)}>
              Delete
            </button>
          </li>
        ))}
      </ul>
      {doomed && <Deletion study={doomed} onClose={() => setDoomed(undefined)} />}
    </section>
  );
}
