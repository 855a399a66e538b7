import type { Notice, NoticeAction } from "../core/study/arrival.ts";
import { applyChanges, inverseOf, type Change } from "../core/study/changes.ts";
import { findRun } from "../core/study/study.ts";
import { FRESH_ROUTE, routeToRun, SOURCE_KEYS, without } from "./route.ts";
import { routedOther, routedRun } from "./select.ts";
import { change, emit, navigate } from "./steps.ts";
import type { Session, SessionEvent } from "./types.ts";

const includes = (changes: Change[], ...types: Change["type"][]): boolean =>
  changes.some(({ type }) => types.includes(type));

/** The route must not name what the user has removed, or it would come back with the next reload. */
function leaveRemoved(before: Session, after: Session, changes: Change[]): Session {
  const was = routedRun(before);
  if (routedOther(before) && !routedOther(after)) after = navigate(after, { with: undefined }, "replace");
  if (!was) return after;
  if (!routedRun(after)) {
    const [sibling] = after.studies.find(({ id }) => id === was.study.id)?.runs ?? [];
    const next = sibling ? { ...routeToRun(sibling), with: undefined } : { ...FRESH_ROUTE, view: "start" };
    return navigate(after, next, "replace");
  }
  if (includes(changes, "remove-coding")) after = navigate(after, { labels: undefined }, "replace");
  return includes(changes, "remove-files", "set-corpus")
    ? navigate(after, { ...without(SOURCE_KEYS), model: was.run.id }, "replace")
    : after;
}

/** Taking back a run that has been labelled since, in any tab, would take that work with it. */
function withdrawUndos(session: Session): Session {
  const losesWork = (undone: Change): boolean =>
    undone.type === "remove-run" && Object.keys(findRun(session.studies, undone.run)?.run.own ?? {}).length > 0;
  if (!session.notices.some(({ undo }) => undo?.some(losesWork))) return session;
  return {
    ...session,
    notices: session.notices.map((notice) => (notice.undo?.some(losesWork) ? { ...notice, undo: undefined } : notice)),
  };
}

/** Verdicts that were given in sight of another's cannot be made independent by hiding those afterwards. */
function withdrawSealing(session: Session): Session {
  const seals = (action: NoticeAction): boolean =>
    "changes" in action && action.changes.some((each) => each.type === "put-coding" && each.coding.isSealed);
  if (!session.notices.some(({ actions }) => actions?.some(seals))) return session;
  const notices = session.notices.map((notice) => ({
    ...notice,
    actions: notice.actions?.filter((each) => !seals(each)),
  }));
  return { ...session, notices };
}

export function userChange(session: Session, changes: Change[]): Session {
  let next = leaveRemoved(session, change(session, changes), changes);
  if (!includes(changes, "decide", "stop")) return next;
  next = withdrawSealing(withdrawUndos(next));
  return next.storage.hasAskedToPersist
    ? next
    : emit({ ...next, storage: { ...next.storage, hasAskedToPersist: true } }, { type: "persist" });
}

export function edited(session: Session, { changes, key, notice }: SessionEvent & { type: "edited" }): Session {
  const undo = inverseOf(session.studies, changes);
  const continues = key !== undefined && session.undos.at(-1)?.key === key;
  const undos = continues ? session.undos : [...session.undos, { changes: undo, key }];
  const next = { ...userChange(session, changes), undos, redos: [] };
  return notice ? { ...next, notices: [{ tone: "plain", text: notice, undo }] } : next;
}

export function stepThroughEdits(session: Session, direction: "undo" | "redo"): Session {
  const from = direction === "undo" ? "undos" : "redos";
  const to = direction === "undo" ? "redos" : "undos";
  const step = session[from].at(-1);
  if (!step) return session;
  const onScreen = [session.shown?.run, routedOther(session)?.run.id];
  const elsewhere = step.changes.flatMap((each) =>
    each.type === "decide" && !onScreen.includes(each.run) ? (findRun(session.studies, each.run) ?? []) : [],
  );
  const told = elsewhere.map(({ run }): Notice => ({
    tone: "plain",
    text: `That changed a decision in the run “${run.name}”.`,
    undo: inverseOf(session.studies, step.changes),
  }));
  return {
    ...userChange(session, step.changes),
    [from]: session[from].slice(0, -1),
    [to]: [...session[to], { changes: inverseOf(session.studies, step.changes) }],
    notices: [...session.notices.filter(({ undo }) => undo !== step.changes), ...told],
  };
}

/** A notice's own Undo. It can itself be undone, like any edit. */
export function undoNotice(session: Session, notice: Notice): Session {
  const { undo: changes = [] } = notice;
  if (changes === session.undos.at(-1)?.changes) return stepThroughEdits(session, "undo");
  const next = edited(session, { type: "edited", changes });
  return { ...next, notices: next.notices.filter(({ text }) => text !== notice.text) };
}

export function synced(session: Session, { studies }: SessionEvent & { type: "synced" }): Session {
  const unsaved = session.unsaved.slice(session.storage.writing);
  const storage = { ...session.storage, writing: undefined, hasFailed: false };
  return withdrawUndos({ ...session, stored: studies, unsaved, studies: applyChanges(studies, unsaved), storage });
}

/** The changes stay, and are tried again with the next. */
export const syncFailed = (session: Session): Session => ({
  ...session,
  stored: session.stored ?? [],
  storage: { ...session.storage, writing: undefined, hasFailed: true },
});
