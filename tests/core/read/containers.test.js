// Every layout of table, in every container.
import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { readFiles } from "../../../src/core/read/files.ts";
import { fromBytes } from "../../../src/core/read/input.ts";
import { fromDisk, partsOf, read } from "../../support/models.js";
import { fixture } from "../../support/paths.js";
import { workbook } from "../../support/workbook.js";

const bytesOf = (path) =>
  path.endsWith(".gz") ? gunzipSync(readFileSync(fixture(path))) : readFileSync(fixture(path));
const rowsIn = (bytes, delimiter) =>
  delimiter === "\t"
    ? String(bytes)
        .trimEnd()
        .split("\n")
        .map((line) => line.split("\t"))
    : Papa.parse(String(bytes), { delimiter, skipEmptyLines: true }).data;

/** The rows of a file as its tool wrote it, of which only the first may be wanted. */
function table(path, kind, most = Infinity) {
  const bytes = Buffer.from(
    String(bytesOf(path))
      .split(/(?<=\n)/)
      .slice(0, most)
      .join(""),
  );
  return {
    name: path.split("/").at(-1).replace(".gz", ""),
    bytes,
    kind,
    rows: rowsIn(bytes, path.includes(".csv") ? "," : "\t"),
  };
}
const typed = (text, kind) => ({ name: "table.csv", bytes: Buffer.from(text), kind, rows: rowsIn(text, ",") });

const [SHARES, WORDS, KEYS] = ["document-topic table", "topic-word table", "topic keys"];
const TABLES = {
  "MALLET's doc-topics": table("models/plain/doc-topics.txt", SHARES, 40),
  "MALLET's sparse doc-topics": table("models/sparse-doc-topics/doc-topics.txt", SHARES, 40),
  "MALLET's pairs of topic and share": table("forms/pairs.txt", SHARES, 40),
  "MALLET's keys": table("models/plain/topic-keys.txt", KEYS),
  "MALLET's word weights": weights(),
  "MALLET's import file": table("import-files/clean.tsv.gz", "text", 20),
  "the Topic Modeling Tool's shares": table("other-tools/topic-modeling-tool/topics-metadata.csv", SHARES),
  "the Topic Modeling Tool's pairs": table("forms/topics-in-docs.csv", SHARES, 40),
  "the Topic Modeling Tool's words": table("other-tools/topic-modeling-tool/topic-words.csv", KEYS),
  "pandas's shares": table("models/gensim/doc-topics-pandas.csv", SHARES, 40),
  "pandas's words": table("other-tools/header-words/from-pandas.csv", WORDS),
  "R's words": table("other-tools/header-words/from-r.csv", WORDS),
  "R's terms": table("other-tools/word-lists/terms.csv", KEYS),
  "a long table": table("other-tools/long-table/long.csv", SHARES),
  "gensim's tuples": table("other-tools/gensim-tuples/documents.csv", SHARES),
  "gensim's printed topics": table("other-tools/word-lists/print-topics.csv", KEYS),
  "Python's lists": table("other-tools/word-lists/python-lists.csv", KEYS),
  "dominant topics": table("other-tools/dominant-topic/dominant.csv", SHARES),
  "BERTopic's topic info": table("other-tools/bertopic/topic_info.csv", KEYS),
  "BERTopic's document info": table("other-tools/bertopic/document_info.csv", SHARES),
  "BERTopic's early topic info": typed(
    ",Topic,Count,Name\n0,-1,4,-1_the_of\n1,0,9,0_war_army\n2,1,5,1_tax_duty\n",
    KEYS,
  ),
  "jsLDA's shares": table("other-tools/no-header/doctopics.csv", SHARES),
  "jsLDA's state": table("other-tools/jslda/state.csv.gz", "state", 300),
  "jsLDA's state with its header run on": typed('DocID,Word,Topic0,"war",1\n0,"tax",0\n1,"war",1\n', "state"),
  "dfr-browser's citations": table("other-tools/dfr-browser/meta.csv", "metadata"),
  labels: table("labels/notes.csv", "labels"),
  metadata: table("stored/v1/inputs/metadata.csv", "metadata", 40),
  texts: typed(
    'name,text\na,"The ship, at last, sailed out of the harbour."\nb,"He said ""no"" to the tax on tea."\nc,The war came to an end in May.\n',
    "metadata",
  ),
};

function weights() {
  const rows = [0, 1].flatMap((topic) =>
    ["war", "tax", "ship", "tea"].map((word, index) => [String(topic), word, `${(index + 3 * topic) % 4}.01`]),
  );
  return {
    name: "weights.txt",
    kind: WORDS,
    rows,
    bytes: Buffer.from(rows.map((cells) => `${cells.join("\t")}\n`).join("")),
  };
}

const delimited = (delimiter) => (rows) => Buffer.from(`${Papa.unparse(rows, { delimiter })}\r\n`);
const asNumber = (cell) => (/^-?(0|[1-9]\d*)(\.\d+)?(e-?\d+)?$/i.test(cell) ? Number(cell) : cell);
const sheet = (rows) => workbook(rows.map((cells) => cells.map(asNumber)));
const CONTAINERS = {
  "a.csv": delimited(","),
  "semicolons.csv": delimited(";"),
  "a.tsv": (rows) => Buffer.from(rows.map((cells) => `${cells.join("\t")}\n`).join("")),
  "a.xlsx": sheet,
};
const PACKINGS = {
  "": (_, data) => data,
  ".gz": (_, data) => gzipSync(data),
  ".zip": (name, data) => zipSync({ [name]: data }),
};

/** A sheet keeps a number's value, but not how it was written, nor the space that ends a text. */
function contentsOf({
  kind,
  topicIds,
  documents,
  names,
  words,
  keys,
  clusterSizes,
  texts,
  decisions,
  metadata,
  lines,
}) {
  const columns = metadata?.columns.map(({ name, cells }) => [name, ...cells.map(asNumber)]);
  const text = kind === "text" ? lines.map((line) => line.trim()) : undefined;
  return { kind, topicIds, shares: documents?.rows, names, words, keys, clusterSizes, texts, decisions, columns, text };
}

// Packing has nothing to do with the layout, so each table meets each packing in one of its containers.
test.each(Object.entries(TABLES).map((entry, turn) => [...entry, turn]))(
  "%s, in any container, is what its tool's own file gives",
  async (_, { name, bytes, kind, rows }, turn) => {
    const [original] = await partsOf([{ name, data: bytes }]);
    expect(original.kind).toBe(kind);
    for (const [index, [saved, write]] of Object.entries(CONTAINERS).entries()) {
      const [ending, pack] = Object.entries(PACKINGS)[(turn + index) % 3];
      const parts = await partsOf([{ name: saved + ending, data: pack(saved, write(rows)) }]);
      expect(parts.map(contentsOf), saved + ending).toEqual([contentsOf(original)]);
    }
  },
);

describe("BERTopic's workbook", () => {
  const { rows } = TABLES["BERTopic's topic info"];

  test("opens as pandas saves it, with its index and a sheet for each table", async () => {
    const parts = await partsOf([fromDisk(fixture("other-tools/bertopic/pandas.xlsx"))]);
    const topics = rows.slice(2);
    expect(parts.map(({ kind }) => kind)).toEqual([KEYS, SHARES]);
    for (const { keys, clusterSizes } of parts) {
      expect(keys.map((words) => words.slice(0, 4))).toEqual(topics.map((cells) => cells[2].split("_").slice(1)));
      expect(clusterSizes).toEqual(topics.map((cells) => Number(cells[1])));
    }
  });

  test("may have a title, and says so", async () => {
    const [part] = await partsOf([{ name: "a.xlsx", data: sheet([["Table 1"], ...rows]) }]);
    expect(part).toMatchObject({ kind: KEYS, headerRow: { choice: 2, footing: "likely" } });
  });

  test("names the line of a broken cell", async () => {
    const data = sheet(rows.with(3, rows[3].with(1, "many")));
    await expect(partsOf([{ name: "a.xlsx", data }])).rejects.toMatchObject({ place: { line: 4 } });
  });

  test("is read again as the study that holds it first read it", async () => {
    const file = fromBytes(
      "a.xlsx",
      sheet([
        ["Document", "Topic", "Top_n_words"],
        ["One text", 0, "war - army"],
        ["Another", 0, "war - army"],
      ]),
    );
    const partOf = async (options, isHeld) => (await readFiles([{ file, options, isHeld }])).parts[0];
    const { kind, options } = await partOf({});
    expect([kind, (await partOf(options, true)).kind, (await partOf({}, true)).kind]).toEqual([
      SHARES,
      SHARES,
      "metadata",
    ]);
  });
});

test("dfr-browser's citations name its documents from a workbook too", async () => {
  const { rows } = TABLES["dfr-browser's citations"];
  const own = ["tw.json", "dt.json.zip"].map((name) => fixture(`other-tools/dfr-browser/${name}`));
  const { model } = await read([...own, { name: "meta.xlsx", data: sheet(rows) }]);
  expect(model.names).toEqual(Array.from(model.documents.numbers, (row) => rows[row][0]));
});

test.each(["a.csv", "a.xlsx"])("an import file saved as %s gives a state all its texts", async (name) => {
  const { rows } = table("import-files/clean.tsv.gz");
  const { model } = await read([fixture("models/plain/state.gz"), { name, data: CONTAINERS[name](rows) }]);
  expect(model.texts.map((text) => text.trim())).toEqual(rows.map(([, , text]) => text.trim()));
});
