// Words that keep each other's company, such as “civil war” and “secretary of state” (Bouma 2009).
import { bisectRight, groups, pairs, range } from "d3";
import { isGerman } from "./germanNouns.ts";
import type { Spelled } from "./spelling.ts";
import { GAP, type Tokenised } from "./tokenise.ts";

/** With stop words inside, a pair must hold together more firmly. */
const LEAST_NPMI = { adjacent: 0.4, apart: 0.45 };
const OFTEN = { times: 10, share: 1 / 50_000 };
const MOST_INSIDE = 2;
/** Where there are so many works, a phrase must be in two of them. */
const SEVERAL_WORKS = 5;

/** For each token that could begin a phrase, how many tokens later that would end. */
function spansOf(
  tokenised: Tokenised,
  { words, wordOf, counts }: Spelled,
  isStopped: boolean[],
  least: number,
): Uint8Array {
  const { spellings, tokens, gaps } = tokenised;
  const capitalsTell = !isGerman(spellings);
  const isTitled = spellings.map((spelling) => capitalsTell && /^\p{Lu}\p{Ll}{2}/u.test(spelling));
  const isParticle = spellings.map((spelling) => /^(?:\p{Lu}|\p{Ll}{1,2})$/u.test(spelling));
  const small = Uint8Array.from(wordOf, (word, spelling) => Number(isStopped[word] || isParticle[spelling]));
  const isSmall = (token: number): boolean => small[tokens[token]] === 1;
  // The “New” of “New York” is no stop word.
  const beginsName = (token: number): boolean =>
    isTitled[tokens[token]] && gaps[token] !== GAP.sentence && isTitled[tokens[token + 1]] && !isSmall(token + 1);
  const spans = new Uint8Array(words.length);
  for (let token = 0; token < words.length; token++) {
    if ((isSmall(token) && !beginsName(token)) || counts[words[token]] < least) continue;
    for (let last = token + 1; last <= token + 1 + MOST_INSIDE && gaps[last] === GAP.space; last++) {
      if (isSmall(last)) continue;
      if (counts[words[last]] >= least) spans[token] = last - token;
      break;
    }
  }
  return spans;
}

/** Counting one first word at a time needs no table of all pairs. */
function byFirstWord({ words, vocabulary }: Spelled, spans: Uint8Array): Uint32Array[] {
  const bounds = new Uint32Array(vocabulary.length + 1);
  for (let token = 0; token < words.length; token++) if (spans[token] > 0) bounds[words[token] + 1]++;
  for (let word = 1; word < bounds.length; word++) bounds[word] += bounds[word - 1];
  const [places, next] = [new Uint32Array(bounds.at(-1)!), bounds.slice()];
  for (let token = 0; token < words.length; token++) if (spans[token] > 0) places[next[words[token]]++] = token;
  return pairs(bounds, (first, end) => places.subarray(first, end));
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
  const spans = spansOf(tokenised, spelled, isStopped, least);
  for (const text of copies) spans.fill(0, offsets[text], offsets[text + 1]);
  const wordsAt = (token: number): number[] => range(token, token + spans[token] + 1).map((at) => words[at]);
  const lastOf = (token: number): number => words[token + spans[token]];

  function holdTogether(token: number, meetings: number, leastNpmi: number): boolean {
    if (meetings < least) return false;
    const joint = meetings / words.length;
    const byChance = (counts[words[token]] * counts[lastOf(token)]) / words.length ** 2;
    return Math.log(joint / byChance) / -Math.log(joint) >= leastNpmi;
  }
  function isPhrase(places: number[]): boolean {
    const [first] = places;
    const isShared = bisectRight(offsets, first) !== bisectRight(offsets, places.at(-1)!);
    return (
      words[first] !== lastOf(first) &&
      (isShared || offsets.length <= SEVERAL_WORKS) &&
      holdTogether(first, places.length, LEAST_NPMI[spans[first] > 1 ? "apart" : "adjacent"])
    );
  }

  const meetings = new Uint32Array(counts.length);
  return byFirstWord(spelled, spans).flatMap((places) => {
    if (places.length < least) return [];
    for (let at = 0; at < places.length; at++) meetings[lastOf(places[at])]++;
    // Most pairs fail however they are linked, and need not be told apart by the stop words inside.
    const likely: number[] = [];
    for (let at = 0; at < places.length; at++)
      if (holdTogether(places[at], meetings[lastOf(places[at])], LEAST_NPMI.adjacent)) likely.push(places[at]);
    for (let at = 0; at < places.length; at++) meetings[lastOf(places[at])] = 0;
    const keyOf = (token: number): string | number => (spans[token] === 1 ? lastOf(token) : wordsAt(token).join());
    const candidates = groups(likely, keyOf).map(([, own]) => own);
    return candidates.filter(isPhrase).map((own) => ({ words: wordsAt(own[0]), count: own.length }));
  });
}

/** Finds phrases among tokens, from left to right, the longest first. */
export class PhraseFinder {
  private readonly byFirst: (number[] | undefined)[];
  private readonly phrases: number[][];

  constructor(phrases: number[][], wordCount: number) {
    this.phrases = phrases;
    this.byFirst = Array.from({ length: wordCount }, () => undefined);
    phrases.forEach(([first], phrase) => (this.byFirst[first] ??= []).push(phrase));
    for (const own of this.byFirst) own?.sort((a, b) => phrases[b].length - phrases[a].length);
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
