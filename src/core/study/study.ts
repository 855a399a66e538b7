// Finds what belongs to a study. The schemas in `fields.ts` are no part of the start page, so only their types come here.
import { fileIdsOf, type Corpus, type CorpusContents } from "../model/corpus.ts";
import { coderName, type Coding } from "../model/decisions.ts";
import { memo } from "../model/memo.ts";
import { hash } from "../text/hash.ts";
import type { FilePlace, Run, Study, StudyFile } from "./fields.ts";

export type { FilePlace, Run, Study, StudyFile };
export type StudyId = string;
export type RunId = string;
export type Source = FilePlace["source"];
export type ReceivedCoding = Run["received"][number];
export type Repaired = NonNullable<Run["repaired"]>;

export interface PlacedRun {
  study: Study;
  run: Run;
}

/** The ids by which a change names a run. */
export const idsOf = ({ study, run }: PlacedRun) => ({ study: study.id, run: run.id });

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

export const sourcesOf = (files: StudyFile[]): Source[] => files.flatMap(placesOf).map(({ source }) => source);

export const isOwnCoding = ({ coder: own, formerCoders = [] }: Study, { coder }: Coding): boolean =>
  coder !== undefined && (coder === own || formerCoders.includes(coder));

/** What a received coding is called, wherever it is named. */
export const senderName = (study: Study, coding: Coding): string =>
  isOwnCoding(study, coding) ? "your earlier copy" : coderName(coding);

/** It changes when a file is added, removed or dropped again. */
export const filesKey = memo((files: StudyFile[]): string =>
  hash(files.map(({ id, source, added, isChecked }) => [id, source.id, added, isChecked].join()).join()),
);
