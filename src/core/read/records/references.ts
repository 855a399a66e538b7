// What the exports of all bibliographic databases have in common, once their fields have plain names.
import { UnusableFile } from "../../model/errors.ts";
import type { ParsedFile } from "../../model/contents.ts";
import type { Fields, RecordTable } from "./recordTable.ts";

const FIRST_COLUMNS = ["id", "title", "author", "year", "journal", "keywords", "doi", "file"];
const ABSTRACT = "abstract";
const NO_ABSTRACT = /^\[?no abstract( is)?( available)?\.?\]?$/i;
/** Databases end most abstracts with one, so publishers' names would make a topic. */
const COPYRIGHT = /(?<=[.?!)"”] ?)(?:(?:Crown )?Copyright ?)?(?:©|\([cC]\)(?= \d{4})).{0,200}$/;

export function addReference(table: RecordTable, fields: Fields): void {
  const year = /(?<!\d)\d{4}(?!\d)/.exec(`${fields.get("year") ?? ""} ${fields.get("date") ?? ""}`);
  if (year) fields.set("year", year[0]);
  const abstract = fields.get(ABSTRACT)?.trim() ?? "";
  const notice = COPYRIGHT.exec(abstract);
  if (notice) table.noteRemoved("copyright notices after abstracts", notice[0]);
  fields.set(ABSTRACT, NO_ABSTRACT.test(abstract) ? "" : abstract.slice(0, notice?.index));
  table.add(fields);
}

/** An export without abstracts is only metadata. */
export function parsedReferences(table: RecordTable, format: string): ParsedFile {
  const columns = table.columns(FIRST_COLUMNS);
  if (columns.length === 0) throw new UnusableFile(`This ${format} file holds no records.`);
  const textColumn = columns.some(({ name }) => name === ABSTRACT) ? ABSTRACT : undefined;
  return table.parsed(columns, { format, textColumn });
}

/** Gives each column the first of its fields that a record has. The other fields keep their own names. */
export function renamed(fields: Fields, columns: Record<string, string[]>): Fields {
  const rest = new Map(fields);
  const named = Object.entries(columns).flatMap(([column, sources]): [string, string][] => {
    const source = [column, ...sources].find((each) => fields.get(each));
    if (source === undefined) return [];
    rest.delete(source);
    rest.delete(column);
    return [[column, fields.get(source)!]];
  });
  return new Map([...named, ...rest]);
}
