// dfr-browser's data folder. Each file can be read alone, and together they are checked against each other.
import { sum } from "d3";
import { InputError } from "../../model/errors.ts";
import type { MetadataTable, ParsedFile, Part } from "../../model/contents.ts";
import { whole } from "../../text/numbers.ts";
import { baseName } from "../../text/paths.ts";
import { isPiece, partnerOf, pieceOf, type Assembly, type Piece } from "../assemble.ts";
import type { Reader } from "../format.ts";
import { isDfrCounts, isDfrWords } from "../modelSignatures.ts";
import { eachRow, quoted } from "../tables/dialect.ts";
import { wholeText } from "../text.ts";
import { citationsLayout, columnsOfRows } from "./citations.ts";
import { readCounts, readTopWords } from "./dataFiles.ts";

const UNSMOOTHED = "Its counts are smoothed into shares only when tw.json, which has the alphas, is open too.";
const DISAGREEING =
  "A topic's top words have more tokens in tw.json than the whole topic has here. Documents were removed, or the two files come from different runs.";

const readingIn = ({ piece }: Piece<ParsedFile>): ParsedFile => piece.contents;

/** No topic's top words can have more tokens than the topic. */
function countsAgree({ topicIds, documents }: ParsedFile, words: ParsedFile): boolean {
  if (!documents!.lengths || !words.keyValues) return true;
  const tokens = new Float64Array(topicIds!.length);
  const { columns, values } = documents!.rows;
  columns.forEach((topic, cell) => (tokens[topic] += values[cell]));
  return words.keyValues.every((list, topic) => sum(list, ({ count }) => count) <= tokens[topic]);
}

/** A meta.csv with other columns than the usual has been read as any text, and only its name tells what it is. */
function columnsOf(part: Part): MetadataTable["columns"] | undefined {
  if (isPiece<ParsedFile>(part)) return readingIn(part).metadata!.columns;
  if (part.isResaved) return part.metadata?.columns;
  try {
    const rows = quoted(",")(`${part.lines!.join("\n")}\n`, true);
    if (rows.every(({ cells }) => cells.length === rows[0].cells.length)) return columnsOfRows(rows);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

function withMetadata(reading: ParsedFile, columns: MetadataTable["columns"]): ParsedFile {
  const { numbers } = reading.documents!;
  const [ids, ...others] = columns.map(({ name, cells }) => ({
    name,
    cells: Array.from(numbers, (row) => cells[row]),
  }));
  return { ...reading, names: ids.cells, metadata: { columns: others, numbers } };
}

function assembleFolder(counts: Piece<ParsedFile>, words?: Piece<ParsedFile>, metadata?: Part): Assembly[] {
  const parts = [counts];
  let reading = readingIn(counts);
  if (words && readingIn(words).topicIds!.length === reading.topicIds!.length) {
    parts.push(words);
    const own = readingIn(words);
    const doubts = countsAgree(reading, own) ? [] : [DISAGREEING];
    reading = { ...own, ...reading, notices: [...doubts, ...own.notices!, ...reading.notices!] };
  } else if (reading.documents!.lengths) reading = { ...reading, notices: [UNSMOOTHED] };

  const columns = metadata && columnsOf(metadata);
  const rowCount = columns?.[0]?.cells.length;
  const documentCount = reading.documents!.numbers.at(-1)! + 1;
  if (rowCount === documentCount) return [{ parts: [...parts, metadata!], reading: withMetadata(reading, columns!) }];
  if (!metadata || metadata.lines) return [{ parts, reading }];
  const reason = `It has ${whole(rowCount!)} rows and ${counts.file} has ${whole(documentCount)} documents, so which row is which document is not known.`;
  return [
    { parts, reading },
    { parts: [metadata], reason },
  ];
}

function assemble(pieces: Piece<ParsedFile>[], others: Part[]): Assembly[] {
  const ofKind = (kind: ParsedFile["kind"]) => pieces.filter((part) => readingIn(part).kind === kind);
  const counts = ofKind("document-topic table");
  const tables = [
    ...ofKind("metadata"),
    ...others.filter(({ file, kind, lines, isResaved }) =>
      isResaved ? kind === "metadata" : lines && baseName(file) === "meta.csv",
    ),
  ];
  const folders = counts.flatMap((part) =>
    assembleFolder(part, partnerOf(part, ofKind("topic keys"), counts), partnerOf(part, tables, counts)),
  );
  const taken = new Set(folders.flatMap(({ parts }) => parts));
  const alone = pieces.filter((part) => !taken.has(part));
  return [...folders, ...alone.map((part) => ({ parts: [part], reading: readingIn(part) }))];
}

export const dfrReader: Reader = async (file) => {
  const read = isDfrWords(file.head) ? readTopWords : isDfrCounts(file.head) ? readCounts : undefined;
  if (read) return pieceOf(read(await wholeText(file.chunks, "json", file.options.encoding)), assemble);
  const citations = citationsLayout(false);
  await eachRow(file, ",", (row) => citations.add(row));
  return pieceOf(citations.finish(), assemble);
};
