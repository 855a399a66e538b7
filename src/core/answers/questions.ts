// Each file in `questions` exports the `schemas` and the `answerers` of a few questions. The two are apart so that
// what only reads links and projects is built without the answerers. For that, a call at the top level of such a
// file that leads to an answerer, as `memo` does, is marked as pure.
import type { Analysis } from "../measures/analysis.ts";
import { byTheme } from "../measures/mergedThemes.ts";
import { LimitError, Unavailable, type Content } from "../model/errors.ts";
import { questionKey } from "../model/questionKey.ts";
import { finish, isSteps, type Steps } from "../model/steps.ts";
import { hasOwnFiles } from "../model/contents.ts";
import type { Answerer, Answers, Choices, Context, QuestionName } from "./types.ts";

export interface Question<Name extends QuestionName = QuestionName> {
  name: Name;
  /** `themes` asks it of the run with those groups of topics merged. */
  choice: Choices[Name] & { themes?: number[][] };
}

export interface Lack {
  message: string;
  /** What a further file would have to add. It is empty where no file would help. */
  needs: Content[];
}

export type Reply<Answer> = { answer: Answer } | { unavailable: Lack };

interface QuestionFile {
  answerers: { [Name in QuestionName]?: Answerer<Choices[Name], Answers[Name]> };
  /** These are answered from the runs that are there now, even where an answer was recorded. */
  aboutOtherRuns?: QuestionName[];
}

const FILES = Object.values(import.meta.glob<QuestionFile>("./questions/*.ts", { eager: true }));

/** Answers from the model where it can, and else from what a link or project recorded. */
export function* askInSteps<Name extends QuestionName>(
  analysis: Analysis,
  { name, choice }: Question<Name>,
  context: Context = {},
): Steps<Reply<Answers[Name]>> {
  const { answerers, aboutOtherRuns } = FILES.find((file) => name in file.answerers)!;
  const recorded = analysis.recording?.answers[questionKey(name, choice)] as Answers[Name] | undefined;
  // Saved results may be rounded, so a recorded answer is truer than one worked out from them again.
  if (recorded && !hasOwnFiles(analysis.model) && !aboutOtherRuns?.includes(name)) return { answer: recorded };
  try {
    const asked = choice.themes ? byTheme(analysis, choice.themes) : analysis;
    const answer = answerers[name]!(asked, choice, { ...context, ofTopics: analysis });
    return { answer: isSteps(answer) ? yield* answer : answer };
  } catch (error) {
    if (!(error instanceof Unavailable || error instanceof LimitError)) throw error;
    const needs = error instanceof Unavailable ? error.needs : [];
    return recorded ? { answer: recorded } : { unavailable: { message: error.message, needs } };
  }
}

export const ask = <Name extends QuestionName>(
  analysis: Analysis,
  question: Question<Name>,
  context?: Context,
): Reply<Answers[Name]> => finish(askInSteps(analysis, question, context));
