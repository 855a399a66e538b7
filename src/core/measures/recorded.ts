// What links and projects recorded stands in for whatever a run's own files cannot give.
import { nameInKey, questionKey } from "../model/questionKey.ts";
import type { Recording, Results, TopicRow } from "../model/results.ts";
import type { ScoredWord } from "../model/scores.ts";
import { DEFAULT_THRESHOLDS, DEFAULT_TOP_WORDS, type Settings } from "../model/settings.ts";
import { hasOwnFiles, type Model, type Reported } from "../model/contents.ts";

const ABOUT_OTHER_RUNS = ["comparison", "runs", "counterparts", "sizes"];

const measureCount = ({ results }: Recording): number => Object.keys(results.topics[0].values).length;

/** Of two answers to one question the fuller is kept. Answers about other runs may be about different ones, so there the later is. */
function mergedAnswers(latestFirst: Recording[]): Recording["answers"] {
  const merged: Recording["answers"] = {};
  for (const [key, answer] of latestFirst.flatMap(({ answers }) => Object.entries(answers))) {
    const isFuller = (): boolean => JSON.stringify(answer).length > JSON.stringify(merged[key]).length;
    if (!(key in merged) || (!ABOUT_OTHER_RUNS.includes(nameInKey(key)) && isFuller())) merged[key] = answer;
  }
  return merged;
}

const isExcerpt = ({ results }: Recording): boolean => results.facts.excerpt !== undefined;

function mergedTopic(a: TopicRow, b = a): TopicRow {
  const noted = a.notes.length > 0 ? a : b;
  const wordsAtFault = a.wordsAtFault ?? b.wordsAtFault;
  return {
    ...noted,
    wordsAtFault,
    words: a.words.length < b.words.length ? b.words : a.words,
    values: { ...b.values, ...a.values },
  };
}

/** Several short links of one run add up. */
const mergedExcerpts = (a: Results, b: Results): Results => ({
  ...a,
  facts: {
    ...a.facts,
    worst: a.facts.worst ?? b.facts.worst,
    excerpt: [...new Set([...a.facts.excerpt!, ...b.facts.excerpt!])],
  },
  topics: a.topics.map((topic, index) => mergedTopic(topic, b.topics[index])),
});

/** A link has more than its usual words of a topic where its filter needs them. */
const withMoreWords = (a: Results, b: Results): Results => ({
  ...a,
  topics: a.topics.map((topic, index) => ({ ...topic, words: mergedTopic(topic, b.topics[index]).words })),
});

/** The fullest results among those that were computed with these settings, and all their answers. */
export function recordingFor(model: Model, settings: Settings): Recording | undefined {
  const { reported } = model;
  const recordings = model.recordings.filter((each) => !isExcerpt(each) || !hasOwnFiles(model));
  const choices = (topWords: number, thresholds: number[]): string => [topWords, ...thresholds].join();
  const choicesOf = ({ results: { facts } }: Recording): string => choices(facts.topWords, facts.thresholds);
  const wanted = choices(
    settings.topWords ?? reported?.topWords ?? DEFAULT_TOP_WORDS,
    settings.thresholds ?? DEFAULT_THRESHOLDS,
  );
  const [best] = recordings.toSorted(
    (a, b) =>
      Number(choicesOf(b) === wanted) - Number(choicesOf(a) === wanted) ||
      Number(isExcerpt(a)) - Number(isExcerpt(b)) ||
      measureCount(b) - measureCount(a) ||
      Number(a.isRounded) - Number(b.isRounded),
  );
  if (recordings.length === 0) return;
  const alike = recordings.filter((each) => choicesOf(each) === choicesOf(best));
  const all = alike.map((each) => each.results);
  const results = isExcerpt(best)
    ? all.reduce(mergedExcerpts)
    : all.filter((each) => each !== best.results).reduce(withMoreWords, best.results);
  return { ...best, results, answers: mergedAnswers(alike) };
}

export const recordedScores = ({ results, answers }: Recording): Reported => ({
  topWords: results.facts.topWords,
  topics: results.topics.map(({ id, words, values }) => ({
    values,
    words:
      (answers[questionKey("topicWords", { topic: id })] as ScoredWord[] | undefined) ??
      words.map((word) => ({ word, values: {} })),
  })),
});

/** The scores of diagnostics.xml, with those that only a recording has. */
export function reportedScores({ reported }: Model, recording?: Recording): Reported | undefined {
  const recorded = recording && recordedScores(recording);
  if (!reported || !recorded) return reported ?? recorded;
  const topics = reported.topics.map(({ values, words }, topic) => {
    const more = { ...recorded.topics[topic]?.values };
    if (recorded.topWords !== reported.topWords) delete more.npmi;
    return { values: { ...more, ...values }, words };
  });
  return { topWords: reported.topWords, topics };
}
