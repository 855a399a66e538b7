// A program's options may come from JavaScript, where a misspelt one would otherwise change nothing in silence.
import * as v from "valibot";
import { InputError, quote } from "../model/errors.ts";
import { arePositive } from "../model/guards.ts";
import { LIMITS } from "../model/limits.ts";
import {
  OPTION_KEYS,
  optionIn,
  optionText,
  READ_OPTIONS,
  underOptionKeys,
  type ChosenOptions,
} from "../model/readOptions.ts";
import { CLEANINGS, KEEPS, NAME_RULES } from "../model/recipe.ts";
import type { Repair } from "../model/repairs.ts";
import { MOST_ITERATIONS } from "../model/schedule.ts";
import type { Settings } from "../model/settings.ts";
import type { Preparation } from "../model/training.ts";
import { LANGUAGE_CODES } from "../recipe/languages.ts";
import { LARGEST_SEED } from "../train/samplings.ts";

/** It refuses what a flag would, and reads a value of another type as a flag's text. */
export function checkedOptions(given: ChosenOptions): ChosenOptions {
  const options = underOptionKeys(given);
  for (const key of OPTION_KEYS.filter((each) => given[each] !== undefined)) {
    const read = optionIn(key, optionText(key, given[key]), (message) => new InputError(message));
    if (!READ_OPTIONS[key].isValue(given[key])) Object.assign(options, read);
  }
  return options;
}

export function checkSettings(settings: Settings): Settings {
  const { topWords = 1, alpha = [], beta = 1 } = settings;
  if (!Number.isInteger(topWords) || topWords < 1)
    throw new InputError("The number of top words must be a whole number, 1 or more.");
  if (!arePositive([...alpha, beta])) throw new InputError("Alpha and beta must be numbers above 0.");
  return settings;
}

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

export interface RepairOptions {
  /** 1 by default. */
  seed?: number;
  /** Of the whole model, after the repairs. By default, as many as they call for. */
  iterations?: number;
  /** Called with the share of the iterations that is done. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const words = v.array(v.string());

const SAMPLING = {
  seed: whole(0, LARGEST_SEED),
  iterations: whole(1, MOST_ITERATIONS),
  onProgress: v.function(),
  signal: v.instance(AbortSignal),
} satisfies Record<keyof RepairOptions, v.GenericSchema>;

const OPTIONAL = {
  ...SAMPLING,
  stoplist: words,
  encoding: v.string(),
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

const TRAINING = v.strictObject({ topics: whole(2, LIMITS.topics.most), ...v.partial(v.object(OPTIONAL)).entries });

export function checkTrainOptions(options: TrainOptions): void {
  const issue = v.safeParse(TRAINING, { ...options }).issues?.[0];
  if (!issue) return;
  const key = String(issue.path![0].key);
  if (!Object.hasOwn(TRAINING.entries, key)) throw new InputError(`train has no option ${quote(key)}.`);
  const fault = issue.type === "strict_object" ? "is missing" : `is wrong. ${issue.message}`;
  throw new InputError(`The option ${quote(key)} ${fault}.`);
}

const id = v.number();

/** Strict, since a misspelt `topic` would otherwise take a word out of the whole corpus. */
const REPAIR = v.variant("kind", [
  v.strictObject({ kind: v.literal("split"), topic: id, first: v.optional(words), second: v.optional(words) }),
  v.strictObject({ kind: v.literal("merge"), topics: v.array(id) }),
  v.strictObject({ kind: v.literal("dissolve"), topic: id }),
  v.strictObject({ kind: v.literal("takeOut"), word: v.string(), topic: v.optional(id) }),
  v.strictObject({ kind: v.literal("start"), words }),
  v.strictObject({ kind: v.literal("thin"), column: v.optional(v.string()) }),
]);

const REPAIRING = v.object({
  repairs: v.pipe(v.array(REPAIR), v.minLength(1)),
  options: v.partial(v.strictObject(SAMPLING)),
});

export function checkRepairs(repairs: Repair[], options: RepairOptions): void {
  const issue = v.safeParse(REPAIRING, { repairs, options }).issues?.[0];
  if (issue) throw new InputError(`${quote(v.getDotPath(issue)!)} is wrong. ${issue.message}.`);
}
