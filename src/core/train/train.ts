import { REFITS, SETTLED_GAIN, settlingWindowOf } from "../model/schedule.ts";
import { DEFAULT_ALPHA_SUM, DEFAULT_BETA } from "../model/settings.ts";
import type { Sampling } from "../model/training.ts";
import type { TrainingCorpus } from "./corpus.ts";
import { shardCountOf } from "./division.ts";
import { evidenceOf } from "./histograms.ts";
import { logLikelihoodOf, refitPriors } from "./priors.ts";
import { pruned } from "./pruning.ts";
import { Sampler, type Helper, type Position } from "./sampler.ts";
import { isWarming, topicsAfter, warmBeta } from "./warmUp.ts";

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

function hasSettled(fits: number[], { words }: TrainingCorpus): boolean {
  const earlier = fits.at(-1 - settlingWindowOf(words.length) / REFITS.every);
  return earlier !== undefined && fits.at(-1)! - earlier < SETTLED_GAIN;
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
  { from = beginningOf(sampling), helpers }: { from?: Checkpoint; helpers?: Helper[] } = {},
): AsyncGenerator<TrainingStep> {
  const { seed, iterations, settles, fixedPriors } = sampling;
  const sampler = await Sampler.start(corpus, from, seed, helpers);
  const fits = [...from.fits];
  // Of a corpus so large, ten iterations could take a minute, and a reload would lose them.
  const restsAlways = shardCountOf(corpus.words.length) > 2;

  async function pause(iteration: number): Promise<void> {
    const topics = topicsAfter(iteration, sampling);
    if (topics < sampler.sizes.length) await sampler.moveTo(pruned(corpus, sampler, topics));
    const [evidence] = await Promise.all([evidenceOf(corpus, sampler), sampler.tidy()]);
    if (!fixedPriors && iteration > REFITS.after) {
      const { alpha, beta } = refitPriors(evidence, sampler.priors);
      sampler.priors = {
        alpha,
        beta: isWarming(iteration, sampling) ? warmBeta(corpus, sampler, sampling.topics) : beta,
      };
    }
    if (!isWarming(iteration, sampling)) fits.push(logLikelihoodOf(evidence, sampler.priors));
  }
  const checkpoint = (): Checkpoint => ({ ...pruned(corpus, sampler, sampler.sizes.length), fits: [...fits] });

  for (let end: TrainingStep["end"]; !end;) {
    await sampler.sweep();
    const { iteration } = sampler;
    const isPause = iteration % REFITS.every === 0;
    if (isPause) await pause(iteration);
    else if (restsAlways) await sampler.tidy();
    end = isPause && settles && hasSettled(fits, corpus) ? "settled" : iteration >= iterations ? "done" : undefined;
    yield { iteration, sampler, end, checkpoint: (isPause || restsAlways) && !end ? checkpoint : undefined };
  }
}
