// Scores a study's runs on threads of its own, one run at a time.
import { range } from "d3";
import type { Findings, Member, RunResults, ScoredRuns } from "../../core/model/scoredRuns.ts";
import { readFindings, writeFindings } from "../../core/stored/findings.ts";
import { filesOfRun, type Study, type StudyId } from "../../core/study/study.ts";
import { scoreRuns } from "../../core/study/scoreRuns.ts";
import { asScored, membersOf } from "../scoring.ts";
import { FileLoader } from "./fileLoader.ts";
import type { Ports, Watch } from "./ports.ts";

interface Scoring {
  ports: Ports;
  blobs: Map<string, Blob>;
  /** What this tab has found so far, stored or not. */
  findings: Map<StudyId, Findings>;
  watch: Watch;
  /** Some runs are left out, so what is found must not take the place of what is stored. */
  isOfSome?: boolean;
}

/** With fewer runs, a second thread is not worth its memory. */
const FEWEST_FOR_TWO_THREADS = 8;

export async function scoreStudy(
  study: Study,
  { ports, blobs, findings, watch, isOfSome }: Scoring,
): Promise<ScoredRuns> {
  const { signal, show } = watch;
  if (!findings.has(study.id)) findings.set(study.id, readFindings(await ports.storage.findings(study.id)));
  const threads = range(study.runs.length < FEWEST_FOR_TWO_THREADS ? 1 : 2).map(() => ports.moreWorkers());
  let hasScored = false;
  let turn = 0;

  async function hold({ id, key }: Member): Promise<RunResults | string> {
    // Scoring cannot take turns, so it would hold up a comparison that the user is waiting for.
    await ports.engine("whenAnswered");
    const placed = asScored({ study, run: study.runs.find((run) => run.id === id)! });
    // Runs that were just dropped are still with the views' worker, and scoring them there spares reading them again.
    const isAtHand = (await ports.engine("lacking", filesOfRun(placed))).length === 0;
    const workers = isAtHand ? ports : { ...ports, ...threads[0] };
    const handle = { model: key, settings: placed.run.settings };
    signal.throwIfAborted();
    const result = await new FileLoader(workers, blobs)
      .open(placed, handle, { signal, show() {} })
      .catch((error: Error) => {
        signal.throwIfAborted();
        return { type: "failed" as const, message: error.message };
      });
    if (result.type === "failed") return result.message;
    if (result.type !== "opened" || result.run.missing.length > 0)
      return "This browser lacks some of its files. Drop them again.";
    const { results, slim } = await workers.engine("score", handle);
    signal.throwIfAborted();
    const shared = study.files.map((file) => file.id);
    if (!isAtHand) await workers.engine("keepOnly", shared, []);
    // A thread takes its calls in order, and one that failed fails the comparison too.
    for (const thread of threads) thread.engine("hold", key, slim).catch(() => {});
    hasScored = true;
    return results;
  }

  const end = (): void => threads.forEach((thread) => thread.end());
  signal.addEventListener("abort", end);
  try {
    const scoredRuns = await scoreRuns(membersOf(study), findings.get(study.id)!, {
      hold,
      pairs: (a, b) => threads[turn++ % threads.length].engine("pair", a, b),
      flows: (a, b) => threads[0].engine("flow", a, b),
      show(label, share) {
        signal.throwIfAborted();
        show(label, share);
      },
    });
    if (hasScored && !isOfSome) await ports.storage.keepFindings(study.id, writeFindings(scoredRuns));
    return scoredRuns;
  } finally {
    end();
  }
}
