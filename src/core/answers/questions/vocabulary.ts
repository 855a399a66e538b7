import { greatestIndex, range, rollup, sum } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { scoredWords, topicWordLists } from "../../measures/score.ts";
import { quote } from "../../model/errors.ts";
import { memo } from "../../model/memo.ts";
import type { Phi } from "../../model/phi.ts";
import { rankAmong, topPositions } from "../../model/ranking.ts";
import { cellOf, rowOf } from "../../model/sparse.ts";
import { termsOf } from "../../text/search.ts";
import { foldedVocabulary } from "../keptTerms.ts";
import { lacking } from "../require.ts";
import { numberOrNull, wordValues } from "../schemas.ts";
import { count, list, text } from "../../schemas/v1/basics.ts";
import type { Paging } from "../sizes.ts";
import type { Answers } from "../types.ts";
import { wordIndex } from "../uses.ts";

/** Without `isWhole`, the top words were all the vocabulary that there was. */
export const schemas = () => ({
  wordSearch: v.object({
    total: count,
    isWhole: v.boolean(),
    words: list({ word: text, count: v.optional(count), topic: count }),
  }),
  word: v.object({
    isWhole: v.boolean(),
    topics: list({ id: count, rank: count, share: numberOrNull, values: wordValues }),
  }),
});

const FOUND_WORDS = 60;

const weightsOf = (phi: Phi, word: number): number[] =>
  Array.from(phi.topicTotals, (_, topic) => cellOf(phi.words.rows, topic, word));

/** Without whole distributions, the top words are all the vocabulary there is. */
const listedWords = /* @__PURE__ */ memo((analysis: Analysis) => {
  const uses = topicWordLists(analysis).flatMap((list, topic) => list.map((word, rank) => ({ word, topic, rank })));
  if (uses.length === 0) throw lacking(analysis, "Showing the topics’ words", "topWords", "words");
  const best = rollup(
    uses,
    (all) => all.reduce((a, b) => (b.rank < a.rank ? b : a)),
    ({ word }) => word,
  );
  return { vocabulary: [...best.keys()], best: [...best.values()] };
});

function wordSearch(analysis: Analysis, { text, isWhole }: { text: string } & Paging): Answers["wordSearch"] {
  const { phi, model } = analysis;
  const vocabulary = phi?.words.vocabulary ?? listedWords(analysis).vocabulary;
  const terms = termsOf(text).map(({ plain }) => plain);
  const weightOf = (word: number): number => phi?.wordTotals[word] ?? 1 / (1 + listedWords(analysis).best[word].rank);
  let total = 0;
  // The word itself, then words that start with the text, then those that hold it; within each, the commonest.
  const scores = foldedVocabulary(vocabulary).map((word, index) => {
    if (word === "" || (terms.length > 0 && !terms.some((term) => word.includes(term)))) return -Infinity;
    total++;
    return (
      (terms.includes(word) ? 200 : terms.some((term) => word.startsWith(term)) ? 100 : 0) + Math.log1p(weightOf(index))
    );
  });
  const found = isWhole
    ? range(scores.length)
        .filter((word) => scores[word] > -Infinity)
        .sort((a, b) => scores[b] - scores[a] || b - a)
    : topPositions(scores, FOUND_WORDS);
  const words = found.map((word) => ({
    word: vocabulary[word],
    count: phi?.words.kind === "counts" ? phi.wordTotals[word] : undefined,
    topic: model.topicIds[phi ? greatestIndex(weightsOf(phi, word))! : listedWords(analysis).best[word].topic],
  }));
  return { total, isWhole: phi !== undefined, words };
}

function rankIn(phi: Phi, topic: number, word: number): number {
  const { columns, values } = rowOf(phi.words.rows, topic);
  return rankAmong(values, columns.indexOf(word));
}

function word(analysis: Analysis, choice: { word: string }): Answers["word"] {
  const { phi, model } = analysis;
  if (!phi) {
    const topics = topicWordLists(analysis).flatMap((list, topic) => {
      const rank = list.indexOf(choice.word);
      if (rank < 0) return [];
      return {
        id: model.topicIds[topic],
        rank: rank + 1,
        share: null,
        values: scoredWords(analysis, topic)[rank].values,
      };
    });
    if (topics.length === 0)
      throw lacking(
        analysis,
        `${quote(choice.word)} is no topic's top word. Showing all words`,
        "wordWeights",
        "words",
      );
    return {
      isWhole: false,
      topics: topics.sort((a, b) => (b.values.count ?? 0) - (a.values.count ?? 0) || a.rank - b.rank),
    };
  }
  const index = wordIndex(phi.words.vocabulary, choice.word);
  const weights = weightsOf(phi, index);
  const total = sum(weights);
  const topics = range(weights.length)
    .filter((topic) => weights[topic] > 0)
    .sort((a, b) => weights[b] - weights[a])
    .map((topic) => {
      const weight = weights[topic];
      const rank = rankIn(phi, topic, index);
      const own =
        phi.words.kind === "counts" ? { count: weight, prob: weight / phi.topicTotals[topic] } : { prob: weight };
      const exclusivity =
        phi.words.kind === "probabilities" || phi.beta > 0
          ? { exclusivity: phi.exclusivity(index, phi.of(topic, weight)) }
          : {};
      const values =
        rank <= analysis.topWords ? scoredWords(analysis, topic)[rank - 1].values : { ...own, ...exclusivity };
      return { id: model.topicIds[topic], rank, share: weight / total, values };
    });
  return { isWhole: true, topics };
}

export const answerers = { wordSearch, word };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
