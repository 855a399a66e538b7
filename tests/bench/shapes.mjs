import { denseTable, state, unpacked } from "./inputs.mjs";

const SMALL = { tokens: 10e6, topics: 100, passages: 3 };
const LARGE = { tokens: 100e6, topics: 90, passages: 28 };

/** `packed` is what gzip is timed on. A `scale` is also run through MALLET, and explored in the page. */
export const SHAPES = {
  "10M": { title: "10M tokens, 100 topics", scale: SMALL, packed: () => state("10M", SMALL) },
  "at-once": { title: "10M, dropped as the page appears", packed: () => state("10M", SMALL), isAtOnce: true },
  "100M": { title: "100M tokens, 90 topics", scale: LARGE, packed: () => state("100M", LARGE), isReopened: true },
  paths: { title: "10M, a long path on every row", packed: () => state("paths", { ...SMALL, paths: true }) },
  topics: {
    title: "20M, 1,000 topics",
    packed: () => state("topics", { ...SMALL, tokens: 20e6, topics: 1000 }),
    isExplored: true,
    compared: () => state("topics-2", { ...SMALL, tokens: 20e6, topics: 1000, shift: 7 }),
  },
  short: {
    title: "20M in 2 million documents",
    packed: () => state("short", { tokens: 20e6, topics: 100, longest: 10 }),
    isExplored: true,
  },
  unpacked: {
    title: "10M, unpacked",
    packed: () => state("10M", SMALL),
    opened: (packed) => unpacked("10M.state", packed),
  },
  words: { title: "10M, 200 top words", packed: () => state("10M", SMALL), topWords: 200 },
  table: { title: "Doc-topics, 32,000 × 90", packed: () => denseTable("table", { rows: 32_000, topics: 90 }) },
  "table-10x": {
    title: "Doc-topics, 320,000 × 90",
    packed: () => denseTable("table-10x", { rows: 320_000, topics: 90 }),
  },
};
