// Moving runs between versions of a corpus. Only the run that the user is working on moves by itself.
import type { InUse } from "../corpus/inUse.ts";
import { unmatchedIdsOf, versionOf, withoutFiles } from "../model/corpusVersions.ts";
import { counted } from "../text/counts.ts";
import type { Notice } from "./arrival.ts";
import type { Change } from "./changes.ts";
import { corpusOf, filesIn, type PlacedRun, type Run, type RunId, type Study } from "./study.ts";

export function withoutCorpusFiles(placed: PlacedRun, ids: string[]): Change {
  const before = corpusOf(placed)!;
  const corpus = versionOf(withoutFiles(before, ids));
  return { type: "set-corpus", study: placed.study.id, runs: [placed.run.id], corpus, files: [] };
}

/** Equal lengths of their first documents show that two runs have the same tokens, and equal names the same documents. */
function haveSameDocuments({ documents: a }: Run, { documents: b }: Run): boolean {
  if (!a || !b || a.lastNumber !== b.lastNumber) return false;
  return a.lengths && b.lengths ? a.lengths.join() === b.lengths.join() : a.names !== undefined && a.names === b.names;
}

/** Two corpora that differ only in files that match nothing give a run the same. */
function versionInUse(placed: PlacedRun): string | undefined {
  const corpus = corpusOf(placed);
  return corpus && (corpus.isUnread ? corpus : versionOf(withoutFiles(corpus, unmatchedIdsOf(corpus))))?.id;
}

/** After a run has moved to another version: the offer to take along those that had the same documents and corpus. */
export function offerToFollow(before: PlacedRun, after: Study, moved: RunId[]): Notice["actions"] {
  const corpus = corpusOf({ study: after, run: after.runs.find(({ id }) => id === before.run.id)! });
  const isAlike = (run: Run): boolean =>
    versionInUse({ ...before, run }) === versionInUse(before) && haveSameDocuments(run, before.run);
  const runs = before.study.runs.filter((run) => !moved.includes(run.id) && isAlike(run)).map(({ id }) => id);
  if (runs.length === 0) return;
  const others = runs.length === 1 ? "the other run" : `the ${counted(runs.length, "other run")}`;
  return [
    {
      name: `Do the same for ${others}`,
      changes: [{ type: "set-corpus", study: after.id, runs, corpus, files: filesIn(after, corpus) }],
      done: `Did the same for ${others} of these documents.`,
    },
  ];
}

/** A run with only the files that its model turned out to use. */
export function asUsed({ study, run }: PlacedRun, used: InUse): PlacedRun {
  const corpus = versionOf(used.corpus);
  return {
    study: { ...study, corpora: corpus ? [corpus] : [] },
    run: { ...run, corpus: corpus?.id, files: run.files.filter(({ id }) => used.files.includes(id)) },
  };
}
