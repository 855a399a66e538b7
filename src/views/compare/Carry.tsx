import { useState } from "react";
import { FIELDS, withoutBlanks, type Decisions } from "../../core/model/decisions.ts";
import { borrow } from "../../core/study/codings.ts";
import { counted } from "../../core/text/counts.ts";
import { undoOrRedo, useDecisions } from "../../state/decisions.ts";
import { useSession } from "../../state/session.ts";
import { edit, placedRun, useComparedRun, useSummary } from "../../state/study.ts";
import { Segments } from "../../ui/controls.tsx";
import { Empty } from "../parts/Answered.tsx";
import { firstWords } from "../parts/namedLinks.tsx";
import { Table } from "../parts/Table.tsx";
import { decidedIn, likenessColumn, useOtherDecisions, usePairs, type TabProps } from "./comparison.ts";

const said = ({ topics }: Decisions, id: number): string =>
  FIELDS.map((field) => topics[id]?.[field])
    .filter(Boolean)
    .join(" · ");
/** Training again has often repaired such a topic. */
const isFaulted = ({ topics }: Decisions, id: number): boolean => ["junk", "mixed"].includes(topics[id]?.verdict ?? "");

function Review({ answer, to }: TabProps & { to: "A" | "B" }) {
  const both = [useDecisions(), useOtherDecisions()];
  const [source, target] = to === "B" ? both : both.toReversed();
  const rows = usePairs(answer)
    .map(({ a, b, ...rest }) => ({ ...rest, from: to === "B" ? a : b, onto: to === "B" ? b : a }))
    .filter(({ from }) => said(source, from.id));
  type Row = (typeof rows)[number];
  const [choices, setChoices] = useState<Record<number, boolean>>({});
  const [carried, setCarried] = useState<{ count: number; step: unknown }>();
  const lastStep = useSession(({ undos }) => undos.at(-1));
  const other = useComparedRun();
  const isChosen = ({ from, onto, isWeak }: Row): boolean =>
    choices[from.id] ?? (!isWeak && !said(target, onto.id) && !isFaulted(source, from.id));
  const chosen = rows.filter(isChosen);
  if (rows.length === 0)
    return <Empty>No matched topic of {to === "B" ? "A" : "B"} has a label, verdict or note yet.</Empty>;

  function carry(): void {
    const topics = Object.fromEntries(chosen.map(({ from, onto }) => [onto.id, source.topics[from.id]]));
    edit(borrow(to === "B" ? other! : placedRun(), withoutBlanks({ topics, stoplist: [] }).topics));
    setCarried({ count: chosen.length, step: useSession.getState().undos.at(-1) });
    setChoices({});
  }
  const tick = (row: Row) => (
    <input
      type="checkbox"
      aria-label={`Carry topic ${row.from.id}`}
      checked={isChosen(row)}
      onChange={({ target: box }) => setChoices({ ...choices, [row.from.id]: box.checked })}
    />
  );
  const side = (key: "from" | "onto", name: string, decisions: Decisions) => ({
    key,
    name,
    className: "words",
    value: (row: Row) => `${row[key].id} ${said(decisions, row[key].id)}`,
    cell: (row: Row) => (
      <>
        <div className="line strong">
          {row[key].id} {said(decisions, row[key].id)}
        </div>
        <div className="line more-words">{firstWords(row[key])}</div>
      </>
    ),
  });
  return (
    <>
      <div className="controls">
        <button className="primary" disabled={chosen.length === 0} onClick={carry}>
          Carry {counted(chosen.length, "topic")} to {to}
        </button>
        {carried && carried.step === lastStep && (
          <>
            <span role="status">Carried {counted(carried.count, "topic")}.</span>
            <button onClick={() => undoOrRedo("undo")}>Undo</button>
          </>
        )}
      </div>
      <Table
        label="Decisions to carry"
        heading={
          <p className="soft">
            Review the matches first. Weak ones are not ticked, nor topics that already have a decision, nor those
            judged junk or mixed, which the other run may have repaired.
          </p>
        }
        className="matches"
        rows={rows}
        columns={[
          { key: "carry", name: "Carry", cell: tick, className: "id" },
          side("from", "From", source),
          side("onto", "To", target),
          likenessColumn(rows),
          { key: "weak", name: "Match", value: ({ isWeak }) => (isWeak ? "weak" : "firm") },
        ]}
      />
    </>
  );
}

function Stranded({ answer, to }: TabProps & { to: "A" | "B" }) {
  const sides = {
    B: { topics: useSummary().topics, decisions: useDecisions() },
    A: { topics: answer.other.topics, decisions: useOtherDecisions() },
  };
  const { topics, decisions } = sides[to];
  const matched = new Set(answer.matches.map(({ a, b }) => (to === "B" ? a : b)));
  const rows = topics.filter(({ id }) => !matched.has(id) && said(decisions, id));
  return (
    rows.length > 0 && (
      <Table
        label={`Decisions that cannot be carried, having no match in ${to}`}
        rows={rows}
        columns={[
          {
            key: "decision",
            name: "Topic",
            className: "name strong",
            value: ({ id }) => `${id} ${said(decisions, id)}`,
          },
          { key: "words", name: "Top words", className: "one-line", value: firstWords },
        ]}
      />
    )
  );
}

export function Carry({ answer }: TabProps) {
  const isOpen = useComparedRun() !== undefined;
  const [ours, theirs] = [decidedIn(useDecisions()), decidedIn(useOtherDecisions())];
  const [to, setTo] = useState<"A" | "B">(theirs > ours ? "A" : "B");
  if (!isOpen) return <Empty>Carrying labels needs the second model’s own files. Drop them here.</Empty>;
  return (
    <>
      <div className="controls">
        <Segments
          label="Direction"
          value={to}
          options={[
            ["B", "From A to B"],
            ["A", "From B to A"],
          ]}
          onChange={setTo}
        />
      </div>
      <Review key={to} answer={answer} to={to} />
      <Stranded answer={answer} to={to} />
    </>
  );
}
