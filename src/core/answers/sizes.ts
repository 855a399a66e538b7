/** Documents on one page of a list. */
export const PAGE_SIZE = 25;
export const HISTOGRAM_BINS = 50;
