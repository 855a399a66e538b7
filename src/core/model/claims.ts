// How much evidence a claim about a trend or two groups needs.

export const FALSE_DISCOVERIES = 0.05;

/** The correlation over the bins from which two topics follow the same course. */
export const SAME_COURSE = 0.8;
/** Over fewer bins, unrelated topics often reach it. */
export const FEWEST_BINS = 5;

/** For each topic, in how many other seeds its match shows the same, and in how many it has no match. */
export interface InSeeds {
  seeds: number;
  /** Further seeds, whose files lack the shares of the same documents. */
  unchecked: number;
  topics: { id: number; holds: number; unmatched: number }[];
}

/** A bin with fewer works or documents than this is marked. */
export const FEWEST_IN_BIN = 3;

/** With fewer works than these, a band is too wide to tell anything, or covers the true mean too seldom. */
export const FEWEST_FOR_BAND = { inBin: 10, inCorpus: 200 };

const isThin = (size: number): boolean => size > 0 && size < FEWEST_IN_BIN;

/** Where every bin is thin, none is singled out. */
export const thinBins = (sizes: number[]): boolean[] =>
  sizes.map((size) => isThin(size) && sizes.some((other) => other >= FEWEST_IN_BIN));
