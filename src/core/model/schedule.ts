// The course of a training, which the sampler follows and the methods text tells.

/** Another version gives another state for the same seed. */
export const SAMPLER_VERSION = 2;

/** By the sampler's version: the priors are refitted at every multiple of `every` that is greater than `after`. */
const REFITTING: Record<number, { every: number; after: number } | undefined> = {
  1: { every: 20, after: 50 },
  2: { every: 10, after: 10 },
};

/** Settings that name no sampler are of the first. */
export const refittingOf = (version = 1) => REFITTING[version];

export const REFITS = refittingOf(SAMPLER_VERSION)!;

/**
 * A run begins with spare topics and a larger β than fits, under which weak topics wither. At each pruning the smallest
 * go. That finds in hundreds of iterations as good a state as a random start does in a thousand.
 */
export const WARM_UP = { spareTopics: 0.6, prunings: [100, 150, 200], leastIterations: 300 };

/** The fit has settled once the log-likelihood per token has gained less than this in the last iterations. */
export const SETTLED_GAIN = 0.03;

/** How many those are. On a small corpus the fit wavers, and iterations cost little. */
export const settlingWindowOf = (tokens: number): number => (tokens < 400_000 ? 500 : 100);
