import { useEffect, useState, type ChangeEvent, type KeyboardEvent, type Ref, type SyntheticEvent } from "react";
import { useShallow } from "zustand/react/shallow";
import { VERDICTS, type Decision, type Field, type Verdict } from "../../core/model/decisions.ts";
import { holdsSpace } from "../../core/write/stoplist.ts";
import { shownRun } from "../../session/select.ts";
import { decide, decisionsIn, setStopped } from "../../state/decisions.ts";
import { useSession } from "../../state/session.ts";
import { holdOrder } from "../../state/topics.ts";

export const useDecision = (id: number): Decision =>
  useSession(useShallow((session) => decisionsIn(session).topics[id] ?? {}));

/** Whether what shows in a field was received, and is not the user's own. */
const useIsReceived = (id: number, field: Field): boolean =>
  useSession(
    (session) =>
      Boolean(decisionsIn(session).topics[id]?.[field]) && shownRun(session)!.run.own[id]?.[field] === undefined,
  );

const RECEIVED = "Received, and not your own until you accept or change it";

export const setVerdict = (id: number, verdict: Verdict | ""): void => decide({ [id]: { verdict } });

export const FIELD_NAMES: Record<Field, string> = { label: "Label", verdict: "Verdict", note: "Note", theme: "Theme" };

/** The id of the list of themes that their fields suggest. */
export const THEME_NAMES = "theme-names";

export type TextField = HTMLInputElement & HTMLTextAreaElement;

interface TextProps {
  id: number;
  field: "label" | "note" | "theme";
  ref?: Ref<TextField>;
}

/** In a table Enter moves down the column, as in a spreadsheet. With Shift it begins a new line of a note. */
function leaveOnKey(event: KeyboardEvent<TextField>): void {
  const { key, shiftKey, currentTarget, nativeEvent } = event;
  if ((key !== "Enter" && key !== "Escape") || shiftKey || nativeEvent.isComposing) return;
  event.preventDefault();
  const cell = currentTarget.closest("td");
  const below =
    cell?.parentElement?.nextElementSibling?.children[cell.cellIndex]?.querySelector<TextField>("input, textarea");
  if (key === "Enter" && below) below.focus();
  else currentTarget.blur();
}

export function DecisionText({ id, field, ref }: TextProps) {
  // All that is typed between entering the field and leaving it is undone in one step.
  const [enteredAt, setEnteredAt] = useState<number>();
  useEffect(() => (enteredAt === undefined ? undefined : holdOrder()), [enteredAt]);
  const isReceived = useIsReceived(id, field);
  const Control = field === "note" ? "textarea" : "input";
  return (
    <Control
      ref={ref}
      className={isReceived ? "decision received" : "decision"}
      dir="auto"
      rows={field === "note" ? 1 : undefined}
      list={field === "theme" ? THEME_NAMES : undefined}
      aria-label={`${FIELD_NAMES[field]} for topic ${id}`}
      placeholder={`Add a ${field}`}
      title={isReceived ? RECEIVED : field === "label" ? "Label this topic" : undefined}
      value={useDecision(id)[field] ?? ""}
      onChange={({ target }: ChangeEvent<TextField>) =>
        decide({ [id]: { [field]: target.value } }, { key: `${field} ${id} ${enteredAt}` })
      }
      onKeyDown={leaveOnKey}
      onFocus={({ timeStamp }: SyntheticEvent) => setEnteredAt(timeStamp)}
      onBlur={() => setEnteredAt(undefined)}
    />
  );
}

export function VerdictSelect({ id }: { id: number }) {
  const { verdict = "" } = useDecision(id);
  const isReceived = useIsReceived(id, "verdict");
  return (
    <select
      className={`decision verdict-${verdict || "none"}${isReceived ? " received" : ""}`}
      title={isReceived ? RECEIVED : undefined}
      aria-label={`Verdict for topic ${id}`}
      value={verdict}
      onChange={({ target }) => setVerdict(id, target.value as Verdict | "")}
    >
      <option value="">undecided</option>
      {VERDICTS.map((each) => (
        <option key={each}>{each}</option>
      ))}
    </select>
  );
}

export function StopButton({ word }: { word: string }) {
  const isStopped = useSession((session) => decisionsIn(session).stoplist.includes(word));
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
      onClick={() => setStopped([word], !isStopped)}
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
