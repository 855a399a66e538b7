// Comparing like with like: the groups meet only within each value of a column, or each decade.
import type { Analysis } from "../measures/analysis.ts";
import { categoriesOf } from "../metadata/categories.ts";
import { columnNamed, metadataOf, valuesOf } from "../metadata/columns.ts";
import { holdsTime, isDateType } from "../model/columnTypes.ts";
import { quote, Unavailable } from "../model/errors.ts";
import { type Noun, nounOf } from "../text/nouns.ts";

const BY_DECADE = "decade:";

export interface Strata extends Noun {
  column: string;
  isByDecade: boolean;
  /** Nothing, where the cell is blank. */
  keyOf: (document: number) => string | number | undefined;
}

function byDecade(analysis: Analysis, name: string): Strata {
  const column = columnNamed(analysis, name);
  if (column.type === "category" && !column.question)
    throw new Unavailable(`The column ${quote(name)} holds no years or dates, so it has no decades.`);
  const years = valuesOf(column).map((value) => (isDateType(column.type) ? new Date(value).getUTCFullYear() : value));
  const keyOf = (document: number) => (Number.isNaN(years[document]) ? undefined : Math.floor(years[document] / 10));
  return { column: name, isByDecade: true, ...nounOf("decade"), keyOf };
}

/** `decade` alone, where no column has that name, means the decades of the first column of years or dates. */
export function strataOf(analysis: Analysis, within: string): Strata {
  const { columns } = metadataOf(analysis);
  if (!columns.some(({ name }) => name === within)) {
    if (within.startsWith(BY_DECADE)) return byDecade(analysis, within.slice(BY_DECADE.length));
    const time = within === "decade" && columns.find(holdsTime);
    if (time) return byDecade(analysis, time.name);
  }
  const { labels } = categoriesOf(columnNamed(analysis, within));
  const keyOf = (document: number) => labels[document] || undefined;
  return { column: within, isByDecade: false, ...nounOf(within), keyOf };
}
