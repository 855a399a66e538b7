import { findRuns, joinRun } from "../core/join/join.ts";
import { labelsFor } from "../core/join/labels.ts";
import { filesOfRun } from "../core/join/runs.ts";
import { InputError } from "../core/model/errors.ts";
import type { Model, Part } from "../core/model/types.ts";
import type { ReadFiles } from "../core/read/files.ts";
import type { Work } from "../core/work/work.ts";
import { comesFrom, type RunChoice } from "./protocol.ts";

export interface Selection {
  /** Leaves out every other file. */
  only?: string[];
  /** New files, which take the place of earlier ones of the same name. */
  replaces?: string[];
}

type Joining = { model: Model; read: ReadFiles; labels: Work[] } | { runs: RunChoice[]; difference: string };

export const namesOf = (parts: Part[]): string[] => parts.map(({ file }) => file);

/** One model from the files that were just read and those of the model that they are added to. */
export function joinRead(
  fresh: ReadFiles,
  earlier: ReadFiles | undefined,
  { only, replaces = [] }: Selection,
): Joining {
  const wanted = only && new Set(only);
  const parts = [...(earlier?.parts ?? []), ...fresh.parts].filter(({ file }) => wanted?.has(file) ?? true);
  const runs = findRuns({ ...fresh, parts });
  if (runs.length > 1) {
    return {
      difference: runs[1].difference!,
      runs: runs.map((run) => ({
        files: filesOfRun(run),
        topics: run.parts[0].topicIds!.length,
        only: namesOf(run.parts),
      })),
    };
  }
  const isReplaced = ({ file }: { file: string }): boolean => replaces.some((name) => comesFrom(file, name));
  const replaced = new Set(earlier?.parts.filter(isReplaced));
  const read = {
    // Labels become the user's own edits, which can be undone, so they are no lasting part of the model.
    parts: runs[0].parts.filter((part) => part.kind !== "labels" && !replaced.has(part)),
    skipped: [...(earlier?.skipped.filter((file) => !isReplaced(file)) ?? []), ...fresh.skipped],
  };
  const model = joinRun(
    replaced.size > 0 ? findRuns({ ...fresh, ...read })[0] : { ...runs[0], parts: read.parts },
    read.skipped,
  );
  const labels = parts.filter(({ kind }) => kind === "labels").map((part) => labelsFor(model, part));

  const used = new Set(model.files.flatMap(({ files }) => files));
  if (earlier && !only && labels.length === 0 && !fresh.parts.some(({ file }) => used.has(file))) {
    const { file, reason } = model.skipped.at(-1)!;
    throw fresh.refusal ?? new InputError(reason, { file });
  }
  return { model, read, labels };
}
