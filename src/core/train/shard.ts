// Lays out one shard of a corpus in the memory of wasm/gibbs.ts, which describes the records and the lists.
import { max, pairs } from "d3";
import gibbs from "../../wasm/gibbs.ts?assembly";
import { WasmMemory } from "../model/wasm.ts";
import type { ShardTokens } from "./division.ts";
import { newTallies, tally, tallyDocuments, type Tallies } from "../measures/histograms.ts";

interface Gibbs {
  log: (x: number) => number;
  setUp(records: number, topicCount: number, groups: number, sums: number): void;
  add(lists: number, topics: number, tokens: number): void;
  sort(list: number): void;
  sweep(...addressesPriorAndSeed: number[]): void;
}

export interface Priors {
  alpha: Float64Array;
  beta: number;
}

export interface ShardJob extends ShardTokens {
  topicCount: number;
  /** Of the whole corpus. */
  wordCount: number;
  seed: number;
  /** Of its own tokens. */
  topics: Uint16Array;
}

/** A block of documents, as it is passed from shard to shard. */
export interface Passed {
  /** Of all the block's tokens. */
  topics: Uint16Array;
  /** Of the topics in the whole corpus, as far as the shard knows. */
  sizes: Uint32Array;
}

interface Turn extends Passed {
  block: number;
  priors: Priors;
  /** Another for every turn of every shard. */
  number: number;
}

/** Of one shard's words, and of one block's documents. */
interface ShardTallies {
  ofWords: Tallies;
  inDocuments: Tallies;
}

/** A word, a topic and a count, for each count that is not 0. */
export type Counts = Uint32Array;

/** The sampler reads this many tokens past the last. */
const LOOK_AHEAD = 4;
const RECORD = { numbers: 4, alpha: 1, size: 2 };
const LIST = { head: 16, chunk: 32, slots: 4 };

/** A token joins its new topic before it leaves the old, so a list needs one slot to spare. */
const listBytes = (topics: number): number => LIST.head + LIST.chunk * Math.ceil((topics + 1) / LIST.slots);

/** Where a slot has its topic's record. */
const cellOf = (list: number, slot: number): number => (list + LIST.head) / 4 + 2 * slot - (slot % LIST.slots);

function pointToLists(lists: Uint32Array, words: Uint32Array, listOf: Uint32Array): void {
  for (let token = 0; token < words.length; token++) lists[token] = listOf[words[token]];
}

let loadedLog: Gibbs["log"] | undefined;

/** The same in every browser, which `Math.log` is not. Whatever decides a state must use it. */
export function exactLog(x: number): number {
  loadedLog ??= new WasmMemory().start<Gibbs>(gibbs).code.log;
  return loadedLog(x);
}

class Shard {
  private readonly gibbs: Gibbs;
  private readonly cells: Uint32Array;
  private readonly records: Float64Array;
  private readonly topics: Uint16Array;
  private readonly listOf: Uint32Array;
  private readonly job: Pick<ShardJob, "vocabulary" | "wordCount" | "seed">;
  /** By block: each document's first token, and then the end. */
  private readonly starts: Uint32Array[];
  /** The arguments that sweep each block. */
  private readonly blocks: [documents: number, documentCount: number, lists: number, topics: number][];

  constructor({ vocabulary, frequencies, words, documents, blocks, topicCount, wordCount, seed, topics }: ShardJob) {
    this.job = { vocabulary, wordCount, seed };
    const memory = new WasmMemory();
    const records = memory.take(8 * RECORD.numbers * topicCount);
    const groups = memory.take(8 * (topicCount + 1));
    const sums = memory.take(listBytes(topicCount));
    const lists = memory.take(4 * (words.length + LOOK_AHEAD));
    const documentsAt = memory.put(documents);
    const room = Math.max(words.length, max(pairs(blocks, (first, end) => documents[3 * end] - documents[3 * first]))!);
    const topicsAt = memory.take(2 * room);
    this.listOf = frequencies.map((frequency) => memory.take(listBytes(Math.min(frequency, topicCount))));
    // The sampler reads ahead of the last list too.
    memory.take(LIST.chunk * LOOK_AHEAD);

    const { code, buffer } = memory.start<Gibbs>(gibbs);
    this.gibbs = code;
    this.cells = new Uint32Array(buffer);
    this.records = new Float64Array(buffer, records, RECORD.numbers * topicCount);
    this.topics = new Uint16Array(buffer, topicsAt, room);
    for (const list of this.listOf) this.cells[list / 4] = list + LIST.head;
    pointToLists(this.cells.subarray(lists / 4), words, this.listOf);
    this.topics.set(topics);
    code.setUp(records, topicCount, groups, sums);
    code.add(lists, topicsAt, words.length);
    this.sort();

    const starts = new Uint32Array(documents.length / 3).map((_, document) => documents[3 * document]);
    this.starts = pairs(blocks, (first, end) => starts.subarray(first, end + 1));
    let tokensBefore = 0;
    this.blocks = pairs(blocks, (first, end) => {
      const own = lists + 4 * tokensBefore;
      for (let at = first; at < end; at++) tokensBefore += documents[3 * at + 2] - documents[3 * at + 1];
      return [documentsAt + 12 * first, end - first, own, topicsAt - 2 * documents[3 * first]];
    });
  }

  /** Overwrites the turn's topics and sizes, and returns them. */
  sweep({ block, topics, sizes, priors: { alpha, beta }, number }: Turn): Passed {
    const smoothing = beta * this.job.wordCount;
    for (let topic = 0; topic < sizes.length; topic++) {
      this.records[RECORD.numbers * topic + RECORD.alpha] = alpha[topic];
      this.records[RECORD.numbers * topic + RECORD.size] = smoothing + sizes[topic];
    }
    this.topics.set(topics);
    this.gibbs.sweep(...this.blocks[block], beta, this.job.seed, number);
    topics.set(this.topics.subarray(0, topics.length));
    for (let topic = 0; topic < sizes.length; topic++)
      sizes[topic] = Math.round(this.records[RECORD.numbers * topic + RECORD.size] - smoothing);
    return { topics, sizes };
  }

  sort(): void {
    for (const list of this.listOf) this.gibbs.sort(list);
  }

  private slotsOf(list: number): number {
    const bytes = this.cells[list / 4] - list - LIST.head;
    return LIST.slots * Math.floor(bytes / LIST.chunk) + (bytes % LIST.chunk) / 4;
  }

  counts(): Counts {
    const { cells, listOf, records } = this;
    const counts = new Uint32Array(3 * listOf.reduce((total, list) => total + this.slotsOf(list), 0));
    let at = 0;
    for (let word = 0; word < listOf.length; word++) {
      const slots = this.slotsOf(listOf[word]);
      for (let slot = 0; slot < slots; slot++) {
        const cell = cellOf(listOf[word], slot);
        counts[at++] = this.job.vocabulary[word];
        counts[at++] = (cells[cell] - records.byteOffset) / (8 * RECORD.numbers);
        counts[at++] = cells[cell + LIST.slots];
      }
    }
    return counts;
  }

  tallies(block: number, topics: Uint16Array): ShardTallies {
    const { cells, listOf, records } = this;
    const ofWords = newTallies(1);
    for (let word = 0; word < listOf.length; word++) {
      const slots = this.slotsOf(listOf[word]);
      for (let slot = 0; slot < slots; slot++) tally(ofWords, 0, cells[cellOf(listOf[word], slot) + LIST.slots]);
    }
    return { ofWords, inDocuments: tallyDocuments(this.starts[block], topics, records.length / RECORD.numbers) };
  }
}

/** Holds shards for a sampler, which may be on another thread. */
export class ShardHost {
  private readonly shards = new Map<number, Shard>();

  hold(shard: number, job: ShardJob): void {
    this.shards.set(shard, new Shard(job));
  }

  sweep(shard: number, turn: Turn): Passed {
    return this.shards.get(shard)!.sweep(turn);
  }

  sort(shard: number): void {
    this.shards.get(shard)!.sort();
  }

  counts(shard: number): Counts {
    return this.shards.get(shard)!.counts();
  }

  /** With the topics of the block that has the shard's own number. */
  tallies(shard: number, topics: Uint16Array): ShardTallies {
    return this.shards.get(shard)!.tallies(shard, topics);
  }
}
