import { group, max } from "d3";
import pairCounts from "../../wasm/pairCounts.ts?assembly";
import { withRoom } from "../model/growable.ts";
import { memo } from "../model/memo.ts";
import { topWords, type TopWord } from "../model/ranking.ts";
import type { Tokens, TopicWords } from "../model/contents.ts";
import { WasmMemory } from "../model/wasm.ts";

/** How many documents hold the top words of two ranks. The same rank twice gives the documents that hold that word. */
export type PairCounts = (rank: number, other: number) => number;

export interface Cooccurrence {
  /** Counting only tokens assigned to the topic, as MALLET does. */
  assigned: PairCounts;
  /** Counting the words under any topic. */
  anywhere: PairCounts;
}

/** A cell before the first row of `packPairs`. */
const NEVER_SET = 1;

interface Packed {
  start: Int32Array;
  owners: Uint16Array;
}

/**
 * Gives each pair of a top word and its topic a cell of its own, at `start[word] + topic`, by sliding the words' rows
 * into each other's gaps. No two rows start alike, so a token is that pair exactly when the cell's owner is its topic.
 * Any other word starts at 0, where no cell has an owner.
 */
function packPairs(tops: TopWord[][], wordCount: number): Packed {
  const topicsOf = group(
    tops.flatMap((top, topic) => top.map(({ index }) => ({ index, topic }))),
    ({ index }) => index,
  );
  const start = new Int32Array(wordCount);
  let at = tops.length;
  let owners = new Uint16Array(2 * at);
  const isTaken = ({ topic }: { topic: number }): boolean => owners[at + topic] > 0;
  for (const [word, pairs] of topicsOf) {
    do at++;
    while (pairs.some(isTaken));
    owners = withRoom(owners, at + tops.length);
    for (const { topic } of pairs) owners[at + topic] = topic + 1;
    start[word] = at;
  }
  return { start, owners };
}

interface Counter {
  start(starts: number, owners: number): void;
  openBlock(words: number, lateWords: number, topics: number, bytesOfTopic: number): void;
  mark(tokens: number, bit: number, assigned: number, anywhere: number): void;
  countBatch(
    lanes: number,
    laneSize: number,
    maskAt: number,
    topics: number,
    ranks: number,
    counts: number,
    spare: number,
  ): void;
}

/** A mask is this many 32-bit numbers, here and in wasm/pairCounts.ts. */
const LANES = 8;

const triangle = (size: number): number => (size * (size + 1)) >> 1;

/** A triangle for each topic, for the tokens that are assigned to it and for those anywhere. */
function countTriangles({ blocks, offsets }: Tokens, words: TopicWords, ranks: number): Uint32Array[] {
  const tops = topWords(words, ranks);
  const { start, owners } = packPairs(tops, words.vocabulary.length);
  const memory = new WasmMemory();

  const [laneSize, cells] = [4 * owners.length, tops.length * triangle(ranks)];
  const tallyAt = (cellOf: (topic: number, word?: number) => number) => ({
    lanes: memory.take(LANES * laneSize),
    counts: memory.take(4 * cells),
    maskAt: memory.put(
      Int32Array.from({ length: tops.length * ranks }, (_, slot) => {
        const topic = Math.floor(slot / ranks);
        return cellOf(topic, tops[topic].at(slot % ranks)?.index);
      }),
    ),
  });
  // MALLET fills the empty ranks of a topic with few words with type index 0.
  const assigned = tallyAt((topic, word = 0) =>
    owners[start[word] + topic] === topic + 1 ? start[word] + topic : NEVER_SET,
  );
  const anywhere = tallyAt((_, word) => (word === undefined ? NEVER_SET : start[word]));
  const [startsAt, ownersAt] = [memory.put(start), memory.put(owners)];
  const spare = memory.take(4 * (LANES + 1) * ranks);
  const [wordsAt, lateAt, topicsAt] = (["words", "lateWords", "topics"] as const).map((key) =>
    memory.take((max(blocks, (block) => block[key].byteLength) ?? 0) + 1),
  );
  const { code: counter, buffer } = memory.start<Counter>(pairCounts);
  counter.start(startsAt, ownersAt);

  // Each bit of a word's mask is one document that holds it, and the pairs are counted whenever the masks are full.
  const batch = 32 * LANES;
  const lastDocument = offsets.length - 2;
  for (const block of blocks) {
    new Uint16Array(buffer, wordsAt).set(block.words);
    new Uint32Array(buffer, lateAt).set(block.lateWords);
    new (block.topics instanceof Uint8Array ? Uint8Array : Uint16Array)(buffer, topicsAt).set(block.topics);
    counter.openBlock(wordsAt, lateAt, topicsAt, block.topics.BYTES_PER_ELEMENT);
    for (let document = block.firstDocument; document < block.endDocument; document++) {
      const lane = laneSize * ((document >> 5) % LANES);
      counter.mark(
        offsets[document + 1] - offsets[document],
        1 << (document & 31),
        assigned.lanes + lane,
        anywhere.lanes + lane,
      );
      if (document % batch < batch - 1 && document < lastDocument) continue;
      for (const { lanes, maskAt, counts } of [assigned, anywhere])
        counter.countBatch(lanes, laneSize, maskAt, tops.length, ranks, counts, spare);
    }
  }
  return [assigned, anywhere].map(({ counts }) => new Uint32Array(buffer, counts, cells).slice());
}

function countPairs(tokens: Tokens, words: TopicWords, ranks: number): (topic: number) => Cooccurrence {
  const triangles = countTriangles(tokens, words, ranks);
  return (topic) => {
    const base = topic * triangle(ranks);
    const [assigned, anywhere] = triangles.map(
      (counts): PairCounts =>
        (rank, other) =>
          counts[base + triangle(Math.max(rank, other)) + Math.min(rank, other)],
    );
    return { assigned, anywhere };
  };
}

/** For some words, the counts are kept until the number of top words changes. */
const counterOf = memo((tokens: Tokens) =>
  memo((words: TopicWords, ranks: number) => countPairs(tokens, words, ranks)),
);

/** It takes one pass over the tokens. */
export const cooccurrence = (tokens: Tokens, words: TopicWords, ranks: number) => counterOf(tokens)(words, ranks);
