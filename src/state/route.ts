import type { MouseEvent, SyntheticEvent } from "react";
import { create } from "zustand";
import { memo } from "../core/model/memo.ts";

// The view's whole state stands in the URL's fragment. docs/sharing.md lists the keys, which links depend on.

export const SOURCE_KEYS = ["example", "src", "list", "model", "data", "encoding", "topicColumns"];
export const SETTING_KEYS = ["words", "alpha", "beta", "thresholds", "join", "types"];
const TABLE_KEYS = ["sort", "q", "columns", "note", "ids", "hide"];
/** These go along from one view to the next. */
const LASTING_KEYS = [...SOURCE_KEYS, ...SETTING_KEYS, ...TABLE_KEYS, "labels", "with", "topic", "present"];
/** Last in a link, so that a cut always falls where a checksum shows it. */
const BULKY_KEYS = ["labels", "data"];

/** `undefined` removes a key. Naming a `view` starts it afresh. */
export type Changes = Record<string, string | number | string[] | undefined>;

const fromLocation = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export const useRoute = create<{ params: URLSearchParams }>(() => ({ params: fromLocation() }));
export const currentParams = (): URLSearchParams => useRoute.getState().params;
addEventListener("popstate", () => useRoute.setState({ params: fromLocation() }));

export const useParam = (key: string): string | undefined => useRoute(({ params }) => params.get(key) ?? undefined);

export const wholeIn = (text: string | null | undefined): number | undefined =>
  /^\d{1,9}$/.test(text ?? "") ? Number(text) : undefined;
export const useWhole = (key: string): number | undefined => wholeIn(useParam(key));

/** One of the options, or else the first. */
export function useChoice<Option extends string>(key: string, options: readonly Option[]): Option {
  const value = useParam(key);
  return options.find((option) => option === value) ?? options[0];
}

export const without = (keys: string[]): Changes => Object.fromEntries(keys.map((key) => [key, undefined]));

export const FRESH_ROUTE = without(["view", ...LASTING_KEYS]);

type Entry = [key: string, value: string];

const entriesOf = memo((params: URLSearchParams): Entry[] => [...params]);

function changedEntries(changes: Changes): Entry[] {
  const entries = entriesOf(currentParams()).filter(
    ([key]) => !(key in changes) && (!("view" in changes) || LASTING_KEYS.includes(key)),
  );
  for (const key in changes) {
    const value = changes[key] ?? [];
    for (const each of Array.isArray(value) ? value : [value]) entries.push([key, String(each)]);
  }
  return entries;
}

export const changed = (changes: Changes): URLSearchParams =>
  new URLSearchParams(changedEntries(changes).sort(([a], [b]) => BULKY_KEYS.indexOf(a) - BULKY_KEYS.indexOf(b)));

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

/** `replace` is for steps that Back should skip, such as each letter of a search. */
export function go(changes: Changes, how: "push" | "replace" = "push"): void {
  const params = changed(changes);
  const fragment = fragmentOf(params);
  if (fragment === fragmentOf(currentParams())) return;
  history[how === "push" ? "pushState" : "replaceState"](null, "", fragment);
  useRoute.setState({ params });
  if ("view" in changes && how === "push") scrollTo(0, 0);
}

/** A page has hundreds of links, so each gets a shared link's bulky data only when it is about to be used. */
export function linkTo(changes: Changes) {
  return {
    href: fragmentOf(changedEntries(changes).filter(([key]) => !BULKY_KEYS.includes(key))),
    onPointerDown: ({ currentTarget }: SyntheticEvent) =>
      currentTarget.setAttribute("href", fragmentOf(changed(changes))),
    onClick(event: MouseEvent) {
      if (event.metaKey || event.ctrlKey || event.shiftKey) return;
      event.preventDefault();
      go(changes);
    },
  };
}
