import { LEADING_WORDS } from "../answers/intrusionSet.ts";
import { ask, type Question } from "../answers/questions.ts";
import type { Context } from "../answers/types.ts";
import { resultsOf } from "../answers/summary.ts";
import type { Analysis } from "../measures/analysis.ts";
import { nameInKey, questionKey } from "../model/questionKey.ts";
import type { Recording, Results } from "../model/results.ts";
import type { ExportPlan, PlannedRun } from "../study/plan.ts";
import { concealedAnswers, type Concealment } from "./conceal.ts";
import { checkedAnswers } from "./upgrade.ts";

/** What is on the screen. */
export interface View extends Context {
  questions: Question[];
  /** The name of the run that is compared. */
  otherName?: string;
  concealment?: Concealment;
}

export function namedResults(analysis: Analysis, { name, fingerprints }: PlannedRun): Results {
  const results = resultsOf(analysis);
  return {
    ...results,
    facts: { ...results.facts, name },
    fingerprints: fingerprints.length > 0 ? fingerprints : results.fingerprints,
  };
}

/** A question may itself be made of decisions: of the stoplist's words, or of the topics of themes. */
function isAboutDecisions(key: string): boolean {
  const name = nameInKey(key);
  const { words, themes } = JSON.parse(key.slice(name.length)) as { words?: string[]; themes?: unknown };
  return themes !== undefined || (name === "stoplistEffect" && Boolean(words?.length));
}

/** The answers that the plan lets go, as the stored schemas allow them. `earlier` were recorded by another sender. */
export function record(
  analysis: Analysis,
  { holds }: ExportPlan,
  { questions, other, otherName, concealment = { values: [], files: [] } }: View,
  earlier: Recording["answers"] = {},
): Recording["answers"] {
  const entries = questions.flatMap((question): [string, unknown][] => {
    const reply = ask(analysis, question, { other });
    if (!("answer" in reply)) return [];
    let { answer } = reply;
    // A table that matches no document is no part of the run.
    if ("columns" in answer) answer = { ...answer, joins: answer.joins.filter(({ matched }) => matched > 0) };
    if ("other" in answer && otherName)
      answer = { ...answer, other: { ...answer.other, facts: { ...answer.other.facts, name: otherName } } };
    return [[questionKey(question.name, question.choice), answer]];
  });
  const allowed = [...Object.entries(earlier), ...entries].filter(([key]) => holds.decisions || !isAboutDecisions(key));
  const answers = checkedAnswers(Object.fromEntries(allowed), holds.documents);
  if (holds.documents) return answers;
  return concealedAnswers(answers, { ...concealment, keepsValues: holds.values });
}

export const forEveryTopic = ({ model }: Analysis, name: "topicWords" | "wordPairs"): Question[] =>
  model.topicIds.map((topic) => ({ name, choice: { topic } }));

/** Results with few top words lack some of those that the game's sets are drawn from. */
export const forTheGame = ({ topWords }: Analysis): Question[] =>
  topWords < LEADING_WORDS ? [{ name: "leadingWords", choice: {} }] : [];
