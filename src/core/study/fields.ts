// One record for each stored field of a run and of a study. Their types, the schemas of the browser's records and of
// projects, their defaults, what leaves and what is done with what arrives all follow from these.
import { sum } from "d3";
import * as v from "valibot";
import { isBoolean } from "../model/guards.ts";
import { pool, type HandIn } from "../model/handIn.ts";
import { READ_OPTIONS, type ReadOptions } from "../model/readOptions.ts";
import { SETTINGS, type Settings } from "../model/settings.ts";
import { count, list, number, text, texts } from "../schemas/v1/basics.ts";
import { decisions, firstVerdicts } from "../schemas/v2/project.ts";
import { documentSample, repaired, repairs, stoplist, unread } from "../schemas/v3/browser.ts";
import * as browser from "../schemas/v3/browser.ts";
import { coding, handIn, history } from "../schemas/v3/codings.ts";
import { corpus } from "../schemas/v3/project.ts";
import { counted } from "../text/counts.ts";

/** The boxes of an export. All are ticked at first in a copy for oneself, and only `decisions` in one for others. */
export const DISCLOSURES = ["documents", "values", "decisions", "received", "answers", "handIns"] as const;
export type Disclosure = (typeof DISCLOSURES)[number];

export interface Pooling {
  type: "pool";
  add: HandIn[];
  remove: string[];
}

/** A field without `leavesWith` stays in the browser, but for what `planExport` makes of the files, settings and decisions. */
interface Field<Joining> {
  /** It gives the type and any default. A new field must be optional, since what is stored lacks it. */
  schema: v.GenericSchema;
  /** The change that edits it piece by piece. Any other field is set whole by `set-run` or `set-study`, and undone alike. */
  setBy?: string;
  /** It goes into a project as it is, if this box is ticked. */
  leavesWith?: Disclosure;
  /** Its line in the list of what leaves, from the values that are sent. */
  listed?(values: unknown[]): string | false;
  /** The change that takes in a project's value. Without it, only a run or study that is new takes the value. */
  joins?(own: unknown, arriving: unknown): Joining | false;
}

export type RunJoining = Pooling | { type: "set-run"; fields: object };
export type StudyJoining = { type: "set-study"; fields: object };

/** What no record describes is left out. */
function schemaBy(records: Record<string, { isValue: (value: unknown) => boolean }>): v.GenericSchema<object> {
  const entries = Object.entries(records).map(([name, { isValue }]) => [name, v.optional(v.custom(isValue))] as const);
  return v.object(Object.fromEntries(entries));
}

const mark = { isValue: isBoolean };
export const storedOptions: v.GenericSchema<ReadOptions> = schemaBy({
  ...READ_OPTIONS,
  isExtracted: mark,
  isResaved: mark,
});
export const storedSettings: v.GenericSchema<Settings> = schemaBy(SETTINGS);

const filePlace = v.object({ ...browser.filePlace.entries, options: storedOptions });
const studyFile = v.object({
  ...browser.studyFile.entries,
  ...filePlace.entries,
  pieces: v.optional(v.array(filePlace)),
});

const byName = v.optional(v.record(text, text));
const ANSWERS = "Your answers in the game.";

export const RUN_FIELDS = {
  id: { schema: text, setBy: "add-run" },
  name: { schema: text },
  added: { schema: number, setBy: "add-run" },
  topics: { schema: count },
  /** Whether it counts its topics from 0 or from 1. Its labels depend on that, so no later file changes it. */
  firstTopic: { schema: v.optional(count) },
  /** They only recognise a file that comes again. */
  fingerprints: { schema: v.optional(texts, []), setBy: "put-files" },
  documents: { schema: v.nullish(documentSample, null) },
  /** Its own: those that its program wrote. */
  files: { schema: v.optional(v.array(studyFile), []), setBy: "put-files" },
  /** The id of its corpus, if it has texts or metadata. */
  corpus: { schema: v.optional(text), setBy: "set-corpus" },
  settings: { schema: v.optional(storedSettings, {}) },
  /** The part of a link that fetches the run, the ids of the files that it fetches, and the addresses of those that hold decisions. */
  hosted: { schema: v.nullish(v.object({ address: text, files: texts, labels: v.optional(texts) }), null) },
  unread: { schema: v.nullish(unread, null) },

  /** The user's own decisions, as they now stand. */
  own: { schema: v.optional(decisions.entries.topics, {}), setBy: "decide" },
  /** This and the next two are as in a `Coding`. */
  firstVerdicts: { schema: v.optional(firstVerdicts, {}) },
  frozen: { schema: history.frozen },
  continues: { schema: history.continues },
  /** In the order in which they were last opened. Each id is from the content, so that decisions that come again are known. */
  received: { schema: v.optional(list({ ...coding.entries, id: text }), []), setBy: "put-coding" },
  /** The fields on which received decisions differed when they came, and which are not settled. See `fieldKey`. */
  disputed: { schema: v.optional(texts, []), setBy: "dispute" },
  /** The values in `own` that were taken from other people. */
  accepted: { schema: v.optional(decisions.entries.topics) },
  /** The `contentMark` of each table of labels that the user has exported. */
  exported: { schema: v.optional(texts) },
  /** The user has asked someone to judge the run, so verdicts that arrive are that person's. */
  awaitsCoder: { schema: v.optional(v.boolean()) },

  /** What the students of a class have handed in. It never shows among the user's own decisions. */
  handIns: {
    schema: v.optional(v.array(handIn), []),
    setBy: "pool",
    leavesWith: "handIns",
    listed: (all: HandIn[][]) =>
      `The names and the work of ${counted(
        sum(all, ({ length }) => length),
        "student",
      )}.`,
    joins(own: HandIn[], arriving: HandIn[]): Pooling | false {
      const { added } = pool(own, arriving);
      return added.length > 0 && { type: "pool", add: added, remove: [] };
    },
  },
  /** The game that was last played, as keys of a route. */
  game: {
    schema: byName,
    leavesWith: "answers",
    listed: (all: { picks?: string }[]) => all.some(({ picks }) => picks) && ANSWERS,
  },
  /** The answers that count in each game, by its name. See `keptGames`. */
  games: {
    schema: byName,
    leavesWith: "answers",
    listed: (all: object[]) => all.some((games) => Object.keys(games).length > 0) && ANSWERS,
  },
  /** The tour's last step. */
  step: { schema: v.optional(count), leavesWith: "answers" },
  /** The likely readings that the user has agreed with. See `readingKey`. */
  confirmed: { schema: v.optional(texts), leavesWith: "documents" },
  /** The repairs that wait to be applied together. */
  collected: { schema: v.optional(repairs) },
  repaired: { schema: v.optional(repaired) },
} as const satisfies Fields<RunJoining>;

const runSchema = v.object(schemasOf(RUN_FIELDS));

export const STUDY_FIELDS = {
  id: { schema: text, setBy: "add-study" },
  name: { schema: text },
  /** Marks the decisions that are sent from this browser. */
  coder: { schema: text, setBy: "add-study" },
  /** The marks of the browsers whose copies the user has restored as their own. */
  formerCoders: { schema: v.optional(texts) },
  opened: { schema: number },
  /** The run that was last shown. */
  lastRun: { schema: v.optional(text) },
  /** Decisions have been made since a file of the study was last saved. */
  hasNewWork: { schema: v.optional(v.boolean(), false) },
  stoplist: { schema: v.optional(stoplist, []), setBy: "stop" },
  /** The texts and metadata of all its corpora, each once. */
  files: { schema: v.optional(v.array(studyFile), []), setBy: "set-corpus" },
  /** The versions that its runs point to. */
  corpora: { schema: v.optional(list({ ...corpus.entries, id: text }), []), setBy: "set-corpus" },
  runs: { schema: v.optional(v.array(runSchema), []), setBy: "add-run" },
} as const satisfies Fields<StudyJoining>;

export const studySchema = v.object(schemasOf(STUDY_FIELDS));

export type Run = v.InferOutput<typeof runSchema>;
export type Study = v.InferOutput<typeof studySchema>;
export type StudyFile = v.InferOutput<typeof studyFile>;
export type FilePlace = v.InferOutput<typeof filePlace>;

type Fields<Joining = unknown> = Record<string, Field<Joining>>;
type Values = Record<string, unknown>;
type KeysWith<Some, Rule> = { [Key in keyof Some]: Some[Key] extends Rule ? Key : never }[keyof Some];

export type SettableOfRun = Partial<Omit<Run, KeysWith<typeof RUN_FIELDS, { setBy: string }>>>;
export type SettableOfStudy = Partial<Omit<Study, KeysWith<typeof STUDY_FIELDS, { setBy: string }>>>;

/** `Field` types its methods loosely, so that all records fit it. This holds each to its own schema. */
type Checked<Some extends Fields> = {
  [Key in keyof Some]: {
    schema: unknown;
    listed?: (values: NonNullable<v.InferOutput<Some[Key]["schema"]>>[]) => unknown;
    joins?: (...values: NonNullable<v.InferOutput<Some[Key]["schema"]>>[]) => unknown;
  };
};

function schemasOf<Some extends Fields>(fields: Some & NoInfer<Checked<Some>>) {
  const entries = Object.entries<Field<unknown>>(fields).map(([key, { schema }]) => [key, schema]);
  return Object.fromEntries(entries) as { -readonly [Key in keyof Some]: Some[Key]["schema"] };
}

export function newRun({
  id,
  name,
  added,
  topics,
  ...more
}: Pick<Run, "id" | "name" | "added" | "topics"> & Partial<Run>): Run {
  return { ...v.parse(runSchema, { id, name, added, topics }), ...more };
}

export const newStudy = (fields: Pick<Study, "id" | "name" | "coder" | "opened">): Study =>
  v.parse(studySchema, fields);

/** The values that these boxes let go as they are. A default needs no sending. */
export function leavingValues(fields: Fields, values: Values, holds: Record<Disclosure, boolean>): Values {
  const leaving = Object.entries(fields).filter(
    ([key, { schema, leavesWith }]) =>
      leavesWith && holds[leavesWith] && JSON.stringify(values[key]) !== JSON.stringify(v.getDefault(schema)),
  );
  return Object.fromEntries(leaving.map(([key]) => [key, values[key]]));
}

/** What the user is told of the `leavingValues` of some runs, or of a study. */
export const linesAbout = (fields: Fields, sent: Values[]): string[] =>
  Object.entries(fields).flatMap(([key, field]) => {
    const values = sent.map((each) => each[key]).filter((value) => value !== undefined);
    return (values.length > 0 && field.listed?.(values)) || [];
  });

/** The values of a project that may arrive, since they may leave. It throws if one does not fit its schema. */
export function arrivingValues(fields: Fields, stored: Values): Values {
  const arriving = Object.entries(fields).filter(([key, { leavesWith }]) => leavesWith && stored[key] !== undefined);
  return Object.fromEntries(arriving.map(([key, { schema }]) => [key, v.parse(schema, stored[key])]));
}

/** Those of them that a new run or study takes as they are. */
export const valuesToTake = (fields: Fields, arriving: Values = {}): Values =>
  Object.fromEntries(Object.entries(arriving).filter(([key]) => !("joins" in fields[key])));

/** The changes that take in the others. */
export const joinings = <Joining>(fields: Fields<Joining>, own: Values, arriving: Values = {}): Joining[] =>
  Object.entries(arriving).flatMap(([key, value]) => fields[key].joins?.(own[key], value) || []);
