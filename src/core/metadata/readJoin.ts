// Finds the key by which a table's rows meet the documents, and says how sure that is.
import { greatest, sort } from "d3";
import { adviceFor } from "../measures/advice.ts";
import type { Join } from "../model/corpus.ts";
import { quote } from "../model/errors.ts";
import { chosenReading } from "../model/readings.ts";
import { ROW_ORDER, type WorkRule } from "../model/settings.ts";
import type { MetadataTable, Model } from "../model/contents.ts";
import { AMBIGUOUS, areCounting, areRowNumbers } from "../text/names.ts";
import { whole } from "../text/numbers.ts";
import { counted } from "../text/counts.ts";
import { byWork, joinTable, nameIndexOf, type Columns, type JoinedTable, type JoinReport } from "./joinTable.ts";
import { worksBy } from "./works.ts";

/** Why no row of a table met a document, and what would help. */
function whyUnjoined({ rows, documentsWithout, hasOnlyRowNumbers }: JoinReport): string {
  const counts = `The table has ${counted(rows, "row")} and the model has ${counted(documentsWithout, "document")}.`;
  if (hasOnlyRowNumbers && rows !== documentsWithout) {
    return (
      `${counts} The documents’ names are only row numbers, so one dropped document would give all later ones the wrong row. ` +
      "Save the metadata of just the documents that the model kept, or give both tables real names."
    );
  }
  const cause = hasOnlyRowNumbers
    ? "The documents’ names are only row numbers, and no column holds just those numbers."
    : "No column holds the documents’ names. If the model has none, add a document-topic table or a file of texts that has them.";
  return `${counts} ${cause} If row n is document n, join them in row order.`;
}

type JoinReading = Omit<Join, "file">;

const TRIED_ROWS = 500;
/** With fewer of the rows or the documents matched, the matches may be chance. */
const LEAST_MATCHED = 0.5;
/** A key that finds nearly as many documents as the best is its rival. */
const RIVAL = 0.9;
const NEARLY_ALL = 0.99;

/** The columns that hold some of the names, those with the most first. */
function keysAmong(names: string[] | undefined, { columns }: MetadataTable): string[] {
  if (!names) return [];
  const scored = columns.map(({ name, cells }) => {
    const step = Math.ceil(cells.length / TRIED_ROWS);
    const found = cells.filter((_, row) => row % step === 0).map((cell) => nameIndexOf(names).find(cell) ?? AMBIGUOUS);
    return { name, matches: new Set(found.filter((document) => document >= 0)).size };
  });
  return sort(scored, ({ matches }) => -matches).flatMap(({ name, matches }) => (matches > 0 ? [name] : []));
}

const documentsServed = ({ rowOf }: JoinedTable): number => rowOf.reduce((count, row) => count + Number(row >= 0), 0);

/** A table that leaves documents without a row may have one for each work. */
function orByWork(model: Model, joined: JoinedTable, columns: Columns, { key, works }: Asked): JoinedTable {
  const { table, report } = joined;
  if (key === ROW_ORDER || report.documentsWithout === 0 || report.matched === report.rows) return joined;
  const shared = table.columns.map(({ name }): WorkRule => `column:${name}`);
  const rules = new Set<WorkRule>([works ?? "none", "column:work", "names", "folders"]);
  const tried = [...rules, ...(report.matched > 0 ? [] : shared)]
    .flatMap((rule) => worksBy(model, columns, rule) ?? [])
    .flatMap((found) =>
      (key ? [key] : keysAmong(found.names, table).slice(0, 1)).map((by) => byWork(table, found, by)),
    );
  // A table with a row for each passage may name works too, but then each of them in many rows.
  const sound = tried.filter(({ report: { matched, duplicates } }) => duplicates <= matched / 10);
  return greatest([joined, ...sound], documentsServed)!;
}

const allKeys = ({ columns }: MetadataTable): string[] => [...columns.map(({ name }) => name), ROW_ORDER];

const question = (evidence: string, alternatives: string[]): JoinReading => ({
  choice: "",
  footing: "open",
  evidence,
  alternatives,
  isChecked: false,
});

/** A tool that drops a document numbers the rest again, so a table must have just as many rows. */
function forRowNumbers(names: string[], table: MetadataTable): JoinReading | undefined {
  const { columns } = table;
  if (columns[0].cells.length !== names.length) return;
  const holdsAll = (cells: Set<string>): boolean => names.every((name) => cells.has(name));
  const shuffled = columns.find(({ cells }) => !areRowNumbers(cells) && holdsAll(new Set(cells)));
  if (shuffled) {
    return question(
      `The documents are only numbered, and the column ${quote(shuffled.name)} has those numbers in another order. ` +
        "If the table was sorted before the model was fitted, its rows go in their order. If it was sorted afterwards, they go by that column.",
      [ROW_ORDER, shuffled.name],
    );
  }
  const counting = columns.find(({ cells }) => areRowNumbers(cells));
  if (!counting) return;
  return {
    choice: counting.name,
    footing: "likely",
    evidence: `It has a row for each of the ${counted(names.length, "document")}, but both are only numbered, which does not prove that their order is the same.`,
    alternatives: allKeys(table).filter((key) => key !== counting.name),
    isChecked: false,
  };
}

function hasRealNames({ table, rowOf, report: { by } }: JoinedTable): boolean {
  const cells = table.columns.find(({ name }) => name === by)?.cells;
  return cells !== undefined && !areCounting([...new Set(rowOf)].flatMap((row) => cells[row] ?? []));
}

function judged(joined: JoinedTable, rival?: JoinedTable): JoinReading {
  const { table, works, report } = joined;
  const { by, rows, matched, duplicates, documentsWithout } = report;
  const units = matched + documentsWithout;
  if (by === undefined || matched === 0)
    return question(`It matches no document. ${whyUnjoined(report)}`, allKeys(table));
  const names = `${whole(matched)} of the ${counted(units, works ? "work" : "document")}`;
  if (matched < LEAST_MATCHED * Math.min(rows, units))
    return question(`Its column ${quote(by)} names only ${names}, which may be chance.`, allKeys(table));
  const isChecked = hasRealNames(joined);
  const hasRival =
    rival && rival.report.matched >= RIVAL * matched && rival.rowOf.some((row, at) => row !== joined.rowOf[at]);
  const doubt = hasRival
    ? `, but ${quote(rival.report.by!)} names ${whole(rival.report.matched)}`
    : isChecked
      ? ""
      : ", but only by counting numbers, which do not prove that they are the same";
  const isProved = doubt === "" && duplicates === 0 && matched >= NEARLY_ALL * units;
  return {
    choice: by,
    works: works?.rule,
    footing: isProved ? "proved" : "likely",
    evidence: `That column names ${names}${doubt}.${duplicates > 0 ? ` ${counted(duplicates, "row")} with a name that came before ${duplicates === 1 ? "is" : "are"} left out.` : ""}`,
    alternatives: allKeys(table).filter((key) => key !== by),
    isChecked,
  };
}

interface Asked {
  /** The user's own choice. */
  key?: string;
  works?: WorkRule;
}

/** `columns` are those that the documents have already. */
export function readJoin(model: Model, table: MetadataTable, columns: Columns, asked: Asked = {}): JoinReading {
  const { documents, names } = model;
  if (!documents) return question(`Joining it needs ${adviceFor(model).documents}.`, []);
  const key = allKeys(table).find((each) => each === asked.key);
  const joinedBy = (choice = ""): JoinedTable => joinTable(model, table, { choice });
  if (key) {
    const joined = orByWork(model, joinedBy(key), columns, { ...asked, key });
    const isChecked = joined.report.matched > 0 && hasRealNames(joined);
    return { ...chosenReading(key, allKeys(table)), works: joined.works?.rule, isChecked };
  }
  const isNumbered = names !== undefined && areRowNumbers(names);
  const inOrder = isNumbered && forRowNumbers(names, table);
  if (inOrder) return inOrder;
  const [best, second] = isNumbered ? [] : keysAmong(names, table);
  const joined = orByWork(model, joinedBy(best), columns, { works: asked.works });
  return judged(joined, second && !joined.works ? joinedBy(second) : undefined);
}
