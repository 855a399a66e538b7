import type { Analysis } from "../measures/analysis.ts";
import { LimitError, Unavailable } from "../model/errors.ts";
import { comparison } from "./comparison.ts";
import { document, documents } from "./documents.ts";
import { intrusion } from "./intrusion.ts";
import { questionKey } from "./key.ts";
import { map } from "./map.ts";
import { neighbours } from "./neighbours.ts";
import { correlations, fit, workings } from "./relations.ts";
import type { Answers, QuestionName } from "./shapes.ts";
import { stoplistEffect, stopwordCandidates } from "./stoplist.ts";
import { isSavedOnly } from "./summary.ts";
import { exemplars, histogram, topicDocuments } from "./topicDocuments.ts";
import { rankedWords, topicWords, wordPairs } from "./topicWords.ts";
import { metadata, trends } from "./trends.ts";
import { word, wordSearch, wordUses } from "./words.ts";

export interface Context {
  /** The model to compare with. */
  other?: Analysis;
  onProgress?: (share: number) => void;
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
  stopwordCandidates,
  stoplistEffect,
  metadata,
  trends,
  map,
  comparison,
};

export type Choices = {
  [Name in QuestionName]: Parameters<(typeof QUESTIONS)[Name]> extends [Analysis, infer Choice, ...unknown[]]
    ? Choice & object
    : object;
};

export interface Question<Name extends QuestionName = QuestionName> {
  name: Name;
  choice: Choices[Name];
}

export type Reply<Answer> = { answer: Answer } | { unavailable: string };

const ANSWERERS: {
  [Name in QuestionName]: (analysis: Analysis, choice: Choices[Name], context: Context) => Answers[Name];
} = QUESTIONS;

/** Answers from the model where it can, and else from what a link or project recorded. */
export function ask<Name extends QuestionName>(
  analysis: Analysis,
  { name, choice }: Question<Name>,
  context: Context = {},
): Reply<Answers[Name]> {
  const { model } = analysis;
  const recorded = model.snapshot?.answers[questionKey(name, choice)] as Answers[Name] | undefined;
  // Saved results may be rounded, so a recorded answer is truer than one worked out from them again.
  if (recorded && isSavedOnly(model) && !(name === "comparison" && context.other)) return { answer: recorded };
  try {
    return { answer: ANSWERERS[name](analysis, choice, context) };
  } catch (error) {
    if (!(error instanceof Unavailable || error instanceof LimitError)) throw error;
    return recorded ? { answer: recorded } : { unavailable: error.message };
  }
}
