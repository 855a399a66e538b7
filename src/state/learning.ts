// Where a student is in the game and in the tour. It is kept with the run, so that either can be taken up again.
import type { Run } from "../core/study/types.ts";
import type { Changes } from "../session/route.ts";
import { dispatch } from "./session.ts";
import { placedRun } from "./study.ts";

export function remember(fields: Pick<Run, "game" | "games" | "step">): void {
  const { study, run } = placedRun();
  dispatch({ type: "changed", changes: [{ type: "set-run", study: study.id, run: run.id, fields }] });
}

export const routeToGame = ({ game = { set: "1" } }: Run): Changes => ({ view: "game", ...game });

/** Where a menu or a tab leads: the game is the one in hand. */
export const routeToView = (view: string, run: Run): Changes => (view === "game" ? routeToGame(run) : { view });
