import type { Analysis } from "../measures/analysis.ts";
import { joinedIn } from "../metadata/columns.ts";
import type { ContentId, CorpusContents } from "../model/corpus.ts";
import { withFiles } from "../model/corpusVersions.ts";

export interface InUse {
  /** The run's own files and its corpus's, less those that are set aside or match nothing. */
  files: ContentId[];
  corpus: CorpusContents;
}

export function inUse(analysis: Analysis): InUse {
  const { given } = analysis;
  const joins = given.documents ? joinedIn(analysis).tables.filter(({ report }) => report.matched > 0) : [];
  const metadata = joins.flatMap(({ table }) => table.join ?? []).reverse();
  const notes = given.files.filter(({ takenFor }) => takenFor !== "metadata");
  const files = new Set([...notes.flatMap(({ ids }) => ids), ...metadata.map(({ file }) => file)]);
  return {
    files: [...files],
    corpus: withFiles({ ...given.corpus, metadata }, (id) => (files.has(id) ? id : undefined)),
  };
}
