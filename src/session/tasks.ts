import { settingKeys, type Settings } from "../core/model/settings.ts";
import { setRun, type Change } from "../core/study/changes.ts";
import { receive, receiveExcerpt } from "../core/study/codings.ts";
import { findRun, type PlacedRun, type Run } from "../core/study/study.ts";
import { examined } from "./arriving.ts";
import { progressAfter } from "./progress.ts";
import { isTrained, routedRun, sourceOf } from "./select.ts";
import { abort, change, navigate, notify, restoreRoute } from "./steps.ts";
import type { OpenJob, OpenRun, Session, SessionEvent, Task } from "./types.ts";

/** Only what the user has just changed is stored, so that a link's settings do not replace their own. */
function rememberSettings(session: Session, placed: PlacedRun, before: Settings, after: Settings): Session {
  const keys = [...Object.keys(before), ...Object.keys(after)] as (keyof Settings)[];
  const changed = keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  if (changed.length === 0) return session;
  const settings = { ...placed.run.settings, ...Object.fromEntries(changed.map((key) => [key, after[key]])) };
  return change(session, [setRun(placed, { settings })]);
}

/** Unlike a link's other settings, blindness lasts. Its sender, who may open it to check it, is not blinded. */
function rememberBlindness(session: Session, { study, run }: PlacedRun): Session {
  if (run.settings.isBlind || run.awaitsCoder) return session;
  const blinded = (run: Run): Change => setRun({ study, run }, { settings: { ...run.settings, isBlind: true } });
  return change(session, study.runs.map(blinded));
}

function opened(session: Session, { run: id }: OpenJob, run: OpenRun): Session {
  const before = session.opened.get(id);
  const placed = findRun(session.studies, id);
  const next = { ...session, opened: new Map(session.opened).set(id, run) };
  const isAdjusted = placed && before && session.shown?.run === id && session.shown.source === sourceOf(session);
  if (isAdjusted) return rememberSettings(next, placed, before.handle.settings, run.handle.settings);
  return placed && run.handle.settings.isBlind ? rememberBlindness(next, placed) : next;
}

/** Settings that cannot be used give way to the last that could, or to the defaults. */
function withWorkingSettings(session: Session, { run: id, handle }: OpenJob): Session {
  const before = session.opened.get(id)?.handle;
  const placed = findRun(session.studies, id);
  const working =
    before?.model === handle.model
      ? before.settings
      : { ...handle.settings, topWords: undefined, alpha: undefined, estimate: undefined };
  const isStored =
    placed && JSON.stringify(settingKeys(placed.run.settings)) === JSON.stringify(settingKeys(handle.settings));
  const next = isStored ? rememberSettings(session, placed, handle.settings, working) : session;
  return id === routedRun(next)?.run.id ? navigate(next, settingKeys(working), "replace") : next;
}

const markTried = (session: Session, { need }: Task): Session =>
  need ? { ...session, triedNeeds: [...session.triedNeeds, need] } : session;

export function finished(before: Session, { task: id, result }: SessionEvent & { type: "finished" }): Session {
  const { task } = before;
  if (task?.id !== id) return before;
  const { job } = task;
  const session = { ...before, task: undefined, hasLeftovers: true };
  if (result.type === "opened" && job.kind === "open") return opened(session, job, result.run);
  const next = markTried(session, task);
  // What is wrong with the file is told when the whole drop is read.
  const isPlain = result.type === "examined" && result.arrival.runs.length === 1 && result.arrival.skipped.length === 0;
  if (job.kind === "arrive" && job.isHeadStart && !isPlain) return next;
  if (result.type === "examined" && job.kind === "arrive") return examined(next, job, result.arrival);
  if (result.type === "codings-read" && job.kind === "codings") {
    const placed = findRun(next.studies, job.run);
    return placed ? change(next, (result.isExcerpt ? receiveExcerpt : receive)(placed, result.codings)) : next;
  }
  if (result.type !== "failed") return next;
  const told = notify(next, { tone: "error", text: result.message });
  if (job.kind === "open" && result.isOfSettings) return withWorkingSettings(told, job);
  return task.need && job.kind !== "codings" ? restoreRoute(told) : told;
}

export function cancelled(session: Session): Session {
  const { task } = session;
  if (isTrained(task?.job)) return session;
  const next = { ...abort(session), drops: session.drops.filter(isTrained) };
  return task?.need ? restoreRoute(markTried(next, task)) : next;
}

export function progressed(session: Session, event: SessionEvent & { type: "progressed" }): Session {
  const { task } = session;
  if (task?.id !== event.task) return session;
  return { ...session, task: { ...task, progress: progressAfter(task.progress, event) } };
}
