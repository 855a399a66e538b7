import { sum } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { groupMeans } from "../measures/groupMeans.ts";
import { benjaminiHochberg, permutationTest, shufflingOf } from "../measures/permutation.ts";
import { joinedIn } from "../metadata/columns.ts";
import { valueTitle } from "../metadata/titles.ts";
import { stretch, type Steps } from "../model/steps.ts";
import type { Design, DifferenceChoice, Differences } from "./differenceTypes.ts";
import { grouping } from "./grouping.ts";

export const SIDES = [0, 1];

type Grouping = ReturnType<typeof grouping>;

function designOf(grouped: Grouping, topics: number): Design {
  const { choices, counted, within, units, strata, documents, values, mentioning } = grouped;
  const offered = choices.offered.includes(counted) ? choices.offered : [counted, ...choices.offered];
  const isFiner = counted.counting.count > choices.assigned.counting.count;
  const members = SIDES.map((side) => units.flatMap((unit) => (unit.side === side ? unit.documents : [])));
  return {
    ...shufflingOf(strata, topics),
    unit: counted.counting,
    assigned: isFiner ? choices.assigned.counting : undefined,
    units: offered.map(({ counting }) => counting),
    unnamed: counted.column ? sum(units, (unit) => Number(typeof counted.keyOf(unit.documents[0]) === "number")) : 0,
    within: within && {
      column: within.column,
      isByDecade: within.isByDecade,
      one: within.one,
      many: within.many,
      strata: strata.length,
    },
    documents,
    values,
    mentioning: mentioning || undefined,
    dominance: choices.dominance(members),
  };
}

export const ownTitle = ({ nameOf, titleOf }: Grouping["counted"], document: number): string | undefined =>
  titleOf(document) === nameOf(document) ? undefined : titleOf(document);

/** Shuffling pools the groups' variation, so it understates that of a small group which holds most of a topic. */
export const isTooNarrow = ({ low, high }: { low: number; high: number }, error: number): boolean =>
  2 * 1.96 * error > 1.2 * (high - low);

export function* differences(analysis: Analysis, choice: DifferenceChoice): Steps<Differences> {
  const grouped = grouping(analysis, choice);
  const { witnesses, counted, units, strata } = grouped;
  const { topicIds } = analysis.model;
  const sharesOf = (unit: number): Float64Array => witnesses.meanShares(units[unit].documents);
  const observed = yield* stretch(0, 0.3, groupMeans(strata, sharesOf, topicIds.length));
  const tested = yield* stretch(0.3, 1, permutationTest(strata, sharesOf, topicIds.length));
  const adjusted = benjaminiHochberg(tested.map(({ p }) => p));
  return {
    unit: witnesses.unit,
    groups: SIDES.map((side) => ({
      name: choice.between[side],
      title: valueTitle(joinedIn(analysis), choice.column, choice.between[side]),
      n: sum(strata, (stratum) => stratum[side].length),
    })),
    inBoth: units.length - new Set(units.map(({ documents }) => counted.keyOf(documents[0]))).size,
    design: designOf(grouped, topicIds.length),
    topics: observed.map(({ means, difference, error, sole }, topic) => ({
      id: topicIds[topic],
      means,
      difference,
      low: tested[topic].low,
      high: tested[topic].high,
      q: adjusted[topic],
      isTooNarrow: isTooNarrow(tested[topic], error) || undefined,
      restsOnOne: sole !== undefined,
      about: sole === undefined ? undefined : counted.nameOf(units[sole].documents[0]),
      title: sole === undefined ? undefined : ownTitle(counted, units[sole].documents[0]),
    })),
  };
}
