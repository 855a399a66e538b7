// Gives the texts what a table's rows say of them.
import { timesEach } from "../../../text/tally.ts";
import { quote } from "../../../model/errors.ts";
import { whole } from "../../../text/numbers.ts";
import { counted } from "../../../text/counts.ts";
import { baseName } from "../../../text/paths.ts";
import { bestJoin, type Join } from "./metadataJoin.ts";
import type { Account, FoundText, Table } from "./sourceTypes.ts";
import { agreeing, some, someFiles } from "./wording.ts";

interface Conflicts {
  /** The texts whose rows disagree, and the columns in which they do. */
  texts: Set<string>;
  columns: Set<string>;
  /** The columns in which a text had another value already. */
  replaced: Set<string>;
}

/** Where the rows of one text disagree, neither is believed. */
function copyCells(texts: FoundText[], { columns }: Table, { key, rowsOf }: Join): Conflicts {
  const conflicts: Conflicts = { texts: new Set(), columns: new Set(), replaced: new Set() };
  for (const { name, cells } of columns.filter((column) => column !== key && column.cells.some(Boolean))) {
    for (const [text, rows] of rowsOf) {
      const { metadata } = texts[text];
      const values = rows.map((row) => cells[row]).filter(Boolean);
      const isAgreed = values.every((value) => value === values[0]);
      if (!isAgreed) {
        conflicts.texts.add(texts[text].name);
        conflicts.columns.add(name);
      }
      const [value, held] = [(isAgreed && values[0]) || "", metadata.get(name) ?? ""];
      if (value && held && value !== held) conflicts.replaced.add(name);
      metadata.set(name, value || held);
    }
  }
  return conflicts;
}

const someQuoted = (names: Iterable<string>): string => some(Array.from(names, quote));

export function addMetadata(texts: FoundText[], table: Table, { readings, warnings }: Account): void {
  const file = table.files
    ? `the table made of ${someFiles(Array.from(new Set(table.files), (each) => ({ file: each })))}`
    : baseName(table.part.file);
  const subject = table.files ? file.replace("the", "The") : file;
  const join = bestJoin(texts, table);
  if (!join)
    return void warnings.push(
      `${subject} is not used, since none of its columns has the texts’ names, such as ${quote(texts[0].name)}.`,
    );
  const { key, shared, rowsOf, unclear, rival } = join;
  const conflicts = copyCells(texts, table, join);
  const lacking = texts.filter((_, text) => !rowsOf.has(text)).map(({ name }) => name);
  const uses = timesEach([...rowsOf.values()].flat());
  const unused = key.cells.length - new Set([...uses.keys(), ...unclear]).size;
  const repeated = [...rowsOf.values()].filter(({ length }) => length > 1).length - conflicts.texts.size;
  const several = shared ? 0 : [...uses.values()].filter((count) => count > 1).length;

  readings.push(
    `${subject} is metadata, joined by its column ${quote(key.name)} to ${whole(rowsOf.size)} of ${counted(texts.length, "text")}.`,
  );
  if (unused > 0)
    readings.push(
      `${counted(unused, "row")} of ${file} ${agreeing(unused, "names", "name")} none of the texts, and ${agreeing(unused, "is", "are")} not used.`,
    );
  if (repeated > 0) readings.push(`${subject} has several rows for ${counted(repeated, "text")}, and they agree.`);
  if (conflicts.replaced.size > 0)
    readings.push(`In ${someQuoted(conflicts.replaced)}, the values of ${file} replace those that some texts had.`);
  if (lacking.length > 0)
    warnings.push(`${subject} has no row for ${counted(lacking.length, "text")}: ${someQuoted(lacking)}.`);
  if (conflicts.texts.size > 0)
    warnings.push(
      `${subject} has rows that disagree about ${someQuoted(conflicts.texts)} in ${someQuoted(conflicts.columns)}, so those values are not used. Remove the wrong rows.`,
    );
  if (unclear.length > 0)
    warnings.push(
      `In ${file}, a name that fits several texts is not used: ${someQuoted(new Set(unclear.map((row) => key.cells[row])))}. Write it with its folder and extension.`,
    );
  if (several > 0)
    warnings.push(
      `${counted(several, "row")} of ${file} ${agreeing(several, "names", "name")} more than one file, and each file is a text. If they are copies of one work, leave out all but one.`,
    );
  if (rival)
    warnings.push(
      `In ${file}, the column ${quote(rival)} names as many texts as ${quote(key.name)}, but gives them other rows. If it is the right one, remove the other.`,
    );
}
