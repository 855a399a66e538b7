import * as v from "valibot";
import { columnType, count, decisions, list, positive, readOptions, results, text, texts } from "./basics.ts";

/** Each is checked on its own, so that one that cannot be read costs no other. */
export const recordedAnswers = v.fallback(v.record(text, v.unknown()), {});

const column = v.array(v.unknown());

/** The `data` of a link. Its topics are stored by column, and are checked as `results` once they are rows again. */
export const link = v.object({
  facts: v.unknown(),
  fingerprints: v.unknown(),
  ids: column,
  sizes: column,
  notes: column,
  words: column,
  values: v.record(text, column),
  answers: recordedAnswers,
});

export const wordWeights = v.pipe(
  v.object({
    kind: v.picklist(["counts", "probabilities"]),
    vocabulary: v.pipe(texts, v.maxLength(5_000_000)),
    /** For each topic, the steps from one of its words to the next, and their weights. */
    topics: list({ steps: v.array(count), weights: v.array(positive) }),
  }),
  v.check(({ vocabulary, topics }) =>
    topics.every(
      ({ steps, weights }) =>
        steps.length === weights.length &&
        steps.every((step, i) => i === 0 || step > 0) &&
        steps.reduce((word, step) => word + step, 0) < Math.max(1, vocabulary.length),
    ),
  ),
);

export const settings = v.object({
  alpha: v.optional(v.array(positive)),
  beta: v.optional(positive),
  thresholds: v.optional(v.tuple([positive, positive, positive])),
  joinBy: v.optional(texts),
  columnTypes: v.optional(v.record(text, columnType)),
});

/** The topicscope.json of a project file. */
export const project = v.object({
  version: v.literal(1),
  results,
  answers: recordedAnswers,
  work: decisions,
  settings,
  words: v.optional(wordWeights),
  files: list({ entry: text, name: text, options: readOptions }),
});
