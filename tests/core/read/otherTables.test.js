import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { metrics } from "../../../src/core/index.ts";
import { differences } from "../../support/expected.js";
import { fromText, read, textOf } from "../../support/models.js";
import { fixture } from "../../support/paths.js";

const beside = (path) => fixture(`other-tools/${path}`);
const json = (path) => JSON.parse(readFileSync(beside(path), "utf8"));
const CASES = json("tables.json");
const SHARES = beside("stray-file/gamma.csv");
const SHARES_EXPECTED = json("stray-file/expected.json").topics;

test.each(CASES.filter(({ refuses }) => refuses))("refuses $name", ({ files, refuses }) =>
  expect(read(files.map(beside))).rejects.toThrow(new RegExp(refuses)),
);

test.each(CASES.filter(({ refuses }) => !refuses))("$name", async (each) => {
  const { files, normalise, expected = [], absent = [], warns = "" } = each;
  const { topics, warnings } = metrics(await read(files.map(beside), { normalise }), { topWords: 5 });
  for (const path of expected) expect(differences(json(path).topics, topics, 1e-6)).toEqual([]);
  for (const key of absent) expect(topics[0][key]).toBeNull();
  expect(warnings.join("\n")).toMatch(new RegExp(warns));
});

test("names of topics become labels, and the same names in another order are not joined", async () => {
  const theta = beside("named-topics/theta.csv");
  const { parts } = await read(theta);
  const labels = Object.values(parts[0].decisions.topics).map(({ label }) => label);
  expect(labels).toEqual(["sea", "farm", "church", "other"]);
  const [header, ...rows] = textOf(beside("named-topics/phi.csv")).trim().split("\n");
  const reversed = fromText("phi.csv", [header, ...rows.toReversed()].join("\n"));
  await expect(read([theta, reversed])).rejects.toThrow(/in different places/);
});

test("shares that fall short for no known cause are not blamed on a threshold", async () => {
  const { warnings } = metrics(await read(beside("no-header/doctopics.csv")));
  expect(warnings.join()).toMatch(/--normalise/);
  expect(warnings.join()).not.toMatch(/threshold/);
});

test.each(
  Object.entries({
    "MALLET's log": "Mallet LDA: 4 topics, 2 topic bits, 11 topic mask\n<10> LL/token: -9,36\n<20> LL/token: -9,16\n",
    "gensim's log": "2020-01-02 10:00:00,123 : INFO : using serial LDA\n".repeat(5),
    JSON: JSON.stringify({ topics: 4, alpha: [0.1, 0.2, 0.3, 0.4], seed: 1 }, null, 1),
    "a log in JSON lines": '{"step": 10, "loss": 9.36}\n{"step": 20, "loss": 9.16}\n',
    "a document-term matrix": textOf(beside("stray-file/dtm.csv")),
    "a document-term matrix with row numbers": textOf(beside("stray-file/dtm.csv")).replace(/text_0+(\d+).txt/g, "$1"),
  }),
)("%s is skipped beside a model, and not taken for metadata", async (_, text) => {
  const opened = await read([fromText("stray", text), SHARES], { normalise: true });
  expect(opened.model.skipped.map(({ file }) => file)).toEqual(["stray"]);
  expect(opened.model.metadata).toEqual([]);
  expect(differences(SHARES_EXPECTED, metrics(opened).topics, 1e-9)).toEqual([]);
});

const [HEADER, ...ROWS] = textOf(SHARES).trim().split("\n");
const totals = SHARES_EXPECTED.map(({ w }) => w);
const means = totals.map((total) => total / ROWS.length);

test.each([
  ["means at the top", 0, [`Corpus,${means.join()}`]],
  ["rounded means in the middle", 20, [`,${means.map((mean) => mean.toFixed(4)).join()}`]],
  ["coarse means that are called so", 40, [`Average,${means.map((mean) => mean.toFixed(2)).join()}`]],
  ["totals", 7, [`Summe,${totals.join()}`]],
  ["both", 40, [`x,${totals.join()}`, `y,${means.join()}`]],
])("summary rows are left out: %s", async (_, at, added) => {
  const opened = await read(fromText("table", [HEADER, ...ROWS.toSpliced(at, 0, ...added)].join("\n")));
  const { topics, warnings } = metrics(opened);
  expect(differences(SHARES_EXPECTED, topics, 1e-9)).toEqual([]);
  expect(warnings.join()).toContain(`Line ${at + 2} holds the totals or means`);
  expect([...opened.model.documents.numbers]).toEqual([...ROWS.keys()]);
  expect(opened.model.names).toEqual(ROWS.map((row) => row.split(",")[0]));
});

test("a document that happens to lie at the mean of coarse shares is kept", async () => {
  const { model } = await read(fromText("table", ",0,1\na,0.2,0.8\nb,0.3,0.7\nc,0.4,0.6\n"));
  expect(model.names).toEqual(["a", "b", "c"]);
});

test("repeated names are reported", async () => {
  const { warnings } = metrics(await read(fromText("table", [HEADER, ...ROWS, ...ROWS.slice(0, 3)].join("\n"))));
  expect(warnings.join()).toMatch(/repeated in 3 rows, first “text_000.txt” on line 42/);
});

test("asks which way a grid of words lies, shows its first rows, and takes the answer", async () => {
  const grid = fromText("grid", ",0,1,2\n0,sea,boat,sail\n1,barn,wheat,field\n");
  const { place, message } = await read(grid).catch((error) => error);
  expect(place.remedy).toMatchObject({ kind: "layout", candidates: ["word-columns", "word-lists"] });
  expect(message).toMatch(/--layout word-columns[^]*0 \| sea \| boat/);
  expect((await read(grid, { layout: "word-lists" })).model.keys[1]).toEqual(["barn", "wheat", "field"]);
  expect((await read(grid, { layout: "word-columns" })).model.keys[1]).toEqual(["boat", "wheat"]);
});

test.each([
  `[(0, '0.2*"sea" + 0.1*"boat"'), (1, '0.3*"barn" + 0.1*"o\\'er"')]`,
  `[(0,\n  '0.2*"sea" + '\n  '0.1*"boat"'),\n (1,\n  '0.3*"barn" + 0.1*"o\\'er"')]`,
  `Topic: 0 \nWords: 0.2*"sea" + 0.1*"boat"\nTopic: 1 \nWords: 0.3*"barn" + 0.1*"o'er"\n`,
])("gensim's topics, printed as %j", async (text) => {
  expect((await read(fromText("topics", text))).model.keys.join(" ")).toBe("sea,boat barn,o'er");
});

test("numbered topics are never renumbered for a stray row or for their order", async () => {
  const [header, ...rows] = textOf(beside("header-words/from-pandas.csv")).trim().split("\n");
  const readRows = (some) => read(fromText("phi.csv", [header, ...some].join("\n")));
  await expect(readRows([header.replace(/[^,]+/g, "-"), ...rows])).rejects.toThrow(/“-” has no topic's number/);
  await expect(readRows(rows.toReversed())).rejects.toThrow(/Sort them/);
});
