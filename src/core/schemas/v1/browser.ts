import * as v from "valibot";
import { decisions, list, readOptions, text, texts } from "./basics.ts";

/** In IndexedDB `topicscope-work`, under each of `names`. */
export const workRecord = v.object({ version: v.literal(1), saved: v.number(), names: texts, work: decisions });

/** In IndexedDB `topicscope-models`, under its first fingerprint. */
export const modelRecord = v.object({
  version: v.literal(1),
  name: text,
  topics: v.number(),
  opened: v.number(),
  fingerprints: v.pipe(texts, v.minLength(1)),
  /** The part of a link that fetches it again. */
  source: v.optional(text),
  files: v.optional(list({ name: text, blob: v.blob(), options: readOptions, isLink: v.optional(v.boolean()) })),
  /** The files within those that were in use. */
  only: texts,
  /** The part of a link that sets its top words, priors, joins and the like. */
  settings: v.optional(text),
});
