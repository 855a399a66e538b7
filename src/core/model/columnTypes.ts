export const DATE_ORDERS = ["date-day-first", "date-month-first", "date-year-first"] as const;
const BASE_TYPES = ["number", "category", "year", "date", ...DATE_ORDERS, "date-excel"] as const;
export type BaseType = (typeof BASE_TYPES)[number];

/** `date-day-first-from-1930` puts years of two digits between 1930 and 2029. */
export type ColumnType = BaseType | `${BaseType}-from-${number}`;

/** What must be answered before a column that seems to hold dates is shown. */
export type DateQuestion = "order" | "century" | "numbers" | "unreadable";

const FIRST_YEAR = /-from-(\d{4})$/;

export const baseOf = (type: string): BaseType => type.replace(FIRST_YEAR, "") as BaseType;
export const isColumnType = (text: string): text is ColumnType => BASE_TYPES.includes(baseOf(text));
export const isDateType = (type: ColumnType): boolean => type.startsWith("date");

export function firstYearOf(type: ColumnType): number | undefined {
  const found = FIRST_YEAR.exec(type);
  return found ? Number(found[1]) : undefined;
}

export const withFirstYear = (type: ColumnType, year: number | undefined): ColumnType =>
  year === undefined ? baseOf(type) : `${baseOf(type)}-from-${year}`;

/** Whether a column's name, in one of the commoner European languages, says that it holds a time. */
export const namesTime = (name: string): boolean =>
  /(^|[^a-z])((pub)?(year|date)|yr|time(stamp)?|when|published|created|[a-z]*(jahr|datum)|ann[ée]e|a[ñn]o|anno|fecha|jaar)($|[^a-z])/.test(
    name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase(),
  );

export const TYPE_NAMES: Record<BaseType, string> = {
  number: "Number",
  category: "Category",
  year: "Year",
  date: "Date",
  "date-day-first": "Date, day first",
  "date-month-first": "Date, month first",
  "date-year-first": "Date, year first",
  "date-excel": "Excel’s day numbers",
};

/** Plain years are read as numbers, so only the column's name tells them from other numbers. */
export const holdsTime = ({ name, type }: { name: string; type: ColumnType }): boolean =>
  type === "year" || isDateType(type) || (type === "number" && /year|date/i.test(name));
