// The scoring of the open study's runs. It goes on beside the one task, so that the runs stay usable meanwhile.
import { memo } from "../core/model/memo.ts";
import type { Member, ScoredRuns } from "../core/model/scoredRuns.ts";
import { LINK_NAME } from "../core/stored/marks.ts";
import { filesKey, type PlacedRun, type Run, type Study, type StudyFile } from "../core/study/study.ts";
import { hash } from "../core/text/hash.ts";
import { progressAfter } from "./progress.ts";
import { isStudyView } from "./route.ts";
import { modelKey, visibleRun } from "./select.ts";
import { emit, notify } from "./steps.ts";
import type { Session, SessionEvent } from "./types.ts";

/** Every run is scored on the usual number of top words, so that they compare. A state needs no texts for that. */
export function asScored({ study, run }: PlacedRun): PlacedRun {
  const { alpha, beta, estimate } = run.settings;
  const hasState = run.files.some(({ kind }) => kind === "state");
  return { study, run: { ...run, corpus: hasState ? undefined : run.corpus, settings: { alpha, beta, estimate } } };
}

/** A link holds too little of a run to compare it again. It shows what its sender's scoring found. */
const isComparable = ({ files }: Run): boolean => files.some(({ source }) => source.name !== LINK_NAME);

/** The later of two files prevails, so their order counts, but not the time at which they came. */
const contentsOf = (files: StudyFile[]): string[] =>
  files.toSorted((a, b) => a.added - b.added).map(({ id, isChecked }) => `${id} ${isChecked}`);

export const membersOf = (study: Study): Member[] =>
  study.runs.filter(isComparable).map((each) => {
    const { run } = asScored({ study, run: each });
    const key = hash(JSON.stringify([run.id, contentsOf(run.files), run.corpus ?? [], run.settings]));
    return { id: run.id, name: run.name, key };
  });

/** A file that is dropped again changes it too, since the browser may have lacked that file. */
export const scoringKey = memo((study: Study): string =>
  hash(JSON.stringify([membersOf(study), study.runs.map(({ files }) => filesKey(files))])),
);

/** The scored runs of a run's study as it now stands. */
export const scoredRunsOf = ({ scored }: Pick<Session, "scored">, { study, run }: PlacedRun): ScoredRuns | undefined =>
  scored?.key === scoringKey(study) && isComparable(run) ? scored.scoredRuns : undefined;

/** A model is opened again once its study's runs are scored. */
export const scoredKey = (session: Pick<Session, "scored">, placed: PlacedRun): string =>
  modelKey(placed) + (scoredRunsOf(session, placed) ? ` ${scoringKey(placed.study)}` : "");

/** Stability shows in every view. The rest of the scoring is needed only where the runs are shown, or written up, together. */
function wantedStudy(session: Session): Study | undefined {
  const study = visibleRun(session)?.study;
  const runs = study?.runs.filter(isComparable) ?? [];
  if (!study || runs.length < 2 || session.scored?.key === scoringKey(study)) return;
  const hasSeeds = new Set(runs.map(({ topics }) => topics)).size < runs.length;
  const wasWanted = session.scoring?.key === scoringKey(study);
  const isOfAllRuns = isStudyView(session.params) || session.params.get("view") === "writeup";
  return hasSeeds || wasWanted || isOfAllRuns ? study : undefined;
}

const stop = (session: Session): Session =>
  emit({ ...session, scoring: undefined, hasLeftovers: true }, { type: "stop-scoring" });

export function startScoring(before: Session): Session {
  const study = wantedStudy(before);
  const key = study && scoringKey(study);
  const session = before.scoring && before.scoring.key !== key ? stop(before) : before;
  // More runs may be on their way.
  if (!study || session.scoring || session.task || session.drops.length > 0) return session;
  return emit({ ...session, scoring: { key: key! } }, { type: "score-runs", key: key!, study });
}

export function scoringEvent(session: Session, event: SessionEvent & { type: `scoring-${string}` }): Session {
  const { scoring } = session;
  if (event.type === "scoring-resumed") return { ...session, scored: undefined };
  if (!scoring) return session;
  const { key } = scoring;
  if (event.type === "scoring-cancelled") return stop({ ...session, scored: { key } });
  if (event.key !== key) return session;
  if (event.type === "scoring-progressed")
    return { ...session, scoring: { key, progress: progressAfter(scoring.progress, event) } };
  const next = { ...session, hasLeftovers: true, scoring: undefined, scored: { key, scoredRuns: event.scoredRuns } };
  return event.failure
    ? notify(next, { tone: "error", text: `The runs could not be compared. ${event.failure}` })
    : next;
}
