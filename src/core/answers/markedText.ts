import type { Analysis } from "../measures/analysis.ts";
import { topicWordLists } from "../measures/score.ts";
import { textWordsOf } from "../measures/textPairs.ts";
import type { Mark } from "../model/recipe.ts";
import { memo } from "../model/memo.ts";
import { tokensOf } from "../model/tokens.ts";
import type { Model } from "../model/contents.ts";
import { placeFinderOf, type FindPlaces } from "../recipe/tokenPlaces.ts";
import { keepsDigits, type Occurrence } from "../text/wordFinder.ts";
import { mainTopics } from "./documentRef.ts";
import { findTokens } from "./findTokens.ts";
import { topicIndex } from "./require.ts";

interface MarkedText {
  text: string;
  /** False if the tokens, set side by side, stand in for a text that we do not have. */
  isText: boolean;
  marksTopWords?: boolean;
  /** By token. */
  words: string[];
  topics: ArrayLike<number>;
  marks: Mark[];
}

/** A run that was trained here has its recipe. Of any other, only the words are known. */
const tokenFinder = memo(({ training, words }: Model): FindPlaces => {
  const steps = training?.prepared?.steps;
  if (steps && training.lexicon) return placeFinderOf(steps, training.lexicon);
  const hasDigits = keepsDigits(words!.vocabulary);
  return (text, tokens) => findTokens(text, tokens, hasDigits);
});

const marksOf = (found: Occurrence[]): Mark[] => found.map(({ start, end }, token) => ({ start, end, token }));

/** Without tokens, each top word of the document's main topics is marked, for the topic in which it weighs most here. */
function withTopWords(analysis: Analysis, document: number, text: string): MarkedText {
  const inTexts = textWordsOf(analysis.model);
  const claims = mainTopics(analysis, document).flatMap(({ id, share }) => {
    const topic = topicIndex(analysis, id);
    return topicWordLists(analysis)[topic].map((word, rank) => ({ word, topic, weight: share / (rank + 1) }));
  });
  const topicOf = new Map(claims.sort((a, b) => a.weight - b.weight).map(({ word, topic }) => [word, topic]));
  const found = inTexts?.finder.occurrencesIn(text).filter(({ word }) => topicOf.has(inTexts.vocabulary[word])) ?? [];
  const words = found.map(({ word }) => inTexts!.vocabulary[word]);
  return {
    text,
    isText: true,
    marksTopWords: true,
    words,
    topics: words.map((word) => topicOf.get(word)!),
    marks: marksOf(found),
  };
}

export const markedText = memo((analysis: Analysis, document: number): MarkedText => {
  const { model, given } = analysis;
  const text = model.texts?.[document];
  if (!model.tokens) return withTopWords(analysis, document, text ?? "");
  const { vocabulary } = model.words!;
  const { words: indexes, topics } = tokensOf(model.tokens, document);
  const words = Array.from(indexes, (word) => vocabulary[word]);
  if (text !== undefined) {
    const marks = given.tokens
      ? tokenFinder(given)(text, words)
      : marksOf(textWordsOf(given)!.finder.occurrencesIn(text));
    return { text, isText: true, words, topics, marks };
  }
  const marks: Mark[] = [];
  words.forEach((word, token) => {
    const start = token === 0 ? 0 : marks[token - 1].end + 1;
    marks.push({ start, end: start + word.length, token });
  });
  return { text: words.join(" "), isText: false, words, topics, marks };
});
