// dfr-browser's data folder. Each file can be read alone, and together they are checked against each other.
import { sum } from "d3";
import { InputError } from "../../model/errors.ts";
import type { MetadataTable, Part, ParsedFile } from "../../model/types.ts";
import { whole } from "../../text/numbers.ts";
import { baseName } from "../../text/paths.ts";
import { partnerOf } from "../partner.ts";
import type { Assembly, Reader } from "../format.ts";
import { isDfrCounts, isDfrWords } from "../recognise.ts";
import { wholeText } from "../text.ts";
import { readColumns, readCounts, readTopWords } from "./files.ts";

const UNSMOOTHED = "Its counts are smoothed into shares only when tw.json, which has the alphas, is open too.";
const DISAGREEING =
  "A topic's top words have more tokens in tw.json than the whole topic has here. Documents were removed, or the two files come from different runs.";

const readingIn = ({ piece }: Part): ParsedFile => piece as ParsedFile;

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
  if (part.isResaved) return part.metadata?.columns;
  try {
    return part.lines ? readColumns(part.lines.join("\n"), false) : readingIn(part).metadata!.columns;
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

function assembleFolder(counts: Part, words?: Part, metadata?: Part): Assembly[] {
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

export const dfrReader: Reader = {
  async read({ head, chunks, options }) {
    const read = isDfrWords(head) ? readTopWords : isDfrCounts(head) ? readCounts : undefined;
    const text = await wholeText(chunks, read ? "json" : "text", options.encoding);
    const piece: ParsedFile = read ? read(text) : { kind: "metadata", metadata: { columns: readColumns(text, true) } };
    return { kind: "piece", piece };
  },

  assemble(pieces, others) {
    const ofKind = (kind: ParsedFile["kind"]): Part[] => pieces.filter((part) => readingIn(part).kind === kind);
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
  },
};
