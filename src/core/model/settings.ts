import type { ColumnType } from "./columnTypes.ts";
import { InputError } from "./errors.ts";

/** What the user may choose about a model without reading its files again. */
export interface Settings {
  topWords?: number;
  /** The sum of the alphas, or one for each topic. Used only when the files hold none. */
  alpha?: number[];
  beta?: number;
  /** For allocation_count, then the top and the bottom of allocation_ratio. */
  thresholds?: Thresholds;
  /** Each is FILE:COLUMN, for the column of that metadata file that holds document names, or FILE:`ROW_ORDER`. */
  joinBy?: string[];
  columnTypes?: Record<string, ColumnType>;
  /** Draws a topic for every word of the texts, where there is no state. */
  estimate?: boolean;
  /** How passages are gathered into works, in place of the corpus's own rule. */
  works?: WorkRule;
  /** Hides the notes on topics, so that they do not lead a second coder. */
  isBlind?: boolean;
}

export type WorkRule = "none" | "names" | "folders" | `column:${string}`;

export const isWorkRule = (text: unknown): text is WorkRule =>
  typeof text === "string" && /^(none|names|folders|column:.+)$/s.test(text);

export type Thresholds = [count: number, high: number, low: number];

export const DEFAULT_THRESHOLDS: Thresholds = [0.3, 0.5, 0.02];
export const DEFAULT_TOP_WORDS = 20;
export const DEFAULT_ALPHA_SUM = 5;
export const DEFAULT_BETA = 0.01;
export const ROW_ORDER = "(row order)";

export const isPositive = (value: number): boolean => value > 0 && value < Infinity;

export function checkSettings(settings: Settings): Settings {
  const { topWords = 1, alpha = [], beta = 1 } = settings;
  if (!Number.isInteger(topWords) || topWords < 1)
    throw new InputError("The number of top words must be a whole number, 1 or more.");
  if (![...alpha, beta].every(isPositive)) throw new InputError("Alpha and beta must be numbers above 0.");
  return settings;
}

/** The user's answers about how a file is to be read. */
export interface ReadOptions {
  encoding?: string;
  /** Header names, or positions counted from 1 and ranges of them such as `3-12`. */
  topicColumns?: string[];
  /** Divides each document's weights by their sum. */
  normalise?: boolean;
  /** Which layout a table has, where its cells leave that open. */
  layout?: string;
  /** The line of a table's header, or 0 if it has none. */
  headerRow?: number;
  /** The column of a table that holds the texts. */
  textColumn?: string;
  /** Its text was taken out of markup or records. Older studies hold Markdown, RTF, RIS and the like as plain text. */
  isExtracted?: boolean;
  /** It is a tool's own table in another container. Older studies hold such a file as an ordinary table. */
  isResaved?: boolean;
}

/** What the user sets now goes before what a project was saved with. */
export const settingsOver = (saved: Settings | undefined, chosen: Settings): Settings => ({
  ...saved,
  ...Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined)),
});
