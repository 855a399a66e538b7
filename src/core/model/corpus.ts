// A corpus is a value that never changes. It names its files by content, and records how each was read on arrival.
import type { Reading } from "./readings.ts";
import type { WorkRule } from "./settings.ts";
import type { PreparedTexts } from "./training.ts";

export type ContentId = string;

/** Where in a file the texts stand. */
export type TextForm = "lines" | "import file" | "import file with header" | `column:${string}`;

/** The column that a form of texts, or a rule for works, names. */
export const columnIn = (choice: string): string => choice.slice("column:".length);

/** One file that holds all the texts. */
export interface TextSource extends Reading<TextForm> {
  file: ContentId;
}

/** How a table's rows find their documents: by a column, or by `ROW_ORDER`. The choice is blank while it is open. */
export interface Join extends Reading<string> {
  file: ContentId;
  /** Its rows are the works that this rule gives. */
  works?: WorkRule;
  /** The key holds real names, so it would find the right rows for any run. Counting numbers and row order would not. */
  isChecked: boolean;
}

export interface CorpusContents {
  texts?: TextSource;
  /** A file for each document. These go before `texts`. */
  textFiles: ContentId[];
  /** The run had no documents to match the texts to, so they are matched once it has. */
  isLoose?: boolean;
  metadata: Join[];
  works?: Reading<WorkRule>;
  /** Files that may fit once the run has more files of its own. */
  waiting: { file: ContentId; reason: string }[];
  /** How its texts were made into tokens here. Such texts are the run's for good. */
  recipe?: PreparedTexts;
  /** It was stored before readings were, so all its files are `waiting`, and are read whenever the run is opened. */
  isUnread?: boolean;
}

export interface Corpus extends CorpusContents {
  /** From its contents. */
  id: string;
}

export const NO_CORPUS: CorpusContents = { textFiles: [], metadata: [], waiting: [] };

export const textIdsOf = ({ texts, textFiles }: CorpusContents): ContentId[] => [
  ...(texts ? [texts.file] : []),
  ...textFiles,
];

export const fileIdsOf = (corpus: CorpusContents): ContentId[] => [
  ...textIdsOf(corpus),
  ...[...corpus.metadata, ...corpus.waiting].map(({ file }) => file),
];
