// How well texts fit a run: by its tokens where it has them, and else by its top words.
import { max, mean, range, sum } from "d3";
import { textWordsOf } from "../measures/textPairs.ts";
import { memo } from "../model/memo.ts";
import { wordLists } from "../model/ranking.ts";
import { DEFAULT_TOP_WORDS } from "../model/settings.ts";
import { Theta } from "../model/theta.ts";
import { tokensOf } from "../model/tokens.ts";
import type { Model } from "../model/contents.ts";
import { timesEach } from "../text/tally.ts";
import { WordFinder } from "../text/wordFinder.ts";
import { isProse, sampleOfTexts } from "./textTables.ts";

/** With fewer, a text may hold or lack them by chance. */
export const TELLING_TOKENS = 5;
const CHECKED = { anywhere: 8, rare: 12 };
export const FEWEST_LOOSE_TEXTS = 20;

/** Tokens from all over a document. Any long text holds common words, and a state numbers its rare words late. */
function checkedTokens(words: Uint32Array): number[] {
  if (words.length <= CHECKED.anywhere + CHECKED.rare) return [...words];
  const stretches = (count: number): Uint32Array[] =>
    range(count).map((at) => words.subarray((at * words.length) / count, ((at + 1) * words.length) / count));
  return [...stretches(CHECKED.anywhere).map(([first]) => first), ...stretches(CHECKED.rare).map((own) => max(own)!)];
}

/** Without its ending, and of a phrase its first word, so that stemmed corpora pass. */
function startOf(word: string): string {
  const [letters] = /\p{L}+/u.exec(word.toLowerCase()) ?? [word];
  return letters.slice(0, Math.max(4, letters.length - 2));
}

/** For each vocabulary, the starts that have been worked out so far. */
const startsOf = memo<string[], [], (string | undefined)[]>(() => []);

/** The share of a document's tokens that a text holds. */
export function heldShare({ tokens, words }: Model, document: number, text = ""): number {
  const { vocabulary } = words!;
  const starts = startsOf(vocabulary);
  const lower = text.toLowerCase();
  const checked = checkedTokens(tokensOf(tokens!, document).words);
  return mean(checked, (word) => Number(lower.includes((starts[word] ??= startOf(vocabulary[word])))))!;
}

export const lacksTokens = (model: Model, document: number, text?: string): boolean =>
  model.documents!.lengths![document] >= TELLING_TOKENS && heldShare(model, document, text) < 0.5;

const finderOf = memo((vocabulary: string[]) => new WordFinder(vocabulary));

/** It is 1 if the text has the document's tokens and no further word of the model. */
function overlap({ tokens, words }: Model, document: number, text: string): number {
  const own = tokensOf(tokens!, document).words;
  const found = finderOf(words!.vocabulary).occurrencesIn(text);
  const counts = timesEach(found.map(({ word }) => word));
  const shared = sum(timesEach(own), ([word, count]) => Math.min(count, counts.get(word) ?? 0));
  return shared / Math.max(own.length, found.length);
}

const leadingWordsOf = memo((model: Model): ((document: number) => string[]) => {
  const lists = wordLists(model, DEFAULT_TOP_WORDS);
  const { topics } = new Theta(model.documents!, model.topicIds.length, model.alpha).leaders;
  return (document) => lists?.[topics[document]] ?? [];
});

/** Only for comparing two texts of one document. */
export function fitOfText(model: Model, document: number, text: string | undefined): number {
  if (text === undefined) return -1;
  if (model.tokens) return heldShare(model, document, text) + overlap(model, document, text);
  const lower = text.toLowerCase();
  return mean(leadingWordsOf(model)(document), (word) => Number(lower.includes(word.toLowerCase()))) ?? 0;
}

/**
 * For a run without documents: the share of its top words that the texts hold at all, and the share of those that they
 * hold as often as the run has counted them.
 */
function looseFit(model: Model, texts: Texts): { found: number; enough: number } {
  const { vocabulary = [], words = [] } = textWordsOf({ ...model, texts }) ?? {};
  const uses = new Uint32Array(vocabulary.length);
  for (const own of words) for (const word of own) uses[word]++;
  const usesOf = new Map(vocabulary.map((word, index) => [word, uses[index]]));
  const top = (wordLists(model, DEFAULT_TOP_WORDS) ?? []).flat();
  const counted = model.reported?.topics.flatMap((topic) => topic.words).filter(({ word }) => usesOf.get(word)) ?? [];
  return {
    found: mean(top, (word) => Number(usesOf.get(word)! > 0)) ?? 0,
    enough: mean(counted, ({ word, values }) => Number(usesOf.get(word)! >= (values.count ?? 0) / 2)) ?? 1,
  };
}

type Texts = (string | undefined)[];

/** Above 0 if the first texts fit the run better than the second, and below 0 if they fit it worse. */
export function compareFit(model: Model, first: Texts, second: Texts): number {
  if (!model.documents) {
    const [a, b] = [first, second].map((texts) => looseFit(model, texts));
    return a.found * a.enough - b.found * b.enough;
  }
  const differing = range(first.length).filter((document) => first[document] !== second[document]);
  return sum(sampleOfTexts(differing), (at) => fitOfText(model, at, first[at]) - fitOfText(model, at, second[at]));
}

const topWordsOf = memo(
  (model: Model) => new Set((wordLists(model, DEFAULT_TOP_WORDS) ?? []).flat().map((word) => word.toLowerCase())),
);

const firstWordsOf = (text: string): string[] =>
  text
    .slice(0, 20_000)
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

export const holdsTopWords = (model: Model, text: string): boolean =>
  firstWordsOf(text).some((word) => topWordsOf(model).has(word));

/** A corpus holds many of the top words, but unlike a training log it is not made of them. */
export function mayBeCorpusOf(model: Model, texts: string[]): boolean {
  const top = topWordsOf(model);
  if (texts.length < FEWEST_LOOSE_TEXTS || top.size === 0 || !isProse(texts)) return false;
  const words = sampleOfTexts(texts).flatMap(firstWordsOf);
  const found = words.filter((word) => top.has(word));
  return new Set(found).size >= 0.25 * top.size && found.length < 0.75 * words.length;
}

/** A run cannot have counted a word more often than its corpus has it. */
export const holdsCountedWords = (model: Model, texts: string[]): boolean =>
  !model.reported || looseFit(model, texts).enough >= 0.8;
