import type { TopicRow } from "../model/results.ts";
import { MALLET_KEYS, MEASURE_KEYS, type MeasureKey, type WordKey } from "../model/scores.ts";
import { fixed } from "../text/numbers.ts";
import type { Advice } from "./advice.ts";
import { DOCUMENT_MEASURES } from "./documentMeasures.ts";
import type { Need } from "./evidence.ts";
import type { Measure } from "./measure.ts";
import { PAIR_MEASURES } from "./pairMeasures.ts";
import { SEED_MEASURES } from "./seedMeasures.ts";
import { WEATHERSON_MEASURES } from "./weatherson.ts";
import { WORD_MEASURES } from "./wordMeasures.ts";

const RECORDS = { ...WORD_MEASURES, ...PAIR_MEASURES, ...DOCUMENT_MEASURES, ...WEATHERSON_MEASURES, ...SEED_MEASURES };

/** Columns, axes, help and exports all come from this list. A key that has no record does not compile. */
export const MEASURES: Measure[] = MEASURE_KEYS.map((key) => ({ key, ...RECORDS[key] }));

export const MEASURE = Object.fromEntries(MEASURES.map((each) => [each.key, each])) as Record<MeasureKey, Measure>;

export const isMeasureKey = (key: string | undefined): key is MeasureKey => MEASURES.some((each) => each.key === key);
export const shortName = (key: MeasureKey): string => MEASURE[key].short ?? MEASURE[key].name;
export const formatValue = (key: MeasureKey, value: number): string => fixed(value, MEASURE[key].decimals);

const ADVICE_FOR: Record<Exclude<Need, "counterparts">, keyof Advice> = {
  wordCounts: "wordMeasures",
  wordShares: "exclusivity",
  size: "wordMeasures",
  documentCounts: "twelve",
  tokens: "twelve",
  pairs: "pairs",
  members: "documents",
  leadingShares: "shares",
  allShares: "allShares",
};

export function whatAdds(key: MeasureKey, advice: Advice): string {
  const { needs } = MEASURE[key];
  if (needs === "counterparts") return "another seed of the run";
  return needs === "tokens" && !MALLET_KEYS.some((each) => each === key) ? advice.tokens : advice[ADVICE_FOR[needs]];
}

/**
 * The value to show, sort and plot. An empty topic's word scores come out as 0, which would make it the most coherent:
 * exports keep them, and everything else treats them as not defined.
 */
export function valueOf(topic: TopicRow, key: MeasureKey): number | undefined {
  const isMeaningless = topic.size === "empty" && key !== "tokens" && !(key in WEATHERSON_MEASURES);
  return isMeaningless ? undefined : (topic.values[key] ?? undefined);
}

export const whyUndefined = (topic: TopicRow, key: MeasureKey): string =>
  topic.size === "empty" ? "the topic has no tokens" : (MEASURE[key].undefinedWhen ?? "it would divide by zero");

interface WordColumn {
  name: string;
  decimals: number;
  reading: string;
  /** The end of the range at which a word harms its topic. */
  harms?: "low" | "high";
}

export const WORD_COLUMNS: Record<WordKey, WordColumn> = {
  count: { name: "Count", decimals: 0, reading: "Tokens of this word that are assigned to the topic." },
  prob: { name: "Probability", decimals: 4, reading: "The word's share of the topic's tokens." },
  cumulative: { name: "Cumulative", decimals: 3, reading: "The share of this word and all those above it." },
  docs: { name: "Documents", decimals: 0, reading: "Documents in which this word is assigned to the topic." },
  "word-length": { name: "Word length", decimals: 0, reading: "The word's length in characters." },
  coherence: {
    name: "Coherence",
    decimals: 2,
    reading: "Its worst score with a higher-ranked word. Very negative means that the two hardly ever meet.",
  },
  uniform_dist: {
    name: "Uniform distance",
    decimals: 4,
    reading: "What the word adds to the topic's distance from uniform.",
  },
  corpus_dist: {
    name: "Corpus distance",
    decimals: 4,
    reading: "What the word adds to the topic's distance from the corpus.",
  },
  "token-doc-diff": {
    name: "Burstiness",
    decimals: 4,
    harms: "high",
    reading:
      "What the word adds to the topic’s burstiness. High means that its count and its number of documents disagree.",
  },
  exclusivity: {
    name: "Exclusivity",
    decimals: 3,
    harms: "low",
    reading: "This topic's part of the word's probability over all topics. Low means that it belongs to others too.",
  },
};
