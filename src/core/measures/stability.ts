// Whether topics come back in the other seeds of their run, and which run is the most typical of its seeds.
import { greatest, groups, mean, sort } from "d3";
import { pairKey, type Counterpart, type Member, type ScoredRuns } from "../model/scoredRuns.ts";
import { familiesOf, familyOf, type Family } from "./families.ts";
import { haveOtherTokens } from "./traits.ts";

/** Likeness by all words and by top words are on different scales, so two or more runs that have all keep to themselves. */
function onOneScale(scoredRuns: ScoredRuns, runs: Member[]): Member[] {
  const whole = runs.filter(({ key }) => scoredRuns.runs[key].hashes.vocabulary !== undefined);
  return whole.length > 1 ? whole : runs;
}

/** The run's other seeds, in the study's order. */
function partnersOf(scoredRuns: ScoredRuns, run: Member): Member[] {
  const { members } = familyOf(scoredRuns, run);
  const preferred = onOneScale(scoredRuns, members);
  const seeds = preferred.includes(run) ? preferred : members;
  return scoredRuns.members.filter((other) => other !== run && seeds.includes(other));
}

/** For each partner that could be compared, the counterpart of each of the run's topics. */
export const counterpartsOf = (
  scoredRuns: ScoredRuns,
  run: Member,
): { partner: Member; counterparts: Counterpart[] }[] =>
  partnersOf(scoredRuns, run).flatMap((partner) => {
    const counterparts = scoredRuns.pairs[pairKey(run, partner)]?.[Number(run.key > partner.key)];
    return counterparts ? [{ partner, counterparts }] : [];
  });

export interface Returns {
  likenesses: number[];
  /** In how many of those runs the topic comes back. */
  returns: number;
}

export function returnsOf(scoredRuns: ScoredRuns, run: Member): Returns[] | undefined {
  const partners = counterpartsOf(scoredRuns, run);
  if (partners.length === 0) return;
  return scoredRuns.runs[run.key].topics.map((_, topic) => {
    const found = partners.map(({ counterparts }) => counterparts[topic]).filter((each) => each !== null);
    return {
      likenesses: found.map(([, likeness]) => likeness),
      returns: found.filter(([, , comesBack]) => comesBack).length,
    };
  });
}

export const stabilitiesOf = (scoredRuns: ScoredRuns, run: Member): (number | undefined)[] =>
  returnsOf(scoredRuns, run)?.map(({ likenesses }) => mean(likenesses)) ?? [];

const mostStable = (scoredRuns: ScoredRuns, runs: Member[]): Member | undefined =>
  greatest(onOneScale(scoredRuns, runs), (run) => mean(stabilitiesOf(scoredRuns, run)));

/** One of each family that has seeds. */
export const typicalRuns = (scoredRuns: ScoredRuns): Member[] =>
  familiesOf(scoredRuns).flatMap(({ members }) => mostStable(scoredRuns, members) ?? []);

/**
 * One run for each size, the smallest first, of those that have the shares of the study's documents.
 * It is the most typical of a family on the tokens that have the most sizes, or else of the largest.
 */
export function runsAcrossSizes(scoredRuns: ScoredRuns): Member[] {
  const resultsOf = ({ key }: Member) => scoredRuns.runs[key];
  const documentsOf = (run: Member): number => resultsOf(run).facts.documents ?? 0;
  const shared = scoredRuns.members.filter((run) => resultsOf(run).hasShares);
  const alikeTo = (run: Member): Member[] =>
    shared.filter((other) => Math.abs(documentsOf(other) / documentsOf(run) - 1) <= 0.05);
  const alike = greatest(shared.map(alikeTo), ({ length }) => length) ?? [];
  const families = familiesOf(scoredRuns)
    .map(({ members }): Family => ({ members: members.filter((run) => alike.includes(run)) }))
    .filter(({ members }) => members.length > 0);
  const sizeOf = ({ members }: Family): number => resultsOf(members[0]).topics.length;
  const onTokensOf = ({ members: [run] }: Family): Family[] =>
    families.filter(({ members }) => !haveOtherTokens(resultsOf(run), resultsOf(members[0])));
  const preferred = greatest(families.map(onTokensOf), (own) => new Set(own.map(sizeOf)).size) ?? [];
  return groups(families, sizeOf).map(([, own]) => {
    const [{ members }] = sort(
      own,
      (family) => Number(!preferred.includes(family)),
      (family) => -family.members.length,
    );
    return mostStable(scoredRuns, members) ?? members[0];
  });
}
