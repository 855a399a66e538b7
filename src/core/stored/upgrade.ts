// From what is stored to today's types. What this release does not know is left out, and is never fatal.
import * as v from "valibot";
import { keptIf, knownValues, type Marks } from "../answers/schemas.ts";
import type { Schemas } from "../answers/types.ts";
import { recordedScores } from "../measures/recorded.ts";
import { MEASURE_KEYS, NOTE_KINDS } from "../model/scores.ts";
import { nameInKey } from "../model/questionKey.ts";
import type { Facts, Recording, Results } from "../model/results.ts";
import { DEFAULT_TOP_WORDS, type Settings } from "../model/settings.ts";
import type { Part, SavedRun } from "../model/contents.ts";
import { results as storedResults } from "../schemas/v3/results.ts";
import type { project as projectV1 } from "../schemas/v1/project.ts";
import type { Project as ProjectV2 } from "../schemas/v2/project.ts";
import type { Project } from "../schemas/v3/project.ts";

const noteKind = v.picklist(NOTE_KINDS);

export const upgradeResults = ({ topics, ...rest }: v.InferOutput<typeof storedResults>): Results => ({
  ...rest,
  topics: topics.map((topic) => ({
    ...topic,
    values: knownValues(topic.values, MEASURE_KEYS),
    notes: topic.notes.filter((note) => v.is(noteKind, note)),
  })),
});

// The query makes each a module of its own, so that the command, whose build is split by module, loads no answerer with it.
const SCHEMAS = import.meta.glob<Schemas>("../answers/questions/*.ts", {
  eager: true,
  import: "schemas",
  query: "?schemas",
});

/** By the name of each question. `conceal` gives the stand-in for a value of the metadata. */
export function answerSchemas(withDocuments: boolean, conceal = (value: string) => value): ReturnType<Schemas> {
  const marks: Marks = {
    withDocuments,
    revealing: (schema) => keptIf(withDocuments, schema),
    metadataValue: v.pipe(v.string(), v.transform(conceal)),
    results: v.pipe(storedResults, v.transform(upgradeResults)),
  };
  return Object.fromEntries(Object.values(SCHEMAS).flatMap((schemas) => Object.entries(schemas(marks))));
}

/** The answers that fit their schemas, with no field that these lack. One that does not fit is dropped alone. */
export function checkedAnswers(stored: Recording["answers"], withDocuments = true): Recording["answers"] {
  const schemas = new Map(Object.entries(answerSchemas(withDocuments)));
  const entries = Object.entries(stored).flatMap(([key, answer]): [string, unknown][] => {
    const parsed = v.safeParse(schemas.get(nameInKey(key)) ?? v.never(), answer);
    return parsed.success ? [[key, parsed.output]] : [];
  });
  return Object.fromEntries(entries);
}

/** Saved results tell by their facts how many top words they were scored on. */
export const topWordsSetting = ({ topWords }: Facts): Settings => (topWords === DEFAULT_TOP_WORDS ? {} : { topWords });

/** Version 1 held one run, and all the files together. */
export function upgradeProject(stored: v.InferOutput<typeof projectV1>): Project {
  const { results, answers, work, settings, words, files } = stored;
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
