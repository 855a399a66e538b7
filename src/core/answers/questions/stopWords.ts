import { sum } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { memo } from "../../model/memo.ts";
import type { Phi } from "../../model/phi.ts";
import { topPositions } from "../../model/ranking.ts";
import { cellOf } from "../../model/sparse.ts";
import { lowered } from "../../text/wordLists.ts";
import { needCounts } from "../require.ts";
import { count, list, number, text } from "../../schemas/v1/basics.ts";
import { resultsOf } from "../summary.ts";
import type { Answers } from "../types.ts";

export const schemas = () => ({
  stopwordCandidates: list({ word: text, count, topics: number }),
  stoplistEffect: v.object({
    tokens: count,
    counts: v.array(count),
    topics: list({ id: count, tokens: count, share: number }),
  }),
});

const CANDIDATES = 60;
/** So many words of a topic lead it. */
const LEADING = 3;

/** Words that are frequent and evenly spread: by count × the square of their effective number of topics. None leads a good topic. */
function stopwordCandidates(analysis: Analysis): Answers["stopwordCandidates"] {
  const { words, wordTotals } = needCounts(analysis);
  const { columns, values } = words.rows;
  const entropies = new Float64Array(wordTotals.length);
  for (let i = 0; i < columns.length; i++) {
    const share = values[i] / wordTotals[columns[i]];
    entropies[columns[i]] -= share * Math.log(share);
  }
  const good = resultsOf(analysis).topics.filter(({ notes }) => notes.length === 0);
  const leaders = new Set(good.flatMap((topic) => topic.words.slice(0, LEADING)));
  const scores = entropies.map((entropy, word) =>
    entropy > 0 && !leaders.has(words.vocabulary[word]) ? wordTotals[word] * Math.exp(2 * entropy) : -Infinity,
  );
  return topPositions(scores, CANDIDATES).map((word) => ({
    word: words.vocabulary[word],
    count: wordTotals[word],
    topics: Math.exp(entropies[word]),
  }));
}

export const loweredWords = /* @__PURE__ */ memo(({ words }: Phi): string[] => words.vocabulary.map(lowered));

/** A stop word removes the word in any case. One pass costs far less than an index of a large vocabulary. */
function spellingsOf(phi: Phi, words: string[]): number[][] {
  if (words.length === 0) return [];
  const spellings = new Map(words.map((word): [string, number[]] => [lowered(word), []]));
  loweredWords(phi).forEach((word, index) => spellings.get(word)?.push(index));
  return words.map((word) => spellings.get(lowered(word))!);
}

function stoplistEffect(analysis: Analysis, { words }: { words: string[] }): Answers["stoplistEffect"] {
  const phi = needCounts(analysis);
  const removed = spellingsOf(phi, words);
  const known = new Set(removed.flat());
  const topics = analysis.model.topicIds.flatMap((id, topic) => {
    const tokens = sum(known, (word) => cellOf(phi.words.rows, topic, word));
    return tokens > 0 ? [{ id, tokens, share: tokens / phi.topicTotals[topic] }] : [];
  });
  return {
    tokens: sum(topics, ({ tokens }) => tokens),
    counts: removed.map((spellings) => sum(spellings, (word) => phi.wordTotals[word])),
    topics: topics.sort((a, b) => b.share - a.share),
  };
}

export const answerers = { stopwordCandidates, stoplistEffect };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
