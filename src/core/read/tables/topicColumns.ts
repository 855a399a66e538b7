import { group, median, range, sort, sum } from "d3";
import { InputError, quote } from "../../model/errors.ts";
import {
  extentOf,
  isFraction,
  isMissing,
  isNumeric,
  isTopicPrefix,
  toNumber,
  topicLabel,
  type TopicLabel,
} from "../../text/cells.ts";
import type { TableStart } from "./table.ts";

/** The columns of a wide table that hold shares or weights. */
export interface TopicColumns {
  columns: number[];
  /** One for each column, if the headers are numbered. */
  labels?: TopicLabel[];
  /** The user said that these are topics. */
  isChosen?: boolean;
}

export const widthOf = ({ header, rows }: TableStart): number =>
  header ? Math.max(extentOf(header), 1) : Math.round(median(rows, ({ cells }) => extentOf(cells)) ?? 0);

const mostRows = ({ rows }: TableStart, test: (cells: string[]) => boolean): boolean =>
  rows.filter(({ cells }) => test(cells)).length >= 0.75 * rows.length;

const holdsNumbers = (start: TableStart, column: number): boolean =>
  mostRows(start, (cells) => isNumeric(cells[column]) || isMissing(cells[column]));

const holdsFractions = ({ rows }: TableStart, column: number): boolean =>
  rows.some(({ cells }) => isFraction(cells[column]));

/** Columns that could be shares: numbers from 0 to 1, not all of them whole. */
export const shareColumns = (start: TableStart): number[] =>
  range(widthOf(start)).filter(
    (column) =>
      holdsFractions(start, column) &&
      mostRows(start, (cells) => toNumber(cells[column]) >= 0 && toNumber(cells[column]) <= 1),
  );

const missOfOne = (cells: string[], columns: number[]): number =>
  Math.abs(sum(columns, (column) => toNumber(cells[column])) - 1);

const sumToOne = (start: TableStart, columns: number[]): boolean =>
  mostRows(start, (cells) => missOfOne(cells, columns) <= 0.01);

/** A topic whose header was changed falls out of its group, and the rows then come much closer to 1 with it. */
function lacksATopic({ rows }: TableStart, columns: number[], shares: number[]): boolean {
  const miss = (some: number[]): number => sum(rows, ({ cells }) => missOfOne(cells, some));
  const [own, others] = [miss(columns), shares.filter((column) => !columns.includes(column))];
  return [others, ...others.slice(0, 20)].some((more) => miss(columns.concat(more)) < own / 2);
}

function withLabels({ header }: TableStart, columns: number[]): TopicColumns {
  const labels = columns.map((column) => topicLabel(header?.[column] ?? ""));
  if (!labels.every((label) => label !== undefined) || new Set(labels.map(({ id }) => id)).size < labels.length)
    return { columns };
  const order = range(columns.length).sort((a, b) => labels[a].id - labels[b].id);
  return { columns: order.map((i) => columns[i]), labels: order.map((i) => labels[i]) };
}

/** The columns that the user named, by header or by position from 1. */
export function chosenColumns(start: TableStart, choices: string[]): TopicColumns {
  const width = widthOf(start);
  const columns = choices.flatMap((choice) => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(choice.trim()) ?? [];
    if (from !== undefined && Number(from) >= 1 && Number(from) <= Number(to) && Number(to) <= width)
      return range(Number(from) - 1, Number(to));
    const named = start.header?.findIndex((name) => name.toLowerCase() === choice.trim().toLowerCase()) ?? -1;
    if (named >= 0) return [named];
    throw new InputError(`The table has no column ${quote(choice)}. Give headers, or positions from 1 to ${width}.`);
  });
  return { ...withLabels(start, sort(new Set(columns))), isChosen: true };
}

function numberedGroups(start: TableStart): number[][] {
  const labelled = (start.header ?? []).flatMap((name, column) => {
    const label = topicLabel(name);
    return label && holdsNumbers(start, column) ? [{ column, ...label }] : [];
  });
  return [...group(labelled, ({ prefix }) => prefix)]
    .filter(
      ([prefix, members]) =>
        members.length >= 2 &&
        ((prefix.length > 1 && isTopicPrefix(prefix)) ||
          (members.some(({ id }) => id <= 1) && members.some(({ column }) => holdsFractions(start, column)))),
    )
    .map(([, members]) => members.map(({ column }) => column));
}

/** In a table with no header, names that are fractions could stand after the documents' numbers. */
const isSecondAShare = (start: TableStart): boolean =>
  sumToOne(start, range(1, widthOf(start))) || !sumToOne(start, range(2, widthOf(start)));

/** Every column but the one that names the rows, if they all hold numbers. */
export function matrixColumns(start: TableStart): number[] | undefined {
  if (!start.header) return;
  const columns = range(start.header[0] === "" || !holdsFractions(start, 0) ? 1 : 0, widthOf(start));
  return columns.length >= 2 && columns.every((column) => holdsNumbers(start, column)) ? columns : undefined;
}

/** The topic columns, where the table leaves no doubt. */
export function evidentColumns(start: TableStart): TopicColumns | undefined {
  const { header } = start;
  const width = widthOf(start);
  const shares = shareColumns(start);
  if (!header) {
    // A number and a name may stand before the shares.
    const hasName = !holdsFractions(start, 0);
    const hasBoth =
      hasName && width > 2 && !(holdsNumbers(start, 1) && holdsFractions(start, 1) && isSecondAShare(start));
    const lead = Number(hasName) + Number(hasBoth);
    const columns = range(lead, width);
    const isTable = columns.length >= 2 && columns.every((column) => holdsNumbers(start, column));
    return isTable && (shares.length > 0 || lead === 2) ? { columns } : undefined;
  }

  const groups = numberedGroups(start);
  const block = matrixColumns(start);
  // A vocabulary may hold numbers, and words such as "topic1".
  if (block && sum(groups, (columns) => columns.length) < block.length / 2) {
    if (sumToOne(start, block)) return { columns: block };
    if (block.length >= 200 || (block.length >= 20 && ![shares, ...groups].some((some) => sumToOne(start, some))))
      return;
  }
  const whole = groups.filter((columns) => sumToOne(start, columns));
  const inGroup = new Set(groups[0]);
  const isAlone = groups.length === 1 && (shares.every((column) => inGroup.has(column)) || !sumToOne(start, shares));
  const only = whole.length === 1 ? whole[0] : isAlone ? groups[0] : undefined;
  if (only && lacksATopic(start, only, shares)) return;
  const labelled = only && withLabels(start, only);
  if (labelled) return labelled.labels && labelled;
  return groups.length === 0 && shares.length >= 2 && sumToOne(start, shares) ? { columns: shares } : undefined;
}
