// Where a student is in the game and in the tour. It is kept with the run, so that either can be taken up again.
import { setRun } from "../core/study/changes.ts";
import type { SettableOfRun } from "../core/study/fields.ts";
import type { Run } from "../core/study/study.ts";
import type { Changes } from "../session/route.ts";
import { note, placedRun } from "./study.ts";

/** Sets any fields of the open run, with no step to undo. */
export const remember = (fields: SettableOfRun): void => note(setRun(placedRun(), fields));

export const routeToGame = ({ game = { set: "1" } }: Run): Changes => ({ view: "game", ...game });

/** Where a menu or a tab leads: the game is the one in hand. */
export const routeToView = (view: string, run: Run): Changes => (view === "game" ? routeToGame(run) : { view });
