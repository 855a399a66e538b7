import { cumsum, sum } from "d3";
import type { Phi } from "../model/phi.ts";
import { rowOf } from "../model/sparse.ts";
import divergences from "../../wasm/divergences.ts?assembly";
import { WasmMemory } from "../model/wasm.ts";

const xLogX = (x: number): number => (x > 0 ? x * Math.log(x) : 0);

/**
 * A topic's probabilities over the words that both sides of a comparison know. Most words share a handful of
 * probabilities (count 0, 1, 2…), so they are grouped into levels and most logarithms are taken once per level.
 */
export interface Distribution {
  /** Those that the topic has, level by level. */
  words: Uint32Array;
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
  const levelOfWord = new Uint32Array(columns.length);
  const wordsAtLevel = [sharedCount];
  for (let i = 0; i < columns.length; i++) {
    if (sharedIndex && sharedIndex[columns[i]] < 0) continue;
    let level = levelOf.get(values[i]);
    if (level === undefined) {
      level = wordsAtLevel.push(0) - 1;
      levelOf.set(values[i], level);
    }
    levelOfWord[i] = level;
    wordsAtLevel[level]++;
    wordsAtLevel[0]--;
  }
  const levels = Float64Array.from(levelOf.keys(), (value) => phi.of(topic, value));
  // A word that the other side does not know adds half its probability times ln 2.
  const unshared = sharedIndex ? 1 - sum(wordsAtLevel, (count, level) => count * levels[level]) : 0;
  const ownTerm = (sum(wordsAtLevel, (count, level) => count * xLogX(levels[level])) + unshared * Math.LN2) / 2;
  const next = Uint32Array.from(cumsum(wordsAtLevel.with(0, 0)));
  const byLevel = new Uint32Array(sharedCount - wordsAtLevel[0]);
  for (let i = 0; i < columns.length; i++)
    if (levelOfWord[i] > 0) byLevel[next[levelOfWord[i] - 1]++] = sharedIndex ? sharedIndex[columns[i]] : columns[i];
  return { words: byLevel, levels, wordsAtLevel: Uint32Array.from(wordsAtLevel), ownTerm };
}

/** A model's distributions by word, so that a topic meets only those that share a word with it. A cell is one level of one topic. */
export interface WordIndex {
  topics: Distribution[];
  /** By topic, and then by cell. All probabilities are halved, so that the sum of two is their mean. */
  floors: Float64Array;
  firstCells: Uint32Array;
  cellShares: Float64Array;
  cellSizes: Uint32Array;
  /** A word's entries, one for each topic that has it, lie from its first up to the next word's. */
  firstEntries: Uint32Array;
  entryShares: Float64Array;
  entryCells: Uint32Array;
  entryTopics: Uint16Array;
}

export function indexByWord(topics: Distribution[], sharedCount: number): WordIndex {
  const firstCells = Uint32Array.from([0, ...cumsum(topics, ({ levels }) => levels.length - 1)]);
  const firstEntries = new Uint32Array(sharedCount + 1);
  for (const { words } of topics) for (let i = 0; i < words.length; i++) firstEntries[words[i] + 1]++;
  for (let word = 0; word < sharedCount; word++) firstEntries[word + 1] += firstEntries[word];
  const [cellCount, entryCount] = [firstCells[topics.length], firstEntries[sharedCount]];
  const index = {
    topics,
    floors: Float64Array.from(topics, ({ levels }) => levels[0] / 2),
    firstCells,
    cellShares: new Float64Array(cellCount),
    cellSizes: new Uint32Array(cellCount),
    firstEntries,
    entryShares: new Float64Array(entryCount),
    entryCells: new Uint32Array(entryCount),
    entryTopics: new Uint16Array(entryCount),
  };
  const { cellShares, cellSizes, entryShares, entryCells, entryTopics } = index;
  const next = firstEntries.slice();
  const cellTopics = new Uint16Array(cellCount);
  topics.forEach(({ words, levels, wordsAtLevel }, topic) => {
    for (let level = 1, i = 0, cell = firstCells[topic]; level < levels.length; level++, cell++) {
      cellShares[cell] = levels[level] / 2;
      cellSizes[cell] = wordsAtLevel[level];
      cellTopics[cell] = topic;
      for (const end = i + wordsAtLevel[level]; i < end; i++) entryCells[next[words[i]]++] = cell;
    }
  });
  // Writing all over an array is slow, so the rest is written in order.
  for (let entry = 0; entry < entryCount; entry++) {
    entryShares[entry] = cellShares[entryCells[entry]];
    entryTopics[entry] = cellTopics[entryCells[entry]];
  }
  return index;
}

interface Mixer {
  setTopics(...addresses: number[]): void;
  setWords(...addresses: number[]): void;
  setSpace(...addresses: number[]): void;
  begin(floor: number, wordCount: number, topics: number): void;
  addLevel(share: number, words: number, count: number, topics: number): void;
}

interface Loaded {
  index: WeakRef<WordIndex>;
  code: Mixer;
  words: Uint32Array;
  mixed: Float64Array;
}

/** Only the latest indexes have an instance, since a browser allows too few for a study's hundred runs. */
const MOST_LOADED = 4;
let latest: Loaded[] = [];

function mixerFor(index: WordIndex): Loaded {
  const known = latest.find((each) => each.index.deref() === index);
  if (known) return known;
  const memory = new WasmMemory();
  const put = (...arrays: ArrayBufferView[]): number[] => arrays.map((array) => memory.put(array));
  const [topics, wordCount] = [index.topics.length, index.firstEntries.length - 1];
  const ofTopics = put(index.floors, index.firstCells, index.cellShares, index.cellSizes);
  const ofWords = put(index.firstEntries, index.entryShares, index.entryCells, index.entryTopics);
  const space = [index.cellShares.length, topics, topics, topics].map((count) => memory.take(8 * (count + 1)));
  const words = memory.take(4 * wordCount);
  const { code, buffer } = memory.start<Mixer>(divergences);
  code.setTopics(...ofTopics);
  code.setWords(...ofWords);
  code.setSpace(...space);
  const loaded = {
    index: new WeakRef(index),
    code,
    words: new Uint32Array(buffer, words, wordCount),
    mixed: new Float64Array(buffer, space.at(-1), topics),
  };
  latest = [loaded, ...latest.filter((each) => each.index.deref())].slice(0, MOST_LOADED);
  return loaded;
}

/** The Jensen-Shannon divergence of `a` from each of the first `count` topics of an index. */
export function divergencesFrom(a: Distribution, index: WordIndex, count = index.topics.length): Float64Array {
  const { code, words, mixed } = mixerFor(index);
  const { levels, wordsAtLevel } = a;
  words.set(a.words);
  code.begin(levels[0] / 2, words.length, count);
  for (let level = 1, at = words.byteOffset; level < levels.length; at += 4 * wordsAtLevel[level++])
    code.addLevel(levels[level] / 2, at, wordsAtLevel[level], count);
  const result = mixed.slice(0, count);
  for (let topic = 0; topic < count; topic++)
    result[topic] = Math.min(Math.LN2, Math.max(0, a.ownTerm + index.topics[topic].ownTerm - result[topic]));
  return result;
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
