// Version 3 records when a coding was frozen, and whose work it repeats.
import * as v from "valibot";
import { count, text, texts } from "../v1/basics.ts";
import * as v2 from "../v2/project.ts";

export const history = { frozen: v.optional(v.picklist(["on sight", "late"])), continues: v.optional(texts) };

export const coding = v.object({
  ...v2.coding.entries,
  ...history,
  earlierVerdicts: v.optional(v2.firstVerdicts),
  isCopy: v.optional(v.boolean()),
  isSealed: v.optional(v.boolean()),
});

/** The `labels` of a link. */
export const labels = v.object({ ...v2.labels.entries, ...history, others: v.optional(v.array(coding)) });

const round = [count, text, v.boolean()] as const;

/** A round ends with the name of its game, which the codes of earlier releases lack. */
export const handIn = v.object({
  ...v2.handIn.entries,
  rounds: v.array(v.union([v.tuple([...round, text]), v.tuple(round)])),
});

/** A student's code. `run` has the starts of the run's fingerprints. */
export const code = v.object({ ...handIn.entries, run: texts, formerCoders: v.optional(texts) });
