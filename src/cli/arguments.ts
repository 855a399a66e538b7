import { parseArgs } from "node:util";
import { LIMITS } from "../core/model/limits.ts";
import { isPositive, isWorkRule, type ReadOptions, type Settings, type WorkRule } from "../core/model/settings.ts";
import { FILE_OPTIONS, splitOptions, type OptionOfFile } from "../core/read/fileOptions.ts";
import { columnTypesIn } from "../core/stored/settingKeys.ts";

export class UsageError extends Error {}

const OPTIONS = {
  "top-words": { type: "string" },
  encoding: { type: "string", multiple: true },
  "topic-columns": { type: "string" },
  layout: { type: "string", multiple: true },
  "header-row": { type: "string", multiple: true },
  join: { type: "string", multiple: true },
  type: { type: "string", multiple: true },
  normalise: { type: "boolean" },
  alpha: { type: "string" },
  beta: { type: "string" },
  estimate: { type: "boolean" },
  port: { type: "string" },
  "no-open": { type: "boolean" },
  format: { type: "string" },
  output: { type: "string", short: "o" },
  documents: { type: "boolean" },
  "no-labels": { type: "boolean" },
  topics: { type: "string" },
  seed: { type: "string" },
  iterations: { type: "string" },
  threads: { type: "string" },
  stoplist: { type: "string" },
  from: { type: "string" },
  "text-column": { type: "string", multiple: true },
  "passage-words": { type: "string" },
  language: { type: "string" },
  "least-length": { type: "string" },
  "least-count": { type: "string" },
  "least-works": { type: "string" },
  "most-share": { type: "string" },
  "name-parts": { type: "string" },
  "folder-levels": { type: "string" },
  lines: { type: "string" },
  "side-files": { type: "boolean" },
  clean: { type: "string" },
  keep: { type: "string" },
  phrases: { type: "string" },
  "add-phrases": { type: "string" },
  "not-phrases": { type: "string" },
  stem: { type: "boolean" },
  replace: { type: "string" },
  "remove-names": { type: "string" },
  "keep-names": { type: "string" },
  split: { type: "string", multiple: true },
  merge: { type: "string", multiple: true },
  dissolve: { type: "string", multiple: true },
  "take-out": { type: "string", multiple: true },
  start: { type: "string", multiple: true },
  thin: { type: "string", multiple: true },
  replay: { type: "string" },
  themes: { type: "boolean" },
  works: { type: "string" },
  column: { type: "string" },
  between: { type: "string", multiple: true },
  where: { type: "string", multiple: true },
  unit: { type: "string" },
  within: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** The flags that name a list, which is no text although it may lie among them. */
export const LISTS = ["stoplist", "add-phrases", "not-phrases", "replace", "keep-names"] as const;

export const PREPARING = [
  "name-parts",
  "folder-levels",
  "lines",
  "side-files",
  "passage-words",
  "language",
  "least-length",
  "least-count",
  "least-works",
  "most-share",
  "clean",
  "keep",
  "phrases",
  "add-phrases",
  "not-phrases",
  "stem",
  "replace",
  "remove-names",
  "keep-names",
];

const REPAIRING = ["split", "merge", "dissolve", "take-out", "start", "thin"] as const;
export type RepairFlag = (typeof REPAIRING)[number];

const OWN_FLAGS = {
  serve: ["port", "no-open"],
  metrics: ["format", "themes"],
  groups: ["format", "themes", "column", "between", "where", "unit", "within"],
  files: ["format"],
  export: ["output", "documents", "no-labels"],
  compare: ["format"],
  study: ["format"],
  train: [
    "output",
    "topics",
    "seed",
    "iterations",
    "threads",
    "stoplist",
    "from",
    ...PREPARING,
    ...REPAIRING,
    "replay",
  ],
};
type Command = keyof typeof OWN_FLAGS;

/** Node's error has no field that names the option. */
function unknownOption(args: string[]): string | undefined {
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  return tokens.filter((token) => token.kind === "option").find(({ name }) => !Object.hasOwn(OPTIONS, name))?.rawName;
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UsageError(
      code === "ERR_PARSE_ARGS_UNKNOWN_OPTION" ? `Unknown option '${unknownOption(args)}'.` : message,
    );
  }
}

export interface Call {
  command: Command;
  paths: string[];
  flags: ReturnType<typeof parse>["values"];
  /** In the order in which they were given. */
  repairs: [RepairFlag, string][];
  settings: Settings;
  options: ReadOptions;
  ofFiles: OptionOfFile[];
}

export function wholeNumber(flag: string, text: string | undefined, least: number, most: number): number | undefined {
  if (text === undefined) return;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`--${flag} must be a whole number from ${least} to ${most}, not “${text}”.`);
}

function priors(flag: string, text: string | undefined): number[] | undefined {
  const values = text
    ?.trim()
    .split(/[\s,]+/)
    .map(Number);
  if (!values || (values.every(isPositive) && (flag === "alpha" || values.length === 1))) return values;
  throw new UsageError(`--${flag} takes numbers above 0, with a point for decimals, not “${text}”.`);
}

function workRule(text: string | undefined): WorkRule | undefined {
  if (text === undefined || isWorkRule(text)) return text;
  throw new UsageError(`--works must be names, folders, column:NAME or none, not “${text}”.`);
}

function columnTypes(entries: string[] = []): Settings["columnTypes"] {
  const wrong = entries.find((entry) => !columnTypesIn([entry]));
  if (wrong === undefined) return columnTypesIn(entries);
  throw new UsageError(`--type takes TYPE:COLUMN, such as date-day-first:written, and not “${wrong}”.`);
}

export function chosenFormat<Name extends string>({ flags }: Call, formats: Record<Name, unknown>): Name {
  const names = Object.keys(formats) as Name[];
  const name = names.find((each) => each === (flags.format ?? "table"));
  if (!name) throw new UsageError(`--format must be one of ${names.join(", ")}, not “${flags.format}”.`);
  return name;
}

export function parseArguments(args: string[]): Call {
  const { values: flags, positionals, tokens } = parse(args);
  const named = (["metrics", "files", "groups", "export", "compare", "study", "train"] as const).find(
    (name) => name === positionals[0],
  );
  const command = named ?? "serve";
  const paths = positionals.slice(named ? 1 : 0);
  if (!flags.help && !flags.version) {
    const stray = Object.values(OWN_FLAGS)
      .flat()
      .find((flag) => flag in flags && !OWN_FLAGS[command].includes(flag));
    if (stray) throw new UsageError(`--${stray} does not go with ${named ?? "serving the page"}.`);
    if (named && paths.length === 0) throw new UsageError(`${named} needs a file to read.`);
  }
  const { options, ofFiles } = splitOptions(
    (key) => flags[FILE_OPTIONS[key].flag] ?? [],
    (message) => new UsageError(message),
  );
  return {
    command,
    paths,
    ofFiles,
    flags,
    repairs: tokens
      .filter((token) => token.kind === "option")
      .flatMap(({ name, value }) =>
        REPAIRING.filter((flag) => flag === name).map((flag): [RepairFlag, string] => [flag, value!]),
      ),
    settings: {
      topWords: wholeNumber("top-words", flags["top-words"], 1, LIMITS.topWords.most),
      alpha: priors("alpha", flags.alpha),
      beta: priors("beta", flags.beta)?.[0],
      estimate: flags.estimate,
      works: workRule(flags.works),
      joinBy: flags.join,
      columnTypes: columnTypes(flags.type),
    },
    options: {
      ...options,
      topicColumns: flags["topic-columns"]?.split(",").map((column) => column.trim()),
      normalise: flags.normalise,
    },
  };
}
