// What a column's cells stand for where documents are grouped. The cells themselves stay as they were given.
import { greatest, rollup, sum } from "d3";
import { memo } from "../model/memo.ts";
import { isMissing } from "../text/cells.ts";
import { timesEach } from "../text/tally.ts";
import type { Column } from "./columns.ts";
import { keyOfValue, listSplitter } from "./listCells.ts";

/** Where the values of a column are not simply its cells. */
export interface ValueReading {
  /** How many spellings were taken for another. */
  merged: number;
  /** How many documents list several values. */
  listing: number;
  /** One of those spellings, and the one that it was taken for. */
  about?: string[];
}

export interface Categories {
  /** Each document's values, in the commonest spelling of each. */
  values: string[][];
  /** Each document's values as one, which is blank if it has none. */
  labels: string[];
  /** The values that some text stands for, if it were a cell. */
  read: (text: string) => string[];
  reading?: ValueReading;
}

/** “None” is a blank among numbers, but may well be a party or a genre. */
const isCategory = (cell: string): boolean => !isMissing(cell) || /^none$/i.test(cell);

export const labelOf = (values: string[]): string => values.toSorted().join("; ");

export const categoriesOf = memo(({ name, cells, type, question }: Column): Categories => {
  const uses = timesEach(cells.filter(isCategory));
  const splitList = type === "category" && !question ? listSplitter(name, [...uses.keys()]) : undefined;
  const split = (cell: string): string[] => (splitList?.(cell) ?? [cell]).filter(isCategory);
  const spellings = rollup(
    [...uses].flatMap(([cell, count]) => split(cell).map((value) => ({ value, count }))),
    (own) => sum(own, ({ count }) => count),
    ({ value }) => keyOfValue(value),
    ({ value }) => value,
  );
  const usual = new Map(Array.from(spellings, ([key, own]) => [key, greatest(own, ([, count]) => count)![0]]));
  const spelled = (value: string): string => usual.get(keyOfValue(value)) ?? value;
  const read = (text: string): string[] => [...new Set(split(text).map(spelled))];

  const ofCell = new Map(Array.from(uses.keys(), (cell) => [cell, read(cell)]));
  const labelOfCell = new Map(Array.from(ofCell, ([cell, own]) => [cell, labelOf(own)]));
  const none: string[] = [];
  const values = cells.map((cell) => ofCell.get(cell) ?? none);
  const merged = [...spellings].flatMap(([key, own]) => [...own.keys()].filter((value) => value !== usual.get(key)));
  const listing = sum(values, ({ length }) => Number(length > 1));
  const about = merged.length > 0 ? [merged[0], spelled(merged[0])] : undefined;
  return {
    values,
    labels: cells.map((cell) => labelOfCell.get(cell) ?? ""),
    read,
    reading: merged.length + listing > 0 ? { merged: merged.length, listing, about } : undefined,
  };
});

/** The documents of each value, in the order in which the values first appear. */
export function membersByValue(
  column: Column,
  documents: Iterable<number> = column.cells.keys(),
): Map<string, number[]> {
  const { values } = categoriesOf(column);
  const members = new Map<string, number[]>();
  for (const document of documents) {
    for (const value of values[document]) {
      if (!members.has(value)) members.set(value, []);
      members.get(value)!.push(document);
    }
  }
  return members;
}
