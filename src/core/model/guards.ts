// Tell the type of an unknown value without valibot, which the start page and the library's types must do without.

export const isText = (value: unknown): value is string => typeof value === "string";
export const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);
export const isBoolean = (value: unknown): value is boolean => typeof value === "boolean";
export const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
export const isPositive = (value: unknown): value is number => Number.isFinite(value) && Number(value) > 0;
export const arePositive = (value: unknown): value is number[] => Array.isArray(value) && value.every(isPositive);

/** What a table of records describes: under each record's name, a value that passes its `isValue`. */
export type ValuesBy<Records> = {
  -readonly [Name in keyof Records]?: Records[Name] extends { isValue(value: unknown): value is infer Value }
    ? Value
    : never;
};
