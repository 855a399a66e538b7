// Divides the words of a corpus into shards and its documents into as many blocks. In each turn of a sweep every shard
// samples its words in another block, so no two touch the same word or document (Yan, Xu and Qi 2009).
import { bisectLeft, range, sort } from "d3";
import { countsOf } from "../model/sparse.ts";
import type { TrainingCorpus } from "./trainingCorpus.ts";

/** It depends on the corpus alone, so that a seed gives the same state on any number of cores. */
export const shardCountOf = (tokens: number): number => (tokens < 200_000 ? 1 : tokens < 20_000_000 ? 2 : 4);

/** The tokens of one shard's words, in the order in which they are sampled. */
export interface ShardTokens {
  /** Its words, the commonest first. */
  vocabulary: Uint32Array;
  /** The tokens of each of those. */
  frequencies: Uint32Array;
  /** Each token's place in that vocabulary. */
  words: Uint32Array;
  /** For each document and one more: its first token, and the first and the end of this shard's own. */
  documents: Uint32Array;
  /** The first document of each block, and then their number. */
  blocks: number[];
}

interface Division {
  /** For each place in the order of sampling, the corpus's token. No token leaves its document. */
  order: Uint32Array;
  shards: ShardTokens[];
  blocks: number[];
}

/** A token's word and its place are sorted as one number, in which the word counts in units of this. */
const MOST_TOKENS = 2 ** 28;

/** Within a document the commonest words come first. Their lists are of like lengths, which the processor can predict. */
export function divide({ words, offsets, vocabulary }: TrainingCorpus, shardCount: number): Division {
  const frequencies = countsOf(words, vocabulary.length);
  const ranked = sort(range(vocabulary.length), (word) => -frequencies[word]);
  const loads = range(shardCount).map(() => ({ words: [] as number[], tokens: 0 }));
  const keyOf = new Uint32Array(vocabulary.length);
  for (const word of ranked) {
    const lightest = loads.reduce((least, load) => (load.tokens < least.tokens ? load : least));
    keyOf[word] = loads.indexOf(lightest) * vocabulary.length + lightest.words.length;
    lightest.words.push(word);
    lightest.tokens += frequencies[word];
  }

  const documentCount = offsets.length - 1;
  const blocks = [
    ...range(shardCount).map((block) => bisectLeft(offsets, (block * words.length) / shardCount)),
    documentCount,
  ];
  const shards = loads.map((load) => ({
    vocabulary: Uint32Array.from(load.words),
    frequencies: Uint32Array.from(load.words, (word) => frequencies[word]),
    words: new Uint32Array(load.tokens),
    documents: new Uint32Array(3 * offsets.length).fill(words.length),
    blocks,
  }));
  const filled = new Uint32Array(shardCount);
  const order = new Uint32Array(words.length);
  let room = new Float64Array(0);
  for (let document = 0; document < documentCount; document++) {
    const first = offsets[document];
    const length = offsets[document + 1] - first;
    if (room.length < length) room = new Float64Array(2 * length);
    const keys = room.subarray(0, length);
    for (let at = 0; at < length; at++) keys[at] = keyOf[words[first + at]] * MOST_TOKENS + at;
    keys.sort();
    let at = 0;
    for (let shard = 0; shard < shardCount; shard++) {
      const { words: own, documents } = shards[shard];
      documents[3 * document] = first;
      documents[3 * document + 1] = first + at;
      for (; at < length && keys[at] < (shard + 1) * vocabulary.length * MOST_TOKENS; at++) {
        const key = Math.floor(keys[at] / MOST_TOKENS);
        order[first + at] = first + keys[at] - key * MOST_TOKENS;
        own[filled[shard]++] = key - shard * vocabulary.length;
      }
      documents[3 * document + 2] = first + at;
    }
  }
  return { order, shards, blocks };
}
