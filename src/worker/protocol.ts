import type { Summary } from "../core/answers/summary.ts";
import { InputError, type Remedy } from "../core/model/errors.ts";
import type { FileToRead } from "../core/read/files.ts";
import { fromBlob, type ReadOptions } from "../core/read/input.ts";
import type { Work } from "../core/work/work.ts";

export interface SourceFile {
  name: string;
  blob: Blob;
  options: ReadOptions;
  /** The blob holds the `data` of a link. */
  isLink?: boolean;
}

/** An error as plain data, since its class does not survive the way between threads. */
export interface Failure {
  message: string;
  file?: string;
  remedy?: Remedy;
}

export interface RunChoice {
  files: string[];
  topics: number;
  /** These files, and the texts and metadata that go with any run. */
  only: string[];
}

export interface Joined {
  summary: Summary;
  only: string[];
  /** The decisions that a project brought, and those in a file of labels. */
  work?: Work;
  labels: Work[];
}

export type Outcome = { joined: Joined } | { runs: RunChoice[]; difference: string } | { failure: Failure };

export const OUT_OF_MEMORY =
  "The browser ran out of memory while reading. Close other tabs and try again, or use the command line: " +
  "“topicscope export FILE -o report.html” makes a page of the results.";

export function failureOf(error: unknown): { failure: Failure } {
  if (error instanceof InputError) return { failure: { ...error.place, message: error.message } };
  const text = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
  if (/allocation|out of memory|invalid (typed )?array|invalid string length/i.test(text)) {
    return { failure: { message: OUT_OF_MEMORY } };
  }
  if (/^Not(Readable|Found)Error/.test(text)) {
    return { failure: { message: "A file was moved or changed after it was chosen. Drop it again." } };
  }
  return { failure: { message: `Something went wrong that is not your file's fault (${text}).` } };
}

export const toRead = (files: SourceFile[]): FileToRead[] =>
  files.filter(({ isLink }) => !isLink).map(({ name, blob, options }) => ({ file: fromBlob(name, blob), options }));

/** Whether a part of a model came from a file: from the file itself, or from within it. */
export const comesFrom = (part: string, file: string): boolean => part === file || part.startsWith(`${file}/`);
