import * as v from "valibot";
import { text } from "../v1/basics.ts";
import { decision } from "./project.ts";

const { label, verdict, note, theme } = decision.entries;

/** In localStorage: the decisions that a closing tab had no time to store. */
export const lastEdits = v.object({
  version: v.literal(2),
  changes: v.array(
    v.variant("type", [
      v.object({
        type: v.literal("decide"),
        study: text,
        run: text,
        topics: v.record(
          text,
          v.object({
            label: v.nullish(label),
            verdict: v.nullish(verdict),
            note: v.nullish(note),
            theme: v.nullish(theme),
          }),
        ),
      }),
      v.object({ type: v.literal("stop"), study: text, words: v.array(v.tuple([text, v.nullable(v.boolean())])) }),
    ]),
  ),
});
