// Keeps new runs from repeating a seed that their study has, is training, or once had.
import type { Sampling } from "../core/model/training.ts";
import type { StudyId } from "../core/study/study.ts";
import { newSeeds } from "../core/train/samplings.ts";
import { useSession } from "./session.ts";
import { useOrderedSeeds } from "./storage/preferences.ts";
import { usePlacedRun, useSummary } from "./study.ts";

/** A study forgets a run that is removed, and does not know one that is still training. */
export function rememberSeeds(study: StudyId, samplings: Sampling[]): void {
  useOrderedSeeds.setState((lines) => lines + samplings.map(({ seed }) => `${study} ${seed}\n`).join(""), true);
}

const seedsIn = (lines: string, study: StudyId): number[] =>
  lines.split("\n").flatMap((line) => (line.startsWith(`${study} `) ? [Number(line.slice(study.length))] : []));

export function useNewSeeds(count: number): number[] {
  const { study } = usePlacedRun();
  const own = useSummary().facts.training?.seed ?? 1;
  const ordered = seedsIn(useOrderedSeeds(), study.id);
  const scoredRuns = useSession(({ scored }) => scored?.scoredRuns);
  const scored = scoredRuns?.members.filter(({ id }) => study.runs.some((run) => run.id === id)) ?? [];
  const recorded = scored.flatMap(({ key }) => scoredRuns!.runs[key].facts.training?.seed ?? []);
  // Names tell before the runs are scored, and for MALLET's runs nothing else does.
  const named = study.runs.flatMap(({ name }) => /seed\W?(\d{1,9})/i.exec(name)?.[1] ?? []).map(Number);
  return newSeeds([own, ...ordered, ...recorded, ...named], count);
}
