// A program's options may come from JavaScript, where a misspelt one would otherwise change nothing in silence.
import * as v from "valibot";
import { InputError, quote } from "../model/errors.ts";
import { LIMITS } from "../model/limits.ts";
import { CLEANINGS, KEEPS, NAME_RULES } from "../model/recipe.ts";
import type { Preparation } from "../model/training.ts";
import { LANGUAGE_CODES } from "../recipe/languages.ts";
import { LARGEST_SEED, MOST_ITERATIONS } from "../train/samplings.ts";

/** What is left out of the preparation is chosen to suit the texts. */
export interface TrainOptions extends Partial<Omit<Preparation, "areCounts">> {
  topics: number;
  /** 1 by default. */
  seed?: number;
  /** Without it, the run ends when its fit has settled, or else after 1,000. */
  iterations?: number;
  /** Words to leave out, besides those of the language's own list. */
  stoplist?: string[];
  /** For text that is not UTF-8, such as "windows-1252". */
  encoding?: string;
  /** Called with the share of the iterations that is done, which is an estimate if their number was not given. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const words = v.array(v.string());

const OPTIONAL = {
  seed: whole(0, LARGEST_SEED),
  iterations: whole(1, MOST_ITERATIONS),
  stoplist: words,
  encoding: v.string(),
  onProgress: v.function(),
  signal: v.instance(AbortSignal),
  textColumn: v.string(),
  pathColumns: v.record(v.string(), v.string()),
  isTextPerLine: v.boolean(),
  keepsSideFiles: v.boolean(),
  passageWords: whole(0, Infinity),
  language: v.picklist(["", ...LANGUAGE_CODES]),
  leastLength: whole(1, Infinity),
  leastCount: whole(1, Infinity),
  leastWorks: whole(1, Infinity),
  mostShare: v.pipe(v.number(), v.gtValue(0), v.maxValue(1)),
  cleaning: v.array(v.picklist(CLEANINGS)),
  keeps: v.array(v.picklist(KEEPS)),
  findsPhrases: v.boolean(),
  addedPhrases: words,
  refusedPhrases: words,
  stems: v.boolean(),
  replacements: v.array(v.strictTuple([v.string(), v.string()])),
  removesNames: v.picklist(NAME_RULES),
  keptNames: words,
  removedNames: words,
} satisfies Record<Exclude<keyof TrainOptions, "topics">, v.GenericSchema>;

const SCHEMA = v.strictObject({ topics: whole(2, LIMITS.topics.most), ...v.partial(v.object(OPTIONAL)).entries });

export function checkTrainOptions(options: TrainOptions): void {
  const issue = v.safeParse(SCHEMA, { ...options }).issues?.[0];
  if (!issue) return;
  const key = String(issue.path![0].key);
  if (!Object.hasOwn(SCHEMA.entries, key)) throw new InputError(`train has no option ${quote(key)}.`);
  const fault = issue.type === "strict_object" ? "is missing" : `is wrong. ${issue.message}`;
  throw new InputError(`The option ${quote(key)} ${fault}.`);
}
