import { bisectRight, extent, range, scaleLinear, scaleUtc, sort, utcFormat } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { isDateType } from "../model/columnTypes.ts";
import { quote, Unavailable } from "../model/errors.ts";
import { memo } from "../model/memo.ts";
import { membersByValue } from "./categories.ts";
import { columnNamed, valuesOf } from "./columns.ts";
import { filterOf } from "./filter.ts";
import { yearLabel } from "./years.ts";

const DEFAULT_BINS = 24;
export const MOST_CATEGORIES = 60;

interface Bin {
  label: string;
  from: number;
  to: number;
}

interface Binned {
  bins: Bin[];
  /** The documents of each bin. One that lists several values lies in several. */
  members: number[][];
  isOrdered: boolean;
  isDate: boolean;
}

/** Categories in the order in which they first appear, which for authors or volumes is often that of time. */
function byCategory(byValue: Map<string, number[]>): Binned {
  const others = new Map(sort(byValue, ([, { length }]) => -length).slice(MOST_CATEGORIES));
  const shown = [...byValue].filter(([label]) => !others.has(label));
  if (others.size > 0) shown.push([`${others.size} others`, sort(new Set([...others.values()].flat()))]);
  return {
    bins: shown.map(([label], index) => ({ label, from: index, to: index + 1 })),
    members: shown.map(([, documents]) => documents),
    isOrdered: false,
    isDate: false,
  };
}

function numberBins(
  values: Float64Array,
  [low, high]: number[],
  wanted: number,
  format: (value: number) => string,
): Bin[] {
  const isWhole = values.every((value) => !(value % 1));
  const scale = scaleLinear().domain([low, high]);
  const ticks = scale.ticks(wanted);
  const step = Math.max(
    ticks.length > 1 ? Number((ticks[1] - ticks[0]).toPrecision(3)) : high - low || 1,
    isWhole ? 1 : 0,
  );
  const edge = (index: number): number => Number(((Math.floor(low / step + 1e-9) + index) * step).toPrecision(15));
  const bins: Bin[] = [];
  for (let i = 0; edge(i) <= high && i <= 4 * wanted; i++) {
    const from = edge(i);
    const to = edge(i + 1);
    const end = !isWhole ? ` to under ${format(to)}` : step === 1 ? "" : `–${format(to - 1)}`;
    bins.push({ from, to, label: format(from) + end });
  }
  return bins;
}

const DAY = 86_400_000;

function dateBins([low, high]: number[], wanted: number): Bin[] {
  const count = Math.min(wanted, Math.max(1, Math.round((high - low) / DAY)));
  // A margin of a third on each side, with ticks to match, gives an edge below the first date and one above the last.
  const margin = Math.max((high - low) / 3, 2 * DAY);
  const ticks = scaleUtc()
    .domain([low - margin, high + margin])
    .ticks((count * (high - low + 2 * margin)) / Math.max(DAY, high - low));
  const edges = ticks.map(Number).filter((edge) => edge % DAY === 0);
  const inner = edges.slice(Math.max(0, bisectRight(edges, low) - 1), bisectRight(edges, high) + 1);
  const step = inner[1] - inner[0];
  const format = utcFormat(step >= 365 * DAY ? "%Y" : step >= 28 * DAY ? "%b %Y" : "%-d %b %Y");
  return inner.slice(1).map((to, i) => {
    const [first, last] = [format(new Date(inner[i])), format(new Date(to - DAY))];
    return { from: inner[i], to, label: first === last ? first : `${first}–${last}` };
  });
}

/** `where` narrows the documents, and the bins then span only those. */
export const binsOf = memo(
  (analysis: Analysis, name: string, wanted: number = DEFAULT_BINS, where?: string[]): Binned => {
    const column = columnNamed(analysis, name);
    const isChosen = filterOf(analysis, where);
    if (where && !column.cells.some((_, document) => isChosen(document)))
      throw new Unavailable("No document passes the filter.");
    if (column.type === "category" && !column.question)
      return byCategory(membersByValue(column, range(column.cells.length).filter(isChosen)));
    const values = valuesOf(column).map((value, document) => (isChosen(document) ? value : NaN));
    const [low, high] = extent(values);
    const isDate = isDateType(column.type);
    if (low === undefined) {
      const advice = isDate ? "a date. A form like 1844-03-19 always can" : `a ${column.type}`;
      throw new Unavailable(`No cell of ${quote(name)} can be read as ${advice}.`);
    }
    const count = Math.min(300, Math.max(4, wanted));
    const format = column.type === "year" ? yearLabel : String;
    const bins = isDate ? dateBins([low, high], count) : numberBins(values, [low, high], count, format);
    const starts = bins.map(({ from }) => from);
    const members = bins.map((): number[] => []);
    values.forEach((value, document) => {
      if (!Number.isNaN(value)) members[Math.max(0, bisectRight(starts, value) - 1)].push(document);
    });
    return { bins, members, isOrdered: true, isDate };
  },
);
