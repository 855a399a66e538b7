import { mean, sort, sum } from "d3";
import { WORD_KEYS, type ScoredWord, type WordKey } from "../model/scores.ts";
import type { PairTable } from "./blocks.ts";
import { WORD_COLUMNS } from "./list.ts";
import { typical } from "./statistics.ts";

/** Past these a word harms its topic, if it also stands out from the topic's other words. */
const HARMFUL: Partial<Record<WordKey, number>> = { "token-doc-diff": 0.001, exclusivity: 0.1 };

const WORDS_AT_FAULT = 3;

/** A word's own coherence blames the lower-ranked word of a pair, so it serves only where there are no pairs. */
function meetingScores(evidence: PairTable | ScoredWord[]): { scores: { word: string; score: number }[]; low: number } {
  if (Array.isArray(evidence)) {
    const scores = evidence.flatMap(({ word, values: { coherence } }) =>
      typeof coherence === "number" ? [{ word, score: coherence }] : [],
    );
    return { scores, low: -4 };
  }
  const { words, npmi } = evidence;
  return { scores: words.map((word, rank) => ({ word, score: mean(npmi[rank].toSpliced(rank, 1))! })), low: 0 };
}

/**
 * The words that meet the others least, the worst first, for the note, the word table and the repair alike.
 * An incoherent topic always has some. In any other they must stand out.
 */
export function wordsAtFault(evidence: PairTable | ScoredWord[], isIncoherent: boolean): string[] {
  const { scores, low } = meetingScores(evidence);
  const { median, spread } = typical(scores.map(({ score }) => score));
  return sort(scores, ({ score }) => score)
    .slice(0, WORDS_AT_FAULT)
    .filter(({ score }) => isIncoherent || score < Math.min(low, median - 2 * spread))
    .map(({ word }) => word);
}

/** The token–document difference is also high for a word that is spread more evenly than the rest, which does no harm. */
function repeatedMore(words: ScoredWord[]): ScoredWord[] {
  const repeats = ({ values }: ScoredWord): number => (values.count ?? NaN) / (values.docs ?? NaN);
  const usual = sum(words, ({ values }) => values.count) / sum(words, ({ values }) => values.docs);
  return words.filter((word) => repeats(word) > usual);
}

/** For burstiness and exclusivity, the words that pull the topic's score the wrong way. */
export function harmfulWords(words: ScoredWord[]): Map<WordKey, Set<ScoredWord>> {
  const entries = WORD_KEYS.flatMap((key): [WordKey, Set<ScoredWord>][] => {
    const { harms, decimals } = WORD_COLUMNS[key];
    if (!harms) return [];
    const sign = harms === "high" ? 1 : -1;
    // Judged as displayed, so that a link's rounded numbers mark the same words.
    const badness = ({ values }: ScoredWord): number => sign * Number(values[key]?.toFixed(decimals));
    const { median, spread } = typical(words.map(badness));
    const margin = key === "exclusivity" ? 0 : 2 * spread;
    const suspects = key === "token-doc-diff" ? repeatedMore(words) : words;
    return [[key, new Set(suspects.filter((word) => badness(word) > Math.max(sign * HARMFUL[key]!, median + margin)))]];
  });
  return new Map(entries);
}
