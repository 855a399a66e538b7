// The survey of the open study. It goes on beside the one task, so that the runs stay usable meanwhile.
import { memo } from "../core/model/memo.ts";
import type { Member, Survey } from "../core/model/survey.ts";
import { LINK_NAME } from "../core/stored/marks.ts";
import { filesKey, type PlacedRun, type Run, type Study, type StudyFile } from "../core/study/study.ts";
import { hash } from "../core/text/hash.ts";
import { progressAfter } from "./progress.ts";
import { isStudyView } from "./route.ts";
import { modelKey, visibleRun } from "./select.ts";
import { emit, notify } from "./steps.ts";
import type { Session, SessionEvent } from "./types.ts";

/** Every run is scored on the usual number of top words, so that they compare. A state needs no texts for that. */
export function asSurveyed({ study, run }: PlacedRun): PlacedRun {
  const { alpha, beta, estimate } = run.settings;
  const hasState = run.files.some(({ kind }) => kind === "state");
  return { study, run: { ...run, corpus: hasState ? undefined : run.corpus, settings: { alpha, beta, estimate } } };
}

/** A link holds too little of a run to compare it again. It shows what its sender's survey found. */
const isComparable = ({ files }: Run): boolean => files.some(({ source }) => source.name !== LINK_NAME);

/** The later of two files prevails, so their order counts, but not the time at which they came. */
const contentsOf = (files: StudyFile[]): string[] =>
  files.toSorted((a, b) => a.added - b.added).map(({ id, isChecked }) => `${id} ${isChecked}`);

export const membersOf = (study: Study): Member[] =>
  study.runs.filter(isComparable).map((each) => {
    const { run } = asSurveyed({ study, run: each });
    const key = hash(JSON.stringify([run.id, contentsOf(run.files), run.corpus ?? [], run.settings]));
    return { id: run.id, name: run.name, key };
  });

/** A file that is dropped again changes it too, since the browser may have lacked that file. */
export const surveyKey = memo((study: Study): string =>
  hash(JSON.stringify([membersOf(study), study.runs.map(({ files }) => filesKey(files))])),
);

/** The survey of a run's study as it now stands. */
export const surveyOf = ({ surveyed }: Pick<Session, "surveyed">, { study, run }: PlacedRun): Survey | undefined =>
  surveyed?.key === surveyKey(study) && isComparable(run) ? surveyed.survey : undefined;

/** A model is opened again once its study's survey is in. */
export const surveyedKey = (session: Pick<Session, "surveyed">, placed: PlacedRun): string =>
  modelKey(placed) + (surveyOf(session, placed) ? ` ${surveyKey(placed.study)}` : "");

/** Stability shows in every view. The rest of a survey is needed only where the runs are shown, or written up, together. */
function wantedStudy(session: Session): Study | undefined {
  const study = visibleRun(session)?.study;
  const runs = study?.runs.filter(isComparable) ?? [];
  if (!study || runs.length < 2 || session.surveyed?.key === surveyKey(study)) return;
  const hasSeeds = new Set(runs.map(({ topics }) => topics)).size < runs.length;
  const wasWanted = session.surveying?.key === surveyKey(study);
  const isOfAllRuns = isStudyView(session.params) || session.params.get("view") === "writeup";
  return hasSeeds || wasWanted || isOfAllRuns ? study : undefined;
}

const stop = (session: Session): Session =>
  emit({ ...session, surveying: undefined, hasLeftovers: true }, { type: "stop-survey" });

export function survey(before: Session): Session {
  const study = wantedStudy(before);
  const key = study && surveyKey(study);
  const session = before.surveying && before.surveying.key !== key ? stop(before) : before;
  // More runs may be on their way.
  if (!study || session.surveying || session.task || session.drops.length > 0) return session;
  return emit({ ...session, surveying: { key: key! } }, { type: "survey", key: key!, study });
}

export function surveyEvent(session: Session, event: SessionEvent & { type: `survey-${string}` }): Session {
  const { surveying } = session;
  if (event.type === "survey-resumed") return { ...session, surveyed: undefined };
  if (!surveying) return session;
  const { key } = surveying;
  if (event.type === "survey-cancelled") return stop({ ...session, surveyed: { key } });
  if (event.key !== key) return session;
  if (event.type === "survey-progressed")
    return { ...session, surveying: { key, progress: progressAfter(surveying.progress, event) } };
  const next = { ...session, hasLeftovers: true, surveying: undefined, surveyed: { key, survey: event.survey } };
  return event.failure
    ? notify(next, { tone: "error", text: `The runs could not be compared. ${event.failure}` })
    : next;
}
