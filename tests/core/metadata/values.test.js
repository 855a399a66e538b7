import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { toDate } from "../../../src/core/metadata/dates.ts";
import { answerSchemas } from "../../../src/core/stored/upgrade.ts";
import { toCsv } from "../../../src/core/text/csv.ts";
import { mentionSentence, scopeSentence } from "../../../src/core/write/differences.ts";
import { answer, fromText, open } from "../../support/models.js";

const shareOf = (row) => (row + 1) / 20;

/** Each column has a cell for each document. */
function corpusWith(columns) {
  const names = Object.values(columns)[0].map((_, row) => `paper-${String.fromCharCode(97 + row)}`);
  const shares = names.map((name, row) => [name, shareOf(row), 1 - shareOf(row)]);
  const cells = names.map((name, row) => [name, ...Object.values(columns).map((each) => each[row])]);
  return open([
    fromText("shares.csv", toCsv([["document", "Topic 0", "Topic 1"], ...shares])),
    fromText("metadata.csv", toCsv([["document", ...Object.keys(columns)], ...cells])),
  ]);
}

const compare = (analysis, column, ...between) => answer(analysis, "differences", { column, between, unit: "work" });
const sizes = ({ groups }) => groups.map(({ n }) => n);
const stored = (name, given, withDocuments) => JSON.stringify(v.parse(answerSchemas(withDocuments)[name], given));
const kept = (analysis, ...where) =>
  answer(analysis, "documents", { where, offset: 0, limit: 50 }).rows.map(({ document }) => document.number);
const bars = (analysis, column) =>
  answer(analysis, "trends", { column, measure: "theta" }).bins.map(({ label, documents }) => [label, documents]);

test.each([
  "Wed Oct 10 20:19:24 +0000 2018",
  "Wed Oct 10 20:19:24 UTC 2018",
  "Wed Oct 10 20:19:24 2018",
  "Wed 10 Oct 20:19:24 CEST 2018",
  "Wed, 10 Oct 2018 20:19:24 +0100",
  "Wed Oct 10 2018 20:19:24 GMT+0200 (Central European Summer Time)",
  "8:19 PM · Oct 10, 2018",
  "8:19 PM - 10 Oct 2018",
  "October 10, 2018 at 8:19 PM",
  "2018-10-10T20:19:24.000Z",
])("%s is a date", (cell) => expect(toDate(cell, "date")).toBe(Date.UTC(2018, 9, 10)));

describe("values that differ in capitals or spaces", () => {
  const party = ["Free Soil", "Tory", "free  soil", "Tory", "FREE SOIL", "tory", "Free Soil"];

  test("are one value in groups, filters and trends, and that is said", async () => {
    const analysis = await corpusWith({ party });
    const found = compare(analysis, "party", "Free Soil", "Tory");
    expect(sizes(found)).toEqual([4, 3]);
    expect(scopeSentence(found)).toContain("merged (3 spellings, such as “free  soil” into “Free Soil”)");
    expect(kept(analysis, "party:tory")).toEqual([1, 3, 5]);
    expect(bars(analysis, "party")).toEqual([
      ["Free Soil", 4],
      ["Tory", 3],
    ]);
    expect(() => compare(analysis, "party", "Tory", "tory")).toThrow(/overlap/);
  });

  test("are not quoted in what is shared without the documents", async () => {
    const analysis = await corpusWith({ party });
    const all = [
      { name: "metadata", choice: {} },
      { name: "differences", choice: { column: "party", between: ["Free Soil", "Tory"] } },
    ].map((question) => [question.name, answer(analysis, question.name, question.choice)]);
    for (const [name, given] of all) {
      expect(stored(name, given, true)).toContain("free  soil");
      expect(stored(name, given, false)).not.toContain("free  soil");
      expect(stored(name, given, false)).toContain('"merged":3');
    }
  });
});

describe("a cell that lists several values", () => {
  const lists = [
    ["Ames"],
    ["Ames"],
    ["Ames", "Cole"],
    ["Cole", "Ames"],
    ["Birch"],
    ["Birch", "Cole"],
    ["Ames", "Birch"],
  ];
  const by = lists.map((list) => list.join("; "));

  test.each([
    ["semicolons", (list) => list.join("; ")],
    ["bars", (list) => list.join("|")],
    ["commas", (list) => list.join(", ")],
    ["and", (list) => list.join(" and ")],
    ["Python's brackets", (list) => `['${list.join("', '")}']`],
  ])("with %s counts under each, unless it lists both groups", async (_, write) => {
    const analysis = await corpusWith({ author: lists.map(write) });
    const found = compare(analysis, "author", "Ames", "Birch");
    expect(sizes(found)).toEqual([4, 2]);
    expect(found.topics[0].means[0]).toBeCloseTo((shareOf(0) + shareOf(1) + shareOf(2) + shareOf(3)) / 4);
    expect(scopeSentence(found)).toMatch(
      /4 documents list several values.* leaves out 1 with the values of both groups/,
    );
    expect(kept(analysis, "author:Cole")).toEqual([2, 3, 5]);
    expect(Object.fromEntries(bars(analysis, "author"))).toEqual({ Ames: 5, Birch: 3, Cole: 3 });
    expect(answer(analysis, "trends", { column: "author", measure: "theta" })).toMatchObject({
      missing: 0,
      binsOverlap: true,
    });
  });

  test("can itself be a group or a filter, as in older links", async () => {
    const analysis = await corpusWith({ by });
    expect(sizes(compare(analysis, "by", "Ames; Cole", "Ames"))).toEqual([2, 3]);
    expect(kept(analysis, "by:Birch; Cole")).toEqual([5]);
  });

  test("is not found in names and titles", async () => {
    const author = ["Ames, A.", "Ames, B.", "Birch, A.", "Ames, A."];
    const book = ["Pamela; or, Virtue Rewarded", "Moby Dick; or, The Whale", "Emma", "Emma"];
    const analysis = await corpusWith({ author, book });
    expect(bars(analysis, "author").map(([label]) => label)).toEqual([...new Set(author)]);
    expect(bars(analysis, "book").map(([label]) => label)).toEqual([...new Set(book)]);
  });

  test("is mentioned where it could not be told from one value", async () => {
    const analysis = await corpusWith({ by: ["Ames", "Ames", "Birch", "Birch", "Ames, Cole, Dale"] });
    const found = compare(analysis, "by", "Ames", "Birch");
    expect(sizes(found)).toEqual([2, 2]);
    expect(mentionSentence(found)).toMatch(/among others.* put 1 document in neither group/);
  });
});

describe("a year takes every document of that year", () => {
  test.each([
    ["dates in several forms", ["1850", "1850-04-05", "May 1850", "1860", "5 April 1860", "1851"]],
    ["years in several forms", ["1850", "c. 1850", "[1850?]", "1860", "1860–61", "1851"]],
    ["dates of an unknown order", ["1850", "01/02/1850", "03/04/1850", "1860", "05/06/1860", "1851"]],
    ["seasons", ["1850", "Spring 1850", "Easter 1850", "Winter 1860", "Summer 1860", "Autumn 1851"]],
    ["numbers", ["1850", "1850.0", "1850", "1860", "1860.0", "1851"]],
  ])("among %s", async (_, date) => {
    const analysis = await corpusWith({ date });
    expect(sizes(compare(analysis, "date", "1850", "1860"))).toEqual([3, 2]);
    expect(kept(analysis, "date:1860")).toEqual([3, 4]);
    expect(kept(analysis, "date:1851..1860")).toEqual([3, 4, 5]);
  });

  test("and a month every document that is known to be of it", async () => {
    const analysis = await corpusWith({ date: ["1850", "1850-01", "1850-01-05", "9 Jan 1850", "1850-02-01"] });
    expect(kept(analysis, "date:1850-01")).toEqual([1, 2, 3]);
  });
});

test("a column stays when another has the same cells, and is not taken for its unit", async () => {
  const years = ["1850", "1850", "1851", "1851", "1860", "1860", "1861", "1861"];
  const analysis = await corpusWith({ written: years, year: years });
  const found = answer(analysis, "differences", { column: "year", between: ["1850..1859", "1860..1869"] });
  expect([found.design.unit.one, ...sizes(found)]).toEqual(["document", 4, 4]);
});

test("authors stay a column when they are what joins the table", async () => {
  const analysis = await open([
    fromText("shares.csv", "document,Topic 0,Topic 1\nAmes,0.2,0.8\nBirch,0.3,0.7\nCole,0.6,0.4\n"),
    fromText("metadata.csv", "author,party\nAmes,Whig\nBirch,Tory\nCole,Whig\n"),
  ]);
  expect(bars(analysis, "author").map(([label]) => label)).toEqual(["Ames", "Birch", "Cole"]);
});
