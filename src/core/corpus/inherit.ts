// What a new run takes from the corpora of the study that it joins.
import { fileIdsOf, textIdsOf, type CorpusContents, type Join } from "../model/corpus.ts";
import { withoutFiles } from "../model/corpusVersions.ts";
import type { Model } from "../model/contents.ts";
import { partsIn, type Pool } from "./apply.ts";
import { revise } from "./revise.ts";

export interface Donor {
  corpus: CorpusContents;
  /** The new run's documents have the lengths or the names of those of a run that has this corpus. */
  hasSameDocuments: boolean;
}

const asQuestion = (join: Join): Join => ({
  ...join,
  choice: "",
  works: undefined,
  footing: "open",
  evidence: "It is another run’s table, and has no names that show its rows to be this run’s documents too.",
  alternatives: [join.choice, ...join.alternatives],
});

/** It takes texts that fit it, and tables that join by a checked key or whose documents are plainly the same. */
export function inherit(run: Model, own: CorpusContents, donors: Donor[], pool: Pool): CorpusContents {
  // Its texts and their rows were recorded when it was trained.
  if (donors.length === 0 || (own.recipe && own.texts)) return own;
  const withFilesOf = ({ corpus, hasSameDocuments }: Donor): CorpusContents => {
    const chosen = corpus.metadata.filter(
      ({ footing, isChecked }) => footing === "chosen" && (isChecked || hasSameDocuments),
    );
    const keys = Object.fromEntries(chosen.map(({ file, choice }) => [file, choice]));
    return revise(run, own, pool, partsIn(pool, fileIdsOf(corpus)), { keys, yields: () => true }).corpus;
  };
  let donor = donors[0];
  let taken = withFilesOf(donor);
  for (const other of donors.slice(1)) {
    if (textIdsOf(taken).length > 0) break;
    const next = withFilesOf(other);
    if (textIdsOf(next).length > 0) [donor, taken] = [other, next];
  }
  const held = new Set(fileIdsOf(own));
  const isSound = (join: Join): boolean =>
    held.has(join.file) || join.isChecked || join.footing === "open" || donor.hasSameDocuments;
  const metadata = taken.metadata.map((join) => (isSound(join) ? join : asQuestion(join)));
  // The table of other documents is not worth a question.
  const foreign = taken.metadata.filter(({ file, footing }) => footing === "open" && !held.has(file));
  const isForeign =
    run.names !== undefined && !donor.hasSameDocuments && donor.corpus.metadata.every(({ isChecked }) => isChecked);
  return withoutFiles({ ...taken, metadata }, isForeign ? foreign.map(({ file }) => file) : []);
}
