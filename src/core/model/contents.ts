import type { Extraction } from "./documentFormats.ts";
import type { CorpusContents, Join } from "./corpus.ts";
import type { Coding, Decisions, FirstVerdicts } from "./decisions.ts";
import type { Place, Remedy } from "./errors.ts";
import type { OptionReadings, ReadOptions } from "./readOptions.ts";
import type { Lineage } from "./repairs.ts";
import type { Recording, Software } from "./results.ts";
import type { ScoredTopic, Values, WordKey } from "./scores.ts";
import type { Settings } from "./settings.ts";
import type { SparseRows } from "./sparse.ts";
import type { ScoredRuns } from "./scoredRuns.ts";
import type { Training } from "./training.ts";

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
  /** Each document was put in one topic, whose share is written as 1 but was never measured. */
  isClustered?: boolean;
}

export interface TopicWords {
  vocabulary: string[];
  /** A row per topic, in word order. */
  rows: SparseRows;
  kind: "counts" | "probabilities";
  /** Weights that rank the words in place of the rows, so that an estimate keeps the model's own top words. */
  rankedBy?: SparseRows;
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
  join?: Join;
}

/** Whose files a run has, which decides what else its user can be asked for. `other` is known not to be MALLET. */
export type Tool = "mallet" | "r" | "bertopic" | "gibbslda" | "other" | "unknown";

/** What files can supply. Whatever they did not is absent. */
export interface Contents {
  alpha?: Float64Array;
  beta?: number;
  tokens?: Tokens;
  documents?: DocumentTopics;
  /** One for each of `documents`; blank where there is none. */
  names?: string[];
  /** One for each of `documents`. A model without those has them in no particular order. */
  texts?: (string | undefined)[];
  words?: TopicWords;
  /** Ranked words with no numbers, as in topic-keys. */
  keys?: string[][];
  /** What the file of `keys` says of each of them. */
  keyValues?: Values<WordKey>[][];
  /** How many documents a clustering put in each topic. */
  clusterSizes?: number[];
  reported?: Reported;
  /** Of a repaired run, this is the training of the run that it came from. */
  training?: Training;
  lineage?: Lineage;
  software?: Software;
  /** What the form of a file suggests. Unlike `software`, it is never reported as a fact. */
  tool?: Tool;
}

/** What a link or a project says of the run whose results it holds. Version 1 gave runs no id or name. */
export interface SavedRun {
  /** The path of the run's first file. It is all that version 1 has to name a study by. */
  path?: string;
  id?: string;
  name?: string;
  study?: { id: string; name: string };
  settings: Settings;
  /** The sender's own come last. */
  codings: Coding[];
  /** It calls its files by their names. Before version 3, all the files of a project served all its runs. */
  corpus?: CorpusContents;
  /** Its sender saved it to go on with, and not to share. */
  isBackup?: boolean;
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
  | "saved results"
  /** One file of a format that is made of several. It is gone by the end of the reading. */
  | "piece";

/** Texts, metadata and labels only accompany a model. */
export const isModelKind = (kind: FileKind): boolean => kind !== "metadata" && kind !== "text" && kind !== "labels";

/** Whether a model rests on more than what links and projects saved. */
export const hasOwnFiles = ({ files }: Model): boolean =>
  files.some(({ kind }) => kind !== "saved results" && isModelKind(kind));

/** What a reader made of one file. */
export interface ParsedFile extends Contents, OptionReadings {
  /** For a document or a file of records, whose text is in `lines` or in a column of `metadata`. */
  extraction?: Extraction;
  kind: FileKind;
  /** Its name in a file that holds several things, such as a sheet or an R object. */
  within?: string;
  /** What a format keeps of one of its files until it has the others. */
  piece?: unknown;
  topicIds?: number[];
  /** The file lists only topics that passed a threshold, so the model may have more. */
  openEnded?: boolean;
  metadata?: Omit<MetadataTable, "file">;
  /** Set on metadata that may really be a document-topic table. */
  unclearColumns?: Remedy;
  /** Set on a file that opens as it is, but would give more with this answer. */
  offer?: Remedy;
  lines?: string[];
  recording?: Recording;
  saved?: SavedRun;
  /** From a file of labels, or the names that a model's own file gives its topics. */
  decisions?: Decisions;
  firstVerdicts?: FirstVerdicts;
  /** By topic id: the words that a file of labels shows beside them. */
  labelledWords?: Record<string, string>;
  /** Of a file that is meant as a table, but has only one column or no header. */
  rows?: string[][];
  whyNoTable?: string;
  /** As in `ReadOptions`, which record it. */
  isResaved?: boolean;
  notices?: string[];
}

export type Piece = Pick<Part, "file" | "input" | "options">;

export interface Part extends ParsedFile {
  file: string;
  options?: ReadOptions;
  /** Which of the files that were given it lies in. */
  input?: number;
  /** The other files that it was made of. */
  pieces?: Piece[];
  /** The same for all the files that a project keeps with one run. */
  bundle?: string;
  /** It lay in a project or an exported page. */
  isFromProject?: boolean;
  /** The other names under which the same content came. */
  copies?: string[];
  /** Its id in a study, and when it was added there. */
  id?: string;
  added?: number;
}

export interface SkippedFile extends Place {
  file: string;
  reason: string;
  /** A damaged file is of a kind that we read. A system file is one that no user meant to give. */
  cause?: "damage" | "system";
  input?: number;
  id?: string;
}

export interface FileNote extends OptionReadings {
  /** Several only for a folder of texts. */
  files: string[];
  ids: string[];
  kind: FileKind;
  takenFor: string;
  added: string;
  /** Nothing but its number of topics shows that it is of the run. */
  isUnchecked?: boolean;
}

/** What it takes to work a claim out again in another seed. It is no part of `ScoredRuns`, and is never stored. */
export type SeedShares = Pick<Contents, "documents" | "names" | "alpha"> & { topicIds: number[] };

export interface Model extends Contents {
  topicIds: number[];
  /** The other runs of its study, and its own id among them. `shares` are by their keys. */
  study?: { scoredRuns: ScoredRuns; run: string; shares?: ReadonlyMap<string, SeedShares> };
  corpus: CorpusContents;
  metadata: MetadataTable[];
  /** Results that were computed elsewhere, the latest first. */
  recordings: Recording[];
  files: FileNote[];
  skipped: SkippedFile[];
  notices: string[];
}
