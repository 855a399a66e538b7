import { UnusableFile } from "../../model/errors.ts";
import { LAYOUTS, type LayoutName } from "../../model/layouts.ts";
import type { OptionReadings, ReadOptions } from "../../model/readOptions.ts";
import { chosenReading, type Reading } from "../../model/readings.ts";
import { listed } from "../../text/counts.ts";
import type { Layout, TableStart } from "./table.ts";

/** How well a table's cells fit a layout. One step makes a clear winner. */
export const FIT = {
  none: 0,
  /** Read only when the user names the layout. */
  possible: 1,
  likely: 2,
  good: 3,
  certain: 4,
} as const;

export interface Candidate<Result> {
  name: LayoutName;
  fit: number;
  read(): Result;
}

/** Says how well the first rows fit one layout, or several that are alike. */
export type Recogniser = (
  start: TableStart,
  options: ReadOptions,
) => Candidate<Layout> | Candidate<Layout>[] | undefined;

const PREVIEW_ROWS = 5;
const PREVIEW_COLUMNS = 8;

/** Asks which layout a table has. Until that is known it may be no part of a model, so it stops no other file. */
export function layoutQuestion({ header, rows }: TableStart, candidates: LayoutName[], reason: string): UnusableFile {
  const top = rows.slice(0, PREVIEW_ROWS).map(({ cells }) => cells);
  const preview = (header ? [header, ...top] : top).map((cells) =>
    cells.slice(0, PREVIEW_COLUMNS).map((cell) => cell.slice(0, 20).replace(/\p{Cc}/gu, " ")),
  );
  const flags = candidates.map((name) => `--layout ${name} for ${LAYOUTS[name]}`);
  const lines = preview.map((cells) => `\n  ${cells.join(" | ")}`).join("");
  const advice = `Say what it holds (on the command line, ${listed(flags, "or")}). It begins:${lines}`;
  return new UnusableFile(reason, { remedy: { kind: "layout", rows: preview, candidates, advice } });
}

function readingOf(taken: Candidate<unknown>, possible: Candidate<unknown>[], isChosen: boolean): Reading<LayoutName> {
  const alternatives = [...new Set(possible.map(({ name }) => name))].filter((name) => name !== taken.name);
  if (isChosen) return chosenReading(taken.name, alternatives);
  return taken.fit > FIT.likely || alternatives.length === 0
    ? { choice: taken.name, footing: "proved", evidence: "Its cells show it.", alternatives }
    : { choice: taken.name, footing: "likely", evidence: "Its cells fit that best, but not that alone.", alternatives };
}

/** Reads a table in the layout that the user named, if it can have that one, or else in the one that fits best. */
export function readBest<Result extends OptionReadings>(
  candidates: Candidate<Result>[],
  start: TableStart,
  { layout }: ReadOptions,
): Result | undefined {
  // A flag holds for all the files, so it must leave alone those that it cannot be about.
  const possible = candidates.filter(({ fit }) => fit >= FIT.possible);
  const named = possible.find(({ name }) => name === layout);
  const read = (taken: Candidate<Result>): Result =>
    Object.assign(taken.read(), { layout: readingOf(taken, possible, taken === named) });
  if (named) return read(named);
  const bestFit = Math.max(FIT.likely, ...candidates.map(({ fit }) => fit));
  const best = candidates.filter(({ fit }) => fit === bestFit);
  if (best.length <= 1) return best[0] && read(best[0]);
  const names = best.map(({ name }) => name);
  throw layoutQuestion(start, names, "The cells of this table fit more than one layout.");
}
