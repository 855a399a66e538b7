import { csvLine } from "../../text/csv.ts";
import type { SourceText } from "./sources/sourceTypes.ts";
import type { Passage } from "./passages.ts";

export const textOf = (texts: SourceText[], { text, from, to }: Passage): string =>
  texts[text].text.slice(from, to).trim();

/** A row for each document of the state: its name, its work, what was known of its text, and its words. */
export function tableOf(texts: SourceText[], passages: Passage[]): string[] {
  const own = ["name", ...(passages.length > texts.length ? ["work"] : [])];
  const isRepeat = (column: string): boolean =>
    /^name$/i.test(column) && texts.every(({ name, metadata }) => metadata.get(column) === name);
  const columns = [...new Set(texts.flatMap(({ metadata }) => [...metadata.keys()]))].filter(
    (column) => !isRepeat(column),
  );
  const header = columns.map((column) => ([...own, "text"].includes(column) ? `${column} (given)` : column));
  const rows = passages.map((passage) => {
    const { name, metadata } = texts[passage.text];
    return [
      ...[passage.name, name].slice(0, own.length),
      ...columns.map((column) => metadata.get(column)),
      textOf(texts, passage),
    ];
  });
  return ["\ufeff", ...[[...own, ...header, "text"], ...rows].map((row) => csvLine(row))];
}
