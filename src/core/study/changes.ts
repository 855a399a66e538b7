// Every change to a study is data. Each is small and can be applied twice, so that tabs never overwrite each other.
import { fileIdsOf, type Corpus } from "../model/corpus.ts";
import { editTopics, type TopicEdits, type Verdict } from "../model/decisions.ts";
import { studentOf, type HandIn } from "../model/handIn.ts";
import { frozenIfSeen } from "./freezing.ts";
import { provenFingerprints } from "./recognise.ts";
import type { ReceivedCoding, Run, RunId, Study, StudyFile, StudyId } from "./types.ts";

type StudyFields = Partial<Pick<Study, "name" | "opened" | "lastRun" | "hasNewWork" | "formerCoders">>;
type RunFields = Partial<
  Pick<
    Run,
    | "name"
    | "topics"
    | "firstTopic"
    | "documents"
    | "settings"
    | "hosted"
    | "unread"
    | "firstVerdicts"
    | "frozen"
    | "continues"
    | "exported"
    | "awaitsCoder"
    | "game"
    | "games"
    | "accepted"
    | "step"
    | "confirmed"
    | "collected"
    | "repaired"
  >
>;

type RunChange = { run: RunId } & (
  | { type: "set-run"; fields: RunFields }
  | { type: "decide"; topics: TopicEdits }
  /** Notes the user's own verdicts on topics that get one from elsewhere. `null` forgets the note. */
  | { type: "borrow"; first: Record<string, Verdict | "" | null> }
  | { type: "put-coding"; coding: ReceivedCoding; at?: number }
  | { type: "remove-coding"; id: string }
  | { type: "pool"; add: HandIn[]; remove: string[] }
  | { type: "dispute"; add: string[]; remove: string[] }
  | FileChange
);

type FileChange = { type: "put-files"; files: StudyFile[] } | { type: "remove-files"; ids: string[] };

export type Change = { study: StudyId } & (
  | { type: "add-study"; value: Study }
  | { type: "delete-study" }
  | { type: "set-study"; fields: StudyFields }
  | { type: "add-run"; value: Run }
  | { type: "remove-run"; run: RunId }
  /** `null` forgets that the user ever added or removed the word. */
  | { type: "stop"; words: [word: string, isStopped: boolean | null][] }
  /** Points some runs to a corpus, or to none. `files` are that corpus's. */
  | { type: "set-corpus"; runs: RunId[]; corpus: Corpus | undefined; files: StudyFile[] }
  | RunChange
);

function changedFiles(files: StudyFile[], change: FileChange): StudyFile[] {
  const byId = new Map(files.map((file) => [file.id, file]));
  if (change.type === "put-files") for (const file of change.files) byId.set(file.id, file);
  else for (const id of change.ids) byId.delete(id);
  return [...byId.values()];
}

function changedRun(run: Run, change: RunChange): Run {
  switch (change.type) {
    case "set-run":
      return { ...run, ...change.fields };
    case "decide":
      return { ...run, own: editTopics(run.own, change.topics) };
    case "borrow": {
      const first = Object.entries({ ...run.firstVerdicts, ...change.first }).flatMap(([id, verdict]) =>
        verdict === null ? [] : [[id, verdict] as const],
      );
      return run.frozen ? run : { ...run, firstVerdicts: Object.fromEntries(first) };
    }
    case "put-coding": {
      const others = run.received.filter(({ id }) => id !== change.coding.id);
      return { ...run, received: others.toSpliced(change.at ?? others.length, 0, change.coding) };
    }
    case "remove-coding":
      return { ...run, received: run.received.filter(({ id }) => id !== change.id) };
    case "pool": {
      const gone = new Set([...change.remove, ...change.add.map(studentOf)]);
      return { ...run, handIns: [...run.handIns.filter((each) => !gone.has(studentOf(each))), ...change.add] };
    }
    case "dispute":
      return {
        ...run,
        disputed: [...new Set([...run.disputed, ...change.add])].filter((key) => !change.remove.includes(key)),
      };
    default: {
      const files = changedFiles(run.files, change);

      return { ...run, files, fingerprints: [...new Set([...run.fingerprints, ...provenFingerprints(files)])].sort() };
    }
  }
}

/** A version of the corpus lasts as long as a run points to it, and a file as long as a version names it. */
function withoutUnused(study: Study): Study {
  const corpora = study.corpora.filter(({ id }) => study.runs.some(({ corpus }) => corpus === id));
  const used = new Set(corpora.flatMap(fileIdsOf));
  return { ...study, corpora, files: study.files.filter(({ id }) => used.has(id)) };
}

function changedStudy(study: Study, change: Exclude<Change, { type: "add-study" | "delete-study" }>): Study {
  const { runs } = study;
  switch (change.type) {
    case "set-study":
      return { ...study, ...change.fields };
    case "add-run":
      if (runs.some(({ id }) => id === change.value.id)) return study;
      return { ...study, runs: [...runs, change.value].sort((a, b) => a.added - b.added) };
    case "remove-run":
      return withoutUnused({ ...study, runs: runs.filter(({ id }) => id !== change.run) });
    case "set-corpus": {
      const { corpus, files } = change;
      const isNew = corpus && !study.corpora.some(({ id }) => id === corpus.id);
      return withoutUnused({
        ...study,
        files: changedFiles(study.files, { type: "put-files", files }),
        corpora: isNew ? [...study.corpora, corpus] : study.corpora,
        runs: runs.map((run) => (change.runs.includes(run.id) ? { ...run, corpus: corpus?.id } : run)),
      });
    }
    case "stop": {
      const words = new Map(study.stoplist);
      for (const [word, isStopped] of change.words) {
        if (isStopped === null) words.delete(word);
        else words.set(word, isStopped);
      }
      return { ...study, hasNewWork: true, stoplist: [...words] };
    }
    default:
      return {
        ...study,
        hasNewWork: study.hasNewWork || change.type === "decide" || change.type === "pool",
        runs: runs.map((run) => (run.id === change.run ? frozenIfSeen({ study, run: changedRun(run, change) }) : run)),
      };
  }
}

function applyChange(studies: Study[], change: Change): Study[] {
  if (change.type === "add-study")
    return studies.some(({ id }) => id === change.study) ? studies : [...studies, change.value];
  if (change.type === "delete-study") return studies.filter(({ id }) => id !== change.study);
  return studies.map((study) => (study.id === change.study ? changedStudy(study, change) : study));
}

export const applyChanges = (studies: Study[], changes: Change[]): Study[] => changes.reduce(applyChange, studies);
