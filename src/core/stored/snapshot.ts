import * as v from "valibot";
import { questionKey } from "../answers/key.ts";
import { ask, type Context, type Question } from "../answers/questions.ts";
import { ANSWER_SHAPES, resultsShape, type Answers, type QuestionName, type Snapshot } from "../answers/shapes.ts";
import type { Analysis } from "../measures/analysis.ts";
import type { Reading } from "../model/types.ts";

export interface Recording extends Context {
  questions: Question[];
  /** Whether names, texts and metadata of documents go in. */
  documents: boolean;
}

/** The answers to some questions, as they would stand in JSON. */
export function record(analysis: Analysis, { questions, documents, other }: Recording): Snapshot["answers"] {
  const entries = questions.flatMap((question) => {
    const reply = ask(analysis, question, { other });
    return "answer" in reply ? [[questionKey(question.name, question.choice), reply.answer]] : [];
  });
  return copyOfAnswers(Object.fromEntries(entries) as Snapshot["answers"], documents);
}

export const copyOfAnswers = (answers: Snapshot["answers"], documents: boolean): Snapshot["answers"] =>
  JSON.parse(
    JSON.stringify(answers, (key, value: unknown) => (key === "about" && !documents ? undefined : value)),
  ) as Snapshot["answers"];

export const forEveryTopic = ({ model }: Analysis, name: "topicWords" | "wordPairs"): Question[] =>
  model.topicIds.map((topic) => ({ name, choice: { topic } }));

export const nameInKey = (key: string): string => key.slice(0, key.indexOf(" "));
const isQuestionName = (name: string): name is QuestionName => Object.hasOwn(ANSWER_SHAPES, name);

/** Checks stored results, and throws a ValiError if they are not what we write. */
export function readSnapshot(results: unknown, stored: unknown): Reading {
  const summary = v.parse(
    v.pipe(
      resultsShape,
      v.check(({ topics }) => new Set(topics.map(({ id }) => id)).size === topics.length),
    ),
    results,
  );
  const answers: Snapshot["answers"] = {};
  for (const [key, answer] of Object.entries(v.parse(v.record(v.string(), v.unknown()), stored))) {
    const name = nameInKey(key);
    // A later release may record more kinds of answer, which no view here would ask for.
    if (isQuestionName(name)) answers[key] = v.parse(ANSWER_SHAPES[name], answer);
  }
  const topics = summary.topics.map(({ id, words, values }) => ({
    values,
    words:
      (answers[questionKey("topicWords", { topic: id })] as Answers["topicWords"] | undefined) ??
      words.map((word) => ({ word, values: {} })),
  }));
  return {
    kind: "saved results",
    topicIds: summary.topics.map(({ id }) => id),
    reported: { topWords: summary.facts.topWords, topics },
    snapshot: { summary, answers },
  };
}
