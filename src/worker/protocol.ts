import { InputError, located } from "../core/model/errors.ts";
import type { Settings } from "../core/model/settings.ts";
import type { Piece, SkippedFile } from "../core/model/contents.ts";
import type { FileToRead } from "../core/read/platform.ts";
import type { Source, StudyFile } from "../core/study/study.ts";

/** A source, with the user's answers about how to read it. */
export interface SourceChoice extends Omit<FileToRead, "file"> {
  source: Source;
}

export interface SourceToRead extends SourceChoice {
  blob: Blob;
}

export interface LentSource extends SourceChoice {
  size: number;
}

export const withoutBlobs = (sources: SourceToRead[]): LentSource[] =>
  sources.map(({ blob, ...choices }) => ({ ...choices, size: blob.size }));

/** What was read, now that the model worker holds it. `input` is the position of a file's source. */
export interface Received {
  files: (Omit<StudyFile, "source" | "pieces" | "added" | "isChecked"> & { input: number; pieces?: Piece[] })[];
  skipped: SkippedFile[];
}

/** A joined model in the worker, and the choices to analyse it with. */
export interface Handle {
  model: string;
  settings: Settings;
}

export const OUT_OF_MEMORY =
  "The browser ran out of memory while reading. Close other tabs and try again, or use the command line: " +
  "“topicscope export FILE -o report.html” makes a page of the results.";

/** An error's class does not survive the way between threads, so it is put into words where it arises. */
export function messageFor(error: unknown): string {
  if (error instanceof InputError) return located(error.reason, error.place);
  if (error instanceof RangeError) return OUT_OF_MEMORY;
  if (error instanceof Error && ["NotReadableError", "NotFoundError"].includes(error.name)) {
    return "A file was moved or changed after it was chosen. Drop it again.";
  }
  return `Something went wrong that is not your file's fault (${String(error)}).`;
}
