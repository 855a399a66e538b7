// Words that keep each other's company, such as “civil war” and “secretary of state” (Bouma 2009).
import { bisectRight, pairs } from "d3";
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
function spansOf(tokenised: Tokenised, { words, counts }: Spelled, isStopped: boolean[], least: number): Uint8Array {
  const { spellings, tokens, gaps } = tokenised;
  const capitalsTell = !isGerman(spellings);
  const isTitled = spellings.map((spelling) => capitalsTell && /^\p{Lu}\p{Ll}{2}/u.test(spelling));
  const isParticle = spellings.map((spelling) => /^(?:\p{Lu}|\p{Ll}{1,2})$/u.test(spelling));
  const isSmall = (token: number): boolean => isStopped[words[token]] || isParticle[tokens[token]];
  // The “New” of “New York” is no stop word.
  const beginsName = (token: number): boolean =>
    isTitled[tokens[token]] && gaps[token] !== GAP.sentence && isTitled[tokens[token + 1]] && !isSmall(token + 1);
  const spans = new Uint8Array(words.length);
  for (let token = 0; token < words.length; token++) {
    if (counts[words[token]] < least || (isSmall(token) && !beginsName(token))) continue;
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
  const wordsAt = (token: number): number[] => Array.from(words.subarray(token, token + spans[token] + 1));
  const lastOf = (token: number): number => words[token + spans[token]];

  function isPhrase(places: number[]): boolean {
    const [first, joint] = [places[0], places.length / words.length];
    const byChance = (counts[words[first]] * counts[lastOf(first)]) / words.length ** 2;
    const isShared = bisectRight(offsets, first) !== bisectRight(offsets, places.at(-1)!);
    return (
      places.length >= least &&
      words[first] !== lastOf(first) &&
      (isShared || offsets.length <= SEVERAL_WORKS) &&
      Math.log(joint / byChance) / -Math.log(joint) >= LEAST_NPMI[spans[first] > 1 ? "apart" : "adjacent"]
    );
  }

  const meetings = new Uint32Array(counts.length);
  return byFirstWord(spelled, spans).flatMap((places) => {
    if (places.length < least) return [];
    const candidates = new Map<string, number[]>();
    for (const token of places) meetings[lastOf(token)]++;
    for (const token of places) {
      if (meetings[lastOf(token)] < least) continue;
      const key = wordsAt(token).join();
      (candidates.get(key) ?? candidates.set(key, []).get(key)!).push(token);
    }
    for (const token of places) meetings[lastOf(token)] = 0;
    return [...candidates.values()].filter(isPhrase).map((own) => ({ words: wordsAt(own[0]), count: own.length }));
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
    if (!candidates || gaps[token + 1] !== GAP.space) return;
    const follows = (word: number, place: number): boolean =>
      place === 0 || (token + place < end && words[token + place] === word && gaps[token + place] === GAP.space);
    return candidates.find(
      (phrase) => this.phrases[phrase][1] === words[token + 1] && this.phrases[phrase].every(follows),
    );
  }
}
