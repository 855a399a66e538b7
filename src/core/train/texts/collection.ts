// Finds the texts in the files that a user gives for training, and says how it did.
import { groups, sum } from "d3";
import { isLongProse } from "../../corpus/textTables.ts";
import type { Removal } from "../../model/documentFormats.ts";
import { InputError } from "../../model/errors.ts";
import type { Sourcing } from "../../model/training.ts";
import type { Part } from "../../model/contents.ts";
import { counted } from "../../text/counts.ts";
import { baseName } from "../../text/paths.ts";
import { addMetadata } from "./sources/addMetadata.ts";
import { addPathColumns } from "./sources/pathColumns.ts";
import { readRoles } from "./sources/roles.ts";
import { textsOfTables } from "./sources/tableRows.ts";
import { tableIn } from "./sources/sourceTables.ts";
import { textColumnsOfTable } from "./sources/textColumns.ts";
import type { Account, Collection } from "./sources/sourceTypes.ts";

const NO_TEXTS = "These files hold no texts. Give documents, MALLET’s import file, or a table with a column of texts.";

const blankAccount = (): Account => ({ readings: [], warnings: [], switches: [], stoplists: [] });

/** Whether files that came without a model are meant to be trained on. Titles alone do not show that. */
export const holdsTexts = (parts: Part[]): boolean =>
  parts.some((part) => {
    if (part.extraction) return true;
    const table = tableIn(part);
    if (!table || "fault" in table)
      return isLongProse([part.lines?.slice(0, 200).join(" ").slice(-2000) ?? ""]) && !part.unclearColumns;
    const best = textColumnsOfTable(table).at(0);
    return (
      best !== undefined && (best.holds !== "titles" || table.database !== undefined || table.isHeaderless === true)
    );
  });

export const textColumnsOf = (parts: Part[]): string[] => readRoles(parts, {}, blankAccount()).textColumns;

const removedFrom = (parts: Part[]): Removal[] =>
  groups(
    parts.flatMap(({ extraction }) => extraction?.removed ?? []),
    ({ what }) => what,
  ).map(([, own]) => ({ ...own[0], count: sum(own, ({ count }) => count) }));

const NAMED_DOCUMENTS = 5;

/** Such as a PDF of which only some pages have text. */
function partlyRead(parts: Part[]): string[] {
  const notices = parts.flatMap(({ file, kind, extraction, notices }) =>
    kind === "text" && extraction && notices?.length ? `${baseName(file)}: ${notices.join(" ")}` : [],
  );
  const rest = notices.splice(NAMED_DOCUMENTS).length;
  return rest > 0 ? [...notices, `Text may be missing from ${counted(rest, "more document")}.`] : notices;
}

export function collectTexts(parts: Part[], sourcing: Sourcing = {}): Collection {
  const account = blankAccount();
  const { ofFiles, textTables, metadataTables, textColumns, used } = readRoles(parts, sourcing, account);
  const textColumn = textColumns.find((name) => name === sourcing.textColumn) ?? textColumns.at(0);
  const found = [...textsOfTables(textTables, textColumn, account), ...ofFiles];
  if (found.length === 0) throw new InputError(account.warnings.join(" ") || NO_TEXTS);
  account.warnings.push(...partlyRead(used));
  for (const table of metadataTables) addMetadata(found, table, account);
  const pathColumns = addPathColumns(found, sourcing.pathColumns ?? {}, account);
  return {
    texts: found.map(({ name, text, metadata, isCounts = sourcing.areCounts }) => ({ name, text, metadata, isCounts })),
    textColumns,
    textColumn,
    pathColumns,
    removed: removedFrom(used),
    ...account,
  };
}
