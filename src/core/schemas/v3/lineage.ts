import * as v from "valibot";
import { count, list, text } from "../v1/basics.ts";

/** A run's repairs. It holds ids and counts, and neither their words nor the name of a column. */
export const lineage = v.object({
  firstTopics: count,
  rounds: list({
    release: text,
    sampler: count,
    seed: count,
    sweeps: count,
    refits: v.boolean(),
    hadNoPriors: v.optional(v.boolean()),
    repairs: list({
      kind: v.picklist(["split", "merge", "dissolve", "takeOut", "start", "thin"]),
      topics: v.array(count),
      made: v.array(count),
      wordCount: count,
      isByColumn: v.optional(v.boolean()),
      dropped: v.optional(count),
    }),
  }),
});
