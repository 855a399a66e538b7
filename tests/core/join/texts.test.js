import { describe, expect, test } from "vitest";
import { summarise } from "../../../src/core/answers/summary.ts";
import { toCsv } from "../../../src/core/text/csv.ts";
import { answer, fromText, open, stateOf, textOf } from "../../support/models.js";
import { fixture, plain } from "../../support/paths.js";

const importFile = (name) => fixture(`import-files/${name}.tsv.gz`);
const ROWS = textOf(importFile("clean"))
  .trim()
  .split("\n")
  .map((line) => line.trimEnd().split("\t"));
const TEXTS = ROWS.map(([, , text]) => text.trim());
const textsOf = ({ model }) => model.texts.map((text) => text?.trim());
const STATE = plain("state.gz");
const reasons = (analysis) =>
  summarise(analysis)
    .skipped.map(({ reason }) => reason)
    .join();

describe("beside a state", () => {
  test.each([
    ["a header row", () => importFile("with-header")],
    ["a CSV with a text column", () => fromText("texts.csv", toCsv([["id", "year", "text"], ...ROWS]))],
  ])("texts open from %s", async (_, source) => {
    const analysis = await open([STATE, source()]);
    expect(textsOf(analysis)).toEqual(TEXTS);
    expect(answer(analysis, "document", { number: 1 }).document.about).toMatchObject({
      name: ROWS[1][0],
      metadata: [["year", ROWS[1][1]]],
    });
  });

  test("a file that is shifted near its end is reported, and not shown", async () => {
    const analysis = await open([STATE, importFile("shifted")]);
    expect(analysis.model.texts).toBeUndefined();
    expect(reasons(analysis)).toMatch(/From line 118 on, it is shifted/);
  });

  test("and so is one whose every line is shifted", async () => {
    const lines = [...ROWS.slice(1), ROWS[0]].map((row) => row.join("\t"));
    expect(reasons(await open([STATE, fromText("corpus.tsv", lines.join("\n"))]))).toMatch(
      /it is shifted against the state/,
    );
  });

  test("or it is matched by name, where the documents have names", async () => {
    const analysis = await open([STATE, plain("doc-topics.txt"), importFile("shifted")]);
    expect(textsOf(analysis)).toEqual(TEXTS.with(116, undefined));
    expect(summarise(analysis).notices.join()).toMatch(/shifted.*matched by name.*1 document:/);
  });

  test("a line that was replaced is left out", async () => {
    const lines = ROWS.with(40, ["x", "1900", "Lorem ipsum dolor sit amet."]).map((row) => row.join("\t"));
    const analysis = await open([STATE, fromText("corpus.tsv", lines.join("\n"))]);
    expect(textsOf(analysis)).toEqual(TEXTS.with(40, undefined));
  });

  test.each([
    ["drops digits", ["covid", "cases", "covid", "vaccines"], "[Covid]19 [cases] rose. [Covid] [vaccines] came."],
    ["keeps them", ["covid19", "cases", "covid", "vaccines"], "[Covid19] [cases] rose. [Covid] [vaccines] came."],
  ])("words are marked rightly when the import %s", async (_, words, wanted) => {
    const state = fromText("state", stateOf([words.map((word) => [word, 0])], { alpha: [1, 1] }));
    const analysis = await open([state, fromText("corpus", "d\tx\tCovid19 cases rose. Covid vaccines came.\n")]);
    const { spans } = answer(analysis, "document", { number: 0 }).about;
    expect(spans.map(([text, topic]) => (topic === null ? text : `[${text}]`)).join("")).toBe(wanted);
  });
});

describe("beside tables whose documents have only row numbers", () => {
  const shares = textOf(plain("doc-topics.txt"))
    .trim()
    .split("\n")
    .map((line) => line.split("\t").slice(2));
  const table = (rows) =>
    fromText(
      "theta.csv",
      toCsv([["", ...rows[0].map((_, k) => `Topic ${k}`)], ...rows.map((row, d) => [d + 1, ...row])]),
    );
  const model = (rows, texts) => open([table(rows), plain("topic-keys.txt"), fromText("texts.txt", texts.join("\n"))]);

  test("texts are matched by order", async () => expect((await model(shares, TEXTS)).model.texts).toEqual(TEXTS));

  test("but not when a document was dropped", async () => {
    expect(reasons(await model(shares.slice(1), TEXTS))).toMatch(/120 texts and the model 119 documents/);
  });

  test("nor when they are in another order", async () => {
    expect(reasons(await model(shares, TEXTS.toReversed()))).toMatch(/do not hold the words/);
  });
});

test("a table of dates and authors is metadata, however wordy its rows", async () => {
  const rows = ROWS.map(([name, year]) => [name, year, "The President of the United States", "Whig and Democratic"]);
  const analysis = await open([
    plain("doc-topics.txt"),
    fromText("dates.csv", toCsv([["id", "year", "author", "party"], ...rows])),
  ]);
  expect(analysis.model.texts).toBeUndefined();
  expect(answer(analysis, "metadata").joins).toMatchObject([{ matched: ROWS.length }]);
});
