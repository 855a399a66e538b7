// The flags that say how files are read and measured, which every command takes.
import { LIMITS } from "../core/model/limits.ts";
import { isPositive, isWorkRule, type ReadOptions, type Settings } from "../core/model/settings.ts";
import { FILE_OPTIONS, splitOptions, type OptionOfFile } from "../core/read/fileOptions.ts";
import { columnTypesIn } from "../core/stored/settingKeys.ts";
import { EVERY, listOf, refuse, UsageError, whole, type FlagTable, type ValuesOf } from "./flag.ts";

const PRIORS_RULE = "takes numbers above 0, with a point for decimals";

function alphas(text: string, flag: string): number[] {
  const values = text.trim().split(/[\s,]+/);
  return values.map(Number).every(isPositive) ? values.map(Number) : refuse(flag, PRIORS_RULE, text);
}

const commands = EVERY;

export const READING = {
  "top-words": {
    commands,
    takes: "N",
    read: whole(1, LIMITS.topWords.most),
    help: "top words to score (default 20, or that of the XML)",
  },
  encoding: {
    commands,
    takes: "FILE=NAME",
    repeats: true,
    help: "for a file that is not UTF-8: meta.csv=windows-1252; repeat it for others, or give NAME alone for all such files",
  },
  "topic-columns": {
    commands,
    takes: "LIST",
    read: listOf(String),
    help: "which columns are topics: headers, or positions (3-12)",
  },
  layout: {
    commands,
    takes: "FILE=NAME",
    repeats: true,
    help: "what a table holds; NAME alone is for all that it fits",
  },
  "header-row": { commands, takes: "FILE=N", repeats: true, help: "the line of a table's header, or 0 for none" },
  "text-column": {
    commands,
    takes: "FILE=NAME",
    repeats: true,
    help: "the column that holds the texts; FILE= may be left out",
  },
  join: {
    commands,
    takes: "FILE:COLUMN",
    repeats: true,
    help: 'the column that names the documents, or "FILE:(row order)"',
  },
  type: {
    commands,
    takes: "TYPE:COLUMN",
    read: (text, flag) =>
      columnTypesIn([text]) ? text : refuse(flag, "takes TYPE:COLUMN, such as date-day-first:written", text),
    repeats: true,
    help: "how a column is read, such as date-day-first:written",
  },
  normalise: { commands, help: "divide each document's weights by their sum" },
  alpha: { commands, takes: "LIST", read: alphas, help: "for a state with no priors: the alphas, or their sum" },
  beta: {
    commands,
    takes: "NUMBER",
    read: (text, flag) => (isPositive(Number(text)) ? Number(text) : refuse(flag, PRIORS_RULE, text)),
    help: "for a state with no priors",
  },
  estimate: { commands, help: "estimate MALLET's twelve from shares, words and texts" },
  works: {
    commands,
    takes: "RULE",
    read: (text, flag) => (isWorkRule(text) ? text : refuse(flag, "must be names, folders, column:NAME or none", text)),
    help: "how passages make works: names, folders, column:NAME or none",
  },
} satisfies FlagTable;

export interface Reading {
  settings: Settings;
  /** For all files. */
  options: ReadOptions;
  ofFiles: OptionOfFile[];
}

export function readingOf(flags: ValuesOf<typeof READING>): Reading {
  const { options, ofFiles } = splitOptions(
    (key) => flags[FILE_OPTIONS[key].flag] ?? [],
    (message) => new UsageError(message),
  );
  const { "top-words": topWords, alpha, beta, estimate, works, join: joinBy, type = [] } = flags;
  return {
    settings: { topWords, alpha, beta, estimate, works, joinBy, columnTypes: columnTypesIn(type) },
    options: { ...options, topicColumns: flags["topic-columns"], normalise: flags.normalise },
    ofFiles,
  };
}
