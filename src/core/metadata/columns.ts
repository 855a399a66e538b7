import type { Analysis } from "../measures/analysis.ts";
import { withFirstYear, type ColumnType } from "../model/columnTypes.ts";
import { quote, typed as inShell, Unavailable } from "../model/errors.ts";
import { memo } from "../model/memo.ts";
import { listed } from "../text/counts.ts";
import { typeOf, type Typing } from "./columnTyping.ts";
import type { JoinReport } from "./joinTable.ts";
import { joinedMetadata, type JoinedMetadata } from "./joined.ts";
import { dateQuestion } from "./dateQuestion.ts";
import { countUnread, readColumn } from "./readColumn.ts";
import { strayRows } from "./strayYears.ts";
import { foldersOf, type Works } from "./works.ts";

export interface Column extends Typing {
  name: string;
  /** One for each document. */
  cells: string[];
  /** Cells that are not of the type. */
  unread: number;
  /** The documents whose date lies so far from the others that the axis leaves them out. */
  strays: number[];
}

function columnOf(name: string, cells: string[], chosen?: ColumnType): Column {
  const typing = typeOf(name, cells, chosen);
  if (typing.type === "category" || typing.question) return { name, cells, ...typing, unread: 0, strays: [] };
  const values = readColumn(cells, typing.type);
  return { name, cells, ...typing, unread: countUnread(cells, values), strays: strayRows(name, typing.type, values) };
}

export const joinedIn = ({ model, settings: { joinBy, works } }: Analysis): JoinedMetadata =>
  joinedMetadata(model, { joinBy, works });

export const worksOf = (analysis: Analysis): Works | undefined => analysis.model.documents && joinedIn(analysis).works;

/** The documents' folders are a column too, unless they are their works or a table has them. */
function withFolders({ model, columns, works }: JoinedMetadata): JoinedMetadata["columns"] {
  const isKnown = works?.rule === "folders" || columns.some(({ name }) => name === "folder");
  const cells = isKnown ? undefined : foldersOf(model);
  return cells ? [...columns, { name: "folder", cells }] : columns;
}

const typed = memo((joined: JoinedMetadata, types: Record<string, ColumnType> = {}): Column[] =>
  withFolders(joined).map(({ name, cells }) =>
    columnOf(name, cells, Object.hasOwn(types, name) ? types[name] : undefined),
  ),
);

/** All the metadata, as columns with a cell for each document, and how each table was joined. */
export function metadataOf(analysis: Analysis): { columns: Column[]; joins: JoinReport[] } {
  const joined = joinedIn(analysis);
  const joins = joined.tables.flatMap(({ table, report }) => (table.numbers ? [] : [report]));
  return { columns: typed(joined, analysis.settings.columnTypes), joins };
}

export function columnNamed(analysis: Analysis, name: string): Column {
  const { columns } = metadataOf(analysis);
  const column = columns.find((each) => each.name === name);
  const known = listed(columns.map((each) => quote(each.name)));
  if (!column)
    throw new Unavailable(
      `The metadata has no column ${quote(name)}. ${known ? `It has ${known}.` : "No table of metadata is joined to the documents."}`,
    );
  return column;
}

/** The numbers, years or times in a column that is no category. */
export const valuesOf = memo(({ name, cells, type, question, choices, unclearDate, strays }: Column): Float64Array => {
  if (question) {
    const flags = (choices ?? [withFirstYear(type, 1900)]).map((choice) => `--type ${inShell(`${choice}:${name}`)}`);
    throw new Unavailable(
      `The column ${quote(name)} cannot be shown until this is answered: ${dateQuestion(question, unclearDate)} Answer under Trends (on the command line, ${question === "century" ? "with the first of those years, as in " : ""}${flags.join(" or ")}).`,
    );
  }
  const values = readColumn(cells, type);
  for (const stray of strays) values[stray] = NaN;
  return values;
});
