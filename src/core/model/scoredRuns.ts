// What is known of a study's runs side by side. It is plain data, and holds nothing of any document.
import type { NoteKind } from "./scores.ts";
import type { Facts } from "./results.ts";

export interface Member {
  id: string;
  name: string;
  /** It changes with whatever would change the run's results. */
  key: string;
}

export const FIGURE_KEYS = ["mixed", "warned", "npmi", "coherence", "exclusivity"] as const;
export type FigureKey = (typeof FIGURE_KEYS)[number];

/** What Compare weighs a run by. */
export type Figures = Partial<Record<FigureKey, number>>;

export interface RunResults {
  facts: Facts;
  logLikelihood?: number;
  /** Hashes that two runs share if they have the same words, the same count of each, and documents of the same lengths. */
  hashes: { vocabulary?: string; tokens?: string; lengths?: string };
  figures: Figures;
  hasShares: boolean;
  means: { npmi?: number; exclusivity?: number; coherence?: number };
  /** The kinds of note that its files could have given. */
  knows: { mixed: boolean; background: boolean };
  topics: { id: number; words: string[]; share?: number; notes: NoteKind[] }[];
}

/** The position of the most alike topic of another run. A topic with no words has none. */
export type Counterpart = [topic: number, likeness: number, comesBack: boolean] | null;

/** For each of the two runs, in the order of their keys, the counterpart of each of its topics. */
export type Pairing = [Counterpart[], Counterpart[]];

/** Between topics, by id. `ofA` and `ofB` are the shares of either topic's weight that lie with the other. */
export interface FlowLink {
  a: number;
  b: number;
  ofA: number;
  ofB: number;
}

/** By a run's key, or by `pairKey`. `null` stands for two runs that cannot be compared. */
export interface Findings {
  runs: Record<string, RunResults>;
  pairs: Record<string, Pairing | null>;
  flows: Record<string, FlowLink[] | null>;
}

export interface ScoredRuns extends Findings {
  /** The runs that have results. */
  members: Member[];
  /** Why the others have none. */
  failures: string[];
}

export const noFindings = (): Findings => ({ runs: {}, pairs: {}, flows: {} });

export const pairKey = (a: Member, b: Member): string => [a.key, b.key].sort().join(" ");
