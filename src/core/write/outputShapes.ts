import type { MeasureKey, NoteKind, WordKey } from "../model/scores.ts";

// These are the library's and the JSON output's shapes: keys may be added, but never renamed or removed.

/** A value is `null` where it is not defined, or where the files cannot give it. */
export type WordMetrics = { word: string; rank: number } & Record<WordKey, number | null>;

export interface TopicNote {
  kind: NoteKind;
  isWarning: boolean;
  text: string;
}

/** Only an entry for a theme has `theme` and `members`. Its id is that of its first topic. */
export type TopicMetrics = {
  id: number;
  theme?: string;
  members?: number[];
  notes: TopicNote[];
  /** Where most topics have a warning: those of this topic that `notes` leaves out, since others have them worse. */
  commonNotes?: TopicNote[];
  words: WordMetrics[];
} & Record<MeasureKey, number | null>;

export interface Metrics {
  model: {
    files: string[];
    topWords: number;
    documents: number | null;
    tokens: number | null;
    vocabulary: number | null;
    alphaSum: number | null;
    beta: number | null;
    /** The measures that the files can give. */
    measures: MeasureKey[];
    /** Those of them that are estimates. */
    estimated: MeasureKey[];
  };
  /** What the user should know: skipped files, assumed priors, matches that could not be checked. */
  warnings: string[];
  topics: TopicMetrics[];
  /** On verdicts, given files of labels from two or more coders. `share` is of the `topics` that two or more coders have judged. */
  agreement?: {
    coders: string[];
    alpha: number | null;
    share: number | null;
    topics: number;
    /** The ends of α’s 95% interval. */
    low: number | null;
    high: number | null;
  };
}

export interface Match {
  /** Topic ids in the first and the second model. */
  a: number;
  b: number;
  /** From 0 to 1. */
  likeness: number;
  isWeak: boolean;
}

export interface Comparison {
  matches: Match[];
  warnings: string[];
}
