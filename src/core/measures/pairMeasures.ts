import { range, sum } from "d3";
import { brief, whole } from "../text/numbers.ts";
import type { Evidence } from "./evidence.ts";
import { measure, sumOf } from "./measure.ts";
import type { Pairs } from "./textPairs.ts";

type Topic = Evidence["tokens"];

/** What one pair adds to coherence: `both` documents hold the two words, `higher` the higher-ranked one. */
export const coherenceTerm = (both: number, higher: number, beta: number): number =>
  Math.log((both + beta) / (higher + beta));

/** The sum and the least of a word's terms with the words above it. */
function termsOfRank({ assigned, beta }: Topic, rank: number): { total: number; least: number } {
  let [total, least] = [0, 0];
  for (let higher = 0; higher < rank; higher++) {
    const term = coherenceTerm(assigned(rank, higher), assigned(higher, higher), beta);
    total += term;
    least = Math.min(least, term);
  }
  return { total, least };
}

const pairCount = (words: number): number => (words * (words - 1)) / 2;
const firstPairs = (words: string[]): [rank: number, higher: number, label: string][] =>
  range(1, Math.min(3, words.length)).map((rank) => [rank, 0, `“${words[rank]}” with “${words[0]}”`]);

function discrepancies({ top, assigned }: Topic): number[] {
  const tokens = sum(top, ({ weight }) => weight);
  const documents = sum(top, (_, rank) => assigned(rank, rank));
  return top.map(({ weight }, rank) => {
    const [p, q] = [weight / tokens, assigned(rank, rank) / documents];
    const mean = (p + q) / 2;
    return (p * Math.log(p / mean) + q * Math.log(q / mean)) / 2;
  });
}

export function pairNpmi({ anywhere, documents }: Pairs, rank: number, other: number): number {
  const both = anywhere(rank, other) / documents;
  if (both === 0 || both === 1) return 2 * both - 1;
  return Math.log(both / ((anywhere(rank, rank) / documents) * (anywhere(other, other) / documents))) / -Math.log(both);
}

export const PAIR_MEASURES = {
  coherence: measure({
    name: "Coherence",
    formula: "∑_{i>j} \\text{ln} \\frac{D(w_i, w_j) + β}{D(w_j) + β}",
    symbols: "D counts the documents in which a top word, or a pair of them, is assigned to this topic.",
    reading:
      "Whether the top words occur in the same documents. Closer to 0 is better; very negative means that they seldom meet.",
    credit: "Mimno, Wallach, Talley, Leenders and McCallum 2011",
    decimals: 1,
    evidence: "pairs",
    priors: ["beta"],
    needs: "tokens",
    compute: (topic) => sum(range(topic.ranks), (rank) => termsOfRank(topic, rank).total),
    ofWords: (topic) => topic.top.map((_, rank) => termsOfRank(topic, rank).least),
    worked(topic) {
      const beta = brief(topic.beta);
      const terms = firstPairs(topic.top.map(({ word }) => word)).map(
        ([i, j, label]) =>
          `ln((${whole(topic.assigned(i, j))} + ${beta}) / (${whole(topic.assigned(j, j))} + ${beta})) ${label}`,
      );
      return sumOf(terms, pairCount(topic.ranks));
    },
  }),
  "token-doc-diff": measure({
    name: "Burstiness",
    formula: "\\frac{1}{2} ∑_i t_i \\text{ln} \\frac{t_i}{m_i} + d_i \\text{ln} \\frac{d_i}{m_i}",
    symbols:
      "t is a top word's share by tokens, d its share by documents, and m their mean: a Jensen-Shannon divergence.",
    reading:
      "Whether the top words owe their rank to a few documents that repeat them. High means bursty words. MALLET calls it the token–document difference.",
    credit: "MALLET",
    decimals: 4,
    evidence: "words",
    needs: "tokens",
    compute: (topic) => sum(discrepancies(topic)),
    ofWords: discrepancies,
    worked(topic) {
      const terms = discrepancies(topic).map((term, rank) => {
        const { word, weight } = topic.top[rank];
        return `${brief(term)} “${word}” (${whole(weight)} tokens in ${whole(topic.assigned(rank, rank))} documents)`;
      });
      return sumOf(terms);
    },
  }),
  npmi: measure({
    name: "NPMI",
    formula: "\\text{mean}_{i>j} \\frac{\\text{ln} \\frac{P(w_i, w_j)}{P(w_i) P(w_j)}}{−\\text{ln} P(w_i, w_j)}",
    symbols: "P is the share of documents that hold a top word, or a pair of them, under any topic.",
    reading:
      "How much more often than by chance the top words share a document, from −1 to 1. Unlike coherence, it does not reward common words.",
    credit: "Bouma 2009; Lau, Newman and Baldwin 2014",
    decimals: 3,
    evidence: "pairs",
    undefinedWhen: "the topic has fewer than two words that the documents hold",
    needs: "pairs",
    compute(topic) {
      let total = 0;
      for (let rank = 1; rank < topic.words.length; rank++)
        for (let other = 0; other < rank; other++) total += pairNpmi(topic, rank, other);
      return total / pairCount(topic.words.length);
    },
    worked(topic) {
      const pairs = pairCount(topic.words.length);
      const terms = firstPairs(topic.words).map(([i, j, label]) => `${brief(pairNpmi(topic, i, j))} ${label}`);
      return `(${sumOf(terms, pairs)}) / ${whole(pairs)}`;
    },
  }),
};
