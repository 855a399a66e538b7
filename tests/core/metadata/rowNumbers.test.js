import { expect, test } from "vitest";
import { summarise, warningsOf } from "../../../src/core/answers/summary.ts";
import { metadataOf } from "../../../src/core/metadata/columns.ts";
import { answer, fromText, open } from "../../support/models.js";
import { fixture, plain } from "../../support/paths.js";

const shares = fromText("theta.csv", ",V1,V2\n1,0.1,0.9\n2,0.2,0.8\n3,0.3,0.7\n");
const withTable = (text, settings) => open([shares, fromText("meta.csv", text)], settings);
const warningsFor = (analysis) => warningsOf(summarise(analysis));

test("row numbers join nothing when the counts differ, and both counts are told", async () => {
  const analysis = await open(
    ["doc-topics.csv", "meta.csv"].map((name) => fixture(`other-tools/dropped-documents/${name}`)),
  );
  expect(answer(analysis, "metadata")).toMatchObject({ columns: [], joins: [{ matched: 0, hasOnlyRowNumbers: true }] });
  expect(warningsFor(analysis)).toEqual([expect.stringMatching(/40 rows.*38 documents.*row numbers/)]);
});

test.each([
  ["from the same start", "id,party\n1,A\n2,B\n3,C\n"],
  ["from another start", "id,party\n0,A\n1,B\n2,C\n"],
])("as many row numbers join, %s, and that is said", async (_, table) => {
  const analysis = await withTable(table);
  expect(metadataOf(analysis).columns).toMatchObject([{ name: "party", cells: ["A", "B", "C"] }]);
  expect(warningsFor(analysis)).toEqual([expect.stringMatching(/only numbered.*--join/)]);
});

test("the same numbers in another order are a question, with what each answer would give", async () => {
  const table = "id,party\n3,C\n1,A\n2,B\n";
  const { readings } = summarise(await withTable(table));
  const { footing, joins } = readings.find(({ about }) => about === "key");
  expect(footing).toBe("open");
  expect(joins["(row order)"].pairs[0]).toMatchObject({ name: "1", row: "id: 3 · party: C" });
  expect(joins.id.pairs[0]).toMatchObject({ name: "1", row: "id: 1 · party: A" });
  expect(metadataOf(await withTable(table)).columns).toEqual([]);
  expect(metadataOf(await withTable(table, { joinBy: ["meta.csv:id"] })).columns[0].cells).toEqual(["A", "B", "C"]);
});

test("rows that kept their numbers around a dropped document join only in order, on request", async () => {
  const table = "id,party\n1,A\n3,B\n4,C\n";
  expect(metadataOf(await withTable(table)).columns).toEqual([]);
  const { columns } = metadataOf(await withTable(table, { joinBy: ["meta.csv:(row order)"] }));
  expect(columns.at(-1).cells).toEqual(["A", "B", "C"]);
});

test("numbers that the user calls names join as names", async () => {
  const { columns } = metadataOf(await withTable("id,party\n1,A\n2,B\n3,C\n4,D\n", { joinBy: ["meta.csv:id"] }));
  expect(columns).toMatchObject([{ cells: ["A", "B", "C"] }]);
});

test.each(["doc-topics.txt", "diagnostics.xml"])(
  "a table that matches no document of %s is warned of",
  async (file) => {
    const analysis = await open([plain(file), fromText("meta.csv", "name,party\nnobody,A\nno one,B\n")]);
    expect(warningsFor(analysis)).toEqual([expect.stringMatching(/meta\.csv.* matches no document/)]);
  },
);
