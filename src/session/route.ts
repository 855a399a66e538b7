// The view's whole state stands in the URL's fragment. docs/reference/links.md lists the keys, which links depend on.
import { memo } from "../core/model/memo.ts";
import { SETTING_KEYS, settingKeys } from "../core/model/settings.ts";
import type { Run } from "../core/study/study.ts";

// The query makes it a module of its own, so that the start page gets the keys of the options without their records.
const [OPTION_KEYS] = Object.values(
  import.meta.glob<string[]>("../core/model/readOptions.ts", { eager: true, import: "OPTION_KEYS", query: "?keys" }),
);

export const SOURCE_KEYS = ["example", "src", "list", "model", "data", ...OPTION_KEYS, "skip"];
const TABLE_KEYS = ["sort", "q", "columns", "note", "ids", "hide"];
/** These go along from one view to the next. */
export const LASTING_KEYS = [
  ...SOURCE_KEYS,
  ...SETTING_KEYS,
  ...TABLE_KEYS,
  "labels",
  "run",
  "with",
  "runs",
  "topic",
  "present",
  "themes",
  "where",
  "step",
];
/** Last in a link, so that a cut always falls where a checksum shows it. */
export const BULKY_KEYS = ["labels", "data"];

/** The source of an exported page's own study, and the `with` of the example's second run. */
export const EMBEDDED = "embedded";
export const SECOND_RUN = "example";

/** `undefined` removes a key. Naming a `view` starts it afresh. */
export type Changes = Record<string, string | number | string[] | undefined>;
export type HistoryStep = "push" | "replace";
type Entry = [key: string, value: string];

export const without = (keys: string[]): Changes => Object.fromEntries(keys.map((key) => [key, undefined]));
export const FRESH_ROUTE = without(["view", ...LASTING_KEYS]);

const entriesOf = memo((params: URLSearchParams): Entry[] => [...params]);

export function changedEntries(params: URLSearchParams, changes: Changes): Entry[] {
  // The manual stays open until its reader closes it, also when a run that has been trained opens behind it.
  const goesAlong = (key: string): boolean => !("view" in changes) || key === "manual" || LASTING_KEYS.includes(key);
  const entries = entriesOf(params).filter(([key]) => !(key in changes) && goesAlong(key));
  for (const key in changes) {
    for (const each of [changes[key] ?? []].flat()) entries.push([key, String(each)]);
  }
  return entries;
}

export const changedParams = (params: URLSearchParams, changes: Changes): URLSearchParams =>
  new URLSearchParams(
    changedEntries(params, changes).sort(([a], [b]) => BULKY_KEYS.indexOf(a) - BULKY_KEYS.indexOf(b)),
  );

/** Commas, colons and slashes need no escape in a fragment, and read better without. */
const escaped = (text: string): string =>
  /^[\w.,-]*$/.test(text)
    ? text
    : new URLSearchParams([["", text]])
        .toString()
        .slice(1)
        .replace(/%2C|%3A|%2F/g, decodeURIComponent);

export const fragmentOf = (entries: Iterable<Entry>): string =>
  `#${Array.from(entries, ([key, value]) => `${escaped(key)}=${escaped(value)}`).join("&")}`;

/** The part of a route that names its run, as one text. It is blank if there is none. */
export const sourceIn = memo((params: URLSearchParams): string =>
  new URLSearchParams(entriesOf(params).filter(([key]) => SOURCE_KEYS.includes(key))).toString(),
);

export function sourceChanges(source: string): Changes {
  const params = new URLSearchParams(source);
  return Object.fromEntries(SOURCE_KEYS.map((key) => [key, params.getAll(key)]));
}

export const hasSettings = (params: URLSearchParams): boolean => SETTING_KEYS.some((key) => params.has(key));

/** Names a stored run, and leaves behind all that belongs to another. */
export const routeToRun = (run: Run): Changes => ({
  ...without([...SOURCE_KEYS, "run", "labels", "topic", "ids"]),
  ...settingKeys(run.settings),
  model: run.id,
});

export const viewIn = (params: URLSearchParams): string => params.get("view") ?? "topics";

/** Whether the view shows a study's runs together. The start page asks this, and has no room for the screens' records. */
export const isStudyView = (params: URLSearchParams): boolean => ["runs", "sizes"].includes(viewIn(params));
