// A family is the runs that have the same tokens and settings, each with a seed of its own.
import { greatest, groups, max, pairs, range, sort } from "d3";
import { memo } from "../model/memo.ts";
import { pairKey, type Member, type RunResults, type ScoredRuns } from "../model/scoredRuns.ts";
import { areAlike, haveOtherTokens, TRAITS } from "./traits.ts";

export interface Family {
  members: Member[];
  /** Where its runs are further saves of chains: for each, the save that fits best, which is in another family. */
  repeats?: Member[];
}

/** The runs that nothing recorded sets apart. The order in which they came makes no difference. */
export function alikeRuns({ members, runs }: ScoredRuns): Member[][] {
  const valuesOf = ({ key }: Member) => TRAITS.map((trait) => trait.of(runs[key]));
  const known = (run: Member): number => valuesOf(run).filter((value) => value !== undefined).length;
  const bestKnownFirst = sort(
    groups(members, (run) => JSON.stringify(valuesOf(run))),
    ([, [first]]) => -known(first),
    ([, own]) => -max(own, ({ key }) => runs[key].facts.training?.iterations ?? 0)!,
    ([values]) => values,
  );
  const found: Member[][] = [];
  for (const [, own] of bestKnownFirst) {
    const fitting = found.filter((others) => others.every((other) => areAlike(runs[own[0].key], runs[other.key])));
    const home = greatest(fitting, ({ length }) => length);
    // Files that would fit runs on several sets of tokens do not tell which they belong to.
    const isClear = home && fitting.every(([other]) => !haveOtherTokens(runs[home[0].key], runs[other.key]));
    if (isClear) home.push(...own);
    else found.push(own);
  }
  return found.map((own) => members.filter((run) => own.includes(run)));
}

/** Two seeds have m topics in the same places less than once in m! pairs. */
const FEWEST_IN_PLACE = 7;
const FEWEST_IF_ALL_IN_PLACE = 6;
const LEAST_SHARE_IN_PLACE = 1 / 4;

/** Where a program numbers its topics by size, the same places prove nothing. */
const isSortedBySize = ({ facts, topics }: RunResults): boolean =>
  facts.software?.name === "bertopic" || pairs(topics).every(([a, b]) => a.share! >= b.share!);

/** By their seeds where both record one. Otherwise one chain shows by keeping its topics in their places. */
function areOneChain(scoredRuns: ScoredRuns, a: Member, b: Member): boolean {
  const both = [scoredRuns.runs[a.key], scoredRuns.runs[b.key]];
  const [ours, theirs] = both.map(({ facts }) => facts.training?.seed);
  if (ours !== undefined && theirs !== undefined) return ours === theirs;
  const pairing = scoredRuns.pairs[pairKey(a, b)];
  if (!pairing || both.every(isSortedBySize)) return false;
  const size = both[0].topics.length;
  const inPlace = Math.max(...pairing.map((side) => side.filter((found, topic) => found?.[0] === topic).length));
  return (
    inPlace >= (inPlace === size ? FEWEST_IF_ALL_IN_PLACE : Math.max(FEWEST_IN_PLACE, LEAST_SHARE_IN_PLACE * size))
  );
}

/** Two saves that lie far apart may be linked only through one between them. */
function chainsAmong(scoredRuns: ScoredRuns, runs: Member[]): Member[][] {
  let chains: Member[][] = [];
  for (const run of runs) {
    const linked = chains.filter((chain) => chain.some((other) => areOneChain(scoredRuns, run, other)));
    chains = [...chains.filter((chain) => !linked.includes(chain)), [...linked.flat(), run]];
  }
  return chains;
}

/** A family has one save of each chain. The best fits go together, since a chain's fit rises as it goes on. */
function byChain(scoredRuns: ScoredRuns, alike: Member[]): Family[] {
  const bestFirst = sort(
    alike,
    ({ key }) => -(scoredRuns.runs[key].logLikelihood ?? -Infinity),
    ({ key }) => -(scoredRuns.runs[key].means.coherence ?? -Infinity),
    ({ key }) => scoredRuns.runs[key].topics.flatMap(({ words }) => words).join(),
  );
  const chains = chainsAmong(scoredRuns, bestFirst).map((chain) => bestFirst.filter((run) => chain.includes(run)));
  return range(max(chains, ({ length }) => length)!).map((rank) => {
    const longEnough = chains.filter(({ length }) => length > rank);
    return {
      members: longEnough.map((chain) => chain[rank]),
      repeats: rank > 0 ? longEnough.map(([best]) => best) : undefined,
    };
  });
}

/** The smallest size first, and then the most tokens. It needs the pairs of the scored runs. */
export const familiesOf = memo((scoredRuns: ScoredRuns): Family[] =>
  sort(
    alikeRuns(scoredRuns).flatMap((alike) => byChain(scoredRuns, alike)),
    ({ members }) => scoredRuns.runs[members[0].key].topics.length,
    ({ members }) => -(scoredRuns.runs[members[0].key].facts.tokens ?? 0),
    ({ members }) => -members.length,
  ),
);

export const familyOf = (scoredRuns: ScoredRuns, run: Member): Family =>
  familiesOf(scoredRuns).find(({ members }) => members.includes(run))!;
