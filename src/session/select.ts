import { memo } from "../core/model/memo.ts";
import { allRuns, filesKey, findRun, type PlacedRun, type StudyFile } from "../core/study/study.ts";
import { hash } from "../core/text/hash.ts";
import { EMBEDDED, sourceIn } from "./route.ts";
import type { WaitingTexts } from "./trainingOrders.ts";
import type { ArrivalJob, Job, Session } from "./types.ts";

/** What the route calls the run that it shows. An exported page has its own when the route names none. */
export const sourceOf = ({ params, isExported }: Session): string => sourceIn(params) || (isExported ? EMBEDDED : "");

/** By its id or, as in the addresses of version 1, by a fingerprint. */
function runNamed({ studies, aliases }: Session, name: string | null): PlacedRun | undefined {
  if (name === null) return;
  return (
    findRun(studies, aliases.get(name) ?? name) ?? allRuns(studies).find(({ run }) => run.fingerprints.includes(name))
  );
}

/** Where an address gives several runs, `run` has the fingerprint of one. */
export function routedRun(session: Session): PlacedRun | undefined {
  const { params } = session;
  const placed = runNamed(session, params.get("model") ?? sourceOf(session));
  if (!placed || params.has("model") || !params.has("run")) return placed;
  const run = placed.study.runs.find(({ fingerprints }) => fingerprints.includes(params.get("run")!));
  return run ? { study: placed.study, run } : placed;
}

export const routedOther = (session: Session): PlacedRun | undefined => runNamed(session, session.params.get("with"));

export const shownRun = ({ studies, shown }: Session): PlacedRun | undefined => findRun(studies, shown?.run);

/** The run that the user is looking at. There is none on the start screen, or while texts are prepared. */
export const visibleRun = (session: Session): PlacedRun | undefined =>
  ["start", "texts"].includes(session.params.get("view") ?? "") ? undefined : shownRun(session);

/** The run that it is compared with, once that is open. */
export function comparedRun(session: Session): PlacedRun | undefined {
  const other = routedOther(session);
  return other && other.run.id !== session.shown?.run && session.opened.get(other.run.id)?.summary ? other : undefined;
}

const sourcesKey = memo((files: StudyFile[]): string => hash(files.map(({ source }) => source.id).join()));

/** It changes whenever the run's files or its corpus do, or a file that the browser lacked comes again. */
export const modelKey = ({ study, run }: PlacedRun): string =>
  `${run.id} ${filesKey(run.files)} ${run.corpus} ${run.corpus && sourcesKey(study.files)}`;

export const isBusy = ({ stored, task, drops, storage, questions }: Session): boolean =>
  !stored || task !== undefined || storage.writing !== undefined || (drops.length > 0 && questions.length === 0);

/** The texts of the form that is on the screen. */
export const waitingTexts = ({ params, texts }: Session): WaitingTexts | undefined =>
  params.get("view") === "texts" ? texts : undefined;

export const isTrained = (job: Job | undefined): job is ArrivalJob =>
  job?.kind === "arrive" && job.intent.purpose === "trained";
