import * as v from "valibot";
import { count, list, number, numbers, text, texts } from "../v1/basics.ts";
import { coding, decision, decisions, firstVerdicts, handIn, readOptions, settings } from "./files.ts";

/** Where the bytes of a file are. The id of a `url` is its address. An `embedded` one is there only in its own page. */
export const source = v.object({ kind: v.picklist(["file", "url", "embedded"]), id: text, name: text });

const place = { name: text, source, options: readOptions };

export const studyFile = v.object({
  ...place,
  /** From its content, so that a file that comes again is known. */
  id: text,
  /** The other files, if its format is made of several. */
  pieces: v.optional(list(place)),
  kind: v.picklist([
    "state",
    "diagnostics",
    "document-topic table",
    "topic-word table",
    "topic keys",
    "metadata",
    "text",
    "labels",
    "saved results",
  ]),
  added: number,
  fingerprints: texts,
  /** False if nothing but its number of topics shows that it is of its run. It then never stands for the run. */
  isChecked: v.boolean(),
});

const files = v.array(studyFile);

/** Enough to tell whether another run has the same documents: the lengths of the first, and a hash of their names. */
export const documentSample = v.object({ lastNumber: count, lengths: v.optional(numbers), names: v.optional(text) });

/** Files that a run has in a record of storage version 1, or at an address. They join it when it is first opened. */
export const unread = v.variant("kind", [
  v.object({ kind: v.literal("version 1"), key: text }),
  v.object({ kind: v.literal("address"), address: text }),
]);

/** A word that the user took off stays listed as not stopped, so that another person's list does not bring it back. */
export const stoplist = v.array(v.tuple([text, v.boolean()]));

const run = v.object({
  id: text,
  name: text,
  added: number,
  topics: count,
  firstTopic: v.optional(count),
  fingerprints: texts,
  documents: v.nullable(documentSample),
  files,
  settings,
  hosted: v.nullable(v.object({ address: text, files: texts })),
  unread: v.nullable(unread),
  own: decisions.entries.topics,
  received: list({ ...coding.entries, id: text }),
  disputed: texts,
  firstVerdicts: v.optional(firstVerdicts, {}),
  handIns: v.optional(v.array(handIn), []),
  game: v.optional(v.record(text, text)),
  step: v.optional(count),
});

/** In IndexedDB `topicscope-studies`, under `study ID`. */
export const studyRecord = v.object({
  version: v.literal(2),
  revision: count,
  study: v.object({
    id: text,
    name: text,
    coder: text,
    opened: number,
    lastRun: v.optional(text),
    hasNewWork: v.boolean(),
    corpus: v.object({ files, stoplist }),
    runs: v.array(run),
  }),
});

const { label, verdict, note, theme } = decision.entries;

/** In localStorage: the decisions that a closing tab had no time to store. */
export const lastEdits = v.object({
  version: v.literal(2),
  changes: v.array(
    v.variant("type", [
      v.object({
        type: v.literal("decide"),
        study: text,
        run: text,
        topics: v.record(
          text,
          v.object({
            label: v.nullish(label),
            verdict: v.nullish(verdict),
            note: v.nullish(note),
            theme: v.nullish(theme),
          }),
        ),
      }),
      v.object({ type: v.literal("stop"), study: text, words: v.array(v.tuple([text, v.nullable(v.boolean())])) }),
    ]),
  ),
});
