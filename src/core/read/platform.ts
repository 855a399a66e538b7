import type { ReadOptions } from "../model/readOptions.ts";
import type { Part, SkippedFile } from "../model/contents.ts";
import type { Gunzip } from "./gzip.ts";
import type { Chunks, InputFile } from "./input.ts";
import type { ZipEntry } from "./zip.ts";

export interface ReadFiles {
  parts: Part[];
  skipped: SkippedFile[];
}

export interface FileToRead {
  file: InputFile;
  options: ReadOptions;
  /** By name: answers about single files within it. */
  inner?: Record<string, ReadOptions>;
  /** Within an archive, reads only the files that hold these parts. */
  only?: string[];
  /** A study holds it already, so it is read as it was when it came. */
  isHeld?: boolean;
}

/** What lies in a link, a project or an exported page. */
export interface SavedContents {
  parts: Part[];
  files: { name: string; entry: ZipEntry; options: ReadOptions; bundle?: string }[];
}

/** Reads topicscope's own formats, and gives nothing for any other. */
export interface SavedReader {
  readText(name: string, head: string, chunks: Chunks): Promise<SavedContents | undefined>;
  readZip(name: string, entries: ZipEntry[]): Promise<SavedContents | undefined>;
}

export interface Platform {
  gunzip?: Gunzip;
  saved?: SavedReader;
  /** Lists a damaged file among the skipped ones and reads on, where otherwise it would end the reading. */
  skipsDamage?: boolean;
  /** Reads even the few documents that lie beside a model. */
  wantsTexts?: boolean;
  /** Called with the share of the input's bytes that has been read. */
  onProgress?: (share: number) => void;
}
