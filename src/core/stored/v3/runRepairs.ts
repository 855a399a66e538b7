import * as v from "valibot";
import { count, text, texts } from "../v1/basics.ts";

const ids = v.array(count);

const repairs = v.array(
  v.variant("kind", [
    v.object({ kind: v.literal("split"), topic: count, first: v.optional(texts), second: v.optional(texts) }),
    v.object({ kind: v.literal("merge"), topics: ids }),
    v.object({ kind: v.literal("dissolve"), topic: count }),
    v.object({ kind: v.literal("takeOut"), word: text, topic: v.optional(count) }),
    v.object({ kind: v.literal("start"), words: texts }),
    v.object({ kind: v.literal("thin"), column: v.optional(text) }),
  ]),
);

/** Of a run in the browser: the repairs that wait to be made, and how those went that made it. */
export const runRepairs = {
  collected: v.optional(repairs),
  repaired: v.optional(
    v.object({
      parent: text,
      repairs,
      sentences: texts,
      helped: v.optional(v.boolean()),
      newIds: ids,
      retiredIds: ids,
      drifted: ids,
      isKept: v.optional(v.boolean()),
    }),
  ),
};
