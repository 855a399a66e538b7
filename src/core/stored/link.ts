import type { Answers } from "../answers/types.ts";
import type { Analysis } from "../measures/analysis.ts";
import { MEASURE, WORD_COLUMNS } from "../measures/list.ts";
import { nameInKey } from "../model/questionKey.ts";
import type { Results } from "../model/results.ts";
import { MEASURE_KEYS, WORD_KEYS, type Values } from "../model/scores.ts";
import { wordsNeeded } from "../model/topicSearch.ts";
import type { ExportPlan } from "../study/plan.ts";
import { SHOWN_WORDS } from "../text/search.ts";
import { excerptOf, isInExcerpt, type Excerpt } from "./excerpt.ts";
import { pack } from "./payload.ts";
import { forEveryTopic, forTheGame, namedResults, record, type View } from "./record.ts";
import { roundFreely, roundRows } from "./rounding.ts";

export interface LinkOptions extends View {
  /** Adds every topic's per-word measures. */
  allWords: boolean;
  /** The table's filter, which may match a word beyond the first ten. */
  filter?: string;
  excerpt?: Excerpt;
}

function shortened(results: Results, filter = ""): Results {
  const topics = roundRows(results.topics, MEASURE).map((topic) => ({
    ...topic,
    words: topic.words.slice(0, Math.max(SHOWN_WORDS, wordsNeeded(topic.words, filter))),
  }));
  return { ...results, topics };
}

type Columns = Record<string, (number | null | undefined)[]>;

const columnsOf = (rows: { values: Values<string> }[], keys: readonly string[]): Columns =>
  Object.fromEntries(
    keys.flatMap((key) =>
      rows.some(({ values }) => key in values) ? [[key, rows.map(({ values }) => values[key])]] : [],
    ),
  );

function shortenedAnswer(name: string, answer: unknown, { excerpt, filter }: LinkOptions): unknown {
  if (name === "topicWords") {
    const mostWords = excerpt?.topic === undefined ? undefined : excerpt.words;
    const rows = roundRows((answer as Answers["topicWords"]).slice(0, mostWords), WORD_COLUMNS);
    return { words: rows.map(({ word }) => word), columns: columnsOf(rows, WORD_KEYS) };
  }
  const short: unknown = JSON.parse(
    JSON.stringify(answer, (_, value: unknown) => (typeof value === "number" ? roundFreely(value) : value)),
  );
  if (name === "results") return shortened(answer as Results, filter);
  if (name !== "comparison") return short;
  return { ...(short as object), other: shortened((answer as Answers["comparison"]).other) };
}

const unlessBlank = (column: unknown[]): unknown[] | undefined => (column.some(Boolean) ? column : undefined);

const idsOf = ({ model: { topicIds } }: Analysis): number | number[] =>
  topicIds.every((id, index) => id === index) ? topicIds.length : topicIds;

/** Topics and their words are stored by column, which deflates to two thirds of the size. */
export function writeLink(analysis: Analysis, plan: ExportPlan, options: LinkOptions): string {
  const { excerpt, filter } = options;
  const [run] = plan.runs;
  const results = namedResults(analysis, run);
  const { facts, fingerprints, topics } = shortened(excerpt ? excerptOf(results, excerpt, filter) : results, filter);
  const questions = excerpt
    ? options.questions.filter((question) => isInExcerpt(question, excerpt))
    : [
        ...options.questions,
        ...forTheGame(analysis),
        ...(options.allWords ? forEveryTopic(analysis, "topicWords") : []),
      ];
  const answers = record(analysis, plan, { ...options, questions });
  for (const key in answers) answers[key] = shortenedAnswer(nameInKey(key), answers[key], options);

  return pack({
    run: run.id,
    study: plan.study,
    facts,
    fingerprints,
    allIds: idsOf(analysis),
    ids: topics.length < results.topics.length ? topics.map(({ id }) => id) : undefined,
    sizes: topics.map(({ size }) => size),
    notes: topics.map(({ notes }) => notes),
    subjects: unlessBlank(topics.map(({ subjects }) => subjects)),
    wordsAtFault: unlessBlank(topics.map(({ wordsAtFault }) => wordsAtFault)),
    values: columnsOf(topics, MEASURE_KEYS),
    words: topics.map(({ words }) => words),
    answers,
  });
}
