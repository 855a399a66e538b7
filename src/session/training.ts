// The runs that are being trained. They go on beside the one task, and each arrives like a drop when it is done.

import type { Sampling } from "../core/model/training.ts";
import type { Notice } from "../core/study/arrival.ts";
import { setStudy } from "../core/study/changes.ts";
import { studyName } from "../core/study/naming.ts";
import { corpusOf, filesKey, findRun, type PlacedRun, type RunId, type StudyFile } from "../core/study/study.ts";
import { counted } from "../core/text/counts.ts";
import { userChange } from "./editing.ts";
import { progressAfter } from "./progress.ts";
import { FRESH_ROUTE, routeToRun } from "./route.ts";
import { isTrained, visibleRun, waitingTexts } from "./select.ts";
import { emit, navigate, notify, queued } from "./steps.ts";
import type { RunInTraining, TrainingEvent, TrainingOrder, TrainingSource } from "./trainingOrders.ts";
import type { ArrivalJob, Session } from "./types.ts";

/** Whether leaving the page now would lose a run. */
export const hasUnkeptTraining = ({ trainings, drops, task }: Session): boolean =>
  trainings.some(({ isKept, stage }) => !isKept || stage === "stopping") || [...drops, task?.job].some(isTrained);

/** What the name of a run that was trained here says of its tokens. */
const tokensIn = (name = ""): string | undefined =>
  /^\d+ topics, seed \d+, (.*?)(, stopped at [\d,]+)?( \(\d+\))?$/.exec(name)?.[1].replace(/^stopped at .*/, "");

function traitsOf({ studies, texts }: Session, source: TrainingSource): (string | false | undefined)[] {
  if (source.kind === "state") {
    const stopped = source.stoplist.length > 0 && counted(source.stoplist.length, "stop word");
    return [tokensIn(findRun(studies, source.run)?.run.name), stopped];
  }
  const { from, leftOut = [] } = source;
  const { passageWords } = source.preparation;
  const earlier = findRun(studies, from);
  const recipe = earlier && corpusOf(earlier)?.recipe;
  const cut =
    earlier &&
    recipe?.passageWords !== passageWords &&
    (passageWords > 0 ? `passages of ${passageWords.toLocaleString("en-US")}` : "whole texts");
  const traits = [cut, leftOut.length > 0 && `${counted(leftOut.length, "text")} left out`].filter(Boolean);
  return earlier && traits.length === 0 && !texts?.isTrained ? ["revised corpus"] : traits;
}

const nameOf = (session: Session, { topics, seed }: Sampling, source: TrainingSource): string =>
  [counted(topics, "topic"), `seed ${seed}`, ...traitsOf(session, source)].filter(Boolean).join(", ");

function ordered(session: Session, order: TrainingOrder): Session {
  const { source, names } = order;
  const added = order.samplings.map((sampling, index): RunInTraining => ({
    id: session.lastTraining + index + 1,
    name: "key" in source ? names![index] : nameOf(session, sampling, source),
    order,
    sampling,
    stage: "waiting",
    curve: [],
    words: [],
  }));
  const next = {
    ...session,
    trainings: [...session.trainings, ...added],
    lastTraining: added.at(-1)!.id,
    notices: names ? session.notices : [],
  };
  return emit(next, { type: "gather-tokens", order, runs: added });
}

const updated = (session: Session, run: RunInTraining, fields: Partial<RunInTraining>): Session => ({
  ...session,
  trainings: session.trainings.map((each) => (each === run ? { ...run, ...fields } : each)),
});

const ended = (session: Session, run: RunInTraining): Session => ({
  ...session,
  trainings: session.trainings.filter((each) => each !== run),
});

function arrive(
  session: Session,
  run: RunInTraining,
  { sources, stoppedAt, ending }: TrainingEvent & { type: "training-finished" },
): Session {
  const { order } = run;
  const { source } = order;
  const name = stoppedAt ? `${run.name}, stopped at ${stoppedAt.toLocaleString("en-US")}` : run.name;
  const paths = source.kind === "texts" ? source.files.map((file) => file.name) : [];
  const study = paths.length > 0 ? studyName(paths, run.progress!.shownAt) : undefined;
  const job: ArrivalJob = {
    kind: "arrive",
    origin: { kind: "sources", sources, names: { run: name, study } },
    intent: { purpose: "trained", study: source.study, parent: source.kind === "state" ? source.run : undefined },
    order,
    ending,
  };
  return queued(session, job);
}

export function trainingEvent(session: Session, event: TrainingEvent): Session {
  if (event.type === "training-ordered") return ordered(session, event.order);
  const run = session.trainings.find(({ id }) => id === event.id);
  if (!run) return session;
  switch (event.type) {
    case "training-glimpsed": {
      const { words, ...point } = event.glimpse;
      const progress = progressAfter(run.progress, { ...event, label: run.name });
      return updated(session, run, {
        words,
        curve: [...run.curve, point],
        progress,
        firstShare: run.firstShare ?? event.share,
      });
    }
    case "training-kept":
      return updated(session, run, { isKept: event.isKept });
    case "training-stopped":
      return emit(updated(session, run, { stage: "stopping" }), { type: "stop-training", run });
    case "training-cancelled":
      return emit(ended(session, run), { type: "cancel-training", run });
    case "training-failed":
      return notify(ended(session, run), { tone: "error", text: `“${run.name}” was not trained. ${event.message}` });
    case "training-finished":
      return arrive(ended(session, run), run, event);
  }
}

export function startTrainings(session: Session): Session {
  const run = session.trainings.find(({ stage }) => stage === "waiting");
  const running = session.trainings.filter(({ stage }) => stage !== "waiting").length;
  if (!run || running >= run.order.atOnce) return session;
  const among = Math.min(session.trainings.length, run.order.atOnce);
  return startTrainings(emit(updated(session, run, { stage: "training" }), { type: "train", run, among }));
}

/** Only a user who is watching the training is taken to its result. Anyone else is offered the way there. */
export function showTrained(
  before: Session,
  { order, ending }: ArrivalJob,
  { study, run }: PlacedRun,
  isNew: boolean,
): Session {
  const { source, opens } = order!;
  // More runs on the form's texts belong with this one.
  const { texts } = before;
  const isOfForm = source.kind === "texts" && texts && filesKey(texts.files) === filesKey(source.files);
  const linked = isOfForm ? { ...before, texts: { ...texts, from: run.id, isTrained: true } } : before;
  const session = userChange(linked, [setStudy(study, { hasNewWork: true })]);
  const from = source.kind === "state" ? source.run : source.from;
  const parent = from === run.id ? undefined : findRun(session.studies, from);
  const route = {
    ...FRESH_ROUTE,
    ...routeToRun(opens === "runs" || opens === "sizes" ? (parent?.run ?? run) : run),
    ...(opens === "compare" ? parent && { view: opens, with: parent.run.id } : { view: opens }),
  };
  const isWatching = ["train", "texts"].includes(session.params.get("view") ?? "");
  const isLast = session.trainings.length === 0 && !session.drops.some(isTrained);
  const isTakenThere = isWatching && isLast;
  const earlier = session.notices.find(({ trained }) => trained?.study === study.id);
  const lines = [...(earlier?.trained?.lines ?? []), `“${run.name}” is trained. ${ending ?? ""}`.trim()];
  const notice: Notice = {
    tone: "plain",
    text: earlier
      ? `${counted(lines.length, "run")} are trained, and in the study “${study.name}”.`
      : `“${run.name}” is trained, and in the study “${study.name}”. ${ending ?? ""}`.trim(),
    trained: { study: study.id, lines },
    offer: isTakenThere ? undefined : { name: opens === "compare" ? "Compare" : "Show", route },
  };
  const isNews = isTakenThere ? (ending ?? earlier) : isNew;
  const told = isNews
    ? { ...session, notices: [...session.notices.filter((each) => each !== earlier), notice] }
    : session;
  return isTakenThere ? navigate(told, route, "push") : told;
}

/** The open run if it was trained on texts here, and else the latest whose study was named after the same folder or file. */
function runWithTexts(session: Session, files: StudyFile[]): RunId | undefined {
  const paths = files.map((file) => file.name);
  const name = studyName(paths, 0);
  const open = visibleRun(session);
  return (
    (open && corpusOf(open)?.recipe && open.run) ??
    session.studies.findLast((study) => study.name === name)?.runs.at(-1)
  )?.id;
}

/** Files that come while the form is open are added to those that it has. */
export function showTexts(session: Session, files: StudyFile[], revises?: RunId): Session {
  const waiting = waitingTexts(session);
  // A file that comes again with other content is a correction.
  const names = new Set(files.map(({ name }) => name));
  const ids = new Set(files.map(({ id }) => id));
  const held = (waiting?.files ?? []).filter(({ id, name }) => !ids.has(id) && !names.has(name));
  const from = revises ?? waiting?.from ?? runWithTexts(session, files);
  const texts = { files: [...held, ...files], from };
  return navigate({ ...session, texts }, { ...FRESH_ROUTE, view: "texts" }, "push");
}
