import { isDateType, type ColumnType } from "./columnTypes.ts";

/** Plain years are read as numbers, so only the column's name tells them from other numbers. */
export const holdsTime = ({ name, type }: { name: string; type: ColumnType }): boolean =>
  type === "year" || isDateType(type) || (type === "number" && /year|date/i.test(name));
