import { mean, range, sum } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import type { PairCounts } from "../../measures/cooccurrence.ts";
import { sourcesOf } from "../../measures/evidence.ts";
import { scoredWords } from "../../measures/score.ts";
import { meanRanks } from "../../measures/statistics.ts";
import type { Phi } from "../../model/phi.ts";
import { rankAmong, topPositions } from "../../model/ranking.ts";
import { DEFAULT_BETA } from "../../model/settings.ts";
import { lacking, needPhi, topicIndex } from "../require.ts";
import { flag, wordValues } from "../schemas.ts";
import { count, list, number, numbers, text, texts } from "../../schemas/v1/basics.ts";
import type { Answers } from "../types.ts";

export const schemas = () => ({
  topicWords: list({ word: text, values: wordValues }),
  rankedWords: list({ word: text, score: number, probability: number, exclusivity: number, rank: count }),
  wordPairs: v.pipe(
    v.object({
      words: texts,
      beta: number,
      /** A lower triangle, by rank. */
      documents: v.array(numbers),
      grouped: v.array(count),
      isFromTexts: flag,
    }),
    v.check(
      ({ words, documents, grouped }) =>
        documents.length === words.length &&
        documents.every((row, rank) => row.length === rank + 1) &&
        grouped.every((rank) => rank < words.length),
    ),
  ),
});

function topicWords(analysis: Analysis, { topic }: { topic: number }): Answers["topicWords"] {
  const words = scoredWords(analysis, topicIndex(analysis, topic));
  const isBare = words.every(({ values }) => Object.keys(values).length === 0);
  if (analysis.recording && words.length > 0 && isBare)
    throw lacking(analysis, "Measuring each word", "exclusivity", "measures");
  return words;
}

/** Each topic's share of the corpus: by tokens, else by documents, else equal. */
function topicWeights({ theta }: Analysis, phi: Phi): Float64Array {
  const sizes = phi.words.kind === "probabilities" && theta ? theta.weightedSums(() => 1) : phi.topicTotals;
  const total = sum(sizes);
  return sizes.map((size) => size / total);
}

function relevances(analysis: Analysis, phi: Phi, probabilities: Float64Array, lambda: number): Float64Array {
  const weights = topicWeights(analysis, phi);
  const overall = phi.weightedSums((topic) => weights[topic]);
  return probabilities.map((p, word) => lambda * Math.log(p) + (1 - lambda) * Math.log(p / overall[word]));
}

function frexes(phi: Phi, probabilities: Float64Array): Float64Array {
  // Rounding lets equal exclusivities tie although their sums were added up in different orders.
  const exclusivities = probabilities.map((p, word) => Math.round((phi.exclusivity(word, p) || 0) * 1e13));
  const [byProbability, byExclusivity] = [meanRanks(probabilities), meanRanks(exclusivities)];
  const size = probabilities.length;
  return byProbability.map((rank, word) => 1 / (0.5 / (rank / size) + 0.5 / (byExclusivity[word] / size)));
}

function rankedWords(
  analysis: Analysis,
  { topic, by, lambda = 0.6 }: { topic: number; by: "relevance" | "frex"; lambda?: number },
): Answers["rankedWords"] {
  const phi = needPhi(analysis);
  const index = topicIndex(analysis, topic);
  if (phi.topicTotals[index] === 0) return [];
  const probabilities = phi.ofTopic(index);
  const scores = by === "frex" ? frexes(phi, probabilities) : relevances(analysis, phi, probabilities, lambda);
  const { vocabulary } = phi.words;
  const shown = scores.map((score, word) => (probabilities[word] > 0 && vocabulary[word] !== "" ? score : -Infinity));
  return topPositions(shown, analysis.topWords).map((word) => {
    const probability = probabilities[word];
    const rank = rankAmong(probabilities, word);
    return {
      word: vocabulary[word],
      score: scores[word],
      probability,
      exclusivity: phi.exclusivity(word, probability),
      rank,
    };
  });
}

const MOST_PAIRED_WORDS = 40;

/** An order that keeps words that meet beside each other, by average-linkage clustering. */
function groupedOrder(size: number, closeness: (a: number, b: number) => number): number[] {
  let groups = range(size).map((rank) => [rank]);
  while (groups.length > 1) {
    const pairs = groups.flatMap((a, i) =>
      groups.slice(i + 1).map((b) => ({ a, b, link: mean(a.flatMap((x) => b.map((y) => closeness(x, y))))! })),
    );
    const { a, b } = pairs.reduce((best, pair) => (pair.link > best.link ? pair : best));
    groups = groups.filter((group) => group !== b).map((group) => (group === a ? [...a, ...b] : group));
  }
  return groups.flat();
}

function pairTable(all: string[], count: PairCounts): Pick<Answers["wordPairs"], "words" | "documents" | "grouped"> {
  const words = all.slice(0, MOST_PAIRED_WORDS);
  return {
    words,
    documents: words.map((_, rank) => range(rank + 1).map((other) => count(rank, other))),
    grouped: groupedOrder(words.length, (a, b) => count(a, b) / Math.sqrt(count(a, a) * count(b, b))),
  };
}

function wordPairs(analysis: Analysis, { topic: id }: { topic: number }): Answers["wordPairs"] {
  const { tokens, pairs } = sourcesOf(analysis);
  if (!pairs) throw lacking(analysis, "Counting pairs of words", "pairs", "tokens", "texts");
  const topic = topicIndex(analysis, id);
  const { words, anywhere } = pairs(topic);
  if (!tokens) return { ...pairTable(words, anywhere), beta: DEFAULT_BETA, isFromTexts: true };
  const { assigned, beta } = tokens(topic);
  return { ...pairTable(words, assigned), beta };
}

export const answerers = { topicWords, rankedWords, wordPairs };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
