import { hasWarning } from "../../core/measures/notes.ts";
import type { NoteKind } from "../../core/model/scores.ts";
import type { TopicRow } from "../../core/model/results.ts";
import { lookedAt } from "../../core/study/repaired.ts";
import { shownRun } from "../../session/select.ts";
import { useRemedies } from "../../state/repairs.ts";
import { useSession } from "../../state/session.ts";
import { edit, usePlacedRun, useSummary } from "../../state/study.ts";
import { TopicLink, topicLink } from "../parts/namedLinks.tsx";
import { NoteList } from "../parts/Notes.tsx";
import { RepairButton, useCanRepair, useOffersRepairs } from "./RepairButton.tsx";
import { VERBS } from "./repairNames.ts";

export function DriftedChip({ topic: { id, members } }: { topic: TopicRow }) {
  const hasDrifted = useSession((session) => shownRun(session)!.run.repaired?.drifted.includes(id));
  return (
    hasDrifted &&
    !members && (
      <a className="chip warning tools" {...topicLink(id)} title="Its words drifted in a repair.">
        Look again
      </a>
    )
  );
}

function Drifted({ id }: { id: number }) {
  const placed = usePlacedRun();
  return (
    placed.run.repaired?.drifted.includes(id) && (
      <ul className="notes tools" aria-label="After the repair">
        <li className="warning">
          <strong>Look again:</strong> its words drifted in a repair, so an earlier label or verdict may no longer fit.
          <button className="remedy" onClick={() => edit([lookedAt(placed, id)])}>
            I have looked
          </button>
        </li>
      </ul>
    )
  );
}

const Doubled = ({ id, twin }: { id: number; twin: number }) => (
  <ul className="notes tools" aria-label="Like another topic">
    <li>
      It says much the same as <TopicLink id={twin} />.
      <RepairButton className="remedy" repair={{ kind: "merge", topics: [id, twin] }}>
        Merge…
      </RepairButton>
    </li>
  </ul>
);

/** A topic's notes, each with the repair that it calls for, and the way to the other repairs. */
export function NotesAndRepairs({ topic }: { topic: TopicRow }) {
  const { id } = topic;
  const { advice } = useSummary();
  const isOffered = useOffersRepairs();
  const canRepair = useCanRepair();
  const remedies = useRemedies(canRepair ? id : undefined);
  const twin = remedies
    .flatMap(({ repair }) => (repair.kind === "merge" ? repair.topics : []))
    .find((each) => each !== id);
  const remedyFor = (kind: NoteKind) =>
    remedies
      .filter(({ note }) => note === kind)
      .slice(0, 1)
      .map(({ repair }) => (
        <RepairButton key={repair.kind} className="remedy" repair={repair}>
          {VERBS[repair.kind]}…
        </RepairButton>
      ));
  return (
    <>
      {isOffered && <Drifted id={id} />}
      <NoteList topic={topic} remedyFor={remedyFor} />
      {twin !== undefined && <Doubled id={id} twin={twin} />}
      {canRepair && (
        <p className="tools">
          <RepairButton
            className="link other-repairs"
            repair={{ kind: topic.size === "empty" ? "dissolve" : "split", topic: id }}
          >
            Repair this topic…
          </RepairButton>
        </p>
      )}
      {isOffered && !canRepair && hasWarning(topic) && (
        <p className="soft tools">Repairing a topic needs {advice.state}.</p>
      )}
    </>
  );
}
