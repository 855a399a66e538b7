import type { Snapshot } from "../answers/shapes.ts";
import type { Work } from "../work/work.ts";
import type { Remedy } from "./errors.ts";
import type { Settings } from "./settings.ts";
import type { SparseRows } from "./sparse.ts";
import type { ScoredTopic } from "./scores.ts";

// Inside the model a topic or a document is an index. `topicIds` and `numbers` hold what the files call them.

/** The tokens of a run of whole documents, in arrays as narrow as their values allow. */
export interface TokenBlock {
  firstDocument: number;
  endDocument: number;
  /** See `packWords`. */
  words: Uint16Array;
  latePlaces: Uint32Array;
  lateWords: Uint32Array;
  topics: Uint8Array | Uint16Array;
}

export interface Tokens {
  blocks: TokenBlock[];
  /** How many tokens come before each document, and then how many there are in all. */
  offsets: Uint32Array;
}

export interface DocumentTopics {
  numbers: Uint32Array;
  /** A row per document, in topic order: token counts from a state, shares from a table. */
  rows: SparseRows;
  /** Present exactly when the rows hold counts. */
  lengths?: Uint32Array;
  /** False when a threshold or rounding removed more than 1% of the weight. */
  complete: boolean;
  /** How far a printed share can lie from the true one. */
  precision: number;
}

export interface TopicWords {
  vocabulary: string[];
  /** A row per topic, in word order. */
  rows: SparseRows;
  kind: "counts" | "probabilities";
}

/** Scores that another program, or an earlier visit, computed. */
export interface Reported {
  topWords: number;
  topics: ScoredTopic[];
}

export interface MetadataTable {
  file: string;
  columns: { name: string; cells: string[] }[];
  /** The document number of each row, when the table came with the documents and needs no join. */
  numbers?: Uint32Array;
}

/** What files can supply. Whatever they did not is absent. */
export interface Contents {
  alpha?: Float64Array;
  beta?: number;
  tokens?: Tokens;
  documents?: DocumentTopics;
  /** One for each of `documents`; blank where there is none. */
  names?: string[];
  words?: TopicWords;
  /** Ranked words with no numbers, as in topic-keys. */
  keys?: string[][];
  reported?: Reported;
  snapshot?: Snapshot;
  work?: Work;
  /** The choices that a project was saved with. */
  settings?: Settings;
}

export type FileKind =
  | "state"
  | "diagnostics"
  | "document-topic table"
  | "topic-word table"
  | "topic keys"
  | "metadata"
  | "text"
  | "labels"
  | "saved results";

/** What a reader made of one file. */
export interface Reading extends Contents {
  kind: FileKind;
  topicIds?: number[];
  /** The file lists only topics that passed a threshold, so the model may have more. */
  openEnded?: boolean;
  metadata?: Omit<MetadataTable, "file">;
  /** Set on metadata that may really be a document-topic table. */
  unclearColumns?: Remedy;
  lines?: string[];
  /** By topic id: the words that a file of labels shows beside them. */
  labelledWords?: Record<string, string>;
  whyNoTable?: string;
  notices?: string[];
}

export interface Part extends Reading {
  file: string;
}

export interface SkippedFile {
  file: string;
  reason: string;
}

export interface FileNote {
  /** Several only for a folder of texts. */
  files: string[];
  takenFor: string;
  added: string;
}

export interface Model extends Contents {
  topicIds: number[];
  /** One for each of `documents`. */
  texts?: (string | undefined)[];
  metadata: MetadataTable[];
  files: FileNote[];
  skipped: SkippedFile[];
  notices: string[];
}
