// Puts the records of several exports together.
import { quote } from "../../../model/errors.ts";
import { counted } from "../../../text/counts.ts";
import { FIELDS } from "./databases.ts";
import type { Account, FoundText } from "./sourceTypes.ts";
import { agreeing, some } from "./wording.ts";

type Field = keyof typeof FIELDS;

/** A shorter title, such as “Introduction”, is shared by chance. */
const TELLING_TITLE = 25;

/** Finds a field under any of its names. The texts of one file have the same columns. */
function fieldReader(): (text: FoundText, field: Field) => [column: string, value: string] {
  const known = new Map<string, string>();
  return ({ file, metadata }, field) => {
    const key = `${field} ${file}`;
    if (!known.has(key)) known.set(key, [...metadata.keys()].find((name) => FIELDS[field].test(name)) ?? "");
    return [known.get(key)!, metadata.get(known.get(key)!) ?? ""];
  };
}

/** The records that came before, by a DOI, a database's number, or a title and a year. */
export function repeatedRecords(texts: FoundText[], { readings }: Account): Set<FoundText> {
  const read = fieldReader();
  const valueOf = (text: FoundText, field: Field): string => read(text, field)[1].toLowerCase();
  const doiOf = (text: FoundText): string => /10\.\d+\/.+/.exec(valueOf(text, "DOI"))?.[0] ?? "";
  const firsts = new Map<string, FoundText>();
  const repeated = new Set<FoundText>();
  for (const text of texts) {
    const title = valueOf(text, "Title").replace(/[^\p{L}\d]/gu, "");
    const keys = [
      doiOf(text),
      /^\d+$/.exec(valueOf(text, "PMID"))?.[0],
      /.*\d.*/.exec(valueOf(text, "record"))?.[0],
      title.length >= TELLING_TITLE && `${title} ${valueOf(text, "Year")}`,
    ].flatMap((key, kind) => (key ? [`${kind} ${key}`] : []));
    const isSame = (first?: FoundText): boolean => {
      if (!first || (doiOf(first) && doiOf(text) && doiOf(first) !== doiOf(text))) return false;
      // The chapters of a book may share its DOI.
      return first.file !== text.file || first.text === text.text;
    };
    if (keys.some((key) => isSame(firsts.get(key)))) repeated.add(text);
    else for (const key of keys) if (!firsts.has(key)) firsts.set(key, text);
  }
  const names = Array.from(repeated, (text) => quote(read(text, "Title")[1] || text.name));
  if (repeated.size > 0)
    readings.push(
      `${counted(repeated.size, "record")} ${agreeing(repeated.size, "repeats", "repeat")} the DOI, the number, or the title and year of an earlier one, and ${agreeing(repeated.size, "is", "are")} left out: ${some(names)}.`,
    );
  return repeated;
}

/** Gives all records one column for each field that their exports call by different names. Returns those columns. */
export function fillCommonFields(texts: FoundText[]): string[] {
  const read = fieldReader();
  return (["Title", "Year", "Source title"] as const).filter((field) => {
    const found = texts.map((text) => read(text, field));
    if (new Set(found.map(([column]) => column).filter(Boolean)).size < 2) return false;
    texts.forEach(({ metadata }, index) => metadata.set(field, found[index][1]));
    return true;
  });
}
