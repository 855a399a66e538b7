import type { Lexicon, OwnLists, Steps, StepsTaken } from "./recipe.ts";

/** What a user chooses for one run of the sampler. */
export interface Sampling {
  topics: number;
  seed: number;
  iterations: number;
  /** The run ends before its iterations are done if its fit has settled. */
  settles?: boolean;
  /** Symmetric priors that are kept throughout. Without them, the priors are refitted. */
  fixedPriors?: { alphaSum: number; beta: number };
}

/** Where the texts and their metadata are taken from. */
export interface Sourcing {
  /** The column of a table that holds the texts. */
  textColumn?: string;
  /** The user's names for the columns that folders and file names offer, by their keys. A blank name declines one. */
  pathColumns?: Record<string, string>;
  /** Whether each line of a plain text file is a text of its own. Without it, that is guessed. */
  isTextPerLine?: boolean;
  /** Files such as a README or a script are texts too. */
  keepsSideFiles?: boolean;
  /** The texts were once made from counts of words, which their table does not show. */
  areCounts?: boolean;
}

/** The first choices of the form, which every run that was trained on texts records. */
interface Sifting {
  /** Long texts are cut into passages of about this many words. With 0 they stay whole. */
  passageWords: number;
  /** The code of the language whose stoplist is used, or blank for none. */
  language: string;
  leastLength: number;
  leastCount: number;
}

/** How texts become tokens. */
export type Preparation = Sourcing & Sifting & Steps & OwnLists;

/** What a methods text says of the texts that a run was trained on. */
export interface PreparedTexts extends Pick<Sourcing, "textColumn">, Sifting {
  texts: number;
  passages: number;
  /** Some of the tokens are in a script without spaces, which a dictionary split into words. */
  isSegmented?: boolean;
  /** Without it, the tokens were runs of letters in lower case. */
  steps?: StepsTaken;
}

/** How a run was trained here. It is kept in a file beside the state. */
export interface Training extends Sampling {
  /** The release of topicscope that trained it. */
  release: string;
  /** The version of the sampler. Settings without it are of the first. */
  sampler?: number;
  /** How many topics it began with, if it had a warm-up. */
  firstTopics?: number;
  /** It ended because its fit had settled, after `iterations`. */
  isSettled?: boolean;
  /** The iterations over which that was judged. */
  settledOver?: number;
  /** The user ended it early, after `iterations`. The first files of settings do not say. */
  isStopped?: boolean;
  /** Absent if the tokens came from another program's state. */
  prepared?: PreparedTexts;
  lexicon?: Lexicon;
  /** The user's own words that were left out, in this training and in those whose tokens it took. */
  stoplist: string[];
  /** It took the tokens of a run that a repair had thinned. */
  isThinned?: boolean;
}

/** What results say of their training. A list of words would make every link long. */
export type TrainingFacts = Omit<Training, "stoplist" | "lexicon"> & { stopWords: number };

/** Where the settings do not say, a round number of iterations is taken to have been chosen. */
export const mayBeStopped = ({ isStopped, iterations }: TrainingFacts): boolean => isStopped ?? iterations % 50 !== 0;

export const STATE_FILE = "state.gz";
export const TRAINING_FILE = "training.json";
export const TEXTS_FILE = "texts.csv";
