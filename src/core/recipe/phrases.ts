// Words that keep each other's company, such as “civil war” and “secretary of state” (Bouma 2009).
import { bisectRight, cross, groups, pairs, range } from "d3";
import { isGerman } from "./germanNouns.ts";
import type { Spelled } from "./spelling.ts";
import { GAP, type Tokenised } from "./tokenise.ts";

/** With stop words inside, a pair must hold together more firmly. */
const LEAST_NPMI = { adjacent: 0.4, apart: 0.45 };
const OFTEN = { times: 10, share: 1 / 50_000 };
const MOST_INSIDE = 2;
/** Where there are so many works, a phrase must be in two of them. */
const SEVERAL_WORKS = 5;

/** The traits of a spelling, as bits. */
const [SMALL, FREQUENT, TITLED, TRAITS] = [1, 2, 4, 8];
/** By traits: 1 if a phrase may have such a word at either end. Tables spare the processor branches that it cannot foresee. */
const MAY_END = Uint8Array.from(range(TRAITS), (traits) => Number((traits & ~TITLED) === FREQUENT));
/** By a token's span and traits: the span of the token before it. */
const SPAN_BEFORE = Uint8Array.from(cross(range(MOST_INSIDE + 2), range(TRAITS)), ([span, traits]) => {
  if ((traits & SMALL) === 0) return MAY_END[traits];
  return span > 0 && span <= MOST_INSIDE ? span + 1 : 0;
});

/** For each token that could begin a phrase, how many tokens later that would end. */
function spansOf(
  tokenised: Tokenised,
  { wordOf, counts }: Spelled,
  isStopped: boolean[],
  least: number,
  stretches: [first: number, end: number][],
): Uint8Array {
  const { spellings, tokens, gaps } = tokenised;
  const capitalsTell = !isGerman(spellings);
  const traits = Uint8Array.from(spellings, (spelling, index) => {
    const isSmall = isStopped[wordOf[index]] || /^(?:\p{Lu}|\p{Ll}{1,2})$/u.test(spelling);
    const isTitled = capitalsTell && /^\p{Lu}\p{Ll}{2}/u.test(spelling);
    return (isSmall ? SMALL : 0) | (counts[wordOf[index]] >= least ? FREQUENT : 0) | (isTitled ? TITLED : 0);
  });
  const spans = new Uint8Array(tokens.length);
  for (const [first, end] of stretches) {
    // From the end backwards, with the span that a phrase would have from here, or 0.
    for (let token = end - 1, span = 0, next = 0; token >= first; token--) {
      const own = traits[tokens[token]];
      // The “New” of “New York” is no stop word.
      const beginsName = (own & next & TITLED) !== 0 && (next & SMALL) === 0 && gaps[token] !== GAP.sentence;
      spans[token] = span * MAY_END[beginsName ? own & ~SMALL : own];
      span = SPAN_BEFORE[span * TRAITS + own] * Number(gaps[token] === GAP.space);
      next = own;
    }
  }
  return spans;
}

/** Counting one first word at a time needs no table of all pairs. Each word's part of the lists lies within its `bounds`. */
function byFirstWord({ words, vocabulary }: Spelled, spans: Uint8Array) {
  const bounds = new Uint32Array(vocabulary.length + 1);
  for (let token = 0; token < words.length; token++) bounds[words[token] + 1] += Number(spans[token] > 0);
  for (let word = 1; word < bounds.length; word++) bounds[word] += bounds[word - 1];
  const [places, lasts, next] = [new Uint32Array(bounds.at(-1)!), new Uint32Array(bounds.at(-1)!), bounds.slice()];
  for (let token = 0; token < words.length; token++) {
    if (spans[token] === 0) continue;
    const at = next[words[token]]++;
    places[at] = token;
    lasts[at] = words[token + spans[token]];
  }
  return { bounds, places, lasts };
}

export interface Phrase {
  /** Their indexes. */
  words: number[];
  count: number;
}

/** `copies` are the texts that repeat others, and so are no evidence. */
export function findPhrases(tokenised: Tokenised, spelled: Spelled, isStopped: boolean[], copies: number[]): Phrase[] {
  const { words, counts } = spelled;
  const { offsets } = tokenised;
  const least = Math.max(OFTEN.times, Math.ceil(OFTEN.share * words.length));
  const isCopy = new Set(copies);
  const originals = pairs(offsets).filter((_, text) => !isCopy.has(text));
  const spans = spansOf(tokenised, spelled, isStopped, least, originals);
  const wordsAt = (token: number): number[] => Array.from(words.subarray(token, token + spans[token] + 1));
  const lastOf = (token: number): number => words[token + spans[token]];

  function holdTogether(first: number, last: number, meetings: number, leastNpmi: number): boolean {
    if (meetings < least) return false;
    const joint = meetings / words.length;
    const byChance = (counts[first] * counts[last]) / words.length ** 2;
    return Math.log(joint / byChance) / -Math.log(joint) >= leastNpmi;
  }
  function isPhrase(places: number[]): boolean {
    const [first] = places;
    const isShared = bisectRight(offsets, first) !== bisectRight(offsets, places.at(-1)!);
    return (
      words[first] !== lastOf(first) &&
      (isShared || offsets.length <= SEVERAL_WORKS) &&
      holdTogether(words[first], lastOf(first), places.length, LEAST_NPMI[spans[first] > 1 ? "apart" : "adjacent"])
    );
  }

  const meetings = new Uint32Array(counts.length);
  const { bounds, places, lasts } = byFirstWord(spelled, spans);
  return range(counts.length).flatMap((word) => {
    const [first, end] = [bounds[word], bounds[word + 1]];
    if (end - first < least) return [];
    for (let at = first; at < end; at++) meetings[lasts[at]]++;
    // Most pairs fail however they are linked, and need not be told apart by the stop words inside.
    const likely: number[] = [];
    for (let at = first; at < end; at++) {
      if (holdTogether(word, lasts[at], meetings[lasts[at]], LEAST_NPMI.adjacent)) likely.push(places[at]);
      else meetings[lasts[at]] = 0;
    }
    for (let at = first; at < end; at++) meetings[lasts[at]] = 0;
    const keyOf = (token: number): string | number =>
      spans[token] === 1 ? lastOf(token) : words.subarray(token + 1, token + spans[token] + 1).join();
    const candidates = groups(likely, keyOf).map(([, own]) => own);
    return candidates.filter(isPhrase).map((own) => ({ words: wordsAt(own[0]), count: own.length }));
  });
}

/** Finds phrases among tokens, from left to right, the longest first. */
export class PhraseFinder {
  private readonly byFirst: (number[] | undefined)[];
  /** By word: 1 if it is the first of some phrase, and if it is the second. */
  private readonly isFirst: Uint8Array;
  private readonly isSecond: Uint8Array;

  constructor(
    private readonly phrases: number[][],
    wordCount: number,
  ) {
    this.byFirst = Array.from({ length: wordCount }, () => undefined);
    phrases.forEach(([first], phrase) => (this.byFirst[first] ??= []).push(phrase));
    for (const own of this.byFirst) own?.sort((a, b) => phrases[b].length - phrases[a].length);
    [this.isFirst, this.isSecond] = [new Uint8Array(wordCount), new Uint8Array(wordCount)];
    for (const [first, second] of phrases) this.isFirst[first] = this.isSecond[second] = 1;
  }

  /** The first token, from `from` on, at which a phrase may begin, or else `end`. */
  next(words: Uint32Array, from: number, end: number): number {
    const { isFirst, isSecond } = this;
    for (let token = from; token + 1 < end; token++)
      if (isFirst[words[token]] & isSecond[words[token + 1]]) return token;
    return end;
  }

  /** The index of the phrase that begins at a token and ends before `end`. */
  at(words: Uint32Array, gaps: Uint8Array, token: number, end: number): number | undefined {
    const candidates = this.byFirst[words[token]];
    if (candidates === undefined || gaps[token + 1] !== GAP.space) return;
    for (const phrase of candidates) {
      const own = this.phrases[phrase];
      const last = Math.min(own.length, end - token);
      let place = 1;
      while (place < last && words[token + place] === own[place] && gaps[token + place] === GAP.space) place++;
      if (place === own.length) return phrase;
    }
  }
}
