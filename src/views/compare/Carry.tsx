import { useState } from "react";
import { asEdit, FIELDS, tidied, type Edit, type Work } from "../../core/work/work.ts";
import { counted, fixed } from "../../core/write/numbers.ts";
import { useModels } from "../../state/models.ts";
import { editWork, travel, useWork, useWorkState } from "../../state/work.ts";
import { Segments } from "../../ui/controls.tsx";
import { Empty } from "../parts/Answered.tsx";
import { firstWords } from "../parts/names.tsx";
import { numberColumn, Table } from "../parts/Table.tsx";
import { useOtherWork, usePairs, type TabProps } from "./pairs.ts";

const said = ({ topics }: Work, id: number): string =>
  FIELDS.map((field) => topics[id]?.[field])
    .filter(Boolean)
    .join(" · ");
const sizeOf = (work: Work): number => Object.keys(tidied(work).topics).length;

function Review({ answer, to }: TabProps & { to: "A" | "B" }) {
  const works = [useWork(), useOtherWork()];
  const [source, target] = to === "B" ? works : works.toReversed();
  const rows = usePairs(answer)
    .map(({ a, b, ...rest }) => ({ ...rest, from: to === "B" ? a : b, onto: to === "B" ? b : a }))
    .filter(({ from }) => said(source, from.id));
  type Row = (typeof rows)[number];
  const [choices, setChoices] = useState<Record<number, boolean>>({});
  const [carried, setCarried] = useState<{ count: number; step: unknown }>();
  const lastStep = useWorkState(({ undos }) => undos.at(-1));
  const isChosen = ({ from, onto, isWeak }: Row): boolean => choices[from.id] ?? (!isWeak && !said(target, onto.id));
  const chosen = rows.filter(isChosen);
  if (rows.length === 0)
    return <Empty>No matched topic of {to === "B" ? "A" : "B"} has a label, verdict or note yet.</Empty>;

  function carry(): void {
    const edit: Edit = asEdit({
      topics: Object.fromEntries(chosen.map(({ from, onto }) => [onto.id, source.topics[from.id]])),
      stoplist: [],
    });
    editWork(edit, { slot: to === "B" ? "other" : "main" });
    setCarried({ count: chosen.length, step: useWorkState.getState().undos.at(-1) });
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
  const side = (key: "from" | "onto", name: string, work: Work) => ({
    key,
    name,
    className: "words",
    value: (row: Row) => `${row[key].id} ${said(work, row[key].id)}`,
    cell: (row: Row) => (
      <>
        <div className="line strong">
          {row[key].id} {said(work, row[key].id)}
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
            <button onClick={() => travel("undo")}>Undo</button>
          </>
        )}
      </div>
      <Table
        label="Decisions to carry"
        heading={
          <p className="soft">
            Review the matches first. Weak ones, and topics that already have a decision, are not ticked.
          </p>
        }
        className="matches"
        rows={rows}
        columns={[
          { key: "carry", name: "Carry", cell: tick, className: "id" },
          side("from", "From", source),
          side("onto", "To", target),
          numberColumn(
            "Likeness",
            ({ likeness }: Row) => likeness,
            (value) => fixed(value, 3),
            rows,
          ),
          { key: "weak", name: "Match", value: ({ isWeak }) => (isWeak ? "weak" : "firm") },
        ]}
      />
    </>
  );
}

export function Carry({ answer }: TabProps) {
  const isOpen = useModels(({ other }) => other !== undefined);
  const [ours, theirs] = [sizeOf(useWork()), sizeOf(useOtherWork())];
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
    </>
  );
}
