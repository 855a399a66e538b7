import { plain, textOf } from "./paths.js";
import { upTo } from "./plain.js";

export const LARGE_TOKENS = 15 * 13_542;

/** Fifteen copies of the plain model's documents: just enough to be trained in two shards, and to be stored as a large drop. */
export function largeState() {
  const [, header, rows] = /^((?:#.*\n)+)([^]*)$/.exec(textOf(plain("state.gz")));
  return (
    header +
    upTo(15)
      .map((copy) => rows.replace(/^\d+/gm, (document) => 120 * copy + Number(document)))
      .join("")
  );
}
