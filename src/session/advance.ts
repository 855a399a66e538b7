// After every event, whatever it was: does the next thing that the session is waiting for.
import { settingKeys, settingsIn } from "../core/model/settings.ts";
import type { Intent } from "../core/study/arrival.ts";
import { setStudy } from "../core/study/changes.ts";
import { filesOfRun } from "../core/study/study.ts";
import { needsOf } from "./needs.ts";
import { hasSettings } from "./route.ts";
import { routedOther, routedRun, shownRun, sourceOf, visibleRun, waitingTexts } from "./select.ts";
import { abort, change, emit, navigate } from "./steps.ts";
import { startScoring } from "./scoring.ts";
import { startTrainings } from "./training.ts";
import type { Job, Session } from "./types.ts";

/** An address that names a stored run and no settings opens it with those that it had. */
function fillSettings(session: Session): Session {
  const placed = routedRun(session);
  const isFresh =
    placed && session.params.has("model") && session.shown?.run !== placed.run.id && !hasSettings(session.params);
  return isFresh ? navigate(session, settingKeys(placed.run.settings), "replace") : session;
}

/** A run appears only once its files are stored, so that a reload at that very moment finds them. */
function updateShown(session: Session): Session {
  const { shown, opened, unsaved, storage } = session;
  const placed = routedRun(session);
  const source = sourceOf(session);
  const isComing = needsOf(session).length > 0;
  const isSaving = !storage.hasFailed && unsaved.some(({ type }) => type === "put-files" || type === "set-corpus");
  const open = placed && opened.get(placed.run.id);
  if (open?.summary && (shown?.run === placed!.run.id || !isSaving)) {
    if (shown?.run === placed!.run.id)
      return shown.source === source || isComing ? session : { ...session, shown: { ...shown, source } };
    const { study, run } = placed!;
    const stack = study.id === shownRun(session)?.study.id ? {} : { undos: [], redos: [] };
    const next = { ...session, ...stack, shown: { run: run.id, source }, hasLeftovers: true };
    const isRemembered = (study.lastRun ?? study.runs[0].id) === run.id;
    return isRemembered ? next : change(next, [setStudy(study, { lastRun: run.id })]);
  }
  const stays = (isComing || open?.summary) && shownRun(session) && opened.get(shown!.run)?.summary;
  return !shown || stays ? session : { ...session, shown: undefined, hasLeftovers: true };
}

function start(session: Session, job: Job, need?: string): Session {
  const task = { id: session.lastTask + 1, job, need };
  return emit({ ...session, task, lastTask: task.id }, { type: "start", task, studies: session.studies });
}

function release(session: Session): Session {
  const needed = [shownRun(session), routedRun(session), routedOther(session)].filter((placed) => placed !== undefined);
  const opened = new Map([...session.opened].filter(([id]) => needed.some(({ run }) => run.id === id)));
  const used = needed.flatMap(filesOfRun);
  const files = [...used, ...(waitingTexts(session)?.files ?? [])].map(({ id }) => id);
  const models = [...opened.values()].map(({ handle }) => handle.model);
  return emit({ ...session, opened, hasLeftovers: false }, { type: "release", files, models });
}

/** The files that a question is about wait in the worker. A drop waits until the run before it is on the screen. */
function isHeldUp(session: Session): boolean {
  const isAppearing = session.storage.writing !== undefined && routedRun(session)?.run.id !== session.shown?.run;
  return isAppearing || session.questions.some((question) => question.kind === "placement" || question.waiting);
}

/** The scoring of runs may still use what the worker holds. */
function tidy(session: Session): Session {
  const isIdle =
    !session.task && !session.workerEnded && !session.scoring && session.holding === 0 && !isHeldUp(session);
  return isIdle && session.hasLeftovers ? release(session) : session;
}

function work(session: Session): Session {
  const needs = needsOf(session);
  const running = session.task?.need;
  if (running && !needs.some(({ name }) => name === running)) session = abort(session);
  if (session.task || session.workerEnded) return session;
  if (needs.length > 0) return start(session, needs[0].job, needs[0].name);
  if (isHeldUp(session)) return session;
  const [drop, ...drops] = session.drops;
  if (!drop) return session;
  const isDropped = drop.intent.purpose !== "trained";
  const isForOpenRun = isDropped && drop.intent.purpose !== "texts";
  const intent: Intent = session.params.get("view") === "texts" && isDropped ? { purpose: "texts" } : drop.intent;
  const visible = visibleRun(session)?.run.id;
  const current = isForOpenRun ? (drop.current ?? visible) : undefined;
  const joinBy = current && current === visible ? settingsIn(session.params).joinBy : undefined;
  return start({ ...session, drops }, { ...drop, intent, current, joinBy });
}

function save(session: Session): Session {
  const { storage, unsaved } = session;
  if (!storage.isDue || storage.writing !== undefined) return session;
  return emit(
    { ...session, storage: { ...storage, isDue: false, writing: unsaved.length } },
    { type: "sync", changes: unsaved },
  );
}

const STEPS = [fillSettings, updateShown, save, work, startScoring, startTrainings, tidy];

export const advance = (session: Session): Session =>
  session.stored ? STEPS.reduce((next, step) => step(next), session) : save(session);
