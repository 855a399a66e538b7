// Version 2 gives runs and studies their ids and names, and keeps each person's decisions apart.
import * as v from "valibot";
import { count, list, number, text, texts } from "../v1/basics.ts";
import { columnType, results, subjects, workRule } from "./results.ts";
import * as v1Basics from "../v1/basics.ts";
import * as v1 from "../v1/project.ts";

const runId = v.pipe(text, v.regex(/^r\w{4,60}$/));
const studyId = v.pipe(text, v.regex(/^s\w{4,60}$/));
export const study = v.object({ id: studyId, name: text });

const readOptions = v.object({
  ...v1Basics.readOptions.entries,
  normalise: v.optional(v.boolean()),
  layout: v.optional(text),
});

const settings = v.object({
  ...v1.settings.entries,
  columnTypes: v.optional(v.record(text, columnType)),
  estimate: v.optional(v.boolean()),
  works: v.optional(workRule),
  isBlind: v.optional(v.boolean()),
  topWords: v.optional(v.pipe(count, v.minValue(1), v.maxValue(1_000))),
});

const { topics, stoplist } = v1Basics.decisions.entries;

/** Version 2 adds the verdict “mixed”, and themes. */
export const decision = v.object({
  ...topics.value.entries,
  verdict: v.optional(v.picklist(["keep", "background", "mixed", "junk", "unsure", ""])),
  theme: v.optional(text),
});
export const decisions = v.object({ topics: v.record(topics.key, decision), stoplist });

export const firstVerdicts = v.record(topics.key, decision.entries.verdict.wrapped);

const signed = {
  ...decisions.entries,
  coder: v.optional(text),
  made: v.optional(number),
  author: v.optional(text),
  firstVerdicts: v.optional(firstVerdicts),
};
export const coding = v.object({ ...signed, from: text });

/** The `labels` of a link: the sender's decisions, and those that the sender had received. */
export const labels = v.object({ ...signed, others: v.optional(v.array(coding)), isExcerpt: v.optional(v.boolean()) });

export const handIn = v.object({
  coder: text,
  name: text,
  made: number,
  topics: decisions.entries.topics,
  rounds: v.array(v.tuple([count, text, v.boolean()])),
});

/** The `data` of a link. */
export const link = v.object({
  ...v1.link.entries,
  /** The topics that it holds, if those are not all. */
  ids: v.optional(v1.link.entries.ids),
  /** The run's topics, or their number if they count from 0. */
  allIds: v.optional(v.union([v.array(count), v.pipe(count, v.maxValue(10_000))])),
  run: v.optional(runId),
  study: v.optional(study),
  subjects: v.optional(v.array(v.nullable(subjects))),
  wordsAtFault: v.optional(v.array(v.nullable(texts))),
});

/** A link's answer to `topicWords`. */
export const wordColumns = v.object({ words: texts, columns: v.record(text, v.array(v.nullable(number))) });

const files = list({ entry: text, name: text, options: readOptions });

/** The topicscope.json of a project file. */
export const project = v.object({
  version: v.literal(2),
  study: v.optional(study),
  corpus: files,
  runs: v.pipe(
    list({
      id: v.optional(runId),
      name: v.optional(text),
      results,
      answers: v1.recordedAnswers,
      codings: v.array(coding),
      handIns: v.optional(v.array(handIn)),
      settings,
      words: v.optional(v1.wordWeights),
      files,
    }),
    v.minLength(1),
  ),
});

export type Project = v.InferOutput<typeof project>;
