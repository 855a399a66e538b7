import type { ReadOptions } from "../model/settings.ts";
import type { Part, ParsedFile } from "../model/types.ts";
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

export interface Reader {
  /** Gives several readings for a file that holds several things, each with its `within`. */
  read(file: OpenFile): Promise<ParsedFile | ParsedFile[]>;
  /**
   * For a format that is made of several files, which `read` gives as pieces. It is called once for all that came
   * together, and sees the other files too. What it takes is one part from then on.
   */
  assemble?(pieces: Part[], others: Part[]): Assembly[];
}

/** Some files, the main one first, and what they are together or why they are nothing. */
export type Assembly = { parts: Part[] } & ({ reading: ParsedFile } | { reason: string });

/** An entry in the list of formats. Telling a file is cheap, and the code that reads it is loaded only when one comes. */
export interface Format {
  recognises(head: Head): boolean;
  reader(): Promise<Reader>;
}
