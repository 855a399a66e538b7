// Gives each file its role: texts, a table of texts, metadata, or none.
import { groups, sort } from "d3";
import type { Sourcing } from "../../../model/training.ts";
import type { Part } from "../../../model/contents.ts";
import { counted } from "../../../text/counts.ts";
import { baseName, isCalledTable } from "../../../text/paths.ts";
import { alikeTables, columnsOfRows, isTabbed, NO_HEADER, tableIn, withNamesAsRow } from "./sourceTables.ts";
import { bestJoin, describesTexts } from "./metadataJoin.ts";
import { labelListsAmong } from "./labelLists.ts";
import { isImportFile } from "./lineFiles.ts";
import { textsOfFiles } from "./plainFiles.ts";
import { textsOfTable } from "./tableRows.ts";
import { sideFilesAmong, stoplistsAmong } from "./sideFiles.ts";
import { textColumnsOfTable, type TextColumn } from "./textColumns.ts";
import type { Account, FoundText, Table } from "./sourceTypes.ts";
import { agreeing, some, someFiles } from "./wording.ts";

interface Roles {
  /** The texts of the files that are no tables. */
  ofFiles: FoundText[];
  textTables: Table[];
  metadataTables: Table[];
  textColumns: string[];
  /** The files that give texts. */
  used: Part[];
}

function withoutSideFiles(parts: Part[], { keepsSideFiles = false }: Sourcing, account: Account): Part[] {
  const side = new Set(sideFilesAmong(parts));
  if (side.size > 0) account.switches.push({ key: "keepsSideFiles", isOn: keepsSideFiles });
  if (side.size === 0 || keepsSideFiles) return parts;
  account.readings.push(
    `Left out ${counted(side.size, "file")} that by name ${agreeing(side.size, "is", "are")} no part of a corpus: ${someFiles([...side])}.`,
  );
  account.stoplists.push(...stoplistsAmong([...side]));
  return parts.filter((part) => !side.has(part));
}

const bestColumnOf = (table: Table): TextColumn | undefined => textColumnsOfTable(table).at(0);

/** Among other documents, a narrow table of prose that is not called a table is a transcript. */
const isTranscript = (table: Table): boolean =>
  table.part.lines !== undefined &&
  !table.part.rows &&
  !isCalledTable(table.part.file) &&
  table.columns.length <= 3 &&
  bestColumnOf(table)?.holds === "texts";

/** Alone, a file with tabs in every line is a table, even without a header. */
function headerlessTable(part: Part): Table | undefined {
  if (part.extraction || !isTabbed(part.lines!) || isImportFile(part)) return;
  const rows = part.lines!.filter((line) => line.trim()).map((line) => line.split("\t"));
  const isRegular =
    rows.length > 1 && rows.every((cells) => cells.length === rows[0].length) && rows.some(([first]) => first.trim());
  if (!isRegular) return;
  const table = { part, columns: withNamesAsRow(columnsOfRows(rows)), remarks: [NO_HEADER] };
  return bestColumnOf(table) && table;
}

function filesAndTables(parts: Part[], { isTextPerLine }: Sourcing, account: Account) {
  const files: Part[] = [];
  const tables: Table[] = [];
  const labelLists = labelListsAmong(parts);
  for (const part of parts) {
    const table = tableIn(part) ?? labelLists.get(part);
    const isWithoutHeader = table && ("fault" in table || table.isHeaderless);
    if (part.lines && (!table || (isWithoutHeader && isImportFile(part)))) files.push(part);
    else if (table && "fault" in table)
      account.warnings.push(`${baseName(part.file)} is not used, since it ${table.fault}`);
    else if (table) tables.push(table);
  }
  const lone = files.length === 1 && isTextPerLine !== false && !tables.some(bestColumnOf) && headerlessTable(files[0]);
  if (lone) {
    account.switches.push({ key: "isTextPerLine", isOn: true });
    return { files: [], tables: [lone, ...tables] };
  }
  const transcripts = new Set(files.length > 1 ? tables.filter(isTranscript) : []);
  return {
    files: [...files, ...Array.from(transcripts, ({ part }) => part)],
    tables: tables.filter((table) => !transcripts.has(table)),
  };
}

/** A table whose rows name fuller texts is their metadata, whatever prose it holds. */
function tablesWithTexts(tables: Table[], ofFiles: FoundText[]): Table[] {
  let taken: Table[] = [];
  let fuller = ofFiles;
  for (const holds of ["texts", "abstracts", "titles"]) {
    const isAboutFuller = (table: Table): boolean => describesTexts(bestJoin(fuller, table), fuller, table);
    const headers = new Set(taken.map((table) => bestColumnOf(table)!.name));
    // Titles are texts only for want of any others, or as another part of a table that is taken.
    const mayGiveTexts = (table: Table): boolean =>
      holds !== "titles" || fuller.length === 0 || headers.has(bestColumnOf(table)!.name);
    const candidates = tables.filter((table) => bestColumnOf(table)?.holds === holds && mayGiveTexts(table));
    const own =
      fuller.length === 0
        ? candidates
        : alikeTables(candidates).flatMap((alike) => (isAboutFuller(alike.whole) ? [] : alike.own));
    taken = [...taken, ...own];
    if (taken.length === tables.length) break;
    fuller = [...fuller, ...own.flatMap((table) => textsOfTable(table, bestColumnOf(table)!))];
  }
  return taken;
}

export function readRoles(given: Part[], sourcing: Sourcing, account: Account): Roles {
  const byName = sort(given, ({ file }) => file);
  const parts = withoutSideFiles(byName, sourcing, account);
  const { files, tables } = filesAndTables(parts, sourcing, account);
  const isAlone = tables.every((table) => (bestColumnOf(table)?.holds ?? "titles") === "titles");
  const ofFiles = files.length > 0 ? textsOfFiles(files, isAlone, sourcing, account) : [];
  const textTables = tablesWithTexts(tables, ofFiles);
  const remarks = tables.flatMap(({ part, remarks: own }) =>
    own.map((remark) => ({ name: baseName(part.file), remark })),
  );
  for (const [remark, own] of groups(remarks, (each) => each.remark))
    account.readings.push(`${own.length > 1 ? "Each of " : ""}${some(own.map(({ name }) => name))} ${remark}`);
  const isTaken = new Set(textTables);
  return {
    ofFiles,
    textTables,
    metadataTables: alikeTables(tables.filter((table) => !isTaken.has(table))).map(({ whole }) => whole),
    textColumns: [...new Set(textTables.flatMap((table) => textColumnsOfTable(table).map(({ name }) => name)))],
    used: [...files, ...textTables.map(({ part }) => part)],
  };
}
