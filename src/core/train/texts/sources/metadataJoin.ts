// Finds the column by which a table's rows meet the texts.
import { group, range, sort, sum } from "d3";
import { sampleOfTexts } from "../../../corpus/textTables.ts";
import { memo } from "../../../model/memo.ts";
import { AMBIGUOUS, areCounting } from "../../../text/names.ts";
import { FIELDS } from "./databases.ts";
import { ID_HEADER, TextFinder } from "./textFinder.ts";
import { textColumnsOfTable } from "./textColumns.ts";
import type { Column, FoundText, Table } from "./sourceTypes.ts";

export interface Join {
  key: Column;
  /** The texts' own column that the key was matched to, if not to their names. */
  shared?: string;
  /** By the position of each text that has any. */
  rowsOf: Map<number, number[]>;
  /** The rows that fit several texts equally well. */
  unclear: number[];
  /** Another column that names as many texts, but gives them other rows. */
  rival?: string;
}

const TRIED_COLUMNS = 4;
const NAMES_A_RECORD = [ID_HEADER, /[ _.]id$/i, FIELDS.DOI, FIELDS.PMID, FIELDS.record, FIELDS.Title];
const finderOf = memo((texts: FoundText[]) => new TextFinder(texts));
const columnNamesOf = memo((texts: FoundText[]) => {
  const names = new Set<string>();
  for (const { metadata } of texts) for (const name of metadata.keys()) names.add(name);
  return [...names];
});

function byName(texts: FoundText[], key: Column, { part, files }: Table): Join {
  const hits = group(
    finderOf(texts).hitsOf(key, (row) => files?.[row] ?? part.file),
    ({ text }) => text,
  );
  const unclear = (hits.get(AMBIGUOUS) ?? []).map(({ row }) => row);
  hits.delete(AMBIGUOUS);
  const rowsOf = new Map<number, number[]>();
  for (const [text, own] of hits) {
    const deepest = own.reduce((most, { depth }) => Math.max(most, depth), 0);
    rowsOf.set(text, [...new Set(own.filter(({ depth }) => depth === deepest).map(({ row }) => row))]);
  }
  return { key, rowsOf, unclear };
}

/** A value that many rows have, such as a party, is no key. */
function bySharedColumn(texts: FoundText[], key: Column, { part, database }: Table): Join[] {
  // Two references may have one author, year or journal, and still be two.
  if ((part.extraction || database) && !NAMES_A_RECORD.some((pattern) => pattern.test(key.name))) return [];
  const isDoi = FIELDS.DOI.test(key.name);
  const shared = columnNamesOf(texts).find(
    (name) => name.toLowerCase() === key.name.toLowerCase() || (isDoi && FIELDS.DOI.test(name)),
  );
  if (shared === undefined) return [];
  const plain = (cell: string): string => cell.toLowerCase().replace(/^0+(?=\d+$)/, "");
  const filled = range(key.cells.length).filter((row) => key.cells[row] !== "");
  const rows = group(filled, (row) => plain(key.cells[row]));
  if (rows.size < 0.75 * filled.length) return [];
  const rowsOf = new Map<number, number[]>();
  texts.forEach(({ metadata }, text) => {
    const own = rows.get(plain(metadata.get(shared) ?? ""));
    if (own) rowsOf.set(text, own);
  });
  return [{ key, shared, rowsOf, unclear: [] }];
}

/** How many different rows a join gives to texts. */
const reachOf = ({ rowsOf }: Join): number => new Set(Array.from(rowsOf.values(), ([row]) => row)).size;

/** The columns worth matching in full. A sample may miss the few rows that a large table has for the texts. */
function likelyKeys(texts: FoundText[], columns: Column[]): Column[] {
  const tried = columns.map((column) => ({
    column,
    hits: new Set(
      finderOf(texts)
        .hitsOf({ ...column, cells: sampleOfTexts(column.cells) })
        .map(({ text }) => text),
    ).size,
  }));
  const found = sort(tried, ({ hits }) => -hits)
    .filter(({ hits }) => hits > 0)
    .slice(0, TRIED_COLUMNS);
  const isSparse = columns[0].cells.length > 10 * texts.length;
  return isSparse ? columns : found.map(({ column }) => column);
}

export function bestJoin(texts: FoundText[], table: Table): Join | undefined {
  const { columns } = table;
  const joins = [
    ...likelyKeys(texts, columns).map((key) => byName(texts, key, table)),
    ...columns.flatMap((key) => bySharedColumn(texts, key, table)),
  ];
  const ranked = sort(
    joins.filter(({ rowsOf, unclear }) => rowsOf.size + unclear.length > 0),
    (join) => -reachOf(join),
    ({ key }) => !ID_HEADER.test(key.name),
    ({ rowsOf }) => sum(rowsOf.values(), ({ length }) => length),
  );
  const best = ranked.at(0);
  if (!best) return;
  const differs = ({ rowsOf }: Join): boolean =>
    [...rowsOf].some(([text, [row]]) => best.rowsOf.get(text)?.includes(row) === false);
  return { ...best, rival: ranked.find((join) => reachOf(join) === reachOf(best) && differs(join))?.key.name };
}

/** Whether a table that has prose of its own is about these texts, and not a source of others. */
export function describesTexts(join: Join | undefined, texts: FoundText[], table: Table): boolean {
  if (!join) return false;
  const { key, shared, rowsOf } = join;
  const reach = reachOf(join);
  // Any two tables may count their rows alike.
  const isOfFiles = !shared && [...rowsOf.keys()].some((text) => texts[text].isWholeFile);
  if (!isOfFiles && areCounting(key.cells) && textColumnsOfTable(table).at(0)?.holds === "texts") return false;
  const namesFiles = isOfFiles && [...rowsOf.values()].some(([row]) => /\.[a-z]{2,4}\b/i.test(key.cells[row]));
  const isOneToOne = sum(rowsOf.values(), ({ length }) => length) <= 2 * rowsOf.size;
  return isOneToOne && (namesFiles || 2 * reach >= key.cells.length || (reach > 2 && 2 * reach >= texts.length));
}
