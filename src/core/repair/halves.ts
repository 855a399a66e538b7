// Deals a topic's tokens between two halves, and samples them between those alone (after Hu and others 2014).
import { greatest, randomLcg, range, sum } from "d3";
import { topPositions } from "../model/ranking.ts";
import type { Repair } from "../model/repairs.ts";
import { exactLog } from "../train/shard.ts";
import type { Parent } from "./parent.ts";

export type Split = Extract<Repair, { kind: "split" }>;

/** Several deals are sampled a little, and the one that fits best goes on. */
const DEALS = 4;
const SWEEPS = { ofEachDeal: 40, ofBest: 120, afterMoves: 30 };
const LISTED_WORDS = 15;

/** The tokens of one topic. */
interface Pile {
  tokens: number[];
  words: Uint32Array;
  /** Counted among those that have the topic. */
  documents: Uint32Array;
  wordCount: number;
  /** Of either half. */
  alpha: number;
  beta: number;
}

function pileOf({ corpus, topics, priors }: Parent, id: number): Pile {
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

class Deal {
  /** For each token, 0 or 1. */
  readonly halves: Uint8Array;
  readonly sizes = new Uint32Array(2);
  /** Two counts for each word, and for each document. */
  readonly ofWords: Uint32Array;
  private readonly inDocuments: Uint32Array;
  private readonly isPinned: Uint8Array;
  private readonly pile: Pile;
  private readonly random: () => number;

  constructor(pile: Pile, random: () => number) {
    this.pile = pile;
    this.random = random;
    this.ofWords = new Uint32Array(2 * pile.wordCount);
    this.inDocuments = new Uint32Array(2 * ((pile.documents.at(-1) ?? 0) + 1));
    this.isPinned = new Uint8Array(pile.wordCount);
    this.halves = Uint8Array.from(pile.words, () => Number(random() < 0.5));
    this.halves.forEach((_, token) => this.count(token, 1));
  }

  private count(token: number, change: number): void {
    const half = this.halves[token];
    this.sizes[half] += change;
    this.ofWords[2 * this.pile.words[token] + half] += change;
    this.inDocuments[2 * this.pile.documents[token] + half] += change;
  }

  sample(sweeps: number): this {
    const { halves, sizes, ofWords, inDocuments, isPinned, random } = this;
    const { words, documents, alpha, beta, wordCount } = this.pile;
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
    this.pile.words.forEach((own, token) => {
      if (own !== word) return;
      this.count(token, -1);
      this.halves[token] = half;
      this.count(token, 1);
    });
  }

  /** The log-likelihood, without what all deals share. */
  fit(log: (x: number) => number): number {
    const { alpha, beta, wordCount } = this.pile;
    const rising = (counts: Uint32Array, prior: number): number => {
      let total = 0;
      for (const count of counts) for (let before = 0; before < count; before++) total += log(prior + before);
      return total;
    };
    return rising(this.inDocuments, alpha) + rising(this.ofWords, beta) - rising(this.sizes, beta * wordCount);
  }
}

/** The places of the tokens in each half. They depend on no seed, so a split gives the halves that were shown. */
export function halvedTokens(parent: Parent, { topic, first = [], second = [] }: Split): number[][] {
  const pile = pileOf(parent, topic);
  const [random, log] = [randomLcg(topic + 1), exactLog()];
  const deals = range(DEALS).map(() => new Deal(pile, random).sample(SWEEPS.ofEachDeal));
  const deal = greatest(deals, (each) => each.fit(log))!.sample(SWEEPS.ofBest);
  // The halves are named before any word is moved. Otherwise they could follow the word, and merely change places.
  const order = deal.sizes[0] >= deal.sizes[1] ? [0, 1] : [1, 0];
  const moved = [first, second];
  moved.forEach((words, at) => words.forEach((word) => deal.pin(parent.corpus.vocabulary.indexOf(word), order[at])));
  if (sum(moved, ({ length }) => length) > 0) deal.sample(SWEEPS.afterMoves);
  return order.map((half) => pile.tokens.filter((_, token) => deal.halves[token] === half));
}

/** The leading words of the two halves. A word that was moved is listed even if it does not lead. */
export function halvesOf(parent: Parent, split: Split): [string[], string[]] {
  const { words, vocabulary } = parent.corpus;
  const [first, second] = halvedTokens(parent, split).map((tokens, half) => {
    const counts = new Uint32Array(vocabulary.length);
    for (const token of tokens) counts[words[token]]++;
    const leading = topPositions(counts, LISTED_WORDS).filter((word) => counts[word] > 0);
    return [...new Set([...leading.map((word) => vocabulary[word]), ...([split.first, split.second][half] ?? [])])];
  });
  return [first, second];
}
