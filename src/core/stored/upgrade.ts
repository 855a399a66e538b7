// From what is stored to today's types. What this release does not know is left out, and is never fatal.
import * as v from "valibot";
import type { Answers, QuestionName } from "../answers/types.ts";
import { recordedScores } from "../measures/recorded.ts";
import { NOTE_KINDS } from "../model/noteKinds.ts";
import { nameInKey } from "../model/questionKey.ts";
import type { Facts, Recording, Results } from "../model/results.ts";
import { MEASURE_KEYS, WORD_KEYS, type Values } from "../model/scores.ts";
import { DEFAULT_TOP_WORDS, type Settings } from "../model/settings.ts";
import type { Part, SavedRun } from "../model/types.ts";
import { answerSchemas, type results } from "./v3/answers.ts";
import type { project as projectV1 } from "./v1/files.ts";
import type { Project as ProjectV2 } from "./v2/files.ts";
import type { Project } from "./v3/files.ts";

type Schemas = ReturnType<typeof answerSchemas>;
type Stored = { [Name in QuestionName]: v.InferOutput<Schemas[Name]> };

const among =
  <Key extends string>(keys: readonly Key[]) =>
  (key: string): key is Key =>
    keys.some((each) => each === key);
const isMeasure = among(MEASURE_KEYS);

const knownValues = <Key extends string>(values: Record<string, number | null>, keys: readonly Key[]): Values<Key> =>
  Object.fromEntries(Object.entries(values).filter(([key]) => among(keys)(key))) as Values<Key>;

export const upgradeResults = ({ topics, ...rest }: v.InferOutput<typeof results>): Results => ({
  ...rest,
  topics: topics.map((topic) => ({
    ...topic,
    values: knownValues(topic.values, MEASURE_KEYS),
    notes: topic.notes.filter(among(NOTE_KINDS)),
  })),
});

const same = <Answer>(answer: Answer): Answer => answer;
const withWordValues = <Row extends { values: Record<string, number | null> }>(row: Row) => ({
  ...row,
  values: knownValues(row.values, WORD_KEYS),
});

/** When an answer gains a field, the type checker asks here what an older link has in its place. */
const UPGRADES: { [Name in QuestionName]: (stored: Stored[Name]) => Answers[Name] } = {
  topicWords: (words) => words.map(withWordValues),
  rankedWords: same,
  wordPairs: same,
  topicDocuments: same,
  exemplars: same,
  histogram: same,
  neighbours: same,
  wordSearch: same,
  word: ({ isWhole, topics }) => ({ isWhole, topics: topics.map(withWordValues) }),
  wordUses: same,
  documents: same,
  document: same,
  fit: same,
  correlations({ keys, rows }) {
    const isKnown = (_: unknown, index: number): boolean => isMeasure(keys[index]);
    return { keys: keys.filter(isMeasure), rows: rows.filter(isKnown).map((row) => row.filter(isKnown)) };
  },
  workings: (all) => all.flatMap(({ key, ...rest }) => (isMeasure(key) ? [{ key, ...rest }] : [])),
  intrusion: same,
  intrusionSet: same,
  leadingWords: same,
  stopwordCandidates: same,
  stoplistGroups: same,
  stoplistEffect: same,
  metadata: same,
  trends: same,
  timeline: same,
  differences: same,
  unitShares: same,
  columnValues: same,
  works: same,
  topicWorks: same,
  work: same,
  titledConditions: same,
  map: same,
  tree: same,
  results: upgradeResults,
  likelihood: same,
  runSizes: same,
  runs: same,
  counterparts: same,
  sizes: same,
  differenceInSeeds: same,
  trendInSeeds: same,
  comparison: (answer) => ({ ...answer, other: upgradeResults(answer.other) }),
};

function upgradeAnswer<Name extends QuestionName>(
  name: Name,
  stored: unknown,
  schemas: Schemas,
): Answers[Name] | undefined {
  const parsed = v.safeParse(schemas[name], stored);
  return parsed.success ? UPGRADES[name](parsed.output as Stored[Name]) : undefined;
}

/** The answers that fit their schemas, with no field that these lack. One that does not fit is dropped alone. */
export function checkedAnswers(stored: Recording["answers"], withDocuments = true): Recording["answers"] {
  const schemas = answerSchemas(withDocuments);
  const isQuestion = among(Object.keys(UPGRADES) as QuestionName[]);
  const entries = Object.entries(stored).flatMap(([key, value]): [string, unknown][] => {
    const name = nameInKey(key);
    const answer = isQuestion(name) ? upgradeAnswer(name, value, schemas) : undefined;
    return answer ? [[key, answer]] : [];
  });
  return Object.fromEntries(entries);
}

/** Saved results tell by their facts how many top words they were scored on. */
export const topWordsSetting = ({ topWords }: Facts): Settings => (topWords === DEFAULT_TOP_WORDS ? {} : { topWords });

/** Version 1 held one run, and all the files together. */
export function upgradeProject({
  results,
  answers,
  work,
  settings,
  words,
  files,
}: v.InferOutput<typeof projectV1>): Project {
  const codings = [{ ...work, from: "" }];
  const run = { results, answers, codings, settings: { ...settings, ...topWordsSetting(results.facts) }, words, files };
  return { version: 3, files: [], runs: [run] };
}

/** Its runs record no corpus, so its texts and metadata are read as if they had been dropped with them. */
export const upgradeProjectV2 = ({ study, corpus, runs }: ProjectV2): Project => ({
  version: 3,
  study,
  files: corpus,
  runs,
});

/** A link's or a project's results, as a part of a run. */
export function recordedPart(file: string, recording: Recording, saved: SavedRun): Part {
  const topicIds = recording.results.topics.map(({ id }) => id);
  const named = saved.study ? saved : { ...saved, path: recording.results.facts.name };
  return { kind: "saved results", file, topicIds, reported: recordedScores(recording), recording, saved: named };
}
