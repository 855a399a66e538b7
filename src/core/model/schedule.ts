// The course of a training, which the sampler follows and the methods text tells. A run has a warm-up, if it is long
// enough. It pauses every few iterations to refit its priors and note its fit, and ends at its limit or once that has settled.
import type { Repair } from "./repairs.ts";
import type { Sampling } from "./training.ts";

/** Another version gives another state for the same seed. */
export const SAMPLER_VERSION = 2;

/** The most iterations that can be asked for, and the most of a run that is to end when its fit has settled. */
export const MOST_ITERATIONS = 1_000_000;
export const SETTLING_LIMIT = 1_000;

/** By the sampler's version: the priors are refitted at every multiple of `every` that is greater than `after`. */
const REFITTING: Record<number, { every: number; after: number } | undefined> = {
  1: { every: 20, after: 50 },
  2: { every: 10, after: 10 },
};

/** Settings that name no sampler are of the first. */
export const refittingOf = (version = 1) => REFITTING[version];

const REFITS = refittingOf(SAMPLER_VERSION)!;

export const isPause = (iteration: number): boolean => iteration % REFITS.every === 0;

/** Whether the priors are refitted at a pause. */
export const refitsAt = (iteration: number, { fixedPriors }: Sampling): boolean =>
  !fixedPriors && iteration > REFITS.after;

/**
 * A run begins with spare topics and a larger β than fits, under which weak topics wither. At each pruning the smallest
 * go. That finds in hundreds of iterations as good a state as a random start does in a thousand.
 */
export const WARM_UP = {
  iterations: 200,
  /** A shorter run has no time for it. */
  shortestRun: 300,
  spareTopics: 0.6,
  prunings: [100, 150, 200],
  /** At first, β gives a topic of average size this share of its own tokens as prior counts. */
  smoothing: 0.08,
  /** The spare topics' share of the tokens should fall along this line. While it lags, β is raised at each pause. */
  withering: { from: { iteration: 40, share: 0.18 }, to: { iteration: 100, share: 0.08 }, raise: 1.3 },
};

/** The warm-up sets β, so a run with fixed priors has none. */
export const warmsUp = ({ iterations, fixedPriors }: Sampling): boolean =>
  !fixedPriors && iterations >= WARM_UP.shortestRun;

export const isWarming = (iteration: number, sampling: Sampling): boolean =>
  warmsUp(sampling) && iteration < WARM_UP.iterations;

export function topicsAfter(iteration: number, sampling: Sampling): number {
  const { prunings, spareTopics } = WARM_UP;
  const toCome = warmsUp(sampling) ? prunings.filter((pruning) => pruning > iteration).length : 0;
  return sampling.topics + Math.round((sampling.topics * spareTopics * toCome) / prunings.length);
}

/** The fit has settled once the log-likelihood per token has gained less than this in the last iterations. */
export const SETTLED_GAIN = 0.03;

/** How many those are. On a small corpus the fit wavers, and iterations cost little. */
export const settlingWindowOf = (tokens: number): number => (tokens < 400_000 ? 500 : 100);

/** `fits` has the log-likelihood at each pause since the warm-up. */
export function hasSettled(fits: number[], tokens: number): boolean {
  const earlier = fits.at(-1 - settlingWindowOf(tokens) / REFITS.every);
  return earlier !== undefined && fits.at(-1)! - earlier < SETTLED_GAIN;
}

/** Runs usually settle so many iterations after they first could. One that has not is expected to need a few more. */
const EXPECTED = { afterEarliest: 70, stillToGo: 40 };

export function expectedIterations({ iterations, settles }: Sampling, tokens: number, done = 0): number {
  const usual = WARM_UP.iterations + settlingWindowOf(tokens) + EXPECTED.afterEarliest;
  return settles ? Math.min(iterations, Math.max(usual, done + EXPECTED.stillToGo)) : iterations;
}

/** The iterations after a repair. A started topic needs time to grow or to fade, and after thinning whole topics must form anew. */
export const SWEEPS_AFTER: Record<Repair["kind"], number> = {
  split: 10,
  merge: 10,
  dissolve: 10,
  takeOut: 10,
  start: 30,
  thin: 300,
};

/** Those have no warm-up, so the priors can be refitted from their first pause. */
export const reachesPause = (sweeps: number): boolean => sweeps >= REFITS.every;
