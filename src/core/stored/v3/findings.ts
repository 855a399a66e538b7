import * as v from "valibot";
import { text } from "../v1/basics.ts";
import { maybe } from "../v2/answers.ts";
import { findingsRecord as version2 } from "../v2/findings.ts";
import { results } from "./answers.ts";

const runV2 = version2.entries.runs.value.entries;

/** Version 2 lacks what families and the spread of seeds rest on, so it does not fit, and is worked out again. */
export const findingsRecord = v.object({
  ...version2.entries,
  version: v.literal(3),
  runs: v.record(
    text,
    v.object({
      ...runV2,
      facts: results.entries.facts,
      hashes: v.object({ ...runV2.hashes.entries, lengths: v.optional(text) }),
      figures: v.record(text, maybe),
    }),
  ),
});
