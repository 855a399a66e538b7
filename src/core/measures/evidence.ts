import { sum } from "d3";
import { memo } from "../model/memo.ts";
import { topWords, wordLists, type TopWord } from "../model/ranking.ts";
import type { Thresholds } from "../model/settings.ts";
import { rowOf, type SparseRows } from "../model/sparse.ts";
import type { Theta } from "../model/theta.ts";
import type { Analysis } from "./analysis.ts";
import { cooccurrence, type Cooccurrence } from "./cooccurrence.ts";
import { spreadsOf, type Spread } from "./spread.ts";
import { returnsOf, type Returns } from "./stability.ts";
import { pairsInTexts, textWordsOf, type Pairs } from "./textPairs.ts";

interface Ranked {
  top: TopWord[];
  /** The number of top words asked for. A small topic has fewer. */
  ranks: number;
}

/** What a measure may need to know about one topic. */
export interface Evidence {
  wordCounts: Ranked &
    Pick<SparseRows, "columns" | "values"> & {
      tokens: number;
      /** By word: the logarithm of its share if all words were alike, and of its share of the corpus. */
      logBaselines: Record<"uniform" | "corpus", Float64Array>;
    };
  wordShares: Ranked & { exclusivities: number[] };
  /** The sum of its counts: by word where those are known, and else by document. */
  size: { tokens: number; byWord?: Evidence["wordCounts"] };
  documentCounts: Spread & { thresholds: Thresholds };
  tokens: Ranked & Cooccurrence & Spread & { beta: number; documents: number };
  pairs: Pairs;
  counterparts: Returns;
  members: { documentsIn: number };
  leadingShares: { documentsIn: number; weightInside: number };
  allShares: Evidence["leadingShares"] & { weight: number; documents: number };
}

export type Need = keyof Evidence;

/** Evidence by topic, for each kind that the files supply. */
export type Sources = { [N in Need]?: (topic: number) => Evidence[N] };

const memberships = memo((theta: Theta): Evidence["allShares"][] => {
  const all = Array.from(
    theta.weightedSums(() => 1),
    (weight) => ({ weight, documents: theta.size, documentsIn: 0, weightInside: 0 }),
  );
  const { topics, shares } = theta.leaders;
  for (let document = 0; document < theta.size; document++) {
    all[topics[document]].documentsIn++;
    all[topics[document]].weightInside += shares[document];
  }
  return all;
});

export const sourcesOf = memo((analysis: Analysis): Sources => {
  const { model, phi, givenPhi, theta, counts, beta, thresholds, topWords: ranks } = analysis;
  const sources: Sources = {};
  const { clusterSizes, study } = model;
  const member = study?.scoredRuns.members.find(({ id }) => id === study.run);
  const returns = member && returnsOf(study!.scoredRuns, member);
  if (returns) sources.counterparts = (topic) => returns[topic];
  if (theta) sources.members = (topic) => memberships(theta)[topic];
  else if (clusterSizes) sources.members = (topic) => ({ documentsIn: clusterSizes[topic] });
  if (theta && !theta.documents.isClustered) sources.leadingShares = (topic) => memberships(theta)[topic];
  if (theta?.documents.complete) sources.allShares = (topic) => memberships(theta)[topic];
  const spreads = theta && counts && spreadsOf(theta, counts, thresholds);
  if (spreads) {
    sources.documentCounts = (topic) => ({ ...spreads[topic], thresholds });
    sources.size = (topic) => spreads[topic];
  }
  const inTexts = model.tokens ? undefined : textWordsOf(model);
  if (inTexts) sources.pairs = pairsInTexts(inTexts, wordLists(model, ranks) ?? []);
  if (!phi) return sources;

  const { words, topicTotals, wordTotals } = phi;
  const ranked = (topic: number): Ranked => ({ top: topWords(words, ranks)[topic], ranks });
  if (words.kind === "counts") {
    const corpusTokens = sum(topicTotals);
    const logBaselines = {
      uniform: wordTotals.slice().fill(-Math.log(wordTotals.length)),
      corpus: wordTotals.map((total) => Math.log(total / corpusTokens)),
    };
    sources.wordCounts = (topic) => ({
      ...ranked(topic),
      ...rowOf(words.rows, topic),
      logBaselines,
      tokens: topicTotals[topic],
    });
    sources.size = (topic) => ({ tokens: topicTotals[topic], byWord: sources.wordCounts!(topic) });
  }
  if (words.kind === "probabilities" || beta !== undefined) {
    sources.wordShares = (topic) => ({
      ...ranked(topic),
      exclusivities: ranked(topic).top.map(({ index }) => givenPhi!.exclusivity(index, givenPhi!.at(topic, index))),
    });
  }
  const { tokens } = model;
  if (tokens && spreads && beta !== undefined) {
    const documents = counts!.lengths!.reduce((count, length) => count + Number(length > 0), 0);
    sources.pairs = (topic) => ({
      words: ranked(topic).top.map(({ word }) => word),
      anywhere: cooccurrence(tokens, words, ranks)(topic).anywhere,
      documents,
    });
    sources.tokens = (topic) => ({
      ...ranked(topic),
      ...cooccurrence(tokens, words, ranks)(topic),
      ...spreads[topic],
      beta,
      documents,
    });
  }
  return sources;
});
