import type { Analysis } from "../measures/analysis.ts";
import { byTheme } from "../measures/themes.ts";
import { LimitError, Unavailable, type Content } from "../model/errors.ts";
import { questionKey } from "../model/questionKey.ts";
import { finish, isSteps, type Steps } from "../model/steps.ts";
import { hasOwnFiles } from "../model/types.ts";
import { columnValues } from "./columnValues.ts";
import { comparison } from "./comparison.ts";
import { wordUses } from "./concordance.ts";
import { differences, unitShares } from "./differences.ts";
import { document, documents } from "./documents.ts";
import { differenceInSeeds, trendInSeeds } from "./inSeeds.ts";
import { intrusion } from "./intrusion.ts";
import { intrusionSet, leadingWords } from "./intrusionSet.ts";
import { map } from "./map.ts";
import { neighbours } from "./neighbours.ts";
import { correlations, fit, workings } from "./relations.ts";
import { stoplistEffect, stoplistGroups, stopwordCandidates } from "./stoplist.ts";
import { counterparts, likelihood, runs, runSizes, sizes } from "./study.ts";
import { resultsOf } from "./summary.ts";
import { timeline } from "./timeline.ts";
import { exemplars, histogram, topicDocuments } from "./topicDocuments.ts";
import { rankedWords, topicWords, wordPairs } from "./topicWords.ts";
import { tree } from "./tree.ts";
import { metadata, trends } from "./trends.ts";
import type { Answers, QuestionName } from "./types.ts";
import { word, wordSearch } from "./words.ts";
import { titledConditions, work } from "./work.ts";
import { topicWorks, works } from "./works.ts";

export interface Context {
  /** The model to compare with. */
  other?: Analysis;
}

const QUESTIONS = {
  topicWords,
  rankedWords,
  wordPairs,
  topicDocuments,
  exemplars,
  histogram,
  neighbours,
  wordSearch,
  word,
  wordUses,
  documents,
  document,
  fit,
  correlations,
  workings,
  intrusion,
  intrusionSet,
  leadingWords,
  stopwordCandidates,
  stoplistGroups,
  stoplistEffect,
  metadata,
  trends,
  timeline,
  differences,
  unitShares,
  columnValues,
  works,
  topicWorks,
  work,
  titledConditions,
  map,
  tree,
  results: resultsOf,
  comparison,
  likelihood,
  runs,
  runSizes,
  counterparts,
  sizes,
  differenceInSeeds,
  trendInSeeds,
};

export type Choices = {
  [Name in QuestionName]: Parameters<(typeof QUESTIONS)[Name]> extends [Analysis, infer Choice, ...unknown[]]
    ? Choice & object
    : object;
};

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

const ANSWERERS: {
  [Name in QuestionName]: (
    analysis: Analysis,
    choice: Choices[Name],
    context: Context & { ofTopics: Analysis },
  ) => Answers[Name] | Steps<Answers[Name]>;
} = QUESTIONS;

const ABOUT_THE_STUDY: QuestionName[] = ["runs", "counterparts", "sizes"];

/** Answers from the model where it can, and else from what a link or project recorded. */
export function* askInSteps<Name extends QuestionName>(
  analysis: Analysis,
  { name, choice }: Question<Name>,
  context: Context = {},
): Steps<Reply<Answers[Name]>> {
  const { model } = analysis;
  const recorded = analysis.recording?.answers[questionKey(name, choice)] as Answers[Name] | undefined;
  // Saved results may be rounded, so a recorded answer is truer than one worked out from them again.

  const hasOtherRuns = name === "comparison" ? context.other : ABOUT_THE_STUDY.includes(name) && model.study;
  if (recorded && !hasOwnFiles(model) && !hasOtherRuns) return { answer: recorded };
  try {
    const asked = choice.themes ? byTheme(analysis, choice.themes) : analysis;
    const answer = ANSWERERS[name](asked, choice, { ...context, ofTopics: analysis });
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
