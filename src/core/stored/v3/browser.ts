import * as v from "valibot";
import { count, list, text, texts } from "../v1/basics.ts";
import * as v2 from "../v2/browser.ts";
import { decisions } from "../v2/files.ts";
import { games, handIn } from "./classWork.ts";
import { coding, lineage } from "./codings.ts";
import { corpus, readOptions } from "./files.ts";
import { runRepairs } from "./runRepairs.ts";

const { corpus: corpusV2, runs: runsV2, ...study } = v2.studyRecord.entries.study.entries;
const fileV2 = corpusV2.entries.files.item.entries;
const place = { name: text, source: fileV2.source, options: readOptions };
const files = list({ ...fileV2, ...place, pieces: v.optional(list(place)) });

/** In IndexedDB `topicscope-studies`, under `study ID`. */
export const studyRecord = v.object({
  version: v.literal(3),
  revision: count,
  study: v.object({
    ...study,
    formerCoders: v.optional(texts),
    stoplist: corpusV2.entries.stoplist,
    files,
    corpora: list({ ...corpus.entries, id: text }),
    runs: list({
      ...runsV2.item.entries,
      files,
      corpus: v.optional(text),
      hosted: v.nullable(v.object({ address: text, files: texts, labels: v.optional(texts) })),
      received: list({ ...coding.entries, id: text }),
      ...lineage,
      exported: v.optional(texts),
      awaitsCoder: v.optional(v.boolean()),
      confirmed: v.optional(texts),
      handIns: v.optional(v.array(handIn), []),
      games,
      accepted: v.optional(decisions.entries.topics),
      ...runRepairs,
    }),
  }),
});

const blobs = v.array(v.tuple([text, v.blob()]));

/** In IndexedDB `topicscope-unfiled`, under `texts`: those that wait in the form for training. */
export const waitingTexts = v.object({
  version: v.literal(3),
  texts: v.object({ files, from: v.optional(text) }),
  blobs,
});

/** In the same, under `drop`: large files that have been dropped, and are not stored with a study yet. */
export const lastDrop = v.object({
  version: v.literal(3),
  purpose: v.picklist(["open", "compare", "texts"]),
  sources: v.array(fileV2.source),
  blobs,
});
