import { parseArgs } from "node:util";
import { isLayoutName, unknownLayout } from "../core/model/layouts.ts";
import { LIMITS } from "../core/model/limits.ts";
import { isPositive, isWorkRule, type ReadOptions, type Settings, type WorkRule } from "../core/model/settings.ts";
import { splitEncodings, type FileEncoding } from "../core/read/encodings.ts";

export class UsageError extends Error {}

const OPTIONS = {
  "top-words": { type: "string" },
  encoding: { type: "string", multiple: true },
  "topic-columns": { type: "string" },
  layout: { type: "string" },
  normalise: { type: "boolean" },
  alpha: { type: "string" },
  beta: { type: "string" },
  estimate: { type: "boolean" },
  port: { type: "string" },
  "no-open": { type: "boolean" },
  format: { type: "string" },
  output: { type: "string", short: "o" },
  documents: { type: "boolean" },
  topics: { type: "string" },
  seed: { type: "string" },
  iterations: { type: "string" },
  stoplist: { type: "string" },
  from: { type: "string" },
  "text-column": { type: "string" },
  "passage-words": { type: "string" },
  language: { type: "string" },
  "least-length": { type: "string" },
  "least-count": { type: "string" },
  themes: { type: "boolean" },
  works: { type: "string" },
  column: { type: "string" },
  between: { type: "string", multiple: true },
  where: { type: "string", multiple: true },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

export const PREPARING = ["text-column", "passage-words", "language", "least-length", "least-count"];

const OWN_FLAGS = {
  serve: ["port", "no-open"],
  metrics: ["format", "themes"],
  groups: ["format", "themes", "column", "between", "where"],
  export: ["output", "documents"],
  compare: ["format"],
  study: ["format"],
  train: ["output", "topics", "seed", "iterations", "stoplist", "from", ...PREPARING],
};
type Command = keyof typeof OWN_FLAGS;

/** Node's error has no field that names the option. */
function unknownOption(args: string[]): string | undefined {
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  return tokens.filter((token) => token.kind === "option").find(({ name }) => !Object.hasOwn(OPTIONS, name))?.rawName;
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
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
  settings: Settings;
  options: ReadOptions;
  encodings: FileEncoding[];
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

function knownEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new UsageError(`“${name}” is not a known encoding. Try windows-1252, utf-16le or shift_jis.`);
  }
}

export function chosenFormat<Name extends string>({ flags }: Call, formats: Record<Name, unknown>): Name {
  const names = Object.keys(formats) as Name[];
  const name = names.find((each) => each === (flags.format ?? "table"));
  if (!name) throw new UsageError(`--format must be one of ${names.join(", ")}, not “${flags.format}”.`);
  return name;
}

export function parseArguments(args: string[]): Call {
  const { values: flags, positionals } = parse(args);
  const named = (["metrics", "groups", "export", "compare", "study", "train"] as const).find(
    (name) => name === positionals[0],
  );
  const command = named ?? "serve";
  const paths = positionals.slice(named ? 1 : 0);
  if (!flags.help && !flags.version) {
    const stray = Object.values(OWN_FLAGS)
      .flat()
      .find((flag) => flag in flags && !OWN_FLAGS[command].includes(flag));
    if (stray) throw new UsageError(`--${stray} does not go with ${named ?? "serving the page"}.`);
    if (flags.layout !== undefined && !isLayoutName(flags.layout)) throw new UsageError(unknownLayout(flags.layout));
    if (named && paths.length === 0) throw new UsageError(`${named} needs a file to read.`);
  }
  const { encoding, encodings } = splitEncodings(flags.encoding ?? [], knownEncoding);
  return {
    command,
    paths,
    encodings,
    flags,
    settings: {
      topWords: wholeNumber("top-words", flags["top-words"], 1, LIMITS.topWords.most),
      alpha: priors("alpha", flags.alpha),
      beta: priors("beta", flags.beta)?.[0],
      estimate: flags.estimate,
      works: workRule(flags.works),
    },
    options: {
      encoding,
      topicColumns: flags["topic-columns"]?.split(",").map((column) => column.trim()),
      layout: flags.layout,
      normalise: flags.normalise,
    },
  };
}
