import * as v from "valibot";
import { count, list, text, texts } from "../v1/basics.ts";

export const searched = v.object({
  textless: count,
  isEveryDocument: v.boolean(),
  hasKeptWords: v.boolean(),
  shortened: list({ typed: text, kept: texts, dropped: texts }),
});

export const hits = list({ start: count, end: count });
