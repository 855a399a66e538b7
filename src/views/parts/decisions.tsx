import { useEffect, useState, type KeyboardEvent, type Ref } from "react";
import { VERDICTS, type Verdict } from "../../core/work/work.ts";
import { holdsSpace } from "../../core/write/stoplist.ts";
import { holdOrder } from "../../state/topics.ts";
import { editWork, useWorkState } from "../../state/work.ts";

export const useDecision = (id: number) => useWorkState(({ main }) => main.work.topics[id]) ?? {};

export const judge = (id: number, verdict: Verdict | ""): void => editWork({ topics: { [id]: { verdict } } });

interface TextProps {
  id: number;
  field: "label" | "note";
  ref?: Ref<HTMLInputElement>;
}

/** In a table Enter moves down the column, as in a spreadsheet. */
function leaveOnKey({ key, currentTarget, nativeEvent }: KeyboardEvent<HTMLInputElement>): void {
  if ((key !== "Enter" && key !== "Escape") || nativeEvent.isComposing) return;
  const cell = currentTarget.closest("td");
  const below = cell?.parentElement?.nextElementSibling?.children[cell.cellIndex]?.querySelector("input");
  if (key === "Enter" && below) below.focus();
  else currentTarget.blur();
}

export function DecisionText({ id, field, ref }: TextProps) {
  const [isFocused, setIsFocused] = useState(false);
  useEffect(() => (isFocused ? holdOrder() : undefined), [isFocused]);
  return (
    <input
      ref={ref}
      className="decision"
      dir="auto"
      aria-label={`${field === "label" ? "Label" : "Note"} for topic ${id}`}
      placeholder={`Add a ${field}`}
      value={useDecision(id)[field] ?? ""}
      onChange={({ target }) => editWork({ topics: { [id]: { [field]: target.value } } }, { key: `${field} ${id}` })}
      onKeyDown={leaveOnKey}
      onFocus={() => setIsFocused(true)}
      onBlur={() => setIsFocused(false)}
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
