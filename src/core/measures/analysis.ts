import { sum } from "d3";
import { InputError } from "../model/errors.ts";
import { checkLimit } from "../model/limits.ts";
import { memo } from "../model/memo.ts";
import { Phi } from "../model/phi.ts";
import type { Recording } from "../model/results.ts";
import {
  DEFAULT_ALPHA_SUM,
  DEFAULT_BETA,
  DEFAULT_THRESHOLDS,
  DEFAULT_TOP_WORDS,
  type Settings,
  type Thresholds,
} from "../model/settings.ts";
import { Theta } from "../model/theta.ts";
import type { DocumentTopics, Model, Reported, TopicWords } from "../model/contents.ts";
import { estimateOf, lacksForEstimate } from "./estimate.ts";
import { recordingFor, reportedScores } from "./recorded.ts";

/** A model with the user's choices and every default settled. */
export interface Analysis {
  model: Model;
  /** The model as its files give it. It differs from `model` only in an estimate, and so does its φ. */
  given: Model;
  givenPhi?: Phi;
  /** Each document's tokens by topic. */
  counts?: DocumentTopics;
  settings: Settings;
  topWords: number;
  thresholds: Thresholds;
  alpha?: Float64Array;
  beta?: number;
  /** Priors that a state lacks, and that the user or the defaults supplied. */
  supplied: ("alpha" | "beta")[];
  theta?: Theta;
  phi?: Phi;
  /** The top words were fixed by whatever computed the scores. */
  isFixed: boolean;
  recording?: Recording;
  /** Scores that were computed elsewhere, for what cannot be computed here. */
  reported?: Reported;
}

const thetaOf = memo(
  (documents: DocumentTopics, topicCount: number, alpha?: number[]) =>
    new Theta(documents, topicCount, alpha && Float64Array.from(alpha)),
);
const phiOf = memo((words: TopicWords, beta?: number) => new Phi(words, beta));

function alphaFrom(given: number[], topicCount: number): Float64Array {
  if (given.length === topicCount) return Float64Array.from(given);
  if (given.length === 1) return new Float64Array(topicCount).fill(sum(given) / topicCount);
  throw new InputError(`Give the sum of the alphas, or one for each of the ${topicCount} topics, not ${given.length}.`);
}

/** MALLET's own scores are better than estimates of them. */
export const canEstimate = (model: Model): boolean =>
  !model.tokens && !model.reported && lacksForEstimate(model).length === 0;

export const analyse = memo((given: Model, settings: Settings): Analysis => {
  const estimate = settings.estimate && canEstimate(given) ? estimateOf(given) : undefined;
  const model = estimate?.model ?? given;
  const { tokens, documents, words, keys, topicIds } = model;
  const recording = recordingFor(model, settings);
  const reported = tokens ? model.reported : reportedScores(model, recording);
  const isFixed = !tokens && reported !== undefined;
  const listed = words ? undefined : keys?.reduce((longest, list) => Math.max(longest, list.length), 1);
  const topWords = isFixed
    ? reported.topWords
    : (settings.topWords ?? reported?.topWords ?? listed ?? DEFAULT_TOP_WORDS);
  checkLimit("topWords", topWords);
  if (tokens ?? model.texts) checkLimit("wordPairs", (topicIds.length * topWords * (topWords + 1)) / 2);

  const alpha = model.alpha ?? (given.tokens && alphaFrom(settings.alpha ?? [DEFAULT_ALPHA_SUM], topicIds.length));
  const beta = model.beta ?? settings.beta ?? (tokens && DEFAULT_BETA);
  return {
    model,
    given,
    settings,
    topWords,
    thresholds:
      (tokens || documents?.lengths ? settings.thresholds : recording?.results.facts.thresholds) ?? DEFAULT_THRESHOLDS,
    alpha,
    beta,
    supplied: given.tokens ? (["alpha", "beta"] as const).filter((prior) => model[prior] === undefined) : [],
    theta: documents && thetaOf(documents, topicIds.length, alpha && [...alpha]),
    phi: words && phiOf(words, beta),
    givenPhi: given.words && phiOf(given.words, estimate ? given.beta : beta),
    counts: estimate?.counts ?? (documents?.lengths && documents),
    isFixed,
    recording,
    reported,
  };
});
