// The assignments of a child run while its repairs are made.
import { randomLcg } from "d3";
import { InputError, quote } from "../model/errors.ts";
import type { TrainingCorpus } from "../train/trainingCorpus.ts";
import type { Priors } from "../train/shard.ts";
import type { Bans } from "./bans.ts";

export interface State {
  corpus: TrainingCorpus;
  /** The id of each token's topic. */
  topics: Uint16Array;
  /** α is by id, and 0 for a retired one. */
  priors: Priors;
  ids: number[];
}

/** In place of a topic: the token leaves the corpus. It keeps its place until all the repairs are made. */
export const DROPPED = 0xffff;

export class Draft {
  readonly corpus: TrainingCorpus;
  /** The id of each token's topic. */
  readonly topics: Uint16Array;
  /** By id. A topic that may get no token has 0. */
  readonly alpha: number[];
  readonly beta: number;
  readonly random: () => number;

  constructor(
    { corpus, topics, priors }: State,
    readonly bans: Bans,
    seed: number,
  ) {
    this.corpus = corpus;
    this.topics = topics.slice();
    this.alpha = [...priors.alpha];
    this.beta = priors.beta;
    this.random = randomLcg(seed);
  }

  /** Returns its id. */
  addTopic(alpha: number): number {
    return this.alpha.push(alpha) - 1;
  }

  /** The places of the tokens that are still in the corpus and pass a test. */
  tokensWhere(passes: (topic: number, word: number) => boolean): number[] {
    const { topics, corpus } = this;
    const found: number[] = [];
    for (let token = 0; token < topics.length; token++)
      if (topics[token] !== DROPPED && passes(topics[token], corpus.words[token])) found.push(token);
    return found;
  }

  /** Moves every token that is in a topic which its word must stay out of. Returns whether there was any. */
  enforceBans(): boolean {
    if (this.bans.size === 0) return false;
    const banned = this.corpus.vocabulary.map((word) => this.bans.get(word));
    const strays = this.tokensWhere((topic, word) => banned[word]?.has(topic) === true);
    if (strays.length > 0) this.redraw(strays);
    return strays.length > 0;
  }

  /** Gibbs sampling of some tokens alone, given in rising order. It first takes them all out of their topics. */
  redraw(tokens: number[], among?: number[]): void {
    const { topics, alpha, beta, corpus } = this;
    const { words, offsets, vocabulary } = corpus;
    const candidates = among ?? alpha.flatMap((prior, id) => (prior > 0 ? [id] : []));
    const ofWord = Array.from<Uint32Array | undefined>({ length: vocabulary.length });
    for (const token of tokens) {
      topics[token] = DROPPED;
      ofWord[words[token]] ??= new Uint32Array(alpha.length);
    }
    const sizes = new Uint32Array(alpha.length);
    for (let token = 0; token < topics.length; token++) {
      if (topics[token] === DROPPED) continue;
      sizes[topics[token]]++;
      const counts = ofWord[words[token]];
      if (counts) counts[topics[token]]++;
    }

    const inDocument = new Uint32Array(alpha.length);
    const sums = new Float64Array(candidates.length);
    let document = -1;
    for (const token of tokens) {
      if (token >= offsets[document + 1]) {
        while (token >= offsets[document + 1]) document++;
        inDocument.fill(0);
        for (let other = offsets[document]; other < offsets[document + 1]; other++)
          if (topics[other] !== DROPPED) inDocument[topics[other]]++;
      }
      const [counts, banned] = [ofWord[words[token]]!, this.bans.get(vocabulary[words[token]])];
      let total = 0;
      for (let at = 0; at < candidates.length; at++) {
        const id = candidates[at];
        if (!banned?.has(id))
          total += ((alpha[id] + inDocument[id]) * (beta + counts[id])) / (beta * vocabulary.length + sizes[id]);
        sums[at] = total;
      }
      if (total === 0)
        throw new InputError(
          `No topic is left that may hold ${quote(vocabulary[words[token]])}. Take it out of the corpus instead.`,
        );
      const drawn = this.random() * total;
      const id = candidates[sums.findIndex((sum) => sum > drawn)];
      topics[token] = id;
      inDocument[id]++;
      counts[id]++;
      sizes[id]++;
    }
  }
}
