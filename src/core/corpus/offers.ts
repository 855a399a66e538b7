// What another run's texts and metadata would give this one.
import type { Analysis } from "../measures/analysis.ts";
import { textIdsOf, type ContentId } from "../model/corpus.ts";
import type { Model } from "../model/contents.ts";
import { partsIn, type Pool } from "./apply.ts";
import { revise } from "./revise.ts";

export interface Candidate {
  files: ContentId[];
  isTexts: boolean;
}

/** Texts must fit the run, and a table must join by a checked key. The earlier version of a table is no offer. */
export function isOffered(
  run: Model,
  { given: { corpus } }: Analysis,
  { files, isTexts }: Candidate,
  pool: Pool,
): boolean {
  const parts = partsIn(pool, files);
  if (parts.length === 0) return false;
  const revision = revise(run, corpus, pool, parts);
  if (isTexts) return textIdsOf(revision.corpus).includes(files[0]);
  const join = revision.corpus.metadata.find(({ file }) => file === files[0]);
  const isNews = revision.rivalries.every(
    ({ kept, lost, differences }) => kept.added! > lost.added! && differences.length > 0,
  );
  // Here the names are those of the user's own files, even if they count chapters.
  const hasOwnNames = corpus.recipe !== undefined && corpus.recipe.textColumn === undefined;
  return join !== undefined && (join.isChecked || hasOwnNames) && join.footing !== "open" && isNews;
}
