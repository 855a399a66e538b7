// Divides a topic's tokens between two halves, and samples them between those alone (after Hu and others 2014).
import { greatest, randomLcg, range, sum } from "d3";
import { topPositions } from "../model/ranking.ts";
import type { Repair } from "../model/repairs.ts";
import { countsOf } from "../model/sparse.ts";
import { exactLog } from "../train/shard.ts";
import type { Parent } from "./parent.ts";

export type Split = Extract<Repair, { kind: "split" }>;

/** Several random partitions are sampled a little, and the one that fits best goes on. */
const STARTS = 4;
const SWEEPS = { ofEachStart: 40, ofBest: 120, afterMoves: 30 };
const LISTED_WORDS = 15;

interface TopicTokens {
  tokens: number[];
  words: Uint32Array;
  /** Counted among those that have the topic. */
  documents: Uint32Array;
  wordCount: number;
  /** Of either half. */
  alpha: number;
  beta: number;
}

function tokensOfTopic({ corpus, topics, priors }: Parent, id: number): TopicTokens {
  const { words, offsets, vocabulary } = corpus;
  const [tokens, documents]: number[][] = [[], []];
  for (let document = 1, held = 0; document < offsets.length; document++) {
    for (let token = offsets[document - 1]; token < offsets[document]; token++) {
      if (topics[token] !== id) continue;
      tokens.push(token);
      documents.push(held);
    }
    if (documents.at(-1) === held) held++;
  }
  return {
    tokens,
    words: Uint32Array.from(tokens, (token) => words[token]),
    documents: Uint32Array.from(documents),
    wordCount: vocabulary.length,
    alpha: priors.alpha[id] / 2,
    beta: priors.beta,
  };
}

class Partition {
  /** For each token, 0 or 1. */
  readonly halves: Uint8Array;
  readonly sizes = new Uint32Array(2);
  /** Two counts for each word, and for each document. */
  readonly ofWords: Uint32Array;
  private readonly inDocuments: Uint32Array;
  private readonly isPinned: Uint8Array;

  constructor(
    private readonly source: TopicTokens,
    private readonly random: () => number,
  ) {
    this.ofWords = new Uint32Array(2 * source.wordCount);
    this.inDocuments = new Uint32Array(2 * ((source.documents.at(-1) ?? 0) + 1));
    this.isPinned = new Uint8Array(source.wordCount);
    this.halves = Uint8Array.from(source.words, () => Number(random() < 0.5));
    this.halves.forEach((_, token) => this.count(token, 1));
  }

  private count(token: number, change: number): void {
    const half = this.halves[token];
    this.sizes[half] += change;
    this.ofWords[2 * this.source.words[token] + half] += change;
    this.inDocuments[2 * this.source.documents[token] + half] += change;
  }

  sample(sweeps: number): this {
    const { halves, sizes, ofWords, inDocuments, isPinned, random } = this;
    const { words, documents, alpha, beta, wordCount } = this.source;
    const smoothing = beta * wordCount;
    for (let sweep = 0; sweep < sweeps; sweep++)
      for (let token = 0; token < halves.length; token++) {
        if (isPinned[words[token]]) continue;
        this.count(token, -1);
        const word = 2 * words[token];
        const document = 2 * documents[token];
        const first = (alpha + inDocuments[document]) * (beta + ofWords[word]) * (smoothing + sizes[1]);
        const second = (alpha + inDocuments[document + 1]) * (beta + ofWords[word + 1]) * (smoothing + sizes[0]);
        halves[token] = Number(random() * (first + second) >= first);
        this.count(token, 1);
      }
    return this;
  }

  pin(word: number, half: number): void {
    this.isPinned[word] = 1;
    this.source.words.forEach((own, token) => {
      if (own !== word) return;
      this.count(token, -1);
      this.halves[token] = half;
      this.count(token, 1);
    });
  }

  /** The log-likelihood, without the terms that are the same for every partition. */
  fit(): number {
    const { alpha, beta, wordCount } = this.source;
    const rising = (counts: Uint32Array, prior: number): number => {
      let total = 0;
      for (const count of counts) for (let before = 0; before < count; before++) total += exactLog(prior + before);
      return total;
    };
    return rising(this.inDocuments, alpha) + rising(this.ofWords, beta) - rising(this.sizes, beta * wordCount);
  }
}

/** The places of the tokens in each half. They depend on no seed, so a split gives the halves that were shown. */
export function halvedTokens(parent: Parent, { topic, first = [], second = [] }: Split): number[][] {
  const source = tokensOfTopic(parent, topic);
  const random = randomLcg(topic + 1);
  const starts = range(STARTS).map(() => new Partition(source, random).sample(SWEEPS.ofEachStart));
  const best = greatest(starts, (each) => each.fit())!.sample(SWEEPS.ofBest);
  // The halves are named before any word is moved. Otherwise they could follow the word, and merely change places.
  const order = best.sizes[0] >= best.sizes[1] ? [0, 1] : [1, 0];
  const moved = [first, second];
  moved.forEach((words, at) => words.forEach((word) => best.pin(parent.corpus.vocabulary.indexOf(word), order[at])));
  if (sum(moved, ({ length }) => length) > 0) best.sample(SWEEPS.afterMoves);
  return order.map((half) => source.tokens.filter((_, token) => best.halves[token] === half));
}

/** The leading words of the two halves. A word that was moved is listed even if it does not lead. */
export function halvesOf(parent: Parent, split: Split): [string[], string[]] {
  const { words, vocabulary } = parent.corpus;
  const [first, second] = halvedTokens(parent, split).map((tokens, half) => {
    const own = Uint32Array.from(tokens, (token) => words[token]);
    const counts = countsOf(own, vocabulary.length);
    const leading = topPositions(counts, LISTED_WORDS).filter((word) => counts[word] > 0);
    return [...new Set([...leading.map((word) => vocabulary[word]), ...([split.first, split.second][half] ?? [])])];
  });
  return [first, second];
}
