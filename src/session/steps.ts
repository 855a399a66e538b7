// The small steps that the handlers of events are made of. Each gives a new session.
import { settingKeys } from "../core/model/settings.ts";
import type { Notice } from "../core/study/arrival.ts";
import { applyChanges, type Change } from "../core/study/changes.ts";
import { changedParams, EMBEDDED, fragmentOf, sourceChanges, type Changes, type HistoryStep } from "./route.ts";
import { comparedRun, sourceOf } from "./select.ts";
import type { ArrivalJob, Effect, Session } from "./types.ts";

export const emit = (session: Session, effect: Effect): Session => ({
  ...session,
  effects: [...session.effects, effect],
});

export const notify = (session: Session, ...notices: Notice[]): Session => ({
  ...session,
  notices: [...session.notices, ...notices],
});

export const queued = (session: Session, job: ArrivalJob): Session => ({ ...session, drops: [...session.drops, job] });

export function navigate(session: Session, changes: Changes, how: HistoryStep): Session {
  const params = changedParams(session.params, changes);
  const fragment = fragmentOf(params);
  if (fragment === fragmentOf(session.params)) return session;
  return emit(
    { ...session, params },
    { type: "navigate", fragment, how, isNewView: "view" in changes && how === "push" },
  );
}

/** Shows changes at once. They are saved in their turn. */
export const change = (session: Session, changes: Change[]): Session =>
  changes.length === 0
    ? session
    : {
        ...session,
        unsaved: [...session.unsaved, ...changes],
        studies: applyChanges(session.studies, changes),
        storage: { ...session.storage, isDue: true },
      };

export const abort = (session: Session): Session =>
  session.task ? emit({ ...session, task: undefined, hasLeftovers: true }, { type: "abort" }) : session;

/** After a load that failed or was cancelled, the route names what is on the screen again. */
export function restoreRoute(session: Session): Session {
  const { shown, opened } = session;
  if (!shown) return session;
  if (sourceOf(session) === shown.source)
    return comparedRun(session) ? session : navigate(session, { with: undefined }, "replace");
  const source = sourceChanges(shown.source === EMBEDDED ? "" : shown.source);
  return navigate(
    session,
    { ...source, ...settingKeys(opened.get(shown.run)?.handle.settings ?? {}), labels: undefined },
    "replace",
  );
}
