import { describe, expect, test } from "vitest";
import { typeOf } from "../../../src/core/metadata/columnTyping.ts";
import { readColumn } from "../../../src/core/metadata/readColumn.ts";
import { record } from "../../../src/core/stored/record.ts";
import { settingsIn } from "../../../src/core/model/settings.ts";
import { answer, fromText, open, textOf } from "../../support/models.js";
import { fixture } from "../../support/paths.js";
import { planOf } from "../../support/plans.js";

const asDay = (time) => (Number.isNaN(time) ? undefined : new Date(time).toISOString().slice(0, 10));
const daysOf = (cells, type) => Array.from(readColumn(cells, type), asDay);

function cellsOf(file, column) {
  const [header, ...rows] = textOf(fixture(`hard-inputs/dates/${file}.csv`))
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((row) => row[header.indexOf(column)]);
}

function withColumn(name, cells, settings) {
  const shares = cells.map((_, row) => `${row}\tdoc-${row}\t0.25\t0.75\n`).join("");
  const table = cells.map((cell, row) => `doc-${row},${cell}\n`).join("");
  return open([fromText("doc-topics.txt", shares), fromText("meta.csv", `id,${name}\n${table}`)], settings);
}
const trendOf = (analysis, column) => answer(analysis, "trends", { column, measure: "theta" });

describe("the same dates, written in many ways,", () => {
  const days = cellsOf("year-range", "date");
  const months = days.map((day) => `${day.slice(0, 8)}01`);
  const years = days.map((day) => Number(day.slice(0, 4)));

  test.each([
    ["date-de", days],
    ["date-mdoty", months],
    ["date-my", months],
  ])("are read from %s", (file, wanted) => {
    const cells = cellsOf(file, "date");
    expect(typeOf("date", cells)).toEqual({ type: "date" });
    expect(daysOf(cells, "date")).toEqual(wanted);
  });

  test.each([
    ["year-range", years],
    ["year-some-circa", years],
    ["year-bce", years.map((year) => 1700 - year)],
  ])("give years from %s", (file, wanted) => {
    const cells = cellsOf(file, "year");
    expect(typeOf("year", cells)).toEqual({ type: "year" });
    expect([...readColumn(cells, "year")]).toEqual(wanted);
  });

  test.each([
    ["date-yy", "date-month-first", days],
    ["date-monyy", "date", months],
  ])("raise the question of the century in %s", (file, type, wanted) => {
    const cells = cellsOf(file, "date");
    expect(typeOf("date", cells)).toMatchObject({ type, question: "century" });
    const chosen = `${type}-from-1830`;
    expect(typeOf("date", cells, chosen)).toEqual({ type: chosen });
    const within = (_, row) => years[row] >= 1830 && years[row] < 1930;
    expect(daysOf(cells, chosen).filter(within)).toEqual(wanted.filter(within));
  });

  test("raise a question as Excel's day numbers", () => {
    const cells = cellsOf("date-serial", "date");
    expect(typeOf("date", cells)).toMatchObject({ question: "numbers", choices: ["date-excel", "number"] });
    expect(daysOf(cells, "date-excel")).toEqual(days);
  });
});

test.each([
  ["1844-03-19T10:00:00Z", "1844-03-19"],
  ["1844/3/9 8:15", "1844-03-09"],
  ["1844-03", "1844-03-01"],
  ["0850", "0850-01-01"],
  ["18440319", "1844-03-19"],
  ["Tuesday, March 19th, 1844", "1844-03-19"],
  ["Sept. 2, 1844", "1844-09-02"],
  ["19-Mar-1844", "1844-03-19"],
  ["1er août 1844", "1844-08-01"],
  ["19 de enero de 1844", "1844-01-19"],
  ["19. Mrz. 1844", "1844-03-19"],
  ["[c. 1844]", "1844-01-01"],
  ["1844-02-30", undefined],
  ["3 jui 1844", undefined],
  ["Chapter 3 1844", undefined],
])("the date %s is %s", (cell, day) => {
  expect(daysOf([cell], "date")).toEqual([day]);
});

test.each([
  ["ca. 1844", 1844],
  ["[1844?]", 1844],
  ["1844–45", 1844],
  ["1899/00", 1899],
  ["1840s", 1840],
  ["AD 79", 79],
  ["c. 44 B.C.", -44],
  ["431-404 BCE", -431],
  ["44 v. Chr.", -44],
  ["1844-03", NaN],
  ["03/1844", NaN],
])("the year %s is %d", (cell, year) => {
  expect([...readColumn([cell], "year")]).toEqual([year]);
});

test.each([
  ["year", ["1844", "1901"], { type: "number" }],
  ["year", ["-300", "44"], { type: "number" }],
  ["words", ["41686", "36754"], { type: "number" }],
  ["score", ["3.1416", "2.7183", "1.4142"], { type: "number" }],
  ["age", ["18-24", "25-34"], { type: "category" }],
  ["author", ["May", "August"], { type: "category" }],
  ["issue", ["1901-02", "1901-05"], { type: "date" }],
  ["issue", ["03.1844", "11.1901"], { question: "numbers", choices: ["date", "number"] }],
  [
    "date",
    ["01/02/03", "04/05/06"],
    { question: "order", choices: ["date-day-first", "date-month-first", "date-year-first"] },
  ],
  ["date", ["14-Mar-20", "01-Apr-21"], { question: "century" }],
  ["date", ["Spring 1844", "Fall 1901"], { question: "unreadable", unclearDate: "Spring 1844" }],
  ["date", ["19 March 1844", "41686"], { question: "unreadable", choices: ["date-excel", "category"] }],
])("a column %s of %j", (name, cells, wanted) => {
  const typing = typeOf(name, cells);
  expect(typing).toMatchObject(wanted);
  expect(typing.question).toBe(wanted.question);
});

test("years before the common era run forwards, and are labelled so", async () => {
  const { bins } = trendOf(await withColumn("year", ["42 BCE", "44 BCE", "43 BCE"]), "year");
  expect(bins.map(({ label }) => label)).toEqual(["44 BCE", "43 BCE", "42 BCE"]);
});

test("a century that is chosen in a link gives the axis", async () => {
  const cells = ["Mar-99", "Mar-01"];
  const asked = await withColumn("a:b", cells);
  expect(() => trendOf(asked, "a:b")).toThrow(/two digits/);
  const analysis = await withColumn("a:b", cells, settingsIn(new URLSearchParams("types=date-from-1850:a:b")));
  const filled = trendOf(analysis, "a:b").bins.filter(({ documents }) => documents > 0);
  expect(filled.map(({ label }) => label)).toEqual(["Mar 1899", "Mar 1901"]);
});

describe("a stray year", () => {
  const years = ["1900", "1901", "1902", "1903", "1904", "1905"];

  test.each([
    ["9999", years],
    ["190", years],
    ["9999-12-31", years.map((year) => `${year}-06-15`)],
  ])("such as %s is pointed out, and leaves the axis as it was", async (stray, others) => {
    const analysis = await withColumn("date", [...others, stray]);
    expect(answer(analysis, "metadata").columns).toMatchObject([{ strays: 1, about: { stray } }]);
    const { bins, missing } = trendOf(analysis, "date");
    expect(missing).toBe(1);
    expect(bins).toEqual(trendOf(await withColumn("date", others), "date").bins);
  });

  test("is not sought among numbers that are no years", async () => {
    expect(trendOf(await withColumn("words", [...years, "9999"]), "words").missing).toBe(0);
  });

  test.each([true, false])("is quoted in saved results only with the documents (%s)", async (documents) => {
    const analysis = await withColumn("year", [...years, "c. 1906", "9999"]);
    const [saved] = Object.values(
      record(analysis, planOf({ documents }), { questions: [{ name: "metadata", choice: {} }] }),
    );
    expect(saved.columns).toMatchObject([{ type: "year", strays: 1 }]);
    expect(JSON.stringify(saved).includes("9999")).toBe(documents);
  });
});
