import * as v from "valibot";
import { LIMITS } from "../model/limits.ts";
import { COLUMN_TYPES } from "../model/settings.ts";
import { workShape } from "./workShape.ts";

export const PROJECT_VERSION = 1;
export const MANIFEST = "topicscope.json";

const positive = v.pipe(v.number(), v.finite(), v.gtValue(0));
const index = v.pipe(v.number(), v.integer(), v.minValue(0));

const wordsShape = v.pipe(
  v.object({
    kind: v.picklist(["counts", "probabilities"]),
    vocabulary: v.pipe(v.array(v.string()), v.maxLength(LIMITS.words.most)),
    /** For each topic, the steps from one of its words to the next, and their weights. */
    topics: v.array(v.object({ steps: v.array(index), weights: v.array(positive) })),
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

export const projectShape = v.object({
  version: v.literal(PROJECT_VERSION),
  results: v.unknown(),
  answers: v.unknown(),
  work: workShape,
  settings: v.object({
    alpha: v.optional(v.array(positive)),
    beta: v.optional(positive),
    thresholds: v.optional(v.tuple([positive, positive, positive])),
    joinBy: v.optional(v.array(v.string())),
    columnTypes: v.optional(v.record(v.string(), v.picklist(COLUMN_TYPES))),
  }),
  words: v.optional(wordsShape),
  files: v.array(
    v.object({
      entry: v.string(),
      name: v.string(),
      options: v.object({ encoding: v.optional(v.string()), topicColumns: v.optional(v.array(v.string())) }),
    }),
  ),
});

export type Project = v.InferOutput<typeof projectShape>;
