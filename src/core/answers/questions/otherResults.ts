// The results of other runs than the open one: of one that it is compared with, and of itself with its themes merged.
import * as v from "valibot";
import { comparison } from "../comparison.ts";
import type { Marks } from "../schemas.ts";
import { count, list, number, text, texts } from "../../schemas/v1/basics.ts";
import { resultsOf } from "../summary.ts";

/** How far the figures of two runs, A and B, vary among the runs of their families. */
const seedSpread = v.object({
  areSeeds: v.boolean(),
  /** How many runs of either family were measured. */
  ofA: count,
  ofB: count,
  /** `spread` is the wider of the two families' ranges. */
  figures: list({ key: text, spread: number, isBeyond: v.boolean() }),
});

const links = list({ a: count, b: count, weight: number, ofA: number, ofB: number });

export const schemas = ({ results }: Marks) => ({
  comparison: v.object({
    other: results,
    usesTopWords: v.boolean(),
    warnings: texts,
    matches: list({ a: count, b: count, likeness: number, isWeak: v.boolean() }),
    flow: v.optional(v.object({ documents: count, isByName: v.boolean(), links })),
    seeds: v.optional(seedSpread),
  }),
  /** Asked of the themes. */
  results,
});

export const answerers = { comparison, results: resultsOf };
export const aboutOtherRuns = ["comparison"] satisfies (keyof typeof answerers)[];

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
