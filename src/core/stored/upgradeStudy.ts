import type * as v from "valibot";
import { NO_CORPUS } from "../model/corpus.ts";
import { versionOf } from "../model/corpusVersions.ts";
import type { Study } from "../study/types.ts";
import type { studyRecord } from "./v2/browser.ts";

/** In version 2, all the texts and metadata of a study served all its runs, and were read anew at every opening. */
export function upgradeStudy({
  corpus: { files, stoplist },
  runs,
  ...rest
}: v.InferOutput<typeof studyRecord>["study"]): Study {
  const corpus = versionOf({
    ...NO_CORPUS,
    waiting: files.map(({ id }) => ({ file: id, reason: "" })),
    isUnread: true,
  });
  return {
    ...rest,
    stoplist,
    files,
    corpora: corpus ? [corpus] : [],
    runs: runs.map((run) => ({ ...run, corpus: corpus?.id })),
  };
}
