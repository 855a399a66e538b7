import * as v from "valibot";
import { NOTE_KINDS } from "../measures/noteKinds.ts";
import { LIMITS } from "../model/limits.ts";
import { MEASURE_KEYS, WORD_KEYS } from "../model/scores.ts";
import { COLUMN_TYPES } from "../model/settings.ts";

// Links and project files store these shapes, so a change must still accept what earlier releases wrote.
// Whatever could reveal a document (name, text, metadata) stands under a key called `about`, and sharing drops that key.

const number = v.pipe(v.number(), v.finite());
const count = v.pipe(number, v.integer(), v.minValue(0));
const text = v.string();
const numbers = v.array(number);
const texts = v.array(text);
const maybe = v.nullable(number);
const optional = v.optional;
const list = <Entries extends v.ObjectEntries>(entries: Entries) => v.array(v.object(entries));
const measureKey = v.picklist(MEASURE_KEYS);
const wordValues = v.record(v.picklist(WORD_KEYS), maybe);

const topicRow = v.object({
  id: count,
  words: texts,
  values: v.record(measureKey, maybe),
  /** "short" has fewer words than the others are scored on. */
  size: v.picklist(["empty", "short", "full"]),
  notes: v.array(v.picklist(NOTE_KINDS)),
});

const facts = v.object({
  name: text,
  topWords: v.pipe(count, v.minValue(1), v.maxValue(LIMITS.topWords.most)),
  thresholds: v.tuple([number, number, number]),
  documents: optional(count),
  tokens: optional(count),
  vocabulary: optional(count),
  alpha: optional(v.object({ sum: number, least: number, most: number })),
  beta: optional(number),
  /** Priors that the files lack and that stand at MALLET's defaults. */
  assumed: v.array(v.picklist(["alpha", "beta"])),
  /** Documents whose largest share is tied. */
  ties: optional(count),
});

export const resultsShape = v.object({
  facts,
  fingerprints: v.pipe(v.array(v.pipe(text, v.regex(/^\w{1,40}$/))), v.minLength(1)),
  topics: v.pipe(v.array(topicRow), v.minLength(1), v.maxLength(LIMITS.topics.most)),
});

const documentRef = v.object({
  number: count,
  length: optional(count),
  /** The id of the topic that it is in. */
  topic: count,
  about: optional(
    v.object({ name: optional(text), snippet: optional(text), metadata: v.array(v.tuple([text, text])) }),
  ),
});
const topicShares = list({ id: count, share: number });
const exemplar = optional(v.object({ document: documentRef, share: number, topics: topicShares }));
const columnType = v.picklist(COLUMN_TYPES);
const series = list({ id: count, values: v.array(maybe), weighted: optional(numbers) });

export const ANSWER_SHAPES = {
  topicWords: list({ word: text, values: wordValues }),
  rankedWords: list({ word: text, score: number, probability: number, exclusivity: number, rank: count }),
  wordPairs: v.pipe(
    v.object({ words: texts, beta: number, documents: v.array(numbers), grouped: v.array(count) }),
    v.check(
      ({ words, documents, grouped }) =>
        documents.length === words.length &&
        documents.every((row, rank) => row.length === rank + 1) &&
        grouped.every((rank) => rank < words.length),
    ),
  ),
  topicDocuments: v.object({ total: count, rows: list({ document: documentRef, share: number }) }),
  exemplars: v.object({ surest: exemplar, leastSure: exemplar, outside: exemplar }),
  histogram: v.object({ inside: numbers, outside: numbers }),
  neighbours: v.object({
    byWords: optional(topicShares),
    usesTopWords: v.boolean(),
    byDocuments: optional(topicShares),
  }),
  wordSearch: v.object({
    total: count,
    isWhole: v.boolean(),
    words: list({ word: text, count: optional(count), topic: count }),
  }),
  word: v.object({ isWhole: v.boolean(), topics: list({ id: count, rank: count, share: maybe, values: wordValues }) }),
  wordUses: v.object({
    documents: count,
    tokens: count,
    rows: list({ document: documentRef, count }),
    about: optional(list({ document: documentRef, topic: count, before: text, after: text })),
  }),
  documents: v.object({ total: count, bin: optional(text), rows: list({ document: documentRef, share: number }) }),
  document: v.object({
    document: documentRef,
    topics: topicShares,
    previous: optional(count),
    next: optional(count),
    about: optional(
      v.object({
        isText: v.boolean(),
        pages: count,
        unmatched: count,
        /** Pieces of text. A token has the id of its topic, and its word where that is spelled otherwise. */
        spans: v.array(v.tuple([text, v.nullable(count), text])),
      }),
    ),
  }),
  fit: v.object({
    size: count,
    correlation: maybe,
    rankCorrelation: maybe,
    slope: maybe,
    intercept: maybe,
    outliers: v.array(count),
  }),
  correlations: v.pipe(
    v.object({ keys: v.array(measureKey), rows: v.array(v.array(maybe)) }),
    v.check(({ keys, rows }) => rows.length === keys.length && rows.every((row) => row.length === keys.length)),
  ),
  workings: list({ key: measureKey, topic: count, text }),
  intrusion: list({ topic: count, words: texts, intruder: text, from: count }),
  stopwordCandidates: list({ word: text, count, topics: number }),
  stoplistEffect: v.object({
    tokens: count,
    counts: v.array(count),
    topics: list({ id: count, tokens: count, share: number }),
  }),
  metadata: v.object({
    columns: list({
      name: text,
      type: columnType,
      unread: count,
      about: optional(v.object({ unclearDate: optional(text) })),
      isUnclear: v.boolean(),
    }),
    joins: list({
      file: text,
      columns: texts,
      by: optional(text),
      rows: count,
      matched: count,
      unmatched: count,
      duplicates: count,
      documentsWithout: count,
      about: optional(v.object({ unmatched: texts, duplicates: texts })),
    }),
  }),
  trends: v.pipe(
    v.object({
      isOrdered: v.boolean(),
      isDate: v.boolean(),
      missing: count,
      bins: list({ label: text, from: number, to: number, documents: count }),
      series,
    }),
    v.check(({ bins, series: all }) => all.every(({ values }) => values.length === bins.length)),
  ),
  map: v.object({
    points: list({ id: count, x: number, y: number }),
    kept: v.tuple([number, number]),
    usesTopWords: v.boolean(),
  }),
  comparison: v.object({
    other: resultsShape,
    usesTopWords: v.boolean(),
    warnings: texts,
    matches: list({ a: count, b: count, likeness: number, isWeak: v.boolean() }),
    flow: optional(
      v.object({
        documents: count,
        isByName: v.boolean(),
        links: list({ a: count, b: count, weight: number, ofA: number, ofB: number }),
      }),
    ),
  }),
};

export type QuestionName = keyof typeof ANSWER_SHAPES;
export type Answers = { [Name in QuestionName]: v.InferOutput<(typeof ANSWER_SHAPES)[Name]> };
export type TopicRow = v.InferOutput<typeof topicRow>;
export type Facts = v.InferOutput<typeof facts>;
export type Results = v.InferOutput<typeof resultsShape>;
export type DocumentRef = v.InferOutput<typeof documentRef>;

/** A model's results without the model: what a link or a project file carries. */
export interface Snapshot {
  summary: Results;
  /** By `questionKey`. */
  answers: Record<string, unknown>;
}
