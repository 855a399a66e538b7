import type { Agreement } from "../join/match.ts";
import type { CorpusContents } from "../model/corpus.ts";
import type { Coding } from "../model/decisions.ts";
import type { ReadOptions } from "../model/readOptions.ts";
import type { SavedRun, SkippedFile } from "../model/contents.ts";
import type { FileToRead } from "../read/platform.ts";
import type { Change } from "./changes.ts";
import type { Run, RunId, Source, StudyFile, StudyId } from "./study.ts";

/** The values that a project has for the fields that leave as they are. */
export interface SavedValues {
  runValues?: Record<string, unknown>;
  studyValues?: Record<string, unknown>;
}

/** The files of one run among those that have just been read. */
export interface FoundRun {
  files: StudyFile[];
  topics: number;
  firstTopic: number;
  /** Files that open as they are, but would give more with an answer. */
  offers: SkippedFile[];
  documents: Run["documents"];
  saved?: Omit<SavedRun, "codings" | "corpus"> & SavedValues;
  /** For each project or file of labels, what it brought. */
  codings: Coding[][];
  /** The stored runs that it was shown to be. There are two if it proves that two runs are one. */
  known: RunId[];
  /** Whether it is of the run that was open. */
  agreement: Agreement;
}

type Skipped = SkippedFile & { source: Source; options?: ReadOptions; isOffer?: boolean };

/** What arriving texts, metadata and labels make of one run. */
export interface RunFitting {
  /** Absent if its corpus stays as it is. */
  corpus?: CorpusContents;
  /** By id: two versions of one table. */
  rivalries: { kept: string; lost: string; differences: string[] }[];
  /** From files of labels. */
  codings: Coding[];
}

export interface Fitting {
  /** For each of the arrival's runs, or else for the open one. */
  runs: RunFitting[];
  skipped: (SkippedFile & { id: string })[];
  /** The ids of texts that no run takes, and of what came with them. */
  toTrain: string[];
  /** What the readers remarked on files of labels. */
  remarks: string[];
}

/** Files that have been read and examined, and belong to no study yet. */
export interface Arrival {
  /** New, and the start of every id that the arrival gives out. */
  id: string;
  time: number;
  /** The name that the user has given for their decisions. */
  author?: string;
  /** The address at which anyone can fetch the files. */
  address?: string;
  /** Names to give a study and a run that are new. */
  names?: { study?: string; run?: string; byFile?: Record<string, string> };
  /** The files of the runs that it was dropped with, if it is read ahead of them. */
  among?: string[];
  /** What was given, so that it can be read again with an answer. */
  sources: (Omit<FileToRead, "file"> & { source: Source })[];
  /** The run that was open. */
  current?: RunId;
  runs: FoundRun[];
  /** Texts, metadata and labels. */
  companions: StudyFile[];
  /** What they make of the runs, for each answer that the user may give on where the runs belong. */
  fittings: [Placement | undefined, Fitting][];
  /** The id of the open run's file that is being read again in another way. */
  replaces?: string;
  skipped: Skipped[];
  /** The ids of the sources that the browser's storage holds. */
  kept: string[];
}

export interface Intent {
  /** `open`, `compare` and `texts` are the user's own drops. A link asks no questions, and joins no study that it does not name. */
  purpose: "open" | "compare" | "texts" | "trained" | "link";
  /** The study that a trained run joins, or begins. */
  study?: StudyId;
  /** The run whose tokens it was trained on, and whose corpus it has. */
  parent?: RunId;
  /** The stored run that these files are known to be of. */
  run?: RunId;
}

/** Where files go that are not plainly of the open run. */
export type Placement = "this study" | "new study" | "compare" | "this run" | "its run";

export type PlacementQuestion =
  | { kind: "another run"; runs: number; difference?: string; sameDocuments?: boolean }
  | { kind: "known elsewhere"; file: string; run: string; study: string };

export type NoticeAction = { name: string } & (
  | { changes: Change[]; done: string }
  /** Tries files on a run again, now that the user asks for them. */
  | { use: StudyFile[]; run: RunId }
  | { trainOn: StudyFile[] }
);

/** Something that the user is told. */
export interface Notice {
  tone: "error" | "warning" | "plain";
  text: string;
  details?: string[];
  /** How two versions of a table differ. */
  differences?: string[];
  /** The runs of one study that were trained share a notice, which has a line for each. */
  trained?: { study: string; lines: string[] };
  undo?: Change[];
  /** Buttons that act on what it tells of. */
  actions?: NoticeAction[];
  /** A button that leads to what the notice tells of. */
  offer?: { name: string; route: Record<string, string | number | string[] | undefined> };
}

export const fittingFor = ({ fittings }: Arrival, placement?: Placement): Fitting =>
  (fittings.find(([each]) => each === placement) ?? fittings[0])[1];
