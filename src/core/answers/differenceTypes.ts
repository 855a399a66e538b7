// The library's types are made of these, so they are written out: its users have no valibot to derive them with.
import type { Shuffling } from "../measures/permutation.ts";
import type { ValueReading } from "../metadata/categories.ts";
import type { Noun } from "../text/nouns.ts";

export interface DifferenceChoice {
  column: string;
  between: string[];
  /** Conditions on metadata. */
  where?: string[];
  /** `work`, `document` or `column:NAME`. By default, what the groups were assigned to. */
  unit?: string;
  /** A column, or `decade:COLUMN`. */
  within?: string;
}

/** A way to count, and how many it finds in the two groups. */
export interface Counting extends Noun {
  /** As `DifferenceChoice.unit`. */
  rule: string;
  count: number;
}

/** A few authors, or the like, who hold most of a group's works. */
export interface Dominance {
  side: number;
  authors: Noun;
  count: number;
  share: number;
  about?: string[];
}

/** How a comparison was made. */
export interface Design extends Shuffling {
  unit: Counting;
  /** What the groups were assigned to, where the user counts something smaller. */
  assigned?: Counting;
  /** What else could be counted, with `unit`, the coarsest first. */
  units: Counting[];
  /** Units that are single works or documents, since their cell in the unit's column is blank. */
  unnamed: number;
  /** `strata` counts those that hold both groups, and the noun is theirs: “decade”. */
  within?: Noun & { column: string; isByDecade: boolean; strata: number };
  /** Documents that were compared, and those left out, by the first reason that applies. */
  documents: {
    compared: number;
    filtered: number;
    inNeither: number;
    /** Their cell lists the values of both groups. */
    listingBoth?: number;
    /** Their stratum is blank or lacks one of the groups. */
    unmatched: number;
    /** Most of their unit lies in another stratum. */
    elsewhere: number;
  };
  /** The columns in use whose values are not simply their cells. `isAsOne` where a list was taken as one value. */
  values?: (ValueReading & { column: string; isAsOne: boolean })[];
  /** Documents in neither group whose cell, which was not read as a list, has a group's value as a part. */
  mentioning?: number;
  dominance: Dominance[];
}

export interface Differences {
  /** What a unit's share is the mean of. Without `design`, it is the unit itself. */
  unit: "work" | "document";
  /** Here and below, `title` is what the page calls a work or a document, where that is not its name. */
  groups: { name: string; title?: string; n: number }[];
  /** How many units have documents in both groups. */
  inBoth: number;
  /** Absent from answers that earlier releases recorded, whose test was Welch's. */
  design?: Design;
  topics: {
    id: number;
    means: [number, number];
    difference: number;
    low: number;
    high: number;
    q: number;
    /** The groups vary so unequally that the interval understates how uncertain the difference's size is. */
    isTooNarrow?: boolean;
    restsOnOne: boolean;
    /** The name of the unit that it rests on. */
    about?: string;
    title?: string;
  }[];
}

/** One topic's share in the units of each group. `document` is the number of the unit's that has most of the topic. */
export interface UnitShares {
  topic: number;
  groups: { dots: { share: number; document: number; about?: string; title?: string }[] }[];
}
