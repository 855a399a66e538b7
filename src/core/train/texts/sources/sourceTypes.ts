import type { Removal } from "../../../model/documentFormats.ts";
import type { MetadataTable, Part } from "../../../model/contents.ts";

export interface SourceText {
  name: string;
  text: string;
  /** By column. */
  metadata: Map<string, string>;
  /** It was made from counts of words, so its words stand in no true order. */
  isCounts?: boolean;
}

export interface FoundText extends SourceText {
  file: string;
  /** It is all of its file, so a table may call it by the file's path. */
  isWholeFile?: boolean;
}

/** A level of folders, or a part of the files' names, that can serve as a column. */
export interface PathColumn {
  key: string;
  /** As in “Folder level 2”. */
  label: string;
  /** Blank if it is not used. */
  name: string;
  examples: string[];
}

/** A guess that the user can reverse, by a field of `Sourcing`. */
export interface SourceSwitch {
  key: "isTextPerLine" | "keepsSideFiles";
  isOn: boolean;
}

/** What the user is told of the decisions. */
export interface Account {
  /** How the files were read, in sentences. */
  readings: string[];
  warnings: string[];
  switches: SourceSwitch[];
  /** Those that lay among the texts. They are only offered, since nothing says that they are meant for this run. */
  stoplists: { name: string; words: string[] }[];
}

export interface Collection extends Account {
  texts: SourceText[];
  /** The columns that could hold the texts, and the one that does. */
  textColumns: string[];
  textColumn?: string;
  pathColumns: PathColumn[];
  /** What the readers of formats left out, summed over the files. */
  removed: Removal[];
}

export type Column = MetadataTable["columns"][number];

export interface Table {
  part: Part;
  columns: Column[];
  /** The file of each row, if several were put together. */
  files?: string[];
  isHeaderless?: boolean;
  /** The database whose export it is. */
  database?: string;
  /** What was decided about its headers, each as the rest of a sentence that begins with its name. */
  remarks: string[];
}
