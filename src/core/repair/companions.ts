// For the command line and the library, which have no study: what a child takes over from its parent's files.
import { joinOneRun, type JoinedRun } from "../join/oneRun.ts";
import { TEXTS_FILE } from "../model/training.ts";
import type { ReadFiles } from "../read/platform.ts";
import { toCsv } from "../text/csv.ts";
import { baseName } from "../text/paths.ts";

/** The child with its parent's texts and metadata, so that both are judged alike. */
export function joinChild(child: ReadFiles, parent: JoinedRun, joinBy?: string[]): JoinedRun {
  const companions = parent.parts.filter(({ topicIds, kind }) => !topicIds && kind !== "labels");
  return joinOneRun({ ...child, parts: [...child.parts, ...companions] }, joinBy);
}

/** The pieces of the file of passages that the parent was trained on, if it came with one. */
export function textsTableOf({ parts, model }: JoinedRun): string[] | undefined {
  const table = parts.find(({ file, id }) => baseName(file) === TEXTS_FILE && id === model.corpus.texts?.file);
  const columns = table?.metadata?.columns;
  if (!columns) return;
  const rows = columns[0].cells.map((_, row) => columns.map(({ cells }) => cells[row]));
  return ["\ufeff", ...[columns.map(({ name }) => name), ...rows].map((row) => toCsv([row]))];
}
