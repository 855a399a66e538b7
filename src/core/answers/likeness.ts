import type { Analysis } from "../measures/analysis.ts";
import {
  agreementWith,
  distributionOf,
  divergencesFrom,
  indexByWord,
  type Distribution,
  type WordIndex,
} from "../measures/divergence.ts";
import { topicWordLists } from "../measures/score.ts";
import { memo } from "../model/memo.ts";
import type { Phi } from "../model/phi.ts";
import { shared, type Steps } from "../model/steps.ts";
import { asInXml } from "../text/xml.ts";
import { lacking } from "./require.ts";
import { resultsOf } from "./summary.ts";

/** How alike the topics of two models are, or those of one: from 0 to 1. */
export interface Likeness {
  /** Only top words were there to compare, not whole distributions. */
  usesTopWords: boolean;
  /** The share of either model's vocabulary that both have. */
  sharedVocabulary?: number;
  /** With `below`, only to the topics before that one. */
  of(topic: number, below?: number): (other: number) => number;
}

export const isSameList = (a: string[], b: string[]): boolean =>
  a === b || (a.length === b.length && a.every((word, index) => word === b[index]));

const ownDistributions = memo((phi: Phi): Distribution[] =>
  Array.from(phi.topicTotals, (_, topic) => distributionOf(phi, topic)),
);

const ownIndex = memo((phi: Phi): WordIndex => indexByWord(ownDistributions(phi), phi.words.vocabulary.length));

function overSharedWords(a: Phi, b: Phi): { size: number; first: Distribution[]; second: WordIndex } {
  const [ours, theirs] = [a, b].map(({ words }) => words.vocabulary);
  // Seeds of one corpus list the same words in the same order.
  if (isSameList(ours, theirs)) return { size: ours.length, first: ownDistributions(a), second: ownIndex(b) };
  const indexInB = new Map(b.words.vocabulary.map((word, index) => [word, index]));
  const [sharedA, sharedB] = [a, b].map(({ words }) => new Int32Array(words.vocabulary.length).fill(-1));
  let size = 0;
  a.words.vocabulary.forEach((word, index) => {
    const other = indexInB.get(word);
    if (other !== undefined && sharedB[other] < 0) sharedA[index] = sharedB[other] = size++;
  });
  const all = (phi: Phi, places: Int32Array): Distribution[] =>
    Array.from(phi.topicTotals, (_, topic) => distributionOf(phi, topic, size, places));
  return { size, first: all(a, sharedA), second: indexByWord(all(b, sharedB), size) };
}

export function likenessOf(a: Analysis, b: Analysis): Likeness {
  if (a.givenPhi && b.givenPhi) {
    const { size, first, second } = overSharedWords(a.givenPhi, b.givenPhi);
    return {
      usesTopWords: false,
      sharedVocabulary: size / Math.max(a.givenPhi.words.vocabulary.length, b.givenPhi.words.vocabulary.length),
      of(topic, below) {
        const divergences = divergencesFrom(first[topic], second, below);
        return (other) => 1 - divergences[other] / Math.LN2;
      },
    };
  }
  const [first, second] = [a, b].map((analysis) => topicWordLists(analysis).map((words) => words.map(asInXml)));
  const depths = [first, second].map((lists) => Math.max(...lists.map((list) => list.length)));
  const depth = Math.min(...depths);
  if (depth === 0) {
    const wordless = depths[0] === 0 ? a : b;
    throw lacking(
      wordless,
      `${resultsOf(wordless).facts.name} has no words for its topics. Comparing them`,
      "topWords",
      "words",
    );
  }
  return {
    usesTopWords: true,
    of(topic) {
      const agreement = agreementWith(first[topic], depth);
      return (other) => agreement(second[other]);
    },
  };
}

/** Of one topic to some others of its model. Cheaper than `likenessOf`, which indexes every topic's words. */
export function likenessToFew(phi: Phi, topic: number, others: number[]): number[] {
  if (others.length === 0) return [];
  const [own, ...theirs] = [topic, ...others].map((each) => distributionOf(phi, each));
  const divergences = divergencesFrom(own, indexByWord(theirs, phi.words.vocabulary.length));
  return Array.from(divergences, (divergence) => 1 - divergence / Math.LN2);
}

/** The indexes of the topics that have words. */
export const wordedTopics = (analysis: Analysis): number[] =>
  topicWordLists(analysis).flatMap((words, topic) => (words.length > 0 ? [topic] : []));

/** Remembers long work on the likeness of two runs. Where both have a φ it rests on those alone, which outlast the settings. */
export function onceForEachPair<Result>(work: (a: Analysis, b: Analysis) => Steps<Result>): typeof work {
  const slotsOf = memo((_first: object) => memo((_second: object): { steps?: () => Steps<Result> } => ({})));
  return (a, b) => {
    const slot = a.givenPhi && b.givenPhi ? slotsOf(a.givenPhi)(b.givenPhi) : slotsOf(a)(b);
    return (slot.steps ??= shared(work(a, b)))();
  };
}
