// The recipe by which texts become words, and what is recorded of it.

export const CLEANINGS = ["wrapper", "markup", "addresses", "lines", "hyphens", "ligatures", "marks"] as const;
export type Cleaning = (typeof CLEANINGS)[number];

/** What a word may keep. */
export const KEEPS = ["digits", "hyphens", "underscores", "hashtags", "capitals"] as const;
export type Keep = (typeof KEEPS)[number];

/** Which names are removed. Local ones belong to a few works. */
export const NAME_RULES = ["none", "local", "all"] as const;
export type NameRule = (typeof NAME_RULES)[number];

export const isRemovedByRule = ({ isLocal }: { isLocal: boolean }, rule: NameRule): boolean =>
  rule === "all" || (rule === "local" && isLocal);

/** The choices that reveal no word of the texts. */
export interface Steps {
  cleaning: Cleaning[];
  keeps: Keep[];
  findsPhrases: boolean;
  stems: boolean;
  removesNames: NameRule;
  leastWorks: number;
  /** The greatest share of the documents that a word may be in. */
  mostShare: number;
}

/** The user's corrections to what the steps find. */
export interface OwnLists {
  addedPhrases: string[];
  refusedPhrases: string[];
  keptNames: string[];
  removedNames: string[];
  replacements: [from: string, to: string][];
}

export const NO_LISTS: OwnLists = {
  addedPhrases: [],
  refusedPhrases: [],
  keptNames: [],
  removedNames: [],
  replacements: [],
};

/** What the steps did, for the methods text. */
export interface StepsTaken extends Steps {
  /** The language whose rules of case and stems were used. */
  locale: string;
  /** Spaces already parted the words of a script that has none. */
  isPresegmented: boolean;
  /** Only what did occur, the work of the formats' readers too. */
  cleaned: { what: string; count: number }[];
  otherLanguages: { code: string; texts: number }[];
  /** The languages whose own stop words are removed throughout. */
  mixedIn: string[];
  /** How many texts the user left out, and how many of the rest repeat another. */
  leftOut: number;
  repeats: number;
  /** How many texts came as counts of words. */
  fromCounts: number;
  phrases: { found: number; added: number; refused: number };
  /** How many different words were replaced, and removed as names. */
  replaced: number;
  names: number;
  hasReviewedNames: boolean;
}

/** What cleaning learns from the whole corpus. */
export interface Learned {
  /** The hashes of the lines that recur in many texts. */
  recurringLines: string[];
  /** Compounds such as “well-known”, whose hyphen is their own even at the end of a line. */
  compounds: string[];
}

/** With the steps, this finds the tokens of a run in its original texts again, and opens its form as it was. */
export interface Lexicon extends Learned {
  /** The words of each phrase that was joined. */
  phrases: string[][];
  /** The words that stemming showed as another form. */
  forms: [word: string, shown: string][];
  own: OwnLists;
}

/** A token in the text of its document. */
export interface Mark {
  start: number;
  end: number;
  /** Which of the tokens stands there. */
  token: number;
}
