import { pairs, randomLcg, range } from "d3";
import { countsOf } from "../model/sparse.ts";
import type { TrainingCorpus } from "./trainingCorpus.ts";
import { divide, shardCountOf, type ShardTokens } from "./division.ts";
import { ShardHost, type Counts, type Priors, type ShardJob } from "./shard.ts";
import { histogramOf, summedHistogram, type Histogram, type Histograms } from "../measures/histograms.ts";

/** A host of shards on another thread. */
export type Helper = {
  [Method in keyof ShardHost]: (
    ...args: Parameters<ShardHost[Method]>
  ) => ReturnType<ShardHost[Method]> | Promise<ReturnType<ShardHost[Method]>>;
};

/** Where a chain stands. With the seed, that decides all that follows. */
export interface Position {
  /** The sweeps that are done. */
  iteration: number;
  priors: Priors;
  /** Each token's topic. Without them, topics are given at random. */
  topics?: Uint16Array;
}

export interface Threading {
  helpers?: Helper[];
  /** Another number than the corpus's own gives another state for the same seed. */
  shardCount?: number;
}

function randomTopics(tokens: number, topicCount: number, seed: number): Uint16Array {
  const random = randomLcg(seed);
  const topics = new Uint16Array(tokens);
  for (let token = 0; token < tokens; token++) topics[token] = random() * topicCount;
  return topics;
}

function ownTopics({ words, documents }: ShardTokens, topics: Uint16Array): Uint16Array {
  const own = new Uint16Array(words.length);
  for (let at = 0, filled = 0; at < documents.length; at += 3)
    for (let token = documents[at + 1]; token < documents[at + 2]; token++) own[filled++] = topics[token];
  return own;
}

export class Sampler {
  priors!: Priors;
  iteration!: number;
  /** The tokens of each topic. */
  sizes!: Uint32Array;
  readonly tokenCount: number;
  /** The topics of each block's tokens, in the order of sampling. A block is lent to the thread that samples it. */
  private blocks!: Uint16Array[];
  private readonly order: Uint32Array;
  private readonly shards: ShardTokens[];
  /** The first token of each block, and then the number of all. */
  private readonly bounds: number[];
  /** By shard. */
  private readonly hosts: Helper[];
  private readonly common: Pick<ShardJob, "wordCount" | "seed">;
  private readonly lengths: Histogram;

  private constructor(corpus: TrainingCorpus, seed: number, { helpers = [], shardCount }: Threading) {
    const { words, offsets, vocabulary } = corpus;
    const { order, shards, blocks } = divide(corpus, shardCount ?? shardCountOf(words.length));
    this.lengths = histogramOf(offsets.subarray(1).map((end, document) => end - offsets[document]));
    this.order = order;
    this.shards = shards;
    this.bounds = blocks.map((document) => offsets[document]);
    this.tokenCount = words.length;
    this.common = { wordCount: vocabulary.length, seed };
    // This thread's own shards come last, so that the helpers are at work by then.
    const hosts = [new ShardHost(), ...helpers];
    const used = Math.min(hosts.length, shards.length);
    this.hosts = shards.map((_, shard) => hosts[Math.floor(((shards.length - 1 - shard) * used) / shards.length)]);
  }

  static async start(corpus: TrainingCorpus, position: Position, seed: number, threading: Threading = {}) {
    const sampler = new Sampler(corpus, seed, threading);
    const { priors, topics = randomTopics(corpus.words.length, priors.alpha.length, seed) } = position;
    await sampler.moveTo({ ...position, topics });
    return sampler;
  }

  async moveTo({ iteration, priors, topics }: Required<Position>): Promise<void> {
    const { order, shards } = this;
    const sampled = new Uint16Array(order.length);
    for (let place = 0; place < order.length; place++) sampled[place] = topics[order[place]];
    this.iteration = iteration;
    this.priors = priors;
    this.sizes = countsOf(sampled, priors.alpha.length);
    this.blocks = pairs(this.bounds, (first, end) => sampled.slice(first, end));
    await this.onEach((host, shard) =>
      host.hold(shard, {
        ...shards[shard],
        ...this.common,
        topicCount: priors.alpha.length,
        topics: ownTopics(shards[shard], sampled),
      }),
    );
  }

  private onEach<Result>(call: (host: Helper, shard: number) => Result | Promise<Result>): Promise<Result[]> {
    return Promise.all(this.hosts.map(async (host, shard) => call(host, shard)));
  }

  /** Draws every token's topic once. Within a turn, a shard does not see how the others change the topics' sizes. */
  async sweep(): Promise<void> {
    const { blocks, sizes, priors } = this;
    const count = this.hosts.length;
    for (let turn = 0; turn < count; turn++) {
      const blockOf = (shard: number): number => (shard + turn) % count;
      const passed = await this.onEach((host, shard) => {
        const block = blockOf(shard);
        const number = (this.iteration * count + turn) * count + shard;
        return host.sweep(shard, { block, topics: blocks[block], sizes: sizes.slice(), priors, number });
      });
      passed.forEach(({ topics }, shard) => (blocks[blockOf(shard)] = topics));
      sizes.set(sizes.map((size, topic) => passed.reduce((total, own) => total + own.sizes[topic] - size, size)));
    }
    this.iteration++;
  }

  /** After this, a sampler that starts from the same position draws the same topics as this one. */
  async tidy(): Promise<void> {
    await this.onEach((host, shard) => host.sort(shard));
  }

  /** Of the words in the topics, by shard. */
  counts(): Promise<Counts[]> {
    return this.onEach((host, shard) => host.counts(shard));
  }

  async histograms(): Promise<Histograms> {
    const parts = await this.onEach((host, shard) => host.tallies(shard, this.blocks[shard]));
    const inDocuments = parts.map((part) => part.inDocuments);
    return {
      lengths: this.lengths,
      inDocuments: range(this.sizes.length).map((topic) => summedHistogram(inDocuments, topic)),
      ofWords: summedHistogram(parts.map((part) => part.ofWords)),
      sizes: histogramOf(this.sizes),
      wordCount: this.common.wordCount,
    };
  }

  /** Each token's topic, in the order of the corpus. */
  topics(): Uint16Array {
    const topics = new Uint16Array(this.tokenCount);
    this.blocks.forEach((sampled, block) => {
      const order = this.order.subarray(this.bounds[block]);
      for (let place = 0; place < sampled.length; place++) topics[order[place]] = sampled[place];
    });
    return topics;
  }
}
