import { memo } from "../model/memo.ts";
import { PairTable } from "../model/pairTable.ts";
import { topWords } from "../model/ranking.ts";
import type { Tokens, TopicWords } from "../model/types.ts";

/** How many documents hold the top words of two ranks. The same rank twice gives the documents that hold that word. */
export type PairCounts = (rank: number, other: number) => number;

export interface Cooccurrence {
  /** Counting only tokens assigned to the topic, as MALLET does. */
  assigned: PairCounts;
  /** Counting the words under any topic. */
  anywhere: PairCounts;
}

const triangle = (size: number): number => (size * (size + 1)) / 2;

function bitCount(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Counts pairs of ranks 32 documents at a time: each bit of a word's mask is one document that holds it. */
class PairTally {
  readonly masks: Int32Array;
  private readonly counts: Uint32Array;
  /** For each topic and rank, which mask is its word's. */
  private readonly maskAt: Int32Array;
  private readonly ranks: number;
  private readonly heldRanks: Int32Array;
  private readonly heldMasks: Int32Array;

  constructor(maskAt: Int32Array, ranks: number) {
    this.maskAt = maskAt;
    this.ranks = ranks;
    this.masks = new Int32Array(maskAt.length + 2);
    this.counts = new Uint32Array((maskAt.length / ranks) * triangle(ranks));
    this.heldRanks = new Int32Array(ranks);
    this.heldMasks = new Int32Array(ranks);
  }

  flush(): void {
    const { masks, counts, maskAt, ranks, heldRanks, heldMasks } = this;
    for (let first = 0, base = 0; first < maskAt.length; first += ranks, base += triangle(ranks)) {
      for (let rank = 0, held = 0; rank < ranks; rank++) {
        const mask = masks[maskAt[first + rank]];
        if (mask === 0) continue;
        heldRanks[held] = rank;
        heldMasks[held++] = mask;
        const row = base + ((rank * (rank + 1)) >> 1);
        for (let i = 0; i < held; i++) counts[row + heldRanks[i]] += bitCount(mask & heldMasks[i]);
      }
    }
    masks.fill(0);
  }

  of(topic: number): PairCounts {
    const base = topic * triangle(this.ranks);
    return (rank, other) => this.counts[base + triangle(Math.max(rank, other)) + Math.min(rank, other)];
  }
}

/** Mask 0 collects the tokens that are no top word, and is never read. */
function numberMasks(words: TopicWords, ranks: number) {
  const tops = topWords(words, ranks);
  const wordMask = new Int32Array(words.vocabulary.length);
  const pairMask = new PairTable();
  const [assignedAt, anywhereAt] = [0, 1].map(() => new Int32Array(tops.length * ranks));
  const neverSet = assignedAt.length + 1;
  let wordCount = 0;
  tops.forEach((top, topic) => {
    for (let rank = 0, slot = topic * ranks; rank < ranks; rank++, slot++) {
      const word = top.at(rank)?.index;
      if (word !== undefined) pairMask.add(word, topic, slot + 1);
      // MALLET fills the empty ranks of a topic with few words with type index 0.
      assignedAt[slot] = pairMask.get(word ?? 0, topic) || neverSet;
      anywhereAt[slot] = word === undefined ? neverSet : (wordMask[word] ||= ++wordCount);
    }
  });
  return { wordMask, pairMask, assigned: new PairTally(assignedAt, ranks), anywhere: new PairTally(anywhereAt, ranks) };
}

function countPairs(
  { blocks, offsets }: Tokens,
  topicWords: TopicWords,
  ranks: number,
): (topic: number) => Cooccurrence {
  const { wordMask, pairMask, assigned, anywhere } = numberMasks(topicWords, ranks);
  const [assignedMasks, anywhereMasks] = [assigned.masks, anywhere.masks];
  const lastDocument = offsets.length - 2;
  for (const { firstDocument, endDocument, words, topics } of blocks) {
    for (let document = firstDocument, i = 0; document < endDocument; document++) {
      const bit = 1 << (document & 31);
      for (const end = offsets[document + 1] - offsets[firstDocument]; i < end; i++) {
        const mask = wordMask[words[i]];
        if (mask === 0) continue;
        anywhereMasks[mask] |= bit;
        assignedMasks[pairMask.get(words[i], topics[i])] |= bit;
      }
      if ((document & 31) === 31 || document === lastDocument) for (const tally of [assigned, anywhere]) tally.flush();
    }
  }
  return (topic) => ({ assigned: assigned.of(topic), anywhere: anywhere.of(topic) });
}

const counterOf = memo((tokens: Tokens) =>
  memo((words: TopicWords, ranks: number) => countPairs(tokens, words, ranks)),
);

/** One pass over the tokens, kept until the number of top words changes. */
export const cooccurrence = (tokens: Tokens, words: TopicWords, ranks: number): ((topic: number) => Cooccurrence) =>
  counterOf(tokens)(words, ranks);
