// The open study and run, for views. These are drawn only while a run is open.
import { useContext } from "react";
import { useShallow } from "zustand/react/shallow";
import type { Summary } from "../core/answers/summary.ts";
import { carriedThemes } from "../core/study/carryThemes.ts";
import { setStudy, type Change } from "../core/study/changes.ts";
import type { PlacedRun, Run } from "../core/study/study.ts";
import { FRESH_ROUTE, routeToRun } from "../session/route.ts";
import { comparedRun, routedOther, shownRun } from "../session/select.ts";
import { scoredRunsOf } from "../session/scoring.ts";
import type { OpenRun } from "../session/types.ts";
import { go } from "./route.ts";
import { dispatch, useSession } from "./session.ts";
import { ByTheme } from "./themes.ts";

export const useOpenRun = (): OpenRun => useSession(({ opened, shown }) => opened.get(shown!.run)!);

export function useSummary(): Summary {
  const ofTopics = useSession(({ opened, shown }) => opened.get(shown!.run)!.summary!);
  return useContext(ByTheme)?.summary ?? ofTopics;
}

export const usePlacedRun = (): PlacedRun => useSession(useShallow((session) => shownRun(session)!));

export const useComparedRun = (): PlacedRun | undefined => useSession(useShallow(comparedRun));

export const placedRun = (): PlacedRun => shownRun(useSession.getState())!;

/** An edit that can be undone. With a notice, the user is told of it. */
export const edit = (changes: Change[], notice?: string): void => dispatch({ type: "edited", changes, notice });

/** A change that is no edit, and so is not undone. */
export const note = (...changes: Change[]): void => dispatch({ type: "changed", changes });

/** Shows a stored run's topics. */
export function openRun({ study, run }: PlacedRun): void {
  note(setStudy(study, { opened: Date.now() }));
  go({ ...FRESH_ROUTE, ...routeToRun(run) });
}

/**
 * Changes the run and keeps the view, so a view by theme takes its themes along.
 * A run that was being compared with it changes places with the open one.
 */
export function switchRun(run: Run): void {
  const session = useSession.getState();
  const open = placedRun();
  const scoredRuns = session.params.has("themes") ? scoredRunsOf(session, open) : undefined;
  const carried = scoredRuns && carriedThemes(scoredRuns, open.run, { study: open.study, run });
  const swaps = routedOther(session)?.run.id === run.id;
  go({ ...routeToRun(run), ...(swaps && { with: session.shown!.run }) });
  if (carried?.change) edit([carried.change], carried.notice);
  else if (carried) dispatch({ type: "notified", notice: { tone: "plain", text: carried.notice } });
}
