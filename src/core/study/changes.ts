// Every change to a study is data. Each is small and can be applied twice, so that tabs never overwrite each other.
import { groups } from "d3";
import { fileIdsOf, type Corpus } from "../model/corpus.ts";
import { editTopics, FIELDS, type TopicEdits, type Verdict } from "../model/decisions.ts";
import { studentOf } from "../model/handIn.ts";
import type { Pooling, SettableOfRun, SettableOfStudy } from "./fields.ts";
import { frozenIfSeen } from "./freezing.ts";
import { provenFingerprints } from "./fingerprints.ts";
import {
  corpusOf,
  filesIn,
  idsOf,
  type PlacedRun,
  type ReceivedCoding,
  type Run,
  type RunId,
  type Study,
  type StudyFile,
  type StudyId,
} from "./study.ts";

type RunChange =
  | { type: "set-run"; fields: SettableOfRun }
  | { type: "decide"; topics: TopicEdits }
  /** Notes the user's own verdicts on topics that get one from elsewhere. `null` forgets the note. */
  | { type: "borrow"; first: Record<string, Verdict | "" | null> }
  | { type: "put-coding"; coding: ReceivedCoding; at?: number }
  | { type: "remove-coding"; id: string }
  | Pooling
  | { type: "dispute"; add: string[]; remove: string[] }
  | { type: "put-files"; files: StudyFile[] }
  | { type: "remove-files"; ids: string[] };

type StudyChange =
  | { type: "set-study"; fields: SettableOfStudy }
  | { type: "add-run"; value: Run }
  | { type: "remove-run"; run: RunId }
  /** `null` forgets that the user ever added or removed the word. */
  | { type: "stop"; words: [word: string, isStopped: boolean | null][] }
  /** Points some runs to a corpus, or to none. `files` are that corpus's. */
  | { type: "set-corpus"; runs: RunId[]; corpus: Corpus | undefined; files: StudyFile[] }
  | (RunChange & { run: RunId });

export type Change = { study: StudyId } & (
  | { type: "add-study"; value: Study }
  | { type: "delete-study" }
  | StudyChange
);

export const setRun = (placed: PlacedRun, fields: SettableOfRun): Change => ({
  ...idsOf(placed),
  type: "set-run",
  fields,
});

export const setStudy = ({ id }: Study, fields: SettableOfStudy): Change => ({ study: id, type: "set-study", fields });

/** The changes that point some runs to the corpora that they have in this study. */
export function pointedAsIn(study: Study, ids: RunId[]): (Change & StudyChange)[] {
  const runs = study.runs.filter(({ id }) => ids.includes(id));
  return groups(runs, ({ corpus }) => corpus).map(([, own]) => {
    const corpus = corpusOf({ study, run: own[0] });
    return {
      type: "set-corpus",
      study: study.id,
      runs: own.map(({ id }) => id),
      corpus,
      files: filesIn(study, corpus),
    };
  });
}

const sameFields = <Fields extends object>(from: Fields, fields: Partial<Fields>): Partial<Fields> =>
  Object.fromEntries(Object.keys(fields).map((key) => [key, from[key as keyof Fields]])) as Partial<Fields>;

/** A later file takes the place of an earlier one with its id. */
const eachOnce = (files: StudyFile[]): StudyFile[] => [...new Map(files.map((file) => [file.id, file])).values()];

function changeRun(run: Run, change: RunChange): [changed: Partial<Run>, undo: RunChange] {
  switch (change.type) {
    case "set-run":
      return [change.fields, { ...change, fields: sameFields(run, change.fields) }];
    case "decide": {
      const before = Object.entries(change.topics).map(([id, edit]): [string, TopicEdits[string]] => [
        id,
        Object.fromEntries(
          FIELDS.filter((field) => field in edit).map((field) => [field, run.own[id]?.[field] ?? null]),
        ),
      ]);
      return [{ own: editTopics(run.own, change.topics) }, { ...change, topics: Object.fromEntries(before) }];
    }
    case "borrow": {
      const before = Object.keys(change.first).map((id) => [id, run.firstVerdicts[id] ?? null] as const);
      const after = Object.entries({ ...run.firstVerdicts, ...change.first }).flatMap(([id, verdict]) =>
        verdict === null ? [] : [[id, verdict] as const],
      );
      return [
        run.frozen ? {} : { firstVerdicts: Object.fromEntries(after) },
        { ...change, first: Object.fromEntries(before) },
      ];
    }
    case "put-coding":
    case "remove-coding": {
      const id = change.type === "put-coding" ? change.coding.id : change.id;
      const at = run.received.findIndex((coding) => coding.id === id);
      const received = run.received.filter((coding) => coding.id !== id);
      if (change.type === "put-coding") received.splice(change.at ?? received.length, 0, change.coding);
      return [
        { received },
        at < 0 ? { type: "remove-coding", id } : { type: "put-coding", coding: run.received[at], at },
      ];
    }
    case "pool": {
      const students = [...change.remove, ...change.add.map(studentOf)];
      const gone = run.handIns.filter((each) => students.includes(studentOf(each)));
      const handIns = [...run.handIns.filter((each) => !gone.includes(each)), ...change.add];
      return [{ handIns }, { ...change, remove: students, add: gone }];
    }
    case "dispute": {
      const wasOpen = (key: string): boolean => run.disputed.includes(key);
      return [
        { disputed: [...new Set([...run.disputed, ...change.add])].filter((key) => !change.remove.includes(key)) },
        { ...change, add: change.remove.filter(wasOpen), remove: change.add.filter((key) => !wasOpen(key)) },
      ];
    }
    case "put-files": {
      const files = eachOnce([...run.files, ...change.files]);
      const fingerprints = [...new Set([...run.fingerprints, ...provenFingerprints(files)])].sort();
      return [
        { files, fingerprints },
        { type: "remove-files", ids: files.slice(run.files.length).map(({ id }) => id) },
      ];
    }
    case "remove-files": {
      const gone = run.files.filter(({ id }) => change.ids.includes(id));
      return [{ files: run.files.filter((file) => !gone.includes(file)) }, { type: "put-files", files: gone }];
    }
  }
}

/** A version of the corpus lasts as long as a run points to it, and a file as long as a version names it. */
function withoutUnused(study: Study): Study {
  const corpora = study.corpora.filter(({ id }) => study.runs.some(({ corpus }) => corpus === id));
  const used = new Set(corpora.flatMap(fileIdsOf));
  return { ...study, corpora, files: study.files.filter(({ id }) => used.has(id)) };
}

function changeStudy(study: Study, change: StudyChange): [Study, undo: StudyChange[]] {
  const { runs } = study;
  switch (change.type) {
    case "set-study":
      return [{ ...study, ...change.fields }, [{ ...change, fields: sameFields(study, change.fields) }]];
    case "add-run": {
      if (runs.some(({ id }) => id === change.value.id)) return [study, []];
      const sorted = [...runs, change.value].sort((a, b) => a.added - b.added);
      return [{ ...study, runs: sorted }, [{ type: "remove-run", run: change.value.id }]];
    }
    case "set-corpus": {
      const { corpus } = change;
      const isNew = corpus && !study.corpora.some(({ id }) => id === corpus.id);
      const changed = withoutUnused({
        ...study,
        files: eachOnce([...study.files, ...change.files]),
        corpora: isNew ? [...study.corpora, corpus] : study.corpora,
        runs: runs.map((run) => (change.runs.includes(run.id) ? { ...run, corpus: corpus?.id } : run)),
      });
      return [changed, pointedAsIn(study, change.runs)];
    }
    case "stop": {
      const words = new Map(study.stoplist);
      const undo: StudyChange = { ...change, words: change.words.map(([word]) => [word, words.get(word) ?? null]) };
      for (const [word, isStopped] of change.words) {
        if (isStopped === null) words.delete(word);
        else words.set(word, isStopped);
      }
      return [{ ...study, hasNewWork: true, stoplist: [...words] }, [undo]];
    }
  }
  const at = runs.findIndex(({ id }) => id === change.run);
  if (at < 0) return [study, []];
  if (change.type === "remove-run") {
    const undo: StudyChange[] = [{ type: "add-run", value: runs[at] }, ...pointedAsIn(study, [change.run])];
    return [withoutUnused({ ...study, runs: runs.toSpliced(at, 1) }), undo];
  }
  const [changed, undo] = changeRun(runs[at], change);
  const run = frozenIfSeen({ study, run: { ...runs[at], ...changed } });
  const hasNewWork = study.hasNewWork || change.type === "decide" || change.type === "pool";
  return [{ ...study, hasNewWork, runs: runs.with(at, run) }, [{ ...undo, run: run.id }]];
}

function applyChange(studies: Study[], change: Change): [Study[], undo: Change[]] {
  const { study } = change;
  const at = studies.findIndex(({ id }) => id === study);
  if (change.type === "add-study")
    return at < 0 ? [[...studies, change.value], [{ type: "delete-study", study }]] : [studies, []];
  if (at < 0) return [studies, []];
  if (change.type === "delete-study")
    return [studies.toSpliced(at, 1), [{ type: "add-study", study, value: studies[at] }]];
  const [changed, undo] = changeStudy(studies[at], change);
  return [studies.with(at, changed), undo.map((each) => ({ ...each, study }))];
}

export const applyChanges = (studies: Study[], changes: Change[]): Study[] =>
  changes.reduce((all, change) => applyChange(all, change)[0], studies);

/** The changes that undo these, once they have been applied to the studies. */
export function inverseOf(studies: Study[], changes: Change[]): Change[] {
  const inverses: Change[] = [];
  for (const change of changes) {
    const [changed, undo] = applyChange(studies, change);
    inverses.unshift(...undo);
    studies = changed;
  }
  return inverses;
}
