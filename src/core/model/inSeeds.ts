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
