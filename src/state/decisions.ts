import type { Decisions, TopicEdits } from "../core/model/decisions.ts";
import { shownDecisions } from "../core/study/codings.ts";
import { idsOf } from "../core/study/study.ts";
import { shownRun } from "../session/select.ts";
import type { Session } from "../session/types.ts";
import { dispatch, useSession } from "./session.ts";
import { edit, placedRun } from "./study.ts";

export const decisionsIn = (session: Session): Decisions => shownDecisions(shownRun(session)!);

export const useDecisions = (): Decisions => useSession(decisionsIn);

/** Edits in a row with the same key are undone together. */
export function decide(topics: TopicEdits, { key }: { key?: string } = {}): void {
  dispatch({ type: "edited", key, changes: [{ ...idsOf(placedRun()), type: "decide", topics }] });
}

export const setStopped = (words: string[], isStopped: boolean): void =>
  edit([{ type: "stop", study: placedRun().study.id, words: words.map((word) => [word, isStopped]) }]);

/** Returns the ids of the open run's topics that it changed. */
export function undoOrRedo(direction: "undo" | "redo"): string[] {
  const session = useSession.getState();
  const { changes = [] } = session[direction === "undo" ? "undos" : "redos"].at(-1) ?? {};
  dispatch({ type: direction });
  return changes.flatMap((change) =>
    change.type === "decide" && change.run === session.shown?.run ? Object.keys(change.topics) : [],
  );
}
