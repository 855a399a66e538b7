// Sorts the documents of a comparison into groups, units and strata.
import { greatest, group, groups, range, sum } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import type { Stratum } from "../measures/permutation.ts";
import { columnNamed } from "../metadata/columns.ts";
import { filterOf, testOf } from "../metadata/filter.ts";
import { quote, Unavailable } from "../model/errors.ts";
import { memo } from "../model/memo.ts";
import { listed } from "../text/numbers.ts";
import { columnValues } from "./columnValues.ts";
import type { DifferenceChoice } from "./differenceTypes.ts";
import { needTheta } from "./require.ts";
import { type Strata, strataOf } from "./strata.ts";
import { type Members, UnitChoices } from "./units.ts";
import { Witnesses } from "./witnesses.ts";

const NAMED_VALUES = 8;

/** A unit that has documents in both groups is two of these. */
interface Unit {
  side: number;
  documents: number[];
  stratum?: string | number;
}

function emptyGroup(analysis: Analysis, column: string, name: string, where?: string[]): Unavailable {
  if (where)
    return new Unavailable(`No document that passes the filter has ${quote(name)} in the column ${quote(column)}.`);
  const values = columnValues(analysis, { column }).about.map(({ value }) => quote(value));
  const known = listed(values.length > NAMED_VALUES ? [...values.slice(0, NAMED_VALUES), "others"] : values);
  return new Unavailable(`No document has ${quote(name)} in the column ${quote(column)}, which holds ${known}.`);
}

function membersAmong(analysis: Analysis, chosen: number[], { column, between, where }: DifferenceChoice): Members {
  const tests = between.map((name) => testOf(columnNamed(analysis, column), name));
  const members = tests.map((test) => chosen.filter(test));
  if (members[0].some(tests[1]))
    throw new Unavailable("The two groups overlap. Choose two that have no document in common.");
  const empty = members.findIndex(({ length }) => length === 0);
  if (empty >= 0) throw emptyGroup(analysis, column, between[empty], where);
  return members;
}

/** Counted in every stratum that it touches, a unit would be several witnesses. So it keeps the one with most of its works. */
function inMainStratum({ side, documents }: Unit, strata: Strata, witnesses: Witnesses): Unit[] {
  const pieces = groups(documents, strata.keyOf).filter(([stratum]) => stratum !== undefined);
  const main = greatest(pieces, ([, own]) => new Set(own.map((document) => witnesses.of(document))).size);
  return main ? [{ side, stratum: main[0], documents: main[1] }] : [];
}

const countDocuments = (units: Unit[]): number => sum(units, ({ documents }) => documents.length);

function groupingOf(analysis: Analysis, choice: DifferenceChoice) {
  const witnesses = new Witnesses(analysis);
  const { size } = needTheta(analysis);
  const chosen = range(size).filter(filterOf(analysis, choice.where));
  const members = membersAmong(analysis, chosen, choice);
  const choices = new UnitChoices(analysis, members, choice.column);
  const counted = choices.chosen(choice.unit);
  const within = choice.within === undefined ? undefined : strataOf(analysis, choice.within);

  const whole = members.flatMap((own, side) =>
    Array.from(group(own, counted.keyOf).values(), (documents): Unit => ({ side, documents })),
  );
  const placed = within ? whole.flatMap((unit) => inMainStratum(unit, within, witnesses)) : whole;
  const mixed = [...group(placed, ({ stratum }) => stratum).values()].filter((own) => own[0].side !== own.at(-1)!.side);
  if (mixed.length === 0)
    throw new Unavailable(
      `No ${within!.one} has ${counted.counting.many} of both groups, so they cannot be compared within it.`,
    );
  const units = mixed.flat();
  const strata = mixed.map((): Stratum => [[], []]);
  let index = 0;
  mixed.forEach((own, stratum) => own.forEach(({ side }) => strata[stratum][side].push(index++)));

  const inGroups = countDocuments(whole);
  const inStrata = within ? sum(members.flat(), (document) => Number(within.keyOf(document) !== undefined)) : inGroups;
  const [compared, elsewhere] = [countDocuments(units), inStrata - countDocuments(placed)];
  const documents = {
    compared,
    filtered: size - chosen.length,
    inNeither: chosen.length - inGroups,
    unmatched: inGroups - elsewhere - compared,
    elsewhere,
  };
  return { witnesses, choices, counted, within, units, strata, documents };
}

const remembered = memo(groupingOf);

/** `strata` hold positions in `units`. */
export const grouping = (analysis: Analysis, { column, between, where, unit, within }: DifferenceChoice) =>
  remembered(analysis, { column, between, where, unit, within });
