import * as v from "valibot";
import type { Answers, Results, Snapshot } from "../answers/shapes.ts";
import { resultsOf } from "../answers/summary.ts";
import type { Analysis } from "../measures/analysis.ts";
import { MEASURE, WORD_COLUMNS } from "../measures/list.ts";
import { MEASURE_KEYS } from "../model/scores.ts";
import type { Reading } from "../model/types.ts";
import { matchingWord, SHOWN_WORDS } from "../answers/filter.ts";
import { pack, unpack } from "./payload.ts";
import { roundFreely, roundRows } from "./rounding.ts";
import { forEveryTopic, nameInKey, readSnapshot, record, type Recording } from "./snapshot.ts";

export interface LinkOptions extends Recording {
  /** Adds every topic's per-word measures. */
  allWords: boolean;
  /** The table's filter, which may match a word beyond the first ten. */
  filter?: string;
}

function shortened(results: Results, filter = ""): Results {
  const topics = roundRows(results.topics, MEASURE).map((topic) => ({
    ...topic,
    words: topic.words.slice(0, Math.max(SHOWN_WORDS, matchingWord(topic.words, filter) + 1)),
  }));
  return { ...results, topics };
}

function shortenedAnswer(name: string, answer: unknown): unknown {
  if (name === "topicWords") return roundRows(answer as Answers["topicWords"], WORD_COLUMNS);
  const short: unknown = JSON.parse(
    JSON.stringify(answer, (_, value: unknown) => (typeof value === "number" ? roundFreely(value) : value)),
  );
  if (name !== "comparison") return short;
  return { ...(short as object), other: shortened((answer as Answers["comparison"]).other) };
}

/** Topics are stored by column, which deflates to two thirds of the size. */
export function writeLink(analysis: Analysis, options: LinkOptions): string {
  const { facts, fingerprints, topics } = shortened(resultsOf(analysis), options.filter);
  const questions = [...options.questions, ...(options.allWords ? forEveryTopic(analysis, "topicWords") : [])];
  const answers: Snapshot["answers"] = record(analysis, { ...options, questions });
  for (const key in answers) answers[key] = shortenedAnswer(nameInKey(key), answers[key]);
  const keys = MEASURE_KEYS.filter((key) => topics[0].values[key] !== undefined);
  return pack({
    facts,
    fingerprints,
    ids: topics.map(({ id }) => id),
    sizes: topics.map(({ size }) => size),
    notes: topics.map(({ notes }) => notes),
    values: Object.fromEntries(keys.map((key) => [key, topics.map(({ values }) => values[key])])),
    words: topics.map(({ words }) => words),
    answers,
  });
}

const column = v.array(v.unknown());
const columnsShape = v.looseObject({
  ids: column,
  sizes: column,
  notes: column,
  words: column,
  values: v.record(v.string(), column),
});

export const readLink = (payload: string): Reading =>
  unpack(payload, (stored) => {
    const { ids, sizes, notes, words, values, facts, fingerprints, answers } = v.parse(columnsShape, stored);
    const topics = ids.map((id, i) => ({
      id,
      size: sizes[i],
      notes: notes[i],
      words: words[i],
      values: Object.fromEntries(Object.entries(values).map(([key, all]) => [key, all[i]])),
    }));
    return readSnapshot({ facts, fingerprints, topics }, answers);
  });
