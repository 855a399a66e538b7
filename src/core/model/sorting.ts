export type SortValue = number | string | null | undefined;

export interface Sort {
  key: string;
  isDescending: boolean;
}

/** A sort is written as its column's key, after a minus sign if it is descending. */
export const parseSort = (text: string): Sort => ({ key: text.replace(/^-/, ""), isDescending: text.startsWith("-") });

// One fixed locale, so that a link shows everyone the same order.
const collator = new Intl.Collator("en", { numeric: true });

/** Rows with no value come last in both directions, and equal rows keep their order. */
export function sortedBy<Row>(rows: Row[], valueOf: (row: Row) => SortValue, isDescending: boolean): Row[] {
  const valued = rows.map((row) => ({ row, value: valueOf(row) ?? undefined }));
  valued.sort(({ value: a }, { value: b }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const order = typeof a === "number" && typeof b === "number" ? a - b : collator.compare(String(a), String(b));
    return isDescending ? -order : order;
  });
  return valued.map(({ row }) => row);
}
