// Tables with a text in each row.
import { groups, range, sort, sum } from "d3";
import { quote } from "../../../model/errors.ts";
import { whole } from "../../../text/numbers.ts";
import { counted, listed } from "../../../text/counts.ts";
import { baseName } from "../../../text/paths.ts";
import { FIELDS, isPlaceholder } from "./databases.ts";
import { stemOf } from "./wholeFiles.ts";
import { ID_HEADER } from "./textFinder.ts";
import { fillCommonFields, repeatedRecords } from "./mergedExports.ts";
import { textColumnsOfTable, type TextColumn } from "./textColumns.ts";
import type { Account, Column, FoundText, Table } from "./sourceTypes.ts";
import { agreeing, someFiles } from "./wording.ts";

const LONGEST_NAME = 120;

function namingColumn(columns: Column[], rows: number[], needsId: boolean): Column | undefined {
  const isDistinct = ({ cells }: Column): boolean => new Set(rows.map((row) => cells[row])).size === rows.length;
  const isWordy = ({ cells }: Column): boolean =>
    rows.every((row) => cells[row].length < LONGEST_NAME && /\D/.test(cells[row]));
  // An export's authors or addresses may be distinct too, by chance.
  const candidates = needsId
    ? sort(
        columns.filter(({ name }) => FIELDS.record.test(name) || ID_HEADER.test(name) || FIELDS.Title.test(name)),
        ({ name }) => !FIELDS.record.test(name),
      )
    : columns;
  return (
    columns.find((column) => column.name === "name" && isDistinct(column)) ??
    candidates.find((column) => isWordy(column) && isDistinct(column))
  );
}

/** A row with no text is left out, and so is a column with no value. */
export function textsOfTable(
  { part: { file, extraction }, columns, database }: Table,
  { name, cells }: Column,
): FoundText[] {
  const rows = range(cells.length).filter((row) => !isPlaceholder(cells[row]));
  const others = columns.filter((column) => column.name !== name && rows.some((row) => column.cells[row] !== ""));
  const names = namingColumn(others, rows, (database ?? extraction) !== undefined || cells.length === 1);
  const stem = stemOf(baseName(file));
  return rows.map((row) => ({
    name: names?.cells[row] || (cells.length === 1 ? stem : `${stem}-${row + 1}`),
    text: cells[row],
    metadata: new Map(others.map((column) => [column.name, column.cells[row]])),
    isCounts: extraction?.isCounts,
    file,
  }));
}

interface Taken {
  table: Table;
  column: TextColumn;
  texts: FoundText[];
}

const originOf = ({ database, part }: Table): string | undefined => database ?? part.extraction?.format;

function reportTaken(alike: Taken[], { readings, warnings }: Account): void {
  const [{ table, column }] = alike;
  const files = someFiles(alike.map((each) => each.table.part));
  const origin = originOf(table) ? ` (${originOf(table)})` : "";
  const rows = sum(alike, (each) => each.column.cells.length);
  const blank = rows - sum(alike, ({ texts }) => texts.length);
  const rest = table.columns.length > 1 ? ", and the other columns are metadata" : "";
  readings.push(`In ${files}${origin}, the column ${quote(column.name)} holds the texts${rest}.`);
  if (blank > 0)
    (2 * blank > rows ? warnings : readings).push(
      `${whole(blank)} of the ${counted(rows, "row")} of ${files} ${agreeing(blank, "has", "have")} no text in ${quote(column.name)}, and ${agreeing(blank, "is", "are")} left out.`,
    );
  if (originOf(table) && textColumnsOfTable(table)[0].holds === "titles")
    warnings.push(
      `There are no abstracts in ${files}, so the texts are very short. ${table.database === "PubMed" ? "PubMed’s CSV never has them: save the search in the format “PubMed”." : "Export the records again with their abstracts."}`,
    );
}

/** A table that lacks the chosen column gives its own likeliest. */
export function textsOfTables(tables: Table[], textColumn: string | undefined, account: Account): FoundText[] {
  const taken = tables.map((table): Taken => {
    const candidates = textColumnsOfTable(table);
    const column = candidates.find(({ name }) => name === textColumn) ?? candidates[0];
    return { table, column, texts: textsOfTable(table, column) };
  });
  for (const [, alike] of groups(taken, ({ table, column }) => `${originOf(table)} ${column.name}`))
    reportTaken(alike, account);

  // In any other table, rows with one DOI or title may be the sections of one article.
  const records = taken.filter(({ table, column }) => table.database ?? column.holds === "abstracts");
  const ofRecords = records.flatMap(({ texts }) => texts);
  const repeated = repeatedRecords(ofRecords, account);
  const filled = records.length > 1 ? fillCommonFields(ofRecords) : [];
  if (filled.length > 0)
    account.readings.push(
      `The exports name their columns differently, so ${listed(filled.map(quote))} ${agreeing(filled.length, "is", "are")} filled in from all of them.`,
    );
  return taken.flatMap(({ texts }) => texts).filter((text) => !repeated.has(text));
}
