import * as v from "valibot";
import { count, list, number, text } from "../v1/basics.ts";
import type { answerSchemas as version2 } from "../v2/answers.ts";
import { revealing } from "./revealing.ts";

export function timelineSchema({ entries }: ReturnType<typeof version2>["timeline"], withDocuments: boolean) {
  const about = revealing(v.object({ name: text, at: number }), withDocuments);
  return v.object({
    ...entries,
    bands: v.optional(v.literal("gamma")),
    dotStep: v.optional(count),
    lines: list({
      ...entries.lines.item.entries,
      dots: v.optional(list({ bin: count, share: number, document: count, about })),
    }),
  });
}
