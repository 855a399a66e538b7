import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { metrics } from "../../../src/core/index.ts";
import { differences, readExpected } from "../../support/expected.js";
import { fromText, read, textOf } from "../../support/models.js";
import { fixture } from "../../support/paths.js";
import { workbook } from "../../support/workbook.js";

const HEADER = ["document", "Topic 1", "Topic 2", "Topic 3"];
const ROWS = [
  ["a", 0.7, 0.2, 0.1],
  ["b", 0.15, 0.6, 0.25],
  ["c", 0.5, 0.05, 0.45],
  ["d", 0.125, 0.75, 0.125],
];
const EXPECTED = [
  { id: 1, r: 2, w: 1.475, p: 0.6 },
  { id: 2, r: 2, w: 1.6, p: 0.675 },
  { id: 3, r: 0, w: 0.925, p: null, rp_over_w: 0 },
];

const text = (rows, delimiter = ",", end = "\n") => rows.map((row) => row.join(delimiter) + end).join("");
const respelled = (spell) => [HEADER, ...ROWS.map(([name, ...shares]) => [name, ...shares.map(spell)])];
const CLEAN = text([HEADER, ...ROWS]);
const LONG = ROWS.flatMap(([name, ...shares]) => shares.map((share, topic) => [name, topic + 1, share]));
const source = (content) =>
  typeof content === "string" ? fromText("table", content) : { name: "table", data: content };

test.each(
  Object.entries({
    clean: CLEAN,
    tabs: text([HEADER, ...ROWS], "\t"),
    "semicolons and decimal commas": text(
      respelled((share) => String(share).replace(".", ",")),
      ";",
    ),
    percentages: text(respelled((share) => `${Number((100 * share).toFixed(1))}%`)),
    exponents: text(respelled((share) => share.toExponential().toUpperCase())),
    "quoted cells": text([HEADER, ...ROWS].map((row) => row.map((cell) => `"${cell}"`))),
    "a BOM and CRLF": `\ufeff${text([HEADER, ...ROWS], ",", "\r\n")}`,
    "CR alone": text([HEADER, ...ROWS], ",", "\r"),
    "a title and empty rows": `My model,,,\n,,,\n${CLEAN}\n,,,\n`,
    "Excel's sep line": `sep=;\n${text([HEADER, ...ROWS], ";")}`,
    "capitals in the header": text([HEADER.map((name) => name.toUpperCase()), ...ROWS]),
    "a row of totals": `${CLEAN}Total,1.475,1.6,0.925\n`,
    "metadata beside the topics": text([
      [...HEADER, "year", "score"],
      ...ROWS.map((row, i) => [...row, 1900 + i, 0.11 * (i + 1)]),
    ]),
    long: text([["document", "topic", "gamma"], ...LONG]),
    "long, in another order": text([
      ["Topic", "Document", "Gamma"],
      ...LONG.toReversed().map(([d, k, share]) => [k, d, share]),
    ]),
    gzipped: gzipSync(CLEAN),
    xlsx: workbook([HEADER, ...ROWS]),
    "xlsx in a zip": zipSync({
      "run/table.xlsx": workbook([["A title"], HEADER, ...ROWS]),
      "run/.DS_Store": Uint8Array.of(0),
    }),
  }),
)("a document-topic table: %s", async (_, content) => {
  expect(differences(EXPECTED, metrics(await read(source(content))).topics, 1e-12)).toEqual([]);
});

test.each([
  ["a negative share", CLEAN.replace("0.15", "-0.15"), /line 3: .*negative/],
  ["a row that sums well above 1", CLEAN.replace("0.6", "0.9"), /line 3: .*well above 1/],
  ["a word among the shares", `${CLEAN}${"e,0.2,0.3,0.5\n".repeat(300)}f,0.2,oops,0.5\n`, /line 306: .*not a number/],
  ["a last row that is cut off", `${CLEAN}e,0.2`, /line 6: .*cut off/],
  ["a huge topic number", text([["document", "topic", "gamma"], ...LONG, ["d", 999_999_999, 0.001]]), /limit/],
  ["a cut-off zip", zipSync({ table: Buffer.from(CLEAN) }).subarray(0, 90), /damaged|cut off/],
])("refuses %s", (_, content, reason) => expect(read(source(content))).rejects.toThrow(reason));

test("asks when it is unclear which columns are topics, and takes the answer", async () => {
  const unclear = source(
    text([["name", "war", "trade", "law", "tone"], ...ROWS.map((row, i) => [...row, 0.21 * (i + 1)])]),
  );
  await expect(read(unclear)).rejects.toThrow(/unclear which columns are topics.*--topic-columns/);
  for (const topicColumns of [["2-4"], ["war", "trade", "law"]]) {
    const { topics } = metrics(await read(unclear, { topicColumns }));
    expect(
      differences(
        EXPECTED.map(({ w }) => ({ w })),
        topics,
        1e-12,
      ),
    ).toEqual([]);
  }
});

test("asks when a topic's header was changed, though most rows sum to 1 without that topic", async () => {
  const renamed = textOf(fixture("models/gensim/doc-topics-pandas.csv")).replace(",0,", ",War,");
  await expect(read(source(renamed))).rejects.toThrow(/unclear which columns are topics/);
});

test("UTF-16 is read by its byte order mark", async () => {
  const wide = source(Buffer.from(`\ufeff${CLEAN}`, "utf16le"));
  expect(differences(EXPECTED, metrics(await read(wide)).topics, 1e-12)).toEqual([]);
});

describe("topic-word tables", () => {
  const { topics } = readExpected(fixture("models/plain/expected.json"));
  const only = (...keys) => topics.map((topic) => Object.fromEntries(keys.map((key) => [key, topic[key]])));

  test.each(["word-topic-counts.txt", "topic-word-weights.txt.gz"])(
    "%s gives the measures of the counts",
    async (name) => {
      const wanted = only("words", "tokens", "word-length", "uniform_dist", "corpus_dist", "eff_num_words");
      const found = metrics(await read(fixture(`models/plain/${name}`))).topics;
      expect(differences(wanted, found, 1e-6)).toEqual([]);
      expect(found[0]).toMatchObject({ coherence: null, r: null });
    },
  );

  test("topic keys give the words and nothing more", async () => {
    const found = metrics(await read(fixture("models/plain/topic-keys.txt")));
    expect(differences(only("words"), found.topics, 0)).toEqual([]);
    expect(found.model.measures).toEqual([]);
  });

  test("a word matrix gives the words by probability, and exclusivity", async () => {
    const path = fixture("models/gensim/topic-words-pandas.csv");
    const [words, ...rows] = textOf(path)
      .trim()
      .split("\n")
      .map((line) => line.split(",").slice(1));
    const best = rows[0].map(Number).indexOf(Math.max(...rows[0]));
    const [first] = metrics(await read(path)).topics[0].words;
    expect(first.word).toBe(words[best]);
    expect(first.exclusivity).toBeCloseTo(rows[0][best] / rows.reduce((sum, row) => sum + Number(row[best]), 0), 6);
  });
});
