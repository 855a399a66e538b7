import { useEffect, useRef, useState, type KeyboardEvent } from "react";
import { messageOf } from "../../core/model/errors.ts";
import type { Repair } from "../../core/model/repairs.ts";
import { isRepairing } from "../../session/repairing.ts";
import { checkRepairs, closeDraft, collect, collectedWith, orderRepairs, type Draft } from "../../state/repairs.ts";
import { useSession } from "../../state/session.ts";
import { useSummary } from "../../state/study.ts";
import { byId } from "../../state/topics.ts";
import { Segments } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { ignoreSecondClick } from "../../ui/secondClick.ts";
import { ManualLink } from "../manual/ManualLink.tsx";
import { MANUAL_FOR } from "../manual/places.ts";
import { RepairForm, useHasWorks } from "./RepairForm.tsx";
import { useTopicPhrases, VERBS } from "./repairNames.ts";

const topicOf = (repair: Repair): number | undefined =>
  repair.kind === "merge" ? repair.topics[0] : "topic" in repair ? repair.topic : undefined;

function isComplete(repair: Repair, hasWorks: boolean): boolean {
  if (repair.kind === "merge") return repair.topics.length > 1;
  if (repair.kind === "thin") return hasWorks || repair.column !== undefined;
  return repair.kind !== "start" || repair.words.length > 0;
}

/** The repairs that any topic can have, as they stand before the user has chosen anything. */
const repairsOf = (topic: number, words: string[]): Repair[] => [
  { kind: "split", topic },
  { kind: "merge", topics: [topic] },
  { kind: "dissolve", topic },
  ...words.slice(0, 1).map((word): Repair => ({ kind: "takeOut", word, topic })),
];

export default function RepairDialog({ draft }: { draft: Draft }) {
  const [repair, setRepair] = useState(draft.repair);
  const [failure, setFailure] = useState<string>();
  const isWaiting = useSession(isRepairing);
  const rows = byId(useSummary().topics);
  const phraseOf = useTopicPhrases();
  const isReady = isComplete(repair, useHasWorks());
  const content = useRef<HTMLDivElement>(null);
  const topic = topicOf(draft.repair);
  const choices = topic === undefined ? [] : repairsOf(topic, rows.get(topic)?.words ?? []);
  // Back may lead to another run.
  useEffect(() => closeDraft, []);
  // Otherwise Close has the focus, and the first space that is typed presses it.
  useEffect(() => content.current!.querySelector("input")?.focus(), []);

  function change(next: Repair): void {
    setRepair(next);
    setFailure(undefined);
  }

  function finish(repairs: Repair[], act: (repairs: Repair[]) => void): void {
    ignoreSecondClick();
    checkRepairs(repairs).then(
      () => {
        const dialog = content.current?.closest("dialog");
        if (!dialog?.open) return;
        dialog.close();
        act(repairs);
      },
      (error: unknown) => setFailure(messageOf(error)),
    );
  }

  const apply = () => isReady && !isWaiting && finish([repair], orderRepairs);
  const save = () => isReady && finish(collectedWith(repair, draft.replaces), collect);

  function onKeyDown({ key, target, nativeEvent }: KeyboardEvent): void {
    if (key === "Enter" && target instanceof HTMLInputElement && !nativeEvent.isComposing)
      (draft.replaces ? save : apply)();
  }

  const title = topic === undefined ? VERBS[repair.kind] : `Repair ${phraseOf(topic)}`;
  return (
    <Dialog title={title} help={<ManualLink place={MANUAL_FOR.repair} />} onClose={closeDraft}>
      <div ref={content} className="stack repair-form" onKeyDown={onKeyDown}>
        {choices.length > 0 && (
          <Segments
            label="Kind of repair"
            value={repair.kind}
            options={choices.map(({ kind }) => [kind, VERBS[kind]] as const)}
            onChange={(chosen) => change([repair, draft.repair, ...choices].find(({ kind }) => kind === chosen)!)}
          />
        )}
        <RepairForm repair={repair} topic={topic} onChange={change} />
        {failure && (
          <p className="notice warning" role="alert">
            {failure}
          </p>
        )}
        <div className="controls">
          <button className="primary" disabled={!isReady || isWaiting} onClick={apply}>
            Apply now
          </button>
          <button disabled={!isReady} onClick={save}>
            {draft.replaces ? "Save in the list" : "Collect for later"}
          </button>
          <span className="soft">
            {isWaiting ? "Another repair is under way." : "A repair makes a new run. This one stays as it is."}
          </span>
        </div>
      </div>
    </Dialog>
  );
}
