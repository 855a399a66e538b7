import { useState, type Ref } from "react";
import { VERDICTS, type Verdict } from "../../core/work/work.ts";
import { holdsSpace } from "../../core/write/stoplist.ts";
import { editWork, useWorkState } from "../../state/work.ts";

export const useDecision = (id: number) => useWorkState(({ main }) => main.work.topics[id]) ?? {};

export const judge = (id: number, verdict: Verdict | ""): void => editWork({ topics: { [id]: { verdict } } });

interface TextProps {
  id: number;
  field: "label" | "note";
  /** Waits until the field is left, where each letter would move the row. */
  waits?: boolean;
  ref?: Ref<HTMLInputElement>;
}

export function DecisionText({ id, field, waits, ref }: TextProps) {
  const saved = useDecision(id)[field] ?? "";
  const [draft, setDraft] = useState<string>();
  const commit = (text: string): void => editWork({ topics: { [id]: { [field]: text } } }, { key: `${field} ${id}` });
  return (
    <input
      ref={ref}
      className="decision"
      dir="auto"
      aria-label={`${field === "label" ? "Label" : "Note"} for topic ${id}`}
      placeholder={`Add a ${field}`}
      value={draft ?? saved}
      onChange={({ target }) => (waits ? setDraft(target.value) : commit(target.value))}
      onKeyDown={({ key, currentTarget, nativeEvent }) =>
        (key === "Enter" || key === "Escape") && !nativeEvent.isComposing && currentTarget.blur()
      }
      onBlur={() => {
        if (draft !== undefined) commit(draft);
        setDraft(undefined);
      }}
    />
  );
}

export function VerdictSelect({ id }: { id: number }) {
  const { verdict = "" } = useDecision(id);
  return (
    <select
      className={`decision verdict-${verdict || "none"}`}
      aria-label={`Verdict for topic ${id}`}
      value={verdict}
      onChange={({ target }) => judge(id, target.value as Verdict | "")}
    >
      <option value="">undecided</option>
      {VERDICTS.map((each) => (
        <option key={each}>{each}</option>
      ))}
    </select>
  );
}

export function StopButton({ word }: { word: string }) {
  const isStopped = useWorkState(({ main }) => main.work.stoplist.includes(word));
  return (
    <button
      className="stop tools"
      aria-pressed={isStopped}
      aria-label={`Stoplist: ${word}`}
      title={
        isStopped
          ? "Take off the stoplist"
          : holdsSpace(word)
            ? "MALLET cannot stop a word that holds a space"
            : "Add to the stoplist"
      }
      onClick={() => editWork(isStopped ? { remove: [word] } : { add: [word] })}
    >
      {isStopped ? "✓" : "+"} Stoplist
    </button>
  );
}

export const stopColumn = <Row extends { word: string }>() => ({
  key: "stop",
  name: "Stoplist",
  cell: ({ word }: Row) => <StopButton word={word} />,
  className: "action",
});
