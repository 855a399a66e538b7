// What the views are told. Links and projects store answers through schemas of their own, in core/stored.
import type { ValueReading } from "../metadata/categories.ts";
import type { JoinReport } from "../metadata/join.ts";
import type { ColumnType, DateQuestion } from "../model/columnTypes.ts";
import type { Results } from "../model/results.ts";
import type { MeasureKey, ScoredWord, Values, WordKey } from "../model/scores.ts";
import type { WorkRule } from "../model/settings.ts";
import type { InSeeds } from "../model/inSeeds.ts";
import type { FlowLink } from "../model/survey.ts";
import type { Hit } from "../text/folding.ts";
import type { Stretch } from "../text/search.ts";
import type { Differences, UnitShares } from "./differenceTypes.ts";
import type { Searched } from "./documentSearch.ts";
import type { WorkAnswer } from "./workTypes.ts";

export interface DocumentRef {
  number: number;
  length?: number;
  /** The id of the topic that it is in. */
  topic: number;
  /** What the page calls it, where that is not its name, and the columns that this makes it needless to repeat. */
  shown?: { title: string; columns: string[] };
  /** Absent where the documents were not shared. */
  about?: {
    name?: string;
    snippet?: string;
    /** In place of the snippet, where there are words to mark. */
    excerpt?: Stretch[];
    metadata: [column: string, value: string][];
  };
}

export interface TopicShare {
  id: number;
  share: number;
}

interface DocumentShare {
  document: DocumentRef;
  share: number;
}

type Exemplar = DocumentShare & { topics: TopicShare[] };

/** A piece of a text. A token has the id of its topic, and its word where that is spelled otherwise. */
export type Span = [text: string, topic: number | null, word: string];

/** The measures are means over its topics. `mixed` and `background` count topics by their notes. */
export interface RunRow {
  id: string;
  name: string;
  topics: number;
  alphaSum?: number;
  beta?: number;
  logLikelihood?: number;
  npmi?: number;
  exclusivity?: number;
  coherence?: number;
  stability?: number;
  mixed?: number;
  background?: number;
  /** The name of its family. Older links have none. */
  family?: string;
  isTypical: boolean;
  /** It has no seed and other tokens than most runs, or was scored in another way than they. */
  isApart: boolean;
}

export interface FamilyNote {
  name: string;
  /** Sentences on what its runs would share if they were seeds, and their files do not record. */
  unchecked: string[];
}

/** How far the figures of two runs, A and B, vary among the runs of their families. */
export interface SeedSpread {
  areSeeds: boolean;
  /** How many runs of either family were measured. */
  ofA: number;
  ofB: number;
  /** `spread` is the wider of the two families' ranges. */
  figures: { key: string; spread: number; isBeyond: boolean }[];
}

/** What a mean is taken over. */
export type Unit = "work" | "document";

export interface Answers {
  topicWords: ScoredWord[];
  rankedWords: { word: string; score: number; probability: number; exclusivity: number; rank: number }[];
  /** `documents` is a lower triangle, by rank. */
  wordPairs: { words: string[]; beta: number; documents: number[][]; grouped: number[]; isFromTexts?: boolean };
  topicDocuments: { total: number; rows: DocumentShare[] };
  exemplars: { surest?: Exemplar; leastSure?: Exemplar; outside?: Exemplar };
  histogram: { inside: number[]; outside: number[] };
  neighbours: { byWords?: TopicShare[]; usesTopWords: boolean; byDocuments?: TopicShare[] };
  wordSearch: { total: number; isWhole: boolean; words: { word: string; count?: number; topic: number }[] };
  word: { isWhole: boolean; topics: { id: number; rank: number; share: number | null; values: Values<WordKey> }[] };
  wordUses: {
    documents: number;
    tokens: number;
    rows: { document: DocumentRef; count: number }[];
    /** Lines of a concordance. `spelling` is the word as the text has it, where that is the real text. */
    about?: { document: DocumentRef; topic: number; before: string; after: string; spelling?: string }[];
  };
  documents: { total: number; bin?: string; searched?: Searched; rows: DocumentShare[] };
  document: {
    document: DocumentRef;
    topics: TopicShare[];
    previous?: number;
    next?: number;
    /** There are no tokens, and the top words of its main topics are marked in their place. */
    marksTopWords?: boolean;
    about?: { isText: boolean; pages: number; unmatched: number; spans: Span[] };
    /** Where a search lies in the spans, if they are only the kept words. */
    hits?: Hit[];
  };
  fit: {
    size: number;
    correlation: number | null;
    rankCorrelation: number | null;
    slope: number | null;
    intercept: number | null;
    outliers: number[];
  };
  correlations: { keys: MeasureKey[]; rows: (number | null)[][] };
  workings: { key: MeasureKey; topic: number; text: string }[];
  intrusion: { topic: number; words: string[]; intruder: string; from: number }[];
  intrusionSet: Answers["intrusion"];
  leadingWords: string[][];
  stopwordCandidates: { word: string; count: number; topics: number }[];
  /** `topics` counts those with one of the group among their top words. A link leaves out `words`, `counts` and `spread`. */
  stoplistGroups: {
    kind: "names" | "confined" | "rare";
    /** Of names, where the tokens tell: whether a few works have most of their uses, or the corpus shares them. */
    reach?: "few" | "shared";
    size: number;
    tokens: number;
    topics: number;
    examples: string[];
    words?: string[];
    counts?: number[];
    /** In how many of the works or documents each word is. */
    spread?: { unit: "work" | "document"; of: number; counts: number[] };
  }[];
  stoplistEffect: { tokens: number; counts: number[]; topics: (TopicShare & { tokens: number })[] };
  metadata: {
    columns: {
      name: string;
      type: ColumnType;
      unread: number;
      strays?: number;
      categories?: number;
      values?: ValueReading;
      isUnclear: boolean;
      question?: DateQuestion;
      choices?: ColumnType[];
      about?: { unclearDate?: string; stray?: string };
    }[];
    joins: JoinReport[];
  };
  trends: {
    isOrdered: boolean;
    isDate: boolean;
    missing: number;
    /** Some documents list several values, and lie in the bin of each. */
    binsOverlap?: boolean;
    /** Where the bins are works, `work` is the number of a passage of each, and `title` what the page calls it. */
    bins: { label: string; from: number; to: number; documents: number; title?: string; work?: number }[];
    series: { id: number; values: (number | null)[]; weighted?: number[] }[];
    /** The number in each bin, where the values are means over works. */
    works?: number[];
  };
  /** `about` is the name of the one work or document that a peak or a difference rests on. */
  timeline: {
    unit: Unit;
    isDate: boolean;
    bins: { label: string; from: number; to: number }[];
    /** How many of the smaller groups have no line. */
    leftOut: number;
    /** Answers from before this have Student's intervals, which cover too seldom to be shown. */
    bands?: "gamma";
    /** Of each bin's works, from the largest share down, one in so many has a dot. */
    dotStep?: number;
    lines: {
      id: number;
      group?: string;
      /** What the page calls the group, if it is a work. */
      title?: string;
      points: ({ n: number; mean: number; low?: number; high?: number } | null)[];
      peak?: { bin: number; restsOnOne: boolean; about?: string };
      /** `document` is the number of the work's passage with most of the topic, and `at` its value in the column. */
      dots?: { bin: number; share: number; document: number; about?: { name: string; at: number } }[];
    }[];
  };
  differences: Differences;
  unitShares: UnitShares;
  /** Asked of the themes. */
  results: Results;
  /** A join unites the topics of `order` from `from` up to `at` with those from `at` up to `to`. The closest come first. */
  tree: { order: number[]; joins: { from: number; at: number; to: number; likeness: number }[] };
  /** `commonest` are the two groups that are compared by default, so a link holds those even without `about`. */
  columnValues: { column: string; commonest: string[]; about?: { value: string; n: number; title?: string }[] };
  /** `about` holds the first works' names. */
  works: {
    rule: WorkRule;
    count: number;
    documents: number;
    choices: { rule: WorkRule; count: number }[];
    /** Whether a work weighs its passages by their tokens. Older answers do not say. */
    isWeighted?: boolean;
    about?: string[];
  };
  /** The works that hold the most of a topic. */
  topicWorks: { share: number; passages: number; document?: number; about?: string }[];
  work: WorkAnswer;
  titledConditions: { about?: string[] };
  map: { points: { id: number; x: number; y: number }[]; kept: [number, number]; usesTopWords: boolean };
  likelihood: { perToken: number };
  /** The number of topics of each of the study's runs. */
  runSizes: number[];
  runs: { rows: RunRow[]; families?: FamilyNote[]; warnings: string[]; open: string };
  counterparts: { run: string; name: string; topic: number; words: string[]; likeness: number; comesBack: boolean }[];
  differenceInSeeds: InSeeds;
  trendInSeeds: InSeeds;
  /** A run of each size, with the links from its topics to those of the next. */
  sizes: { run: string; name: string; topics: { id: number; words: string[]; share?: number }[]; links: FlowLink[] }[];
  comparison: {
    other: Results;
    seeds?: SeedSpread;
    usesTopWords: boolean;
    warnings: string[];
    matches: { a: number; b: number; likeness: number; isWeak: boolean }[];
    flow?: {
      documents: number;
      isByName: boolean;
      links: { a: number; b: number; weight: number; ofA: number; ofB: number }[];
    };
  };
}

export type QuestionName = keyof Answers;
