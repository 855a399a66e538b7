// A study's own schema is put together from these parts, in `study/fields.ts`.
import * as v from "valibot";
import { count, text, texts } from "../v1/basics.ts";
import * as v2 from "../v2/browser.ts";
import { readOptions } from "./files.ts";

/** A source, or one of the files within a source that is an archive. */
export const filePlace = v.object({ name: text, source: v2.source, options: readOptions });

/** A file that has been read. */
export const studyFile = v.object({
  ...v2.studyFile.entries,
  ...filePlace.entries,
  pieces: v.optional(v.array(filePlace)),
});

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
  sources: v.array(v2.source),
  blobs,
});
