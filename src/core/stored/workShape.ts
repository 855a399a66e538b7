import * as v from "valibot";
import { VERDICTS, type Work } from "../work/work.ts";

export const workShape: v.GenericSchema<unknown, Work> = v.object({
  topics: v.record(
    v.pipe(v.string(), v.regex(/^\d{1,9}$/)),
    v.object({
      label: v.optional(v.string()),
      verdict: v.optional(v.picklist([...VERDICTS, ""])),
      note: v.optional(v.string()),
    }),
  ),
  stoplist: v.array(v.string()),
});
