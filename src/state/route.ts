import type { MouseEvent, SyntheticEvent } from "react";
import { wholeIn } from "../core/text/counts.ts";
import {
  BULKY_KEYS,
  changedEntries,
  changedParams,
  fragmentOf,
  viewIn,
  type Changes,
  type HistoryStep,
} from "../session/route.ts";
import { dispatch, useSession } from "./session.ts";

export const currentParams = (): URLSearchParams => useSession.getState().params;

export const useParams = (): URLSearchParams => useSession(({ params }) => params);

export const useParam = (key: string): string | undefined => useSession(({ params }) => params.get(key) ?? undefined);

export const useView = (): string => useSession(({ params }) => viewIn(params));

export const useWhole = (key: string): number | undefined => wholeIn(useParam(key));

/** One of the options, or else the first. */
export function useChoice<Option extends string>(key: string, options: readonly Option[]): Option {
  const value = useParam(key);
  return options.find((option) => option === value) ?? options[0];
}

/** `replace` is for steps that Back should skip, such as each letter of a search. */
export const go = (changes: Changes, how: HistoryStep = "push"): void => dispatch({ type: "go", changes, how });

/** A page has hundreds of links, so each gets a shared link's bulky data only when it is about to be used. */
export function linkTo(changes: Changes) {
  return {
    href: fragmentOf(changedEntries(currentParams(), changes).filter(([key]) => !BULKY_KEYS.includes(key))),
    onPointerDown: ({ currentTarget }: SyntheticEvent) =>
      currentTarget.setAttribute("href", fragmentOf(changedParams(currentParams(), changes))),
    onClick(event: MouseEvent) {
      if (event.metaKey || event.ctrlKey || event.shiftKey) return;
      event.preventDefault();
      go(changes);
    },
  };
}

/** The values of a key that may be repeated, or nothing if it is absent. */
export function useAll(key: string): string[] | undefined {
  const values = useParams().getAll(key);
  return values.length > 0 ? values : undefined;
}
