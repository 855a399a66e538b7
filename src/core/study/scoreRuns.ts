// Works out what the scoring of some runs still lacks. Whatever was found before is used again.
import { pairs } from "d3";
import { alikeRuns } from "../measures/families.ts";
import { runsAcrossSizes } from "../measures/stability.ts";
import { areAlike } from "../measures/traits.ts";
import {
  noFindings,
  pairKey,
  type Findings,
  type Member,
  type RunResults,
  type ScoredRuns,
} from "../model/scoredRuns.ts";

type Awaitable<Value> = Value | Promise<Value>;
type Kind = "pairs" | "flows";

interface ScoringWork {
  /** Reads a run and keeps it for the comparisons, or says why it cannot. */
  hold(run: Member): Awaitable<RunResults | string>;
  /** Many of these are asked for at once. */
  pairs(a: string, b: string): Awaitable<Findings["pairs"][string]>;
  flows(smaller: string, larger: string): Awaitable<Findings["flows"][string]>;
  show(label: string, share: number): void;
}

const everyPair = (runs: Member[]): [Member, Member][] =>
  runs.flatMap((run, index) => runs.slice(index + 1).map((other): [Member, Member] => [run, other]));

/** `known` gains each finding as it is made, so that none is lost if the work is stopped. */
export async function scoreRuns(runs: Member[], known: Findings, work: ScoringWork): Promise<ScoredRuns> {
  const scoredRuns: ScoredRuns = { ...noFindings(), members: [], failures: [] };
  const tried = new Set<Member>();
  const held = new Set<Member>();
  const begun = new Map<string, Promise<void>>();

  function begin(kind: Kind, a: Member, b: Member): void {
    const key = pairKey(a, b);
    if (key in known[kind] || begun.has(key) || !held.has(a) || !held.has(b)) return;
    const done = Promise.resolve(work[kind](a.key, b.key)).then((finding) => void (known[kind][key] = finding));
    // A failure is met where the result is awaited.
    done.catch(() => {});
    begun.set(key, done);
  }

  /** Each run is read at most once. */
  async function holdAll(wanted: Member[]): Promise<void> {
    const lacking = [...new Set(wanted)].filter((run) => !tried.has(run));
    for (const [done, run] of lacking.entries()) {
      work.show("Scoring the runs", done / lacking.length);
      tried.add(run);
      const results = await work.hold(run);
      if (typeof results === "string") {
        scoredRuns.failures.push(`${run.name}: ${results}`);
        continue;
      }
      known.runs[run.key] = results;
      held.add(run);
      // Runs that are alike will be paired, so they are compared while the rest are scored.
      for (const other of held)
        if (other !== run && areAlike(results, known.runs[other.key])) begin("pairs", run, other);
    }
  }

  async function compareAll(kind: Kind, wanted: [Member, Member][]): Promise<void> {
    await holdAll(wanted.filter((pair) => !(pairKey(...pair) in known[kind])).flat());
    for (const pair of wanted) begin(kind, ...pair);
    const waiting = [...begun].filter(([key]) => !(key in known[kind]));
    for (const [done, [, comparison]] of waiting.entries()) {
      work.show("Comparing the runs", done / waiting.length);
      await comparison;
    }
    for (const key of wanted.map((pair) => pairKey(...pair)))
      if (key in known[kind]) scoredRuns[kind][key] = known[kind][key];
    begun.clear();
  }

  await holdAll(runs.filter(({ key }) => !(key in known.runs)));
  scoredRuns.members = runs.filter(({ key }) => key in known.runs);
  for (const { key } of scoredRuns.members) scoredRuns.runs[key] = known.runs[key];
  await compareAll("pairs", alikeRuns(scoredRuns).flatMap(everyPair));
  await compareAll("flows", pairs(runsAcrossSizes(scoredRuns)));
  return scoredRuns;
}
