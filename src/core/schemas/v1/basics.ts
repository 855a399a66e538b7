// Everything in this folder describes what version 1 wrote. It is frozen: change `stored/upgrade.ts` instead.
import * as v from "valibot";

export const number = v.pipe(v.number(), v.finite());
export const positive = v.pipe(number, v.gtValue(0));
export const count = v.pipe(number, v.integer(), v.minValue(0));
export const maybe = v.nullable(number);
export const text = v.string();
export const numbers = v.array(number);
export const texts = v.array(text);
export const list = <Entries extends v.ObjectEntries>(entries: Entries) => v.array(v.object(entries));

/** By measure. Any key passes, so that a measure that the reader does not know is left out and not fatal. */
export const values = v.record(text, maybe);
export const columnType = v.picklist(["number", "category", "date", "date-day-first", "date-month-first"]);
export const readOptions = v.object({ encoding: v.optional(text), topicColumns: v.optional(texts) });

export const decisions = v.object({
  topics: v.record(
    v.pipe(text, v.regex(/^\d{1,9}$/)),
    v.object({
      label: v.optional(text),
      verdict: v.optional(v.picklist(["keep", "background", "junk", "unsure", ""])),
      note: v.optional(text),
    }),
  ),
  stoplist: texts,
});

export const results = v.object({
  facts: v.object({
    name: text,
    topWords: v.pipe(count, v.minValue(1), v.maxValue(1_000)),
    thresholds: v.tuple([number, number, number]),
    documents: v.optional(count),
    tokens: v.optional(count),
    vocabulary: v.optional(count),
    alpha: v.optional(v.object({ sum: number, least: number, most: number })),
    beta: v.optional(number),
    assumed: v.array(v.picklist(["alpha", "beta"])),
    ties: v.optional(count),
  }),
  fingerprints: v.pipe(v.array(v.pipe(text, v.regex(/^\w{1,40}$/))), v.minLength(1)),
  topics: v.pipe(
    list({ id: count, words: texts, values, size: v.picklist(["empty", "short", "full"]), notes: texts }),
    v.minLength(1),
    v.maxLength(10_000),
    v.check((topics) => new Set(topics.map(({ id }) => id)).size === topics.length),
  ),
});
