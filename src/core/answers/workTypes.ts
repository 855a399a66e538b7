/** One work, whole. */
export interface WorkAnswer {
  /** Its place among the works, from 1, and how many there are. */
  place: number;
  works: number;
  /** The numbers of its documents, from the first passage to the last. */
  passages: number[];
  /** What that order rests on: a column, or else the numbers in their names, which some or all may lack. */
  order: { column?: string; unnumbered: number };
  tokens?: number;
  /** The largest first. Those that are drawn have their share of each passage. */
  topics: { id: number; share: number; elsewhere: number; course?: number[] }[];
  /** The first passages of the works before and after it. */
  previous?: number;
  next?: number;
  /** Absent where the documents were not shared. */
  about?: { title: string; name: string; metadata: [column: string, value: string][] };
}
