// The results of version 1, with the fields that version 2 adds. All of those are optional, so one schema reads both.
import * as v from "valibot";
import { count, list, number, results as resultsV1, text, texts } from "../v1/basics.ts";

const flag = v.optional(v.boolean());
export const maybe = v.optional(number);
export const flowLinks = list({ a: count, b: count, ofA: number, ofB: number });

const BASE_TYPES = [
  "number",
  "category",
  "year",
  "date",
  "date-day-first",
  "date-month-first",
  "date-year-first",
  "date-excel",
] as const;
type BaseType = (typeof BASE_TYPES)[number];

/** An ending such as `-from-1930` tells where years of two digits lie. */
export const columnType = v.custom<BaseType | `${BaseType}-from-${number}`>(
  (type) => typeof type === "string" && v.is(v.picklist(BASE_TYPES), type.replace(/-from-\d{4}$/, "")),
);

const training = v.object({
  topics: count,
  seed: count,
  iterations: count,
  release: text,
  stopWords: count,
  prepared: v.optional(
    v.object({
      passageWords: count,
      language: v.pipe(text, v.regex(/^([a-z]{2})?$/)),
      leastLength: count,
      leastCount: count,
      texts: count,
      passages: count,
    }),
  ),
});
export const workRule = v.custom<"none" | "names" | "folders" | `column:${string}`>(
  (rule) => typeof rule === "string" && /^(none|names|folders|column:.+)$/s.test(rule),
);

export const subjects = v.array(texts);
const [topicsV1] = resultsV1.entries.topics.pipe;

export const results = v.object({
  ...resultsV1.entries,
  facts: v.object({
    ...resultsV1.entries.facts.entries,
    isEstimated: flag,
    training: v.optional(training),
    works: v.optional(count),
    dropped: v.optional(count),
    excerpt: v.optional(texts),
    software: v.fallback(
      v.optional(
        v.object({
          name: v.picklist(["mallet", "topicmodels-lda", "topicmodels-ctm", "stm", "bertopic"]),
          version: v.optional(v.pipe(text, v.regex(/^[\d.-]+$/))),
        }),
      ),
      undefined,
    ),
  }),
  topics: v.pipe(
    list({ ...topicsV1.item.entries, subjects: v.optional(subjects), wordsAtFault: v.optional(texts) }),
    v.minLength(1),
    v.maxLength(10_000),
    v.check((topics) => new Set(topics.map(({ id }) => id)).size === topics.length),
  ),
});
