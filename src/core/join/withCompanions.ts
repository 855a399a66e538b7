// For the command line and the library, which have no study: each run's corpus, from files that were given together.
import { poolOf, withCorpus } from "../corpus/apply.ts";
import { reviseWithSaved, savedCorpusOf, unclaimed } from "../corpus/saved.ts";
import { keyFor } from "../metadata/joined.ts";
import type { Model, Part, SkippedFile } from "../model/contents.ts";
import { joinRun } from "./joinRun.ts";
import type { RunParts } from "./runs.ts";

/** Within one reading, a file is known by its position. */
export const numbered = (parts: Part[]): Part[] => parts.map((part, index) => ({ ...part, id: String(index) }));

interface Given {
  /** All that was read, `numbered`. */
  parts: Part[];
  skipped?: SkippedFile[];
  joinBy?: string[];
}

export function withCompanions(own: RunParts, { parts, skipped, joinBy }: Given): Model {
  const run = joinRun(own, skipped);
  const companions = parts.filter(({ topicIds, kind }) => !topicIds && kind !== "labels");
  if (companions.length === 0) return run;
  const pool = poolOf(companions);
  const projects = parts.filter(({ saved }) => saved).map((part) => savedCorpusOf([part], companions));
  const keys = companions.flatMap(({ id, file }) =>
    [keyFor(file, joinBy) ?? []].flat().map((key) => [id!, key] as const),
  );
  const saved = savedCorpusOf(own.parts, companions);
  const { corpus, refused, rivalries } = reviseWithSaved(run, { saved }, pool, unclaimed(companions, projects), {
    keys: Object.fromEntries(keys),
  });
  const model = withCorpus(run, corpus, pool);
  for (const { part, reason } of refused) model.skipped.push({ file: part.file, id: part.id, reason });
  for (const { kept, lost, differences } of rivalries) {
    const origin = (part: Part): string => (part.isFromProject ? `the project’s ${part.file}` : part.file);
    model.notices.push(
      [`Of two versions of a table, ${origin(kept)} is used, and not ${origin(lost)}.`, ...differences].join(" "),
    );
  }
  return model;
}
