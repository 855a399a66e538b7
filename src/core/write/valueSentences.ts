// What is said of a column whose values are not simply its cells.
import type { ValueReading } from "../metadata/categories.ts";
import { quote } from "../model/errors.ts";
import { counted } from "../text/counts.ts";

export function mergedSentence(column: string, { merged, about }: ValueReading): string | undefined {
  if (merged === 0) return;
  const example = about ? `, such as ${quote(about[0])} into ${quote(about[1])}` : "";
  return `In the column ${quote(column)}, values that differ only in capitals or spaces are merged (${counted(merged, "spelling")}${example}).`;
}

/** `isAsOne` where a document can have only one value, as when the column names what is counted. */
export function listingSentence(column: string, { listing }: ValueReading, isAsOne = false): string | undefined {
  if (listing === 0) return;
  const rule = isAsOne ? "Each such list is taken as one value" : "Such a document counts under each of them";
  return `In the column ${quote(column)}, ${counted(listing, "document")} ${listing === 1 ? "lists" : "list"} several values. ${rule}.`;
}
