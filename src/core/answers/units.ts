// What a comparison of two groups counts. Party belongs to presidents, so their addresses are not independent of each other.
import { least, sort, sum } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { categoriesOf, membersByValue } from "../metadata/categories.ts";
import { type Column, columnNamed, joinedIn, metadataOf, worksOf } from "../metadata/columns.ts";
import { haveSameCells, namesAuthors } from "../metadata/joinTable.ts";
import { valueTitle } from "../metadata/titles.ts";
import { quote, Unavailable } from "../model/errors.ts";
import { type Noun, nounOf } from "../text/nouns.ts";
import type { Counting, Dominance } from "./differenceTypes.ts";
import { Witnesses } from "./witnesses.ts";

const BY_COLUMN = "column:";
/** Numbers and dates repeat by chance, so a column of them is a unit only with fewer values than this for each work. */
const MOST_OF_NUMBERS = 0.9;
/** A column with no more of its values in both groups is offered, though it is never the default. */
const MOST_IN_BOTH = 0.2;
const FEW = 3;

/** The documents of the first group and of the second. */
export type Members = number[][];

export interface Units {
  counting: Counting;
  column?: Column;
  /** A column's value, or else the number of a work or document. */
  keyOf: (document: number) => string | number;
  nameOf: (document: number) => string;
  /** What the page calls it. */
  titleOf: (document: number) => string;
  /** How many have documents in both groups. */
  inBoth: number;
}

function unitsBy(
  members: Members,
  rule: string,
  noun: Noun,
  by: Pick<Units, "keyOf" | "nameOf" | "titleOf" | "column">,
): Units {
  const [a, b] = members.map((documents) => new Set(documents.map(by.keyOf)));
  const inBoth = sum(a, (key) => Number(b.has(key)));
  return { ...by, counting: { rule, ...noun, count: a.size + b.size - inBoth }, inBoth };
}

const worksNoun = (analysis: Analysis): Noun => {
  const rule = worksOf(analysis)?.rule;
  return nounOf(rule?.startsWith(BY_COLUMN) ? rule.slice(BY_COLUMN.length) : rule ? "work" : "document");
};

/** The ways to count the documents of two groups. */
export class UnitChoices {
  /** The coarsest first. */
  readonly offered: Units[];
  readonly assigned: Units;
  /** Documents, where there are no works. */
  private readonly works: Units;

  constructor(
    private readonly analysis: Analysis,
    private readonly members: Members,
    private readonly column: string,
  ) {
    const witnesses = new Witnesses(analysis);
    this.works = unitsBy(members, witnesses.unit, worksNoun(analysis), {
      keyOf: (document) => witnesses.of(document),
      nameOf: (document) => witnesses.nameOf(witnesses.of(document)),
      titleOf: (document) => witnesses.titleOf(witnesses.of(document)),
    });
    const documents = unitsBy(members, "document", nounOf("document"), {
      keyOf: (document) => document,
      nameOf: (document) => witnesses.documentName(document),
      titleOf: (document) => witnesses.documentTitle(document),
    });
    const ofColumns = this.otherColumns()
      .map((each) => this.byColumn(each))
      .filter((units) => this.gathers(units, this.works.inBoth > 0 ? documents : this.works));
    const whole = ofColumns.filter(({ inBoth }) => inBoth === 0);
    this.assigned = least(whole, ({ counting }) => counting.count) ?? this.works;
    const plain = witnesses.unit === "work" ? [this.works, documents] : [this.works];
    this.offered = sort([...ofColumns, ...plain], ({ counting }) => counting.count);
  }

  chosen(rule?: string): Units {
    if (rule === undefined) return this.assigned;
    if (rule === "work") return this.works;
    const known = this.offered.find(({ counting }) => counting.rule === rule);
    if (known) return known;
    const units = this.byColumn(columnNamed(this.analysis, rule.replace(BY_COLUMN, "")));
    if (units.counting.count > 2) return units;
    throw new Unavailable(
      `The column ${quote(units.column!.name)} has only one or two values in these groups, so it names nothing to count.`,
    );
  }

  /** Where three authors or fewer, and a minority of them unless that is all, hold over half of a group's works. */
  dominance(members: Members): Dominance[] {
    const column =
      this.otherColumns().find(({ name, type }) => type === "category" && namesAuthors(name)) ?? this.assigned.column;
    if (!column) return [];
    return members.flatMap((documents, side) => {
      const countWorks = (own: number[]): number => new Set(own.map(this.works.keyOf)).size;
      const authors = sort(
        Array.from(membersByValue(column, documents), ([name, own]) => ({ name, own, works: countWorks(own) })),
        ({ works }) => -works,
      );
      const shareOf = (count: number): number =>
        countWorks(authors.slice(0, count).flatMap(({ own }) => own)) / countWorks(documents);
      const count = [1, 2, FEW].find((each) => shareOf(each) > 0.5);
      if (!count || authors[0].works === 1) return [];
      if (authors.length > FEW && count >= authors.length / 2) return [];
      const about = authors.slice(0, count).map(({ name }) => name);
      return { side, authors: nounOf(column.name), count, share: shareOf(count), about };
    });
  }

  private otherColumns(): Column[] {
    const compared = columnNamed(this.analysis, this.column);
    return metadataOf(this.analysis).columns.filter((column) => !haveSameCells(column, compared));
  }

  /** A work with a blank cell is a unit by itself. */
  private byColumn(column: Column): Units {
    const { labels } = categoriesOf(column);
    return unitsBy(this.members, BY_COLUMN + column.name, nounOf(column.name), {
      column,
      keyOf: (document) => labels[document] || this.works.keyOf(document),
      nameOf: (document) => labels[document] || this.works.nameOf(document),
      titleOf: (document) =>
        valueTitle(joinedIn(this.analysis), column.name, labels[document]) ??
        (labels[document] || this.works.titleOf(document)),
    });
  }

  /** Whether a column gathers the finer units within the groups, and is more than the groups under other names. */
  private gathers({ counting: { count }, column, inBoth }: Units, finer: Units): boolean {
    const most = finer.counting.count * (column!.type === "category" ? 1 : MOST_OF_NUMBERS);
    return count > 2 && count < most && inBoth <= MOST_IN_BOTH * count && this.valuesIn(column!) > 2;
  }

  private valuesIn(column: Column): number {
    const { labels } = categoriesOf(column);
    return new Set(this.members.flatMap((documents) => documents.map((each) => labels[each]).filter(Boolean))).size;
  }
}
