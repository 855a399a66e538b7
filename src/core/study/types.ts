import { fileIdsOf, type Corpus, type CorpusContents } from "../model/corpus.ts";
import { coderName, type Coding, type FirstVerdicts, type Frozen, type TopicDecisions } from "../model/decisions.ts";
import type { HandIn } from "../model/handIn.ts";
import { memo } from "../model/memo.ts";
import type { Repair } from "../model/repairs.ts";
import type { ReadOptions, Settings } from "../model/settings.ts";
import type { FileKind } from "../model/types.ts";

export type StudyId = string;
export type RunId = string;

/** Where the bytes of a file are. The id of a `url` is its address. An `embedded` one is there only in its own page. */
export interface Source {
  kind: "file" | "url" | "embedded";
  id: string;
  name: string;
}

/** A source, or one of the files within a source that is an archive. */
export interface FilePlace {
  name: string;
  source: Source;
  options: ReadOptions;
}

/** A file that has been read. */
export interface StudyFile extends FilePlace {
  /** From its content, so that a file that comes again is known. */
  id: string;
  kind: Exclude<FileKind, "piece">;
  /** The other files, if its format is made of several. */
  pieces?: FilePlace[];
  added: number;
  fingerprints: string[];
  /** False if nothing but its number of topics shows that it is of its run. It then never stands for the run. */
  isChecked: boolean;
}

/** Enough of a run's documents to tell whether another run was trained on them. */
export interface DocumentSample {
  lastNumber: number;
  /** The lengths of the documents that have the first numbers. */
  lengths?: number[];
  /** A hash of the first names. */
  names?: string;
}

export interface ReceivedCoding extends Coding {
  /** From its content, so that decisions that come again are known. */
  id: string;
}

/** Files that a run has in a record of storage version 1, or at an address. They join it when it is first opened. */
export type Unread = { kind: "version 1"; key: string } | { kind: "address"; address: string };

/** How the repairs went that made a run in this browser. */
export interface Repaired {
  parent: RunId;
  repairs: Repair[];
  sentences: string[];
  /** Absent where the measures do not tell. */
  helped?: boolean;
  newIds: number[];
  retiredIds: number[];
  /** The topics that are marked for another look. */
  drifted: number[];
  /** Until then the result is shown, with the offer to discard the run. */
  isKept?: boolean;
}

export interface Run {
  id: RunId;
  name: string;
  added: number;
  topics: number;
  /** Whether it counts its topics from 0 or from 1. Its labels depend on that, so no later file changes it. */
  firstTopic?: number;
  /** They only recognise a file that comes again. */
  fingerprints: string[];
  documents: DocumentSample | null;
  /** Its own: those that its program wrote. */
  files: StudyFile[];
  /** The id of its corpus, if it has texts or metadata. */
  corpus?: string;
  settings: Settings;
  /** The part of a link that fetches the run, and the ids of the files that it fetches. */
  hosted: {
    address: string;
    files: string[];
    /** The addresses of those that hold decisions. */ labels?: string[];
  } | null;
  unread: Unread | null;
  own: TopicDecisions;
  /** In the order in which they were last opened. */
  received: ReceivedCoding[];
  /** The fields on which received decisions differed when they came, and which are not settled. See `fieldKey`. */
  disputed: string[];
  /** With the next two, as in a `Coding`. `own` holds the decisions as they now stand. */
  firstVerdicts: FirstVerdicts;
  frozen?: Frozen;
  continues?: string[];
  /** The `contentMark` of each table of labels that the user has exported. */
  exported?: string[];
  /** The user has asked someone to judge the run, so verdicts that arrive are that person's. */
  awaitsCoder?: boolean;
  /** What the students of a class have handed in. It never shows among the user's own decisions. */
  handIns: HandIn[];
  /** The game that was last played, and the tour's last step, as keys of a route. */
  game?: Record<string, string>;
  step?: number;
  /** The answers that count in each game, by its name. See `keptGames`. */
  games?: Record<string, string>;
  /** The values in `own` that were taken from other people. */
  accepted?: TopicDecisions;
  /** The likely readings that the user has agreed with. See `readingKey`. */
  confirmed?: string[];
  /** The repairs that wait to be applied together. */
  collected?: Repair[];
  repaired?: Repaired;
}

export interface Study {
  id: StudyId;
  name: string;
  /** Marks the decisions that are sent from this browser. */
  coder: string;
  /** The marks of the browsers whose copies the user has restored as their own. */
  formerCoders?: string[];
  opened: number;
  /** The run that was last shown. */
  lastRun?: RunId;
  /** Decisions have been made since a file of the study was last saved. */
  hasNewWork: boolean;
  /** A word that the user took off stays listed as not stopped, so that another person's list does not bring it back. */
  stoplist: [word: string, isStopped: boolean][];
  /** The texts and metadata of all its corpora, each once. */
  files: StudyFile[];
  /** The versions that its runs point to. */
  corpora: Corpus[];
  runs: Run[];
}

export const newStudy = (fields: Pick<Study, "id" | "name" | "coder" | "opened">): Study => ({
  ...fields,
  hasNewWork: false,
  stoplist: [],
  files: [],
  corpora: [],
  runs: [],
});

export const newRun = (fields: Pick<Run, "id" | "name" | "added" | "topics"> & Partial<Run>): Run => ({
  fingerprints: [],
  documents: null,
  files: [],
  settings: {},
  hosted: null,
  unread: null,
  own: {},
  received: [],
  disputed: [],
  firstVerdicts: {},
  handIns: [],
  ...fields,
});

export interface PlacedRun {
  study: Study;
  run: Run;
}

export const allRuns = (studies: Study[]): PlacedRun[] =>
  studies.flatMap((study) => study.runs.map((run) => ({ study, run })));

export const findRun = (studies: Study[], id: RunId | undefined): PlacedRun | undefined =>
  allRuns(studies).find(({ run }) => run.id === id);

export const filesOf = ({ runs, files }: Study): StudyFile[] => [...runs.flatMap((run) => run.files), ...files];

export const corpusOf = ({ study, run }: PlacedRun): Corpus | undefined =>
  study.corpora.find(({ id }) => id === run.corpus);

const filesById = memo((files: StudyFile[]) => new Map(files.map((file) => [file.id, file])));

export const filesIn = ({ files }: Study, corpus: CorpusContents | undefined): StudyFile[] =>
  corpus ? fileIdsOf(corpus).flatMap((id) => filesById(files).get(id) ?? []) : [];

export const corpusFilesOf = (placed: PlacedRun): StudyFile[] => filesIn(placed.study, corpusOf(placed));

/** Its own files and those of its corpus. */
export const filesOfRun = (placed: PlacedRun): StudyFile[] => [...placed.run.files, ...corpusFilesOf(placed)];

export const placesOf = (file: StudyFile): FilePlace[] => [file, ...(file.pieces ?? [])];

export const isOwnCoding = ({ coder: own, formerCoders = [] }: Study, { coder }: Coding): boolean =>
  coder !== undefined && (coder === own || formerCoders.includes(coder));

/** What a received coding is called, wherever it is named. */
export const senderName = (study: Study, coding: Coding): string =>
  isOwnCoding(study, coding) ? "your earlier copy" : coderName(coding);
