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
