import { useState } from "react";
import { asEdit, disagreements, FIELDS, VERDICTS, type Work } from "../../core/work/work.ts";
import { shareOf } from "../../core/write/methods.ts";
import { counted, listed, percent } from "../../core/write/numbers.ts";
import { useSummary } from "../../state/models.ts";
import { go, linkTo, useParam } from "../../state/route.ts";
import { listIn, useVisibleTopics } from "../../state/topics.ts";
import { editWork, keepShared, useWorkState } from "../../state/work.ts";

function Hidden() {
  const { topics } = useSummary();
  const visible = new Set(useVisibleTopics());
  const chosen = listIn(useParam("hide"));
  const verdicts = VERDICTS.filter((verdict) => chosen.includes(verdict));
  if (verdicts.length === 0) return null;
  const hidden = topics.filter((topic) => !visible.has(topic));
  const size = shareOf(hidden, topics);
  return (
    <p className="notice">
      Hiding {counted(hidden.length, "topic")} judged {listed(verdicts).replace(" and ", " or ")}
      {size && `: ${percent(size.share)} of ${size.of}`}. No measure changes.
      <button onClick={() => go({ hide: undefined })}>Show all</button>
    </p>
  );
}

const isKept = (own: Work, shared: Work): boolean =>
  shared.stoplist.every((word) => own.stoplist.includes(word)) &&
  Object.entries(shared.topics).every(([id, decision]) =>
    FIELDS.every((field) => !decision[field] || own.topics[id]?.[field] !== undefined),
  );

function SharedWork() {
  const { own, shared } = useWorkState(({ main }) => main);
  const [settled, setSettled] = useState<Work>();
  // Only what differed on arrival: changing a label afterwards is no conflict.
  const hasEdited = useWorkState(({ undos }) => undos.length > 0);
  const differing = hasEdited ? [] : disagreements(own, shared);
  if (settled === shared) return null;
  if (differing.length > 0) {
    return (
      <p className="notice">
        The shared decisions differ from yours on {counted(differing.length, "topic")}. Yours are shown, and are
        unchanged.
        <button onClick={() => editWork(asEdit(shared))}>Use the shared ones</button>
        <button onClick={() => setSettled(shared)}>Keep mine</button>
      </p>
    );
  }
  return (
    !isKept(own, shared) && (
      <p className="notice tools">
        Labels and verdicts that came with the link are shown, but not saved.
        <button onClick={() => void keepShared("main")}>Save them in this browser</button>
      </p>
    )
  );
}

export function Banners() {
  const { notices } = useSummary();
  const cannotSave = useWorkState((state) => state.cannotSave);
  const isOnFiles = useParam("view") === "files";
  return (
    <div className="banners">
      {cannotSave && (
        <p className="notice warning" role="status">
          <span>
            This browser cannot save your work: its storage is full or forbidden. Everything else works. Before you
            close the tab, <a {...linkTo({ view: "writeup" })}>download a project file</a>.
          </span>
        </p>
      )}
      {notices.length > 0 && !isOnFiles && (
        <p className="notice warning">
          <span>
            {notices[0]}{" "}
            <a {...linkTo({ view: "files" })}>
              {notices.length > 1 ? `${notices.length - 1} more under Files` : "See Files"}
            </a>
          </span>
        </p>
      )}
      <SharedWork />
      <Hidden />
    </div>
  );
}
