import { memo } from "./memo.ts";
import { cellOf, rowCount, rowOf, rowSums } from "./sparse.ts";
import type { Contents, TopicWords } from "./contents.ts";

/** The positions of the `limit` largest scores, largest first. Among equals the later comes first, as in MALLET. */
export function topPositions(scores: ArrayLike<number>, limit: number): number[] {
  const top: number[] = [];
  let floor = -Infinity;
  // The commonest words come first, so few later ones displace them.
  for (let position = 0; position < scores.length; position++) {
    const score = scores[position];
    if (!(score >= floor && score > -Infinity)) continue;
    let at = Math.min(top.length, limit - 1);
    for (; at > 0 && scores[top[at - 1]] <= score; at--) top[at] = top[at - 1];
    top[at] = position;
    if (top.length === limit) floor = scores[top[limit - 1]];
  }
  return top;
}

/** The rank, from 1, that `topPositions` gives a position. */
export function rankAmong(scores: ArrayLike<number>, position: number): number {
  const own = scores[position];
  let rank = 1;
  for (let i = 0; i < scores.length; i++) if (scores[i] > own || (scores[i] === own && i > position)) rank++;
  return rank;
}

export interface TopWord {
  index: number;
  word: string;
  /** Its count or its probability in the topic. */
  weight: number;
}

function topWordsOf({ rows, vocabulary, rankedBy }: TopicWords, topic: number, limit: number): TopWord[] {
  const { columns, values } = rowOf(rows, topic);
  const scores = rankedBy ? Float64Array.from(columns, (word) => cellOf(rankedBy, topic, word)) : values;
  return topPositions(scores, limit).map((i) => ({
    index: columns[i],
    word: vocabulary[columns[i]],
    weight: values[i],
  }));
}

export const topWords = memo((words: TopicWords, limit: number): TopWord[][] =>
  Array.from({ length: rowCount(words.rows) }, (_, topic) => topWordsOf(words, topic, limit)),
);

/** Each topic's first words, from the best source that has them. */
export function wordLists({ words, reported, keys }: Contents, limit: number): string[][] | undefined {
  if (words) return topWords(words, limit).map((top) => top.map(({ word }) => word));
  const listed = reported?.topics.map((topic) => topic.words.map(({ word }) => word));
  return (listed?.some((list) => list.length > 0) ? listed : keys)?.map((list) => list.slice(0, limit));
}

/** Each topic's number of tokens. */
export function tokenCounts({ words, reported }: Contents): number[] | undefined {
  if (words?.kind === "counts") return Array.from(rowSums(words.rows));
  const counts = reported?.topics.map((topic) => topic.values.tokens);
  return counts?.every((count) => typeof count === "number") ? counts : undefined;
}
