import * as v from "valibot";
import { count, text, texts } from "../v1/basics.ts";
import * as v2 from "../v2/files.ts";

const round = [count, text, v.boolean()] as const;

/** A round ends with the name of its game, which earlier releases neither write nor read. */
export const handIn = v.object({
  ...v2.handIn.entries,
  rounds: v.array(v.union([v.tuple([...round, text]), v.tuple(round)])),
});

export const code = v.object({ ...v2.code.entries, ...handIn.entries, formerCoders: v.optional(texts) });

export const games = v.optional(v.record(text, text));
