import { listed } from "../text/numbers.ts";
import type { Model, Part } from "./contents.ts";

/** Records what some files gave a model, and what their readers remarked. */
export function noteFiles(model: Model, files: Part[], takenFor: string, added: string[], isUnchecked?: boolean): void {
  const [{ kind, layout, headerRow }] = files;
  model.files.push({
    files: files.flatMap(({ file, pieces = [] }) => [file, ...pieces.map((piece) => piece.file)]),
    ids: files.flatMap(({ id }) => id ?? []),
    kind,
    takenFor,
    added: listed(added) || "nothing new",
    ...(files.length === 1 && { layout, headerRow }),
    isUnchecked,
  });
  for (const { file, notices = [] } of files) model.notices.push(...notices.map((notice) => `${file}: ${notice}`));
}
