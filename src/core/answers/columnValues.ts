import { sort } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { membersByValue } from "../metadata/categories.ts";
import { columnNamed, joinedIn, worksOf } from "../metadata/columns.ts";
import { valueTitle } from "../metadata/titles.ts";
import type { Answers } from "./types.ts";

const LISTED_VALUES = 500;

/** Those with the most documents come first, whatever is counted, so that the groups compared by default stay put. */
export function columnValues(analysis: Analysis, { column }: { column: string }): Required<Answers["columnValues"]> {
  const workOf = worksOf(analysis)?.workOf;
  const byValue = membersByValue(columnNamed(analysis, column));
  const about = sort(byValue, ([, documents]) => -documents.length)
    .slice(0, LISTED_VALUES)
    .map(([value, documents]) => ({
      value,
      title: valueTitle(joinedIn(analysis), column, value),
      n: workOf ? new Set(documents.map((document) => workOf[document])).size : documents.length,
    }));
  return { column, commonest: about.slice(0, 2).map(({ value }) => value), about };
}
