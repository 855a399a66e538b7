/** A bin with fewer works or documents than this is marked. */
export const FEWEST_IN_BIN = 3;

/** With fewer works than these, a band is too wide to tell anything, or covers the true mean too seldom. */
export const FEWEST_FOR_BAND = { inBin: 10, inCorpus: 200 };

const isThin = (size: number): boolean => size > 0 && size < FEWEST_IN_BIN;

/** Where every bin is thin, none is singled out. */
export const thinBins = (sizes: number[]): boolean[] =>
  sizes.map((size) => isThin(size) && sizes.some((other) => other >= FEWEST_IN_BIN));
