// Has the worker hold the shares of a run's other seeds.
import { counterpartsOf } from "../../core/measures/stability.ts";
import type { Member, ScoredRuns } from "../../core/model/scoredRuns.ts";
import type { PlacedRun } from "../../core/study/study.ts";
import { asScored } from "../scoring.ts";
import { runFilesOf } from "./fileLoader.ts";
import type { Runtime } from "./runtime.ts";

export function otherSeeds(scoredRuns: ScoredRuns | undefined, { run }: PlacedRun): Member[] {
  const member = scoredRuns?.members.find(({ id }) => id === run.id);
  return member ? counterpartsOf(scoredRuns!, member).map(({ partner }) => partner) : [];
}

/** One at a time, so that the worker lets go of each run's tokens before it reads the next. */
export async function holdSeeds(
  runtime: Runtime,
  { study }: PlacedRun,
  seeds: Member[],
  signal: AbortSignal,
): Promise<void> {
  const { loader, ports } = runtime;
  for (const { id, key } of seeds) {
    if (await ports.engine("hasShares", key)) continue;
    const seed = asScored({ study, run: study.runs.find((run) => run.id === id)! });
    await runtime.whileHolding(async () => {
      await loader.load(seed.run.files, { signal, show() {} });
      await ports.engine("holdShares", key, runFilesOf(seed), seed.run.settings);
    });
  }
}
