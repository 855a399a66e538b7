import type { MeasureKey, NoteKind, Values } from "./scores.ts";
import type { LineageFacts } from "./repairs.ts";
import type { Thresholds } from "./settings.ts";
import type { TrainingFacts } from "./training.ts";
import { sum } from "d3";

/** "short" has fewer words than the others are scored on. */
type TopicSize = "empty" | "short" | "full";

/** A topic's notes, and the words that they name. */
export interface Noted {
  notes: NoteKind[];
  /** Of a mixed topic: the leading words of each of its subjects. */
  subjects?: string[][];
  /** The words that meet the others least, the worst first. */
  wordsAtFault?: string[];
}

export interface TopicRow extends Noted {
  id: number;
  words: string[];
  values: Values<MeasureKey>;
  size: TopicSize;
  /** Of a theme: its name and its topics. Its id is that of the first. */
  theme?: string;
  members?: number[];
}

/** The topics on which a common kind of warning is marked. */
export interface Worst {
  kind: string;
  ids: number[];
}

export interface Facts {
  name: string;
  topWords: number;
  thresholds: Thresholds;
  documents?: number;
  /** How many works the documents are passages of, if they are. */
  works?: number;
  tokens?: number;
  vocabulary?: number;
  alpha?: { sum: number; least: number; most: number };
  beta?: number;
  /** Priors that the files lack and that stand at MALLET's defaults. */
  assumed: ("alpha" | "beta")[];
  /** Documents whose largest share is tied. */
  ties?: number;
  /** The tokens were drawn from shares, word probabilities and texts. */
  isEstimated?: boolean;
  training?: TrainingFacts;
  /** Only a repaired run has it. Its `training` is then that of the run that it came from. */
  lineage?: LineageFacts;
  software?: Software;
  /** Documents that the numbering skips, since they kept no token. */
  dropped?: number;
  /** Only where most topics have a warning. */
  worst?: Worst[];
  /** The results came in short links, and serve only these views. */
  excerpt?: string[];
}

export interface Results {
  facts: Facts;
  fingerprints: string[];
  topics: TopicRow[];
}

/** A run's results without its files: what a link or a project carries. */
export interface Recording {
  results: Results;
  /** By `questionKey`. */
  answers: Record<string, unknown>;
  /** A link keeps only the digits and the words that the page shows. */
  isRounded: boolean;
}

/** What trained a model, as far as its files tell. */
export interface Software {
  name: "mallet" | "topicmodels-lda" | "topicmodels-ctm" | "stm" | "bertopic";
  version?: string;
}

/** The share of the tokens, or failing that of the documents' weight, that some of the topics hold. */
export function shareOf(some: TopicRow[], all: TopicRow[]): { share: number; of: string } | undefined {
  const key = (["tokens", "w"] as const).find((each) => all[0].values[each] !== undefined);
  const total = (topics: TopicRow[]): number => sum(topics, ({ values }) => values[key!]);
  return key && { share: total(some) / total(all), of: key === "tokens" ? "the tokens" : "the documents' weight" };
}
