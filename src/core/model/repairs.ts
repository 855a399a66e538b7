import type { WorkRule } from "./settings.ts";

/** A change to a run's assignments. Topics are given by their ids. */
export type Repair =
  /** `first` and `second` are words that the user moved to that half. */
  | { kind: "split"; topic: number; first?: string[]; second?: string[] }
  | { kind: "merge"; topics: number[] }
  | { kind: "dissolve"; topic: number }
  /** Without a topic, the word leaves the corpus. */
  | { kind: "takeOut"; word: string; topic?: number }
  | { kind: "start"; words: string[] }
  /** Without a column, the words that are peculiar to one work are thinned. */
  | { kind: "thin"; column?: string };

/** A repair as it was done. */
export type DoneRepair = Repair & {
  /** The ids of the topics that it made. */
  made?: number[];
  /** How many tokens it took out of the corpus. */
  dropped?: number;
};

/** Repairs that were applied together, and the sampling that followed them. */
export interface Round {
  release: string;
  sampler: number;
  seed: number;
  sweeps: number;
  /** Tells the state that it began from. */
  parent: string;
  /** Whether the sampling refitted the priors. */
  refits: boolean;
  /** The parent's files lacked a prior, so that a default or the user's value stood in. */
  hadNoPriors?: boolean;
  /** How the documents were gathered into works, if they were thinned by those. */
  works?: WorkRule;
  repairs: DoneRepair[];
}

/** How a repaired run came from the run that was first fitted. It is kept in the file of settings. */
export interface Lineage {
  /** Of that first run. */
  firstTopics: number;
  rounds: Round[];
  /** Ids that no topic has any longer, and that none will get. In the state they have no token, and an α of 0. */
  retired: number[];
}

/** What results say of a repair. Links carry results, so it has neither its words nor the name of its column. */
export interface RepairFacts {
  kind: Repair["kind"];
  topics: number[];
  made: number[];
  wordCount: number;
  isByColumn?: boolean;
  dropped?: number;
}

export interface LineageFacts {
  firstTopics: number;
  rounds: (Omit<Round, "parent" | "works" | "repairs"> & { repairs: RepairFacts[] })[];
}

/** The results of more repairs than this are also summed up. */
export const MOST_READ_AT_ONCE = 4;

/** The ids of the topics that a repair is made to. */
export function topicsOf(repair: Repair): number[] {
  if (repair.kind === "merge") return repair.topics;
  return "topic" in repair && repair.topic !== undefined ? [repair.topic] : [];
}

/** Those of them that do not outlast it. */
export const retiredBy = (repair: Repair): number[] => (repair.kind === "takeOut" ? [] : topicsOf(repair));

export function wordsOf(repair: Repair): string[] {
  if (repair.kind === "split") return [...(repair.first ?? []), ...(repair.second ?? [])];
  return repair.kind === "takeOut" ? [repair.word] : repair.kind === "start" ? repair.words : [];
}

/** Those that it takes out of the corpus. */
export const leavingWords = (repair: Repair): string[] =>
  repair.kind === "takeOut" && repair.topic === undefined ? [repair.word] : [];

function repairFacts(repair: DoneRepair): RepairFacts {
  const { kind, made = [], dropped } = repair;
  const isByColumn = repair.kind === "thin" ? repair.column !== undefined : undefined;
  return { kind, topics: topicsOf(repair), made, wordCount: wordsOf(repair).length, isByColumn, dropped };
}

export const lineageFacts = ({ firstTopics, rounds }: Lineage): LineageFacts => ({
  firstTopics,
  rounds: rounds.map(({ parent: _parent, works: _works, repairs, ...round }) => ({
    ...round,
    repairs: repairs.map(repairFacts),
  })),
});
