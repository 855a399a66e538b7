// The flags that say how files are read and measured, which every command takes.
import { LIMITS } from "../core/model/limits.ts";
import { READ_OPTIONS, type ReadOptions } from "../core/model/readOptions.ts";
import { SETTINGS, settingsFrom, type Setting, type Settings } from "../core/model/settings.ts";
import { splitOptions, type OptionOfFile } from "../core/read/fileOptions.ts";
import { EVERY, refuse, UsageError, whole, type Flag, type FlagTable, type Reader } from "./flag.ts";

/** A link passes over a text that gives its setting no value, and a flag refuses it. */
const fitting =
  (setting: Setting, rule: string): Reader<string> =>
  (text, flag) =>
    setting.isValue(setting.read([text])) ? text : refuse(flag, rule, text);

const PRIORS_RULE = "takes numbers above 0, with a point for decimals";

const OF_SETTINGS: Record<
  Extract<(typeof SETTINGS)[keyof Settings], { flag: string }>["flag"],
  Omit<Flag, "commands">
> = {
  "top-words": {
    takes: "N",
    read: whole(1, LIMITS.topWords.most),
    help: "top words to score (default 20, or that of the XML)",
  },
  join: { takes: "FILE:COLUMN", repeats: true, help: 'the column that names the documents, or "FILE:(row order)"' },
  type: {
    takes: "TYPE:COLUMN",
    read: fitting(SETTINGS.columnTypes, "takes TYPE:COLUMN, such as date-day-first:written"),
    repeats: true,
    help: "how a column is read, such as date-day-first:written",
  },
  alpha: {
    takes: "LIST",
    read: fitting(SETTINGS.alpha, PRIORS_RULE),
    help: "for a state with no priors: the alphas, or their sum",
  },
  beta: { takes: "NUMBER", read: fitting(SETTINGS.beta, PRIORS_RULE), help: "for a state with no priors" },
  estimate: { help: "estimate MALLET's twelve from shares, words and texts" },
  works: {
    takes: "RULE",
    read: fitting(SETTINGS.works, "must be names, folders, column:NAME or none"),
    help: "how passages make works: names, folders, column:NAME or none",
  },
};

const OF_OPTIONS = Object.values(READ_OPTIONS).map(
  ({ flag, takes, help, canBeOfFile }): [string, Omit<Flag, "commands">] => [
    flag,
    canBeOfFile ? { takes: `FILE=${takes}`, repeats: true, help } : { takes, help },
  ],
);

export const READING: FlagTable = Object.fromEntries(
  [...OF_OPTIONS, ...Object.entries(OF_SETTINGS)].map(([name, flag]) => [name, { ...flag, commands: EVERY }]),
);

export interface Reading {
  settings: Settings;
  /** For all files. */
  options: ReadOptions;
  ofFiles: OptionOfFile[];
}

export function readingOf(flags: Record<string, unknown>): Reading {
  const textsOf = ({ flag }: { flag?: string }): string[] =>
    flag && flag in flags ? [flags[flag]].flat().map(String) : [];
  return {
    settings: settingsFrom(textsOf),
    ...splitOptions(
      (key) => textsOf(READ_OPTIONS[key]),
      (message) => new UsageError(message),
    ),
  };
}
