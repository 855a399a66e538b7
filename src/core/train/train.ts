import { hasSettled, isPause, isWarming, refitsAt, topicsAfter } from "../model/schedule.ts";
import { DEFAULT_ALPHA_SUM, DEFAULT_BETA } from "../model/settings.ts";
import type { Sampling } from "../model/training.ts";
import type { TrainingCorpus } from "./trainingCorpus.ts";
import { shardCountOf } from "./division.ts";
import { fitOf, refitPriors } from "./priors.ts";
import { pruned, warmBeta } from "./warmUp.ts";
import { Sampler, type Position, type Threading } from "./sampler.ts";

/** All that a run needs to go on as if it had never been interrupted. */
export interface Checkpoint extends Position {
  /** The log-likelihood at each pause since the warm-up. */
  fits: number[];
}

export interface TrainingStep {
  iteration: number;
  sampler: Sampler;
  /** Why this is the last step, if it is. */
  end?: "done" | "settled";
  /** Only some steps have one. It takes a pass over the tokens. */
  checkpoint?: () => Checkpoint;
}

function beginningOf(sampling: Sampling): Checkpoint {
  const { alphaSum, beta } = sampling.fixedPriors ?? { alphaSum: DEFAULT_ALPHA_SUM, beta: DEFAULT_BETA };
  const topics = topicsAfter(0, sampling);
  return { iteration: 0, priors: { alpha: new Float64Array(topics).fill(alphaSum / topics), beta }, fits: [] };
}

/** Yields after each iteration, so that the caller can show it or stop. */
export async function* train(
  corpus: TrainingCorpus,
  sampling: Sampling,
  { from = beginningOf(sampling), ...threading }: { from?: Checkpoint } & Threading = {},
): AsyncGenerator<TrainingStep> {
  const { seed, iterations, settles } = sampling;
  const sampler = await Sampler.start(corpus, from, seed, threading);
  const fits = [...from.fits];
  // On a corpus so large, the iterations between two pauses could take a minute, and a reload would lose them.
  const checkpointsAlways = (threading.shardCount ?? shardCountOf(sampler.tokenCount)) > 2;

  async function pause(iteration: number): Promise<void> {
    const topics = topicsAfter(iteration, sampling);
    if (topics < sampler.sizes.length) await sampler.moveTo(pruned(corpus, sampler, topics));
    const [histograms] = await Promise.all([sampler.histograms(), sampler.tidy()]);
    const inWarmUp = isWarming(iteration, sampling);
    if (refitsAt(iteration, sampling)) {
      const { alpha, beta } = refitPriors(histograms, sampler.priors);
      sampler.priors = { alpha, beta: inWarmUp ? warmBeta(corpus, sampler, sampling.topics) : beta };
    }
    if (!inWarmUp) fits.push(fitOf(histograms, sampler.priors));
  }

  for (let end: TrainingStep["end"]; !end;) {
    await sampler.sweep();
    const { iteration } = sampler;
    if (isPause(iteration)) await pause(iteration);
    else if (checkpointsAlways) await sampler.tidy();
    if (settles && isPause(iteration) && hasSettled(fits, sampler.tokenCount)) end = "settled";
    else if (iteration >= iterations) end = "done";
    const checkpoint = () => ({ iteration, priors: sampler.priors, topics: sampler.topics(), fits: [...fits] });
    const canResume = !end && (isPause(iteration) || checkpointsAlways);
    yield { iteration, sampler, end, checkpoint: canResume ? checkpoint : undefined };
  }
}
