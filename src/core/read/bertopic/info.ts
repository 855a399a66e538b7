// The tables of get_topic_info() and get_document_info(), as pandas saves them.
import { InputError, quote } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import type { ParsedFile } from "../../model/contents.ts";
import type { Row } from "../../text/cells.ts";
import type { Reader } from "../format.ts";
import { bertopicDelimiter, isBertopicHeader } from "../modelSignatures.ts";
import { eachRow } from "../tables/dialect.ts";
import { pythonStrings } from "../tables/python.ts";
import { checkWidth, type Layout } from "../tables/table.ts";
import { OUTLIERS, readingOf, type Cluster } from "./clusters.ts";

/** These are the text, or say what its topic is. The unnamed one is pandas's index. */
const OWN_COLUMNS = [
  "",
  "Document",
  "Topic",
  "Name",
  "CustomName",
  "Representation",
  "Representative_Docs",
  "Top_n_words",
];

const broken = ({ line }: Row, fault: string): InputError =>
  new InputError(`${fault} Export the table from BERTopic again.`, { line });

function integerAt(row: Row, column: number, least: number): number {
  const cell = row.cells[column] ?? "";
  if (/^-?\d{1,9}(\.0)?$/.test(cell) && Number(cell) >= least) return Number(cell);
  throw broken(row, `${quote(cell)} in column ${column + 1} is not a topic's number or size.`);
}

/** Early versions have no list of words, but only a name such as 0_war_army_navy_troops. */
function wordsOf(header: string[], row: Row): string[] {
  const cell = (name: string): string | undefined => row.cells[header.indexOf(name)];
  const list = cell("Representation");
  if (list === undefined) return cell("Top_n_words")?.split(" - ") ?? cell("Name")?.split("_").slice(1) ?? [];
  checkLimit("wordList", list.length, row.line);
  const words = pythonStrings(list);
  if (!words) throw broken(row, `${quote(list)} is not a list of words.`);
  return words;
}

const clusterOf = (header: string[], row: Row, size: number): Cluster => ({
  id: integerAt(row, header.indexOf("Topic"), OUTLIERS),
  size,
  words: wordsOf(header, row),
  name: row.cells[header.indexOf("Name")],
  customName: row.cells[header.indexOf("CustomName")],
});

function readTopicInfo(header: string[], rows: Row[]): ParsedFile {
  const clusters = new Map<number, Cluster>();
  for (const row of rows) {
    const cluster = clusterOf(header, row, integerAt(row, header.indexOf("Count"), 0));
    if (clusters.has(cluster.id)) throw broken(row, `Topic ${cluster.id} is in the table twice.`);
    checkLimit("topics", clusters.size, row.line);
    clusters.set(cluster.id, cluster);
  }
  return readingOf([...clusters.values()]);
}

function readDocumentInfo(header: string[], rows: Row[]): ParsedFile {
  const clusters = new Map<number, Cluster>();
  const assigned = rows.map((row) => {
    const id = integerAt(row, header.indexOf("Topic"), OUTLIERS);
    if (!clusters.has(id)) {
      checkLimit("topics", clusters.size, row.line);
      clusters.set(id, clusterOf(header, row, 0));
    }
    clusters.get(id)!.size++;
    return id;
  });
  const reading = readingOf([...clusters.values()], assigned);
  const { numbers } = reading.documents!;
  const cellsOf = (column: number): string[] => Array.from(numbers, (number) => rows[number].cells[column]);
  // Further representations, such as KeyBERT's, are lists of the topic's words too.
  const isWordList = (column: number): boolean => rows.every(({ cells }) => /^\[['"n]/.test(cells[column]));
  const isOwn = (name: string, column: number): boolean =>
    OWN_COLUMNS.includes(name) || (column > header.indexOf("Topic") && isWordList(column));
  const columns = header.flatMap((name, column) => (isOwn(name, column) ? [] : [{ name, cells: cellsOf(column) }]));
  return {
    ...reading,
    texts: cellsOf(header.indexOf("Document")),
    metadata: columns.length > 0 ? { columns, numbers } : undefined,
  };
}

/** A spreadsheet's user may have changed the capitals of BERTopic's names, or put spaces in them. */
function asBertopicWrites(header: string[]): string[] {
  // Beside BERTopic's own spellings, a column “name” or “count” is the user's.
  if (isBertopicHeader(header, true)) return header;
  const plain = (name: string): string => name.replace(/[\s_]/g, "").toLowerCase();
  const known = [...OWN_COLUMNS, "Count"];
  return header.map((name) => known.find((own) => plain(own) === plain(name) && !header.includes(own)) ?? name);
}

export function isInfo(given: string[], rows: Row[]): boolean {
  const header = asBertopicWrites(given);
  const [topic, name] = [header.indexOf("Topic"), header.indexOf("Name")];
  const hasOwnNames = rows.some(({ cells }) => cells[name]?.startsWith(`${cells[topic]}_`));
  // The user's own table may have such names too, so with respelled ones the cells must be as BERTopic writes them.
  const cell = ({ cells }: Row, own: string): string => cells[header.indexOf(own)]?.trim() ?? "";
  const hasWords =
    hasOwnNames ||
    rows.some((row) => pythonStrings(cell(row, "Representation"))?.length || cell(row, "Top_n_words").includes(" - "));
  return (header === given || hasWords) && isBertopicHeader(header, hasOwnNames);
}

export function infoLayout(given: string[]): Layout {
  const header = asBertopicWrites(given);
  const rows: Row[] = [];
  return {
    add(row) {
      checkWidth(row, header.length, header.length);
      // A space may follow each delimiter, but a text keeps its own.
      const cells = row.cells.map((cell, column) => (header[column] === "Document" ? cell : cell.trimStart()));
      rows.push({ ...row, cells });
      checkLimit("documents", rows.length, row.line);
    },
    finish: () => (header.includes("Document") ? readDocumentInfo(header, rows) : readTopicInfo(header, rows)),
  };
}

export const infoReader: Reader = async (file) => {
  let layout: Layout | undefined;
  await eachRow(file, bertopicDelimiter(file.head.text)!, (row) => {
    if (layout) layout.add(row);
    else layout = infoLayout(row.cells.map((name) => name.trim()));
  });
  return layout!.finish();
};
