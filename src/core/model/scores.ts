/** MALLET's twelve, in the order in which it writes them. */
export const MALLET_KEYS = [
  "tokens",
  "document_entropy",
  "word-length",
  "coherence",
  "uniform_dist",
  "corpus_dist",
  "eff_num_words",
  "token-doc-diff",
  "rank_1_docs",
  "allocation_ratio",
  "allocation_count",
  "exclusivity",
] as const;
/** In the order of the columns. Each has its record in core/measures. */
export const MEASURE_KEYS = [...MALLET_KEYS, "r", "w", "p", "r_over_w", "rp_over_w", "npmi", "stability"] as const;
export type MeasureKey = (typeof MEASURE_KEYS)[number];

export const WORD_MEASURE_KEYS = [
  "word-length",
  "coherence",
  "uniform_dist",
  "corpus_dist",
  "token-doc-diff",
  "exclusivity",
] as const;
export const WORD_KEYS = ["count", "prob", "cumulative", "docs", ...WORD_MEASURE_KEYS] as const;
export type WordKey = (typeof WORD_KEYS)[number];

/** A value is `null` where it is not defined, and absent where the files cannot give it. */
export type Values<Key extends string> = Partial<Record<Key, number | null>>;

export interface ScoredWord {
  word: string;
  values: Values<WordKey>;
}

export interface ScoredTopic {
  values: Values<MeasureKey>;
  words: ScoredWord[];
}

/** Adding 0 turns −0 into 0. */
export const defined = (value: number): number | null => (Number.isFinite(value) ? value + 0 : null);

export const NOTE_KINDS = [
  "empty",
  "few-words",
  "few-tokens",
  "near-stopwords",
  "boilerplate",
  "background",
  "side-discourse",
  "concentrated",
  "short-words",
  "mixed",
  "incoherent",
  "bursty",
  "one-work",
  "unstable",
  "specific",
  "specialised",
] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];
