// The life cycle of the page, as one pure function. Its effects run at the edge, and come back as events.
import { SETTING_KEYS } from "../core/model/settings.ts";
import type { Notice, NoticeAction } from "../core/study/arrival.ts";
import type { RunId } from "../core/study/study.ts";
import { advance } from "./advance.ts";
import { answered, asked, dropped } from "./dropping.ts";
import { edited, stepThroughEdits, synced, syncFailed, undoNotice, userChange } from "./editing.ts";
import { repairEvent } from "./repairing.ts";
import { SOURCE_KEYS, sourceIn } from "./route.ts";
import { isTrained } from "./select.ts";
import { abort, navigate, notify } from "./steps.ts";
import { scoringEvent } from "./scoring.ts";
import { cancelled, finished, progressed } from "./tasks.ts";
import { showTexts, trainingEvent } from "./training.ts";
import type { Effect, OpenRun, Session, SessionEvent } from "./types.ts";

/** A notice belongs to the view in which it arose, and a failure to the route that had it. */
function moved(before: Session, after: Session): Session {
  const differs = (key: string): boolean => before.params.get(key) !== after.params.get(key);
  const isNewSource = sourceIn(before.params) !== sourceIn(after.params);
  return {
    ...after,
    notices: isNewSource || differs("view") ? [] : after.notices,
    triedNeeds: isNewSource || differs("with") || SETTING_KEYS.some(differs) ? [] : after.triedNeeds,
  };
}

/** Does what a button of a notice offers. */
function acted(before: Session, notice: Notice, action: NoticeAction): Session {
  const others = before.notices.filter((each) => each !== notice);
  const session = { ...before, notices: others };
  if ("trainOn" in action) return showTexts(session, action.trainOn);
  if ("use" in action) return asked(session, action.run, { kind: "held", files: action.use });
  const next = edited(session, { type: "edited", changes: action.changes, notice: action.done });
  return { ...next, notices: [...others, ...next.notices] };
}

function handle(session: Session, event: SessionEvent): Session {
  switch (event.type) {
    case "navigated":
      return moved(session, { ...session, params: new URLSearchParams(event.fragment.slice(1)) });
    case "go": {
      // Asking again for a source that has just failed tries it again.
      const asksAgain = SOURCE_KEYS.some((key) => key in event.changes);
      const fresh = asksAgain ? { ...session, triedNeeds: [], notices: [], workerEnded: undefined } : session;
      return moved(session, navigate(fresh, event.changes, event.how));
    }
    case "dropped":
      return dropped(session, event);
    case "asked":
      return asked(session, event.run, event.origin);
    case "texts-restored":
      return { ...session, texts: session.texts ?? event.texts };
    case "notice-acted":
      return acted(session, event.notice, event.action);
    case "placed":
    case "remedied":
    case "declined":
      return answered(session, event);
    case "cancelled":
      return cancelled(session);
    case "progressed":
      return progressed(session, event);
    case "finished":
      return finished(session, event);
    case "scoring-progressed":
    case "scoring-finished":
    case "scoring-cancelled":
    case "scoring-resumed":
      return scoringEvent(session, event);
    case "training-ordered":
    case "training-glimpsed":
    case "training-kept":
    case "training-stopped":
    case "training-cancelled":
    case "training-failed":
    case "training-finished":
      return trainingEvent(session, event);
    case "repair-ordered":
    case "repair-progressed":
    case "repair-ended":
      return repairEvent(session, event);
    case "texts-removed":
      return { ...session, texts: undefined, hasLeftovers: true };
    case "edited":
      return edited(session, event);
    case "changed":
      return userChange(session, event.changes);
    case "undo":
    case "redo":
      return stepThroughEdits(session, event.type);
    case "notice-undone":
      return undoNotice(session, event.notice);
    case "notified":
      return notify(session, event.notice);
    case "dismissed":
      return { ...session, notices: [] };
    case "holding":
      return { ...session, holding: session.holding + event.change, hasLeftovers: true };
    case "synced":
      return synced(session, event);
    case "sync-failed":
      return syncFailed(session);
    case "changed-elsewhere":
      return { ...session, storage: { ...session.storage, isDue: true } };
    case "worker-ended": {
      // The summaries stay on the screen. Their handles no longer fit, so the runs are opened again on resuming.
      const stale = [...session.opened].map(([id, run]): [RunId, OpenRun] => [
        id,
        { ...run, handle: { ...run.handle, model: "" } },
      ]);
      const drops = [session.task?.job, ...session.drops].filter(isTrained);
      return { ...abort(session), workerEnded: event.message, opened: new Map(stale), drops, questions: [] };
    }
    case "resumed":
      return { ...session, workerEnded: undefined, triedNeeds: [] };
  }
}

export function reduce(before: Session, event: SessionEvent): { session: Session; effects: Effect[] } {
  const { effects, ...session } = advance(handle(before, event));
  return { session: { ...session, effects: [] }, effects };
}
