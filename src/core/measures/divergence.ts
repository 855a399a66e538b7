import { sum } from "d3";
import type { Phi } from "../model/phi.ts";
import { rowOf } from "../model/sparse.ts";

const xLogX = (x: number): number => (x > 0 ? x * Math.log(x) : 0);

/**
 * A topic's probabilities over the words that both sides of a comparison know. Most words share a handful of
 * probabilities (count 0, 1, 2…), so they are grouped into levels and most logarithms are taken once per level.
 */
export interface Distribution {
  words: Uint32Array;
  levelOfWord: Uint32Array;
  /** Level 0 is that of a word the topic does not have. */
  levels: Float64Array;
  wordsAtLevel: Uint32Array;
  /** Its own part of the divergence, which no partner changes. */
  ownTerm: number;
}

/** `sharedIndex` maps each word to its place among `sharedCount` shared words, or to -1. */
export function distributionOf(
  phi: Phi,
  topic: number,
  sharedCount = phi.words.vocabulary.length,
  sharedIndex?: Int32Array,
): Distribution {
  const { columns, values } = rowOf(phi.words.rows, topic);
  const levelOf = new Map([[0, 0]]);
  const words: number[] = [];
  const levelOfWord: number[] = [];
  const wordsAtLevel = [sharedCount];
  for (let i = 0; i < columns.length; i++) {
    const word = sharedIndex ? sharedIndex[columns[i]] : columns[i];
    if (word < 0) continue;
    if (!levelOf.has(values[i])) levelOf.set(values[i], wordsAtLevel.push(0) - 1);
    const level = levelOf.get(values[i])!;
    words.push(word);
    levelOfWord.push(level);
    wordsAtLevel[level]++;
    wordsAtLevel[0]--;
  }
  const levels = Float64Array.from(levelOf.keys(), (value) => phi.of(topic, value));
  // A word that the other side does not know adds half its probability times ln 2.
  const unshared = sharedIndex ? 1 - sum(wordsAtLevel, (count, level) => count * levels[level]) : 0;
  const ownTerm = (sum(wordsAtLevel, (count, level) => count * xLogX(levels[level])) + unshared * Math.LN2) / 2;
  return {
    words: Uint32Array.from(words),
    levelOfWord: Uint32Array.from(levelOfWord),
    levels,
    wordsAtLevel: Uint32Array.from(wordsAtLevel),
    ownTerm,
  };
}

/** A function that gives the Jensen-Shannon divergence of `a` from any other distribution. */
export function divergenceFrom(a: Distribution, sharedCount: number): (b: Distribution) => number {
  const levelInA = new Uint32Array(sharedCount);
  a.words.forEach((word, i) => (levelInA[word] = a.levelOfWord[i]));
  return (b) => {
    const [onlyA, onlyB] = [a.wordsAtLevel.slice(), b.wordsAtLevel.slice()];
    let mixed = 0;
    let overlap = 0;
    for (let i = 0; i < b.words.length; i++) {
      const level = levelInA[b.words[i]];
      if (level === 0) continue;
      mixed += xLogX((a.levels[level] + b.levels[b.levelOfWord[i]]) / 2);
      onlyA[level]--;
      onlyB[b.levelOfWord[i]]--;
      overlap++;
    }
    for (let level = 1; level < onlyA.length; level++)
      if (onlyA[level] > 0) mixed += onlyA[level] * xLogX((a.levels[level] + b.levels[0]) / 2);
    for (let level = 1; level < onlyB.length; level++)
      if (onlyB[level] > 0) mixed += onlyB[level] * xLogX((a.levels[0] + b.levels[level]) / 2);
    mixed += (sharedCount - a.words.length - b.words.length + overlap) * xLogX((a.levels[0] + b.levels[0]) / 2);
    return Math.min(Math.LN2, Math.max(0, a.ownTerm + b.ownTerm - mixed));
  };
}

/** A function that gives the mean, over depths 1 to `depth`, of the Jaccard index of `list` and another. */
export function agreementWith(list: string[], depth: number): (other: string[]) => number {
  const rankOf = new Map(list.slice(0, depth).map((word, rank) => [word, rank]));
  return (other) => {
    const joiningAt = new Uint16Array(depth);
    for (let rank = 0; rank < Math.min(depth, other.length); rank++) {
      const own = rankOf.get(other[rank]);
      if (own !== undefined) joiningAt[Math.max(own, rank)]++;
    }
    let [shared, total] = [0, 0];
    for (let size = 1; size <= depth; size++) {
      shared += joiningAt[size - 1];
      total += shared / Math.max(1, Math.min(size, list.length) + Math.min(size, other.length) - shared);
    }
    return Math.min(1, total / depth);
  };
}
