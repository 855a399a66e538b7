import { quantile, randomLcg, sort, sum } from "d3";
import { timesEach } from "../text/tally.ts";

export interface VerdictAgreement {
  /** How many topics two or more coders have judged. The rest say nothing about agreement. */
  topics: number;
  /** The share of those on which all who judged them agree. */
  share: number | null;
  /** Krippendorff's α for nominal data. It is not defined if only one verdict was ever given. */
  alpha: number | null;
  /** The ends of α's 95% interval. There is none without α, or on fewer than `FEWEST_TOPICS`. */
  low: number | null;
  high: number | null;
}

/** The interval's coverage has been measured from this many topics up. */
export const FEWEST_TOPICS = 10;
const RESAMPLES = 2000;
const SEED = 1;

/** Each coder gives verdicts by topic id. A blank one was not given. */
type Verdicts = Record<string, string | undefined>;

/** One topic's verdicts: how many there are of each kind, and what they add to the observed disagreement. */
interface Unit {
  counts: number[];
  disagreement: number;
}

/** The ordered pairs of verdicts that differ. */
const differingPairs = (counts: number[]): number => sum(counts) ** 2 - sum(counts, (count) => count ** 2);

const unitOf = (counts: number[]): Unit => ({ counts, disagreement: differingPairs(counts) / (sum(counts) - 1) });

function alphaOf(units: Unit[]): number | null {
  const totals = units[0].counts.map(() => 0);
  let observed = 0;
  for (const { counts, disagreement } of units) {
    observed += disagreement;
    for (let kind = 0; kind < counts.length; kind++) totals[kind] += counts[kind];
  }
  const expected = differingPairs(totals) / (sum(totals) - 1);
  return expected > 0 ? 1 - observed / expected : null;
}

/** A resample with only one kind of verdict shows no agreement beyond chance. */
function resampledAlphas(units: Unit[]): number[] {
  const random = randomLcg(SEED);
  const resample = (): Unit[] => units.map(() => units[Math.floor(random() * units.length)]);
  return Array.from({ length: RESAMPLES }, () => alphaOf(resample()) ?? 0);
}

/**
 * Resampling cannot draw what never happened, so where most verdicts are alike, plain percentiles are far too narrow.
 * As in Clopper and Pearson's interval for a share, each end allows for one more topic that pulls its way.
 */
function intervalOf(units: Unit[]): Pick<VerdictAgreement, "low" | "high"> {
  const most = Math.max(...units.map(({ counts }) => sum(counts)));
  const added = (...leading: number[]): Unit => unitOf(units[0].counts.map((_, kind) => leading[kind] ?? 0));
  return {
    low: quantile(resampledAlphas([...units, added(Math.ceil(most / 2), Math.floor(most / 2))]), 0.025)!,
    high: quantile(resampledAlphas([...units, added(0, most)]), 0.975)!,
  };
}

/** The verdicts on each topic that two or more coders have judged, in the order of the topics. */
export function sharedTopics(coders: Verdicts[]): [id: string, verdicts: string[]][] {
  const ids = sort(new Set(coders.flatMap((verdicts) => Object.keys(verdicts))), Number);
  return ids
    .map((id): [string, string[]] => [id, coders.flatMap((verdicts) => verdicts[id] || [])])
    .filter(([, { length }]) => length > 1);
}

export function agreementOf(coders: Verdicts[]): VerdictAgreement {
  const judged = sharedTopics(coders).map(([, verdicts]) => verdicts);
  if (judged.length === 0) return { topics: 0, share: null, alpha: null, low: null, high: null };
  const totals = timesEach(judged.flat());
  const commonestFirst = sort(totals.keys(), (kind) => -totals.get(kind)!, String);
  const units = judged.map((verdicts) =>
    unitOf(commonestFirst.map((kind) => verdicts.filter((verdict) => verdict === kind).length)),
  );
  const alpha = alphaOf(units);
  return {
    topics: units.length,
    share: units.filter(({ disagreement }) => disagreement === 0).length / units.length,
    alpha,
    ...(alpha !== null && units.length >= FEWEST_TOPICS ? intervalOf(units) : { low: null, high: null }),
  };
}
