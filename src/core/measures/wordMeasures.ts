import { sum } from "d3";
import { brief, whole } from "../text/numbers.ts";
import type { Evidence } from "./evidence.ts";
import { measure, sumOf } from "./measure.ts";
import { logOfCount } from "./statistics.ts";

type Counts = Evidence["wordCounts"];

/** The Kullback-Leibler divergence of a topic's words from a baseline, which is given as logarithms. */
function divergenceFrom(baseline: keyof Counts["logBaselines"]) {
  const shareIn = (topic: Counts, word: number): number => Math.exp(topic.logBaselines[baseline][word]);
  const term = (topic: Counts, word: number, count: number): number =>
    (count / topic.tokens) * (Math.log(count / topic.tokens) - topic.logBaselines[baseline][word]);
  return {
    needs: "wordCounts",
    credit: "MALLET",
    decimals: 2,
    evidence: "words",
    compute({ columns, values, tokens: size, logBaselines }: Counts): number {
      const [logs, logSize] = [logBaselines[baseline], Math.log(size)];
      let total = 0;
      for (let i = 0; i < values.length; i++) {
        const count = values[i];
        total += count * (logOfCount(count) - logSize - logs[columns[i]]);
      }
      return total / (size || 1);
    },
    ofWords: (topic: Counts) => topic.top.map(({ index, weight }) => term(topic, index, weight)),
    worked(topic: Counts): string {
      const terms = topic.top.map(({ index, weight, word }) => {
        const share = brief(weight / topic.tokens);
        return `${share} × ln(${share} / ${brief(shareIn(topic, index))}) “${word}”`;
      });
      return sumOf(terms, topic.values.length);
    },
  } as const;
}

export const WORD_MEASURES = {
  tokens: measure({
    name: "Tokens",
    formula: "N_k = ∑_w N_{wk}",
    symbols: "N counts the tokens of word w that are assigned to topic k.",
    reading:
      "The size of the topic. A very small one rests on too little evidence, and a very large one is often made of near-stopwords.",
    credit: "MALLET",
    decimals: 0,
    evidence: "words",
    needs: "size",
    compute: (topic) => topic.tokens,
    worked({ byWord }) {
      if (!byWord) return "its counts in all the documents, added up";
      const terms = byWord.top.map(({ word, weight }) => `${whole(weight)} “${word}”`);
      return sumOf(terms, byWord.values.length);
    },
  }),
  "word-length": measure({
    name: "Word length",
    formula: "\\frac{1}{M} ∑_i \\text{length}(w_i)",
    symbols: "The sum runs over the M top words.",
    reading:
      "The mean length of the top words. Short words tend to be vague, or to be the function words of another language.",
    credit: "MALLET",
    decimals: 2,
    evidence: "words",
    needs: "wordCounts",
    compute: ({ top, ranks }) => sum(top, ({ word }) => word.length) / ranks,
    ofWords: ({ top }) => top.map(({ word }) => word.length),
    worked: ({ top, ranks }) => `(${sumOf(top.map(({ word }) => `${word.length} “${word}”`))}) / ${ranks}`,
  }),
  uniform_dist: measure({
    name: "Uniform distance",
    formula: "∑_w q_w \\text{ln}(q_w V)",
    symbols: "q is a word's share of the topic's tokens, and V the size of the vocabulary.",
    reading:
      "How far the topic is from using every word equally. Higher means that its weight lies on few words: it is specific.",
    ...divergenceFrom("uniform"),
  }),
  corpus_dist: measure({
    name: "Corpus distance",
    formula: "∑_w q_w \\text{ln} \\frac{q_w}{c_w}",
    symbols: "q is a word's share of the topic's tokens, and c its share of the whole corpus.",
    reading:
      "How unlike the corpus as a whole the topic sounds. Low means common words. Large topics score low almost by necessity.",
    ...divergenceFrom("corpus"),
  }),
  eff_num_words: measure({
    name: "Effective words",
    formula: "\\frac{1}{∑_w q_w^2}",
    symbols: "q is a word's share of the topic's tokens.",
    reading: "How many equally likely words would be as varied as this topic. Fewer means more specific.",
    credit: "MALLET",
    decimals: 1,
    evidence: "words",
    needs: "wordCounts",
    // MALLET's page sums the inverses; its program inverts the sum, and users compare with the program.
    compute({ values, tokens: total }) {
      let squares = 0;
      for (let i = 0; i < values.length; i++) squares += (values[i] / total) ** 2;
      return 1 / squares;
    },
    worked({ top, values, tokens: total }) {
      const terms = top.map(({ word, weight }) => `${brief(weight / total)}² “${word}”`);
      return `1 / (${sumOf(terms, values.length)})`;
    },
  }),
  exclusivity: measure({
    name: "Exclusivity",
    formula: "\\frac{1}{M} ∑_i \\frac{φ_{ik}}{∑_j φ_{ij}}",
    symbols: "φ is the probability of top word i in a topic; k is this topic, and j runs over all of them.",
    reading:
      "How far the top words belong to this topic alone, from 0 to 1. Low means that other topics use the same words.",
    credit: "MALLET",
    decimals: 3,
    evidence: "words",
    priors: ["beta"],
    needs: "wordShares",
    compute: ({ exclusivities, ranks }) => sum(exclusivities) / ranks,
    ofWords: (topic) => topic.exclusivities,
    worked: ({ exclusivities, top, ranks }) =>
      `(${sumOf(top.map(({ word }, rank) => `${brief(exclusivities[rank])} “${word}”`))}) / ${ranks}`,
  }),
};
