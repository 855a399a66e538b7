import { listed } from "../text/counts.ts";
import type { Model, Part } from "./contents.ts";
import { underOptionKeys, type OptionReadings } from "./readOptions.ts";

export const NO_READINGS = underOptionKeys<OptionReadings>({});

/** Records what some files gave a model, and what their readers remarked. */
export function noteFiles(model: Model, files: Part[], takenFor: string, added: string[], isUnchecked?: boolean): void {
  model.files.push({
    files: files.flatMap(({ file, pieces = [] }) => [file, ...pieces.map((piece) => piece.file)]),
    ids: files.flatMap(({ id }) => id ?? []),
    kind: files[0].kind,
    takenFor,
    added: listed(added) || "nothing new",
    ...(files.length === 1 && underOptionKeys(files[0])),
    isUnchecked,
  });
  for (const { file, notices = [] } of files) model.notices.push(...notices.map((notice) => `${file}: ${notice}`));
}
