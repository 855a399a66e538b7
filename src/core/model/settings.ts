// One record for each setting: what the user may choose about a model without reading its files again. Its type, its key
// in a link, what a flag may be given and what is stored all follow from it. docs/reference/links.md lists the keys.
import { wholeIn } from "../text/counts.ts";
import { isColumnType, type ColumnType } from "./columnTypes.ts";
import { arePositive, isBoolean, isCount, isPositive, isText, isTexts, type ValuesBy } from "./guards.ts";
import { LIMITS } from "./limits.ts";

export interface Setting<Value = unknown> {
  key: string;
  /** Its help is in `cli/readingFlags.ts`, since the start page loads these records. */
  flag?: string;
  /** It gives the type, and must go on passing whatever has been stored. */
  isValue(value: unknown): value is Value;
  /** From the texts under its key or flag, of which there is at least one. It counts only if it passes `isValue`. */
  read(texts: string[]): unknown;
  /** For a link, where `String` would not do. */
  write?(value: Value): string[];
}

export type WorkRule = "none" | "names" | "folders" | `column:${string}`;
export type Thresholds = [count: number, high: number, low: number];

export const DEFAULT_THRESHOLDS: Thresholds = [0.3, 0.5, 0.02];
export const DEFAULT_TOP_WORDS = 20;
export const DEFAULT_ALPHA_SUM = 5;
export const DEFAULT_BETA = 0.01;
export const ROW_ORDER = "(row order)";

export const isWorkRule = (text: unknown): text is WorkRule =>
  isText(text) && /^(none|names|folders|column:.+)$/s.test(text);

const numbersIn = ([list]: string[]): number[] =>
  list
    .trim()
    .split(/[\s,]+/)
    .map(Number);

type ColumnTypes = Record<string, ColumnType>;

/** Each is written TYPE:COLUMN. */
function columnTypesIn(entries: string[]): ColumnTypes | undefined {
  const typed = entries.flatMap((entry) => {
    const [, type = "", column = ""] = /^(.*?):(.*)$/s.exec(entry) ?? [];
    return isColumnType(type) ? [[column, type] as const] : [];
  });
  return typed.length > 0 ? Object.fromEntries(typed) : undefined;
}

const SWITCH = { isValue: isBoolean, read: () => true, write: (isOn: boolean) => (isOn ? ["1"] : []) };

export const SETTINGS = {
  topWords: {
    key: "words",
    flag: "top-words",
    isValue: (count): count is number => isCount(count) && count >= 1 && count <= LIMITS.topWords.most,
    read: ([count]) => Math.min(wholeIn(count) ?? 0, LIMITS.topWords.most),
  },
  /** The sum of the alphas, or one for each topic. Used only when the files hold none. */
  alpha: { key: "alpha", flag: "alpha", isValue: arePositive, read: numbersIn },
  beta: { key: "beta", flag: "beta", isValue: isPositive, read: ([beta]) => Number(beta) },
  /** For allocation_count, then the top and the bottom of allocation_ratio. */
  thresholds: {
    key: "thresholds",
    isValue: (shares): shares is Thresholds => arePositive(shares) && shares.length === 3,
    read: numbersIn,
  },
  /** Each is FILE:COLUMN, for the column of that metadata file that holds document names, or FILE:`ROW_ORDER`. */
  joinBy: { key: "join", flag: "join", isValue: isTexts, read: (joins) => joins, write: (joins: string[]) => joins },
  /** How passages are gathered into works, in place of the corpus's own rule. */
  works: { key: "works", flag: "works", isValue: isWorkRule, read: (rules) => rules.find(isWorkRule) },
  /** Hides the notes on topics, so that they do not lead a second coder. */
  isBlind: { key: "blind", ...SWITCH },
  /** Draws a topic for every word of the texts, where there is no state. */
  estimate: { key: "estimate", flag: "estimate", ...SWITCH },
  columnTypes: {
    key: "types",
    flag: "type",
    isValue: (types): types is ColumnTypes =>
      typeof types === "object" &&
      types !== null &&
      Object.values(types).every((type) => isText(type) && isColumnType(type)),
    read: columnTypesIn,
    write: (types: ColumnTypes) => Object.entries(types).map(([column, type]) => `${type}:${column}`),
  },
} as const satisfies Record<string, Setting>;

export type Settings = ValuesBy<typeof SETTINGS>;

const RECORDS = Object.entries<Setting>(SETTINGS);
export const SETTING_KEYS = RECORDS.map(([, { key }]) => key);

/** What gives no value is left out. */
export function settingsFrom(textsOf: (setting: Setting) => string[]): Settings {
  const values = RECORDS.map(([name, setting]): [string, unknown] => {
    const texts = textsOf(setting);
    const value = texts.length > 0 ? setting.read(texts) : undefined;
    return [name, setting.isValue(value) ? value : undefined];
  });
  return Object.fromEntries(values);
}

export const settingsIn = (params: URLSearchParams): Settings => settingsFrom(({ key }) => params.getAll(key));

/** The texts under each key of a link. A setting that is absent has none. */
export function settingKeys(settings: Settings): Record<string, string[]> {
  const textsOf = (setting: Setting, value: unknown): string[] => setting.write?.(value) ?? [String(value)];
  const values: Record<string, unknown> = settings;
  return Object.fromEntries(
    RECORDS.map(([name, setting]) => [setting.key, values[name] === undefined ? [] : textsOf(setting, values[name])]),
  );
}

/** What the user sets now goes before what a project was saved with. */
export const settingsOver = (saved: Settings | undefined, chosen: Settings): Settings => ({
  ...saved,
  ...Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined)),
});
