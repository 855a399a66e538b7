// A student's answers in each game. The first answer to a question counts, since it shows the intruder.
import type { Run } from "./study.ts";

/** The keys of a route. Links with no `set` are older, and keep the questions that their `seed` gave. */
export type Game = Partial<Record<"set" | "seed" | "picks" | "round", string>>;

const numberIn = (text = ""): number | undefined => (/^\d{1,9}$/.test(text) ? Number(text) : undefined);

/** Such as "set 1". It is stored, and stands in students' codes. */
export const gameName = ({ set, seed }: Game): string =>
  numberIn(set) === undefined ? `seed ${numberIn(seed) ?? 1}` : `set ${numberIn(set)}`;

export function gameNamed(name: string): { set: number } | { seed: number } {
  const [key, number] = name.split(" ");
  return key === "set" ? { set: Number(number) } : { seed: Number(number) };
}

export const gameTitle = (name: string): string => (name.startsWith("set ") ? name : `the link with ${name}`);

export const picksIn = ({ picks = "" }: Game): number[] => Array.from(/^[0-5]*/.exec(picks)![0], Number);

/** Earlier releases kept only the game that was last played. */
export const keptGames = ({ game, games }: Run): Record<string, string> =>
  games ?? (game?.picks ? { [gameName(game)]: picksIn(game).join("") } : {});

export const keptPicks = (run: Run, game: Game): string => keptGames(run)[gameName(game)] ?? "";

/** The games after an answer to the question at `index`. */
export function withAnswer(run: Run, game: Game, index: number, pick: number): Record<string, string> {
  const kept = keptPicks(run, game);
  return { ...keptGames(run), ...(index === kept.length && { [gameName(game)]: `${kept}${pick}` }) };
}
