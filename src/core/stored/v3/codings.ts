// Version 3 records when a coding was frozen, and whose work it repeats.
import * as v from "valibot";
import { texts } from "../v1/basics.ts";
import * as v2 from "../v2/files.ts";

export const lineage = { frozen: v.optional(v.picklist(["on sight", "late"])), continues: v.optional(texts) };

export const coding = v.object({
  ...v2.coding.entries,
  ...lineage,
  earlierVerdicts: v.optional(v2.firstVerdicts),
  isCopy: v.optional(v.boolean()),
  isSealed: v.optional(v.boolean()),
});

/** The `labels` of a link. */
export const labels = v.object({ ...v2.labels.entries, ...lineage, others: v.optional(v.array(coding)) });
