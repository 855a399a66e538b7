// What the topic's screen gains in Triage: keys, and a count of what is left.
import { useState, type RefObject } from "react";
import { VERDICTS, type Verdict } from "../../core/model/decisions.ts";
import type { TopicRow } from "../../core/model/results.ts";
import { setStopped, undoOrRedo, useDecisions } from "../../state/decisions.ts";
import { go, linkTo } from "../../state/route.ts";
import { useSession } from "../../state/session.ts";
import { useSummary } from "../../state/study.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { useKeys } from "../../ui/useKeys.ts";
import { setVerdict, type TextField } from "../parts/decisionFields.tsx";
import { stepTo, useStepping } from "../parts/useStepping.ts";

const KEYS = [
  ["k  b  m  j  u", "Keep, background, mixed, junk or unsure, and on to the next topic"],
  ["x", "Clear the verdict"],
  ["←  →", "Previous and next topic"],
  [".", "Next undecided topic"],
  ["l  n", "Type a label or a note; Enter ends it"],
  ["s", "Add its top words to the stoplist"],
  ["z  y", "Undo and redo"],
  ["?", "This list"],
];

function KeyList({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl className="keys">
        {KEYS.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              {keys.split("  ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

const show = (topic: { id: number | string } | undefined): void => topic && go(stepTo(topic.id), "replace");

/** Undoing shows the topic that it changed. */
function undoAndShow(direction: "undo" | "redo"): void {
  const ids = undoOrRedo(direction);
  if (ids.length === 1) show({ id: ids[0] });
}

interface Props {
  topic: TopicRow;
  onVerdict: (verdict: Verdict) => void;
  fields: Record<"label" | "note", RefObject<TextField | null>>;
}

export function Triage({ topic, onVerdict, fields }: Props) {
  const { topics } = useSummary();
  const decisions = useDecisions();
  const canUndo = useSession(({ undos }) => undos.length > 0);
  const { order, previous, next } = useStepping(topic.id);
  const [showsKeys, setShowsKeys] = useState(false);
  const isOpen = ({ id }: TopicRow): boolean => !decisions.topics[id]?.verdict;
  const decided = topics.length - topics.filter(isOpen).length;
  useKeys({
    ...Object.fromEntries(VERDICTS.map((verdict) => [verdict[0], () => onVerdict(verdict)])),
    x: () => setVerdict(topic.id, ""),
    ArrowLeft: previous && (() => show(previous)),
    ArrowRight: next && (() => show(next)),
    ".": () => show(order.slice(order.indexOf(topic) + 1).find(isOpen) ?? order.find(isOpen)),
    l: () => fields.label.current!.select(),
    n: () => fields.note.current!.select(),
    s: () => setStopped(topic.words, true),
    z: () => undoAndShow("undo"),
    y: () => undoAndShow("redo"),
    "?": () => setShowsKeys(true),
  });
  return (
    <span className="triage">
      <progress aria-label="Decided" value={decided} max={topics.length} />
      <strong role="status">
        {decided} of {topics.length} decided
      </strong>
      {decided === topics.length && <a {...linkTo({ view: "writeup" })}>Go on to the write-up</a>}
      <button className="quiet" disabled={!canUndo} onClick={() => undoAndShow("undo")}>
        Undo
      </button>
      <button className="quiet wide-only" onClick={() => setShowsKeys(true)}>
        Keys <kbd>?</kbd>
      </button>
      {showsKeys && <KeyList onClose={() => setShowsKeys(false)} />}
    </span>
  );
}
