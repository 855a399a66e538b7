// A study's own schema is put together from these parts, in `study/fields.ts`.
import * as v from "valibot";
import { count, number, numbers, text, texts } from "../v1/basics.ts";
import { choices } from "./project.ts";

/** Where the bytes of a file are. The id of a `url` is its address. An `embedded` one is there only in its own page. */
const source = v.object({ kind: v.picklist(["file", "url", "embedded"]), id: text, name: text });

/** A source, or one of the files within a source that is an archive. */
export const filePlace = v.object({ name: text, source, options: choices });

/** A file that has been read. */
export const studyFile = v.object({
  ...filePlace.entries,
  /** From its content, so that a file that comes again is known. */
  id: text,
  /** The other files, if its format is made of several. */
  pieces: v.optional(v.array(filePlace)),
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

/** Enough to tell whether another run has the same documents: the lengths of the first, and a hash of their names. */
export const documentSample = v.object({ lastNumber: count, lengths: v.optional(numbers), names: v.optional(text) });

/** Files that a run has in a record of storage version 1, or at an address. They join it when it is first opened. */
export const unread = v.variant("kind", [
  v.object({ kind: v.literal("version 1"), key: text }),
  v.object({ kind: v.literal("address"), address: text }),
]);

/** A word that the user took off stays listed as not stopped, so that another person's list does not bring it back. */
export const stoplist = v.array(v.tuple([text, v.boolean()]));

const ids = v.array(count);

export const repairs = v.array(
  v.variant("kind", [
    v.object({ kind: v.literal("split"), topic: count, first: v.optional(texts), second: v.optional(texts) }),
    v.object({ kind: v.literal("merge"), topics: ids }),
    v.object({ kind: v.literal("dissolve"), topic: count }),
    v.object({ kind: v.literal("takeOut"), word: text, topic: v.optional(count) }),
    v.object({ kind: v.literal("start"), words: texts }),
    v.object({ kind: v.literal("thin"), column: v.optional(text) }),
  ]),
);

/** How the repairs went that made a run in this browser. */
export const repaired = v.object({
  parent: text,
  repairs,
  sentences: texts,
  /** Absent where the measures do not tell. */
  helped: v.optional(v.boolean()),
  newIds: ids,
  retiredIds: ids,
  /** The topics that are marked for another look. */
  drifted: ids,
  /** Until then the result is shown, with the offer to discard the run. */
  isKept: v.optional(v.boolean()),
});

const blobs = v.array(v.tuple([text, v.blob()]));

/** In IndexedDB `topicscope-unfiled`, under `texts`: those that wait in the form for training. */
export const waitingTexts = v.object({
  version: v.literal(3),
  texts: v.object({ files: v.array(studyFile), from: v.optional(text) }),
  blobs,
});

/** In the same, under `drop`: large files that have been dropped, and are not stored with a study yet. */
export const lastDrop = v.object({
  version: v.literal(3),
  purpose: v.picklist(["open", "compare", "texts"]),
  sources: v.array(source),
  blobs,
});
