// What `topicscope study` prints. Keys and columns may be added at the end, but never renamed or removed.
import { mean } from "d3";
import { tableOfRuns } from "../answers/tableOfRuns.ts";
import type { RunRow } from "../answers/types.ts";
import { withReturns } from "../measures/noting.ts";
import { returnsOf } from "../measures/stability.ts";
import type { ScoredRuns } from "../model/scoredRuns.ts";
import { toCsv } from "../text/csv.ts";
import { plainFixed } from "../text/numbers.ts";
import { toJson } from "./formats.ts";
import { textTable } from "./textTable.ts";

const NUMBERS = [
  ["size", "topics", 0],
  ["alpha_sum", "alphaSum", 3],
  ["beta", "beta", 4],
  ["log_likelihood", "logLikelihood", 5],
  ["npmi", "npmi", 3],
  ["exclusivity", "exclusivity", 3],
  ["coherence", "coherence", 1],
  ["stability", "stability", 3],
  ["mixed", "mixed", 0],
  ["background", "background", 0],
] as const satisfies [key: string, field: keyof RunRow, decimals: number][];

type Numbers = Record<(typeof NUMBERS)[number][0], number | null>;

export function studyReport(scoredRuns: ScoredRuns, skipped: string[]) {
  const { rows, families, warnings } = tableOfRuns(scoredRuns);
  const runs = rows.map((row, index) => {
    const member = scoredRuns.members[index];
    const returns = returnsOf(scoredRuns, member);
    return {
      name: row.name,
      ...(Object.fromEntries(NUMBERS.map(([key, field]) => [key, row[field] ?? null])) as Numbers),
      typical: row.isTypical,
      comparable: !row.isApart,
      topics: scoredRuns.runs[member.key].topics.map(({ id, words, notes }, topic) => ({
        id,
        stability: mean(returns?.[topic].likenesses ?? []) ?? null,
        comes_back: returns?.[topic].returns ?? null,
        other_runs: returns?.[topic].likenesses.length ?? 0,
        notes: returns ? withReturns(notes, returns[topic]) : notes,
        words,
      })),
      family: row.family!,
    };
  });
  return { runs, warnings, skipped, families };
}

type Report = ReturnType<typeof studyReport>;

const KEYS = NUMBERS.map(([key]) => key);

export const STUDY_FORMATS = {
  table: ({ runs }: Report): string =>
    textTable(
      [
        [...KEYS, "name", "typical", "family"],
        ...runs.map((run) => [
          ...NUMBERS.map(([key, , decimals]) => plainFixed(run[key], decimals) ?? "-"),
          run.name,
          run.typical ? "typical" : "",
          run.family,
        ]),
      ],
      KEYS.length,
    ),
  csv: ({ runs }: Report): string =>
    toCsv([
      ["name", ...KEYS, "typical", "comparable", "family"],
      ...runs.map((run) => [
        run.name,
        ...KEYS.map((key) => run[key]),
        String(run.typical),
        String(run.comparable),
        run.family,
      ]),
    ]),
  json: toJson,
};
