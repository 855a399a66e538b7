// Sorts the documents of a comparison into groups, units and strata.
import { greatest, group, groups, range, sum } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import type { Stratum } from "../measures/permutation.ts";
import { categoriesOf } from "../metadata/categories.ts";
import { type Column, columnNamed } from "../metadata/columns.ts";
import { conditionsByColumn, filterOf, testOf } from "../metadata/filter.ts";
import { mentions } from "../metadata/listCells.ts";
import { quote, Unavailable } from "../model/errors.ts";
import { memo } from "../model/memo.ts";
import { listed } from "../text/counts.ts";
import type { Design, DifferenceChoice } from "./differenceTypes.ts";
import { needTheta } from "./require.ts";
import { type Strata, strataOf } from "./strata.ts";
import { type Members, UnitChoices } from "./units.ts";
import { commonestValues, Witnesses } from "./witnesses.ts";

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
  const values = commonestValues(columnNamed(analysis, column)).map(([value]) => quote(value));
  const known = listed(values.length > NAMED_VALUES ? [...values.slice(0, NAMED_VALUES), "others"] : values);
  return new Unavailable(`No document has ${quote(name)} in the column ${quote(column)}, which holds ${known}.`);
}

/** A document that lists both values tells nothing of how they differ, so it is in neither group. */
function membersAmong(analysis: Analysis, chosen: number[], { column: name, between, where }: DifferenceChoice) {
  const column = columnNamed(analysis, name);
  const tests = between.map((value) => testOf(column, value));
  const found = tests.map((test) => chosen.filter(test));
  const empty = found.findIndex(({ length }) => length === 0);
  if (empty >= 0) throw emptyGroup(analysis, name, between[empty], where);
  const shared = new Set(found[0].filter(tests[1]));
  const { values, read } = categoriesOf(column);
  const [a, b] = between.map(read);
  if (
    [...shared].some((document) => values[document].length < 2) ||
    (shared.size > 0 && a.length > 1 && b.length > 1) ||
    a.join() === b.join()
  )
    throw new Unavailable("The two groups overlap. Choose two that have no document in common.");
  // A group that is a whole list, compared with one of its values, keeps its documents.
  const members: Members = [a, b].map(({ length }, side) =>
    found[side].filter((each) => length > 1 || !shared.has(each)),
  );
  const emptied = members.findIndex(({ length }) => length === 0);
  if (emptied >= 0)
    throw new Unavailable(
      `Every document with ${quote(between[emptied])} also has ${quote(between[1 - emptied])}, so the two cannot be compared.`,
    );
  const outside =
    column.type === "category"
      ? chosen.filter((each) => values[each].length === 1 && !tests.some((test) => test(each)))
      : [];
  return {
    members,
    listingBoth: a.length > 1 || b.length > 1 ? 0 : shared.size,
    mentioning: sum(outside, (each) => Number(between.some((value) => mentions(values[each][0], value)))),
  };
}

/** Of the columns that sorted the documents. Those that name units or strata give each document one value. */
function valueReadings(sorting: Column[], naming: Column[]): Design["values"] {
  const readings = [...new Set([...sorting, ...naming])].flatMap((column) => {
    const { reading } = categoriesOf(column);
    return reading && column.type === "category"
      ? { ...reading, column: column.name, isAsOne: !sorting.includes(column) }
      : [];
  });
  return readings.length > 0 ? readings : undefined;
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
  const { members, listingBoth, mentioning } = membersAmong(analysis, chosen, choice);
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
    inNeither: chosen.length - inGroups - listingBoth,
    ...(listingBoth > 0 && { listingBoth }),
    unmatched: inGroups - elsewhere - compared,
    elsewhere,
  };
  const values = valueReadings(
    [columnNamed(analysis, choice.column), ...conditionsByColumn(analysis, choice.where).map(([column]) => column)],
    [counted.column ?? [], within ? columnNamed(analysis, within.column) : []].flat(),
  );
  return { witnesses, choices, counted, within, units, strata, documents, values, mentioning };
}

const remembered = memo(groupingOf);

/** `strata` hold positions in `units`. */
export const grouping = (analysis: Analysis, { column, between, where, unit, within }: DifferenceChoice) =>
  remembered(analysis, { column, between, where, unit, within });
