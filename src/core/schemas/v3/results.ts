// The results of version 2, with the fields that version 3 adds. All of those are optional, so one schema reads them all.
import * as v from "valibot";
import { count, list, number, text } from "../v1/basics.ts";
import { results as resultsV2 } from "../v2/results.ts";
import { lineage } from "./lineage.ts";
import { stepsTaken } from "./recipe.ts";

const factsV2 = resultsV2.entries.facts.entries;

export const results = v.object({
  ...resultsV2.entries,
  facts: v.object({
    ...factsV2,
    lineage: v.optional(lineage),
    worst: v.optional(list({ kind: text, ids: v.array(number) })),
    training: v.optional(
      v.object({
        ...factsV2.training.wrapped.entries,
        prepared: v.optional(
          v.object({
            ...factsV2.training.wrapped.entries.prepared.wrapped.entries,
            isSegmented: v.optional(v.boolean()),
            steps: v.optional(stepsTaken),
          }),
        ),
        sampler: v.optional(count),
        firstTopics: v.optional(count),
        settledOver: v.optional(count),
        settles: v.optional(v.boolean()),
        isSettled: v.optional(v.boolean()),
        isThinned: v.optional(v.boolean()),
        isStopped: v.optional(v.boolean()),
        fixedPriors: v.optional(v.object({ alphaSum: number, beta: number })),
      }),
    ),
  }),
});
