import { expect, test } from "vitest";
import { resultsOf } from "../../../src/core/answers/summary.ts";
import { answer, fromText, open, stateOf, textOf } from "../../support/models.js";
import { plain } from "../../support/paths.js";
import { average, plainModel, upTo } from "../../support/plain.js";

/** Passages with so many tokens of topics 0 and 1. */
const stateWith = (passages) =>
  fromText(
    "state.txt",
    stateOf(
      passages.map(([, ...counts]) => counts.flatMap((count, topic) => upTo(count).map(() => [`w${topic}`, topic]))),
      { alpha: [1, 1], sources: passages.map(([name]) => name) },
    ),
  );
const worksAmong = async (names, settings) =>
  answer(await open(stateWith(names.map((name) => [name, 1, 1])), settings), "works");

test.each([
  [["Grant_001.txt", "Grant_002.txt", "Hayes_001.txt", "Hayes_002.txt"], 2],
  [["Emma-part1", "Emma-part2", "Ivanhoe-part1", "Ivanhoe-part2"], 2],
  [["file:/c/Emma/0.txt", "file:/c/Emma/1.txt", "file:/c/Ivanhoe/0.txt", "file:/c/Ivanhoe/1.txt"], 4],
  [["Emma/chapter-1.txt", "Emma/chapter-2.txt", "Ivanhoe/chapter-1.txt", "Ivanhoe/chapter-2.txt"], 2],
  [["Grant_1869.txt", "Grant_1870.txt", "Hayes_1877.txt", "Hayes_1878.txt"], 4],
  [["doc1", "doc2", "doc3", "doc4"], 4],
])("%j are %i works", async (names, count) => expect((await worksAmong(names)).count).toBe(count));

test("texts that are numbered within folders are works of their own, and the folder is a column", async () => {
  const names = ["business/001.txt", "business/002.txt", "sport/001.txt", "sport/002.txt", "sport/003.txt"];
  const analysis = await open(stateWith(names.map((name) => [`file:/news/${name}`, 1, 1])));
  expect(answer(analysis, "works")).toMatchObject({ rule: "none", count: 5 });
  expect(answer(analysis, "trends", { column: "folder", measure: "theta" }).bins).toMatchObject([
    { label: "business", documents: 2 },
    { label: "sport", documents: 3 },
  ]);
});

test("the user's rule comes before the one that was found", async () => {
  const names = ["a/x_1", "a/x_2", "a/y_1", "a/y_2", "b/z_1", "b/z_2"];
  const counts = ["folders", "none", undefined].map(async (works) => (await worksAmong(names, { works })).count);
  expect(await Promise.all(counts)).toEqual([2, 6, 3]);
});

// Twelve obituaries. Topic 0 is in the long one alone, whose subject is a woman.
const NAMES = "ABCDEFGHIJKL".split("");
const obituaries = await open([
  stateWith(
    NAMES.flatMap((name) =>
      upTo(name === "A" ? 9 : 2).map((part) => [
        `${name}_${part}.txt`,
        ...(name === "A" ? [18, 0] : [0, 4 + 2 * part]),
      ]),
    ),
  ),
  fromText(
    "people.csv",
    `person,sex,year\n${NAMES.map((name, i) => `${name},${"fm"[i % 2]},${i < 6 ? 1901 : 1902}\n`).join("")}`,
  ),
]);
const [QUEEN, OTHER] = [19 / 20, (4 * (1 / 6) + 6 * (1 / 8)) / 10];

test("a difference counts works, and names the one that it rests on", () => {
  const { groups, topics } = answer(obituaries, "differences", { column: "sex", between: ["f", "m"] });
  expect(groups.map(({ n }) => n)).toEqual([6, 6]);
  expect(topics[0]).toMatchObject({ restsOnOne: true, about: "A" });
  expect(topics[0].difference).toBeCloseTo((QUEEN - OTHER) / 6, 12);
});

test("a line over time has a dot for each work and no band for so few, and names the work behind its peak", () => {
  const [{ points, peak, dots }] = answer(obituaries, "timeline", { column: "year", topics: [0] }).lines;
  expect(points[0]).toEqual({ n: 6, mean: expect.closeTo(OTHER + (QUEEN - OTHER) / 6, 12) });
  expect(dots).toHaveLength(12);
  expect(dots.slice(0, 2)).toEqual([
    { bin: 0, share: expect.closeTo(QUEEN, 12), document: 0, about: { name: "A", at: 1901 } },
    { bin: 0, share: expect.closeTo(OTHER, 12), document: 9, about: { name: "B", at: 1901 } },
  ]);
  expect(peak).toEqual({ bin: 0, restsOnOne: true, about: "A" });
});

test("a line can be split and filtered", () => {
  const choice = { column: "year", topics: [0], split: "sex", where: ["year:1901..1901"] };
  const { lines } = answer(obituaries, "timeline", choice);
  expect(lines.map(({ group, points }) => [group, points.length, points[0].n, points[0].mean])).toEqual([
    ["f", 1, 3, expect.closeTo(average([QUEEN, OTHER, OTHER]), 12)],
    ["m", 1, 3, expect.closeTo(OTHER, 12)],
  ]);
});

test("the documents of a split line's point are that line's alone", () => {
  const list = { column: "year", bin: 1, split: "sex", line: "m" };
  const { rows } = answer(obituaries, "documents", list);
  expect(rows.map(({ document }) => document.about.name[0]).join("")).toBe("HHJJLL");
});

test("a topic that is mostly one work has a note, and r stays by document", () => {
  const { topics } = resultsOf(obituaries);
  expect(topics.map(({ notes, values }) => [notes.includes("one-work"), values.r])).toEqual([
    [true, 9],
    [false, 22],
  ]);
});

test("the tree holds every topic once, and joins the closest neighbours first", async () => {
  const analysis = await open(plain("state.gz"));
  const { order, joins } = answer(analysis, "tree");
  const count = plainModel(textOf(plain("state.gz"))).sizes.length;
  expect(order.toSorted((a, b) => a - b)).toEqual(upTo(count));
  expect(joins).toHaveLength(count - 1);
  for (const outer of joins)
    for (const inner of joins.filter(({ from, to }) => from >= outer.from && to <= outer.to))
      expect(inner.likeness).toBeGreaterThanOrEqual(outer.likeness);
});
