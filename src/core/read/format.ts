import { InputError, UnusableFile } from "../model/errors.ts";
import type { ReadOptions } from "../model/readOptions.ts";
import type { ParsedFile } from "../model/contents.ts";
import { DamagedArchive } from "./gzip.ts";
import type { Chunks } from "./input.ts";

/** The start of a file, once it is unpacked. */
export interface Head {
  bytes: Uint8Array;
  /** The same bytes as text. Those that are not valid in the encoding are replaced. */
  text: string;
}

export interface OpenFile {
  name: string;
  head: Head;
  /** All its bytes, the head too. */
  chunks: Chunks;
  options: ReadOptions;
  /** A study holds it, so it is read as its options record. */
  isHeld?: boolean;
}

/** Gives several readings for a file that holds several things, each with its `within`. */
export type Reader = (file: OpenFile) => Promise<ParsedFile | ParsedFile[]>;

/** An entry in the list of formats. Telling a file is cheap, and the code that reads it is loaded only when one comes. */
export interface Format {
  recognises(head: Head): boolean;
  reader(): Promise<Reader>;
}

/** A file that is only text or records is listed with the cause if it cannot be read, and does not stop the model beside it. */
export const asSkippable = (error: unknown): unknown =>
  error instanceof InputError && !(error instanceof DamagedArchive)
    ? new UnusableFile(error.reason, error.place)
    : error;

export const skippable =
  (read: Reader): Reader =>
  (file) =>
    read(file).catch((error: unknown) => Promise.reject(asSkippable(error)));
