import { mkdirSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { toCsv } from "../../src/core/text/csv.ts";
import { scratchFolder } from "../support/command.js";
import { upTo } from "../support/plain.js";
import { topicscope } from "./program.mjs";

const scratch = scratchFolder();
afterAll(scratch.remove);

const WORDS = "harbour vessel anchor captain voyage cargo meadow plough barley cattle orchard harvest furrow".split(
  " ",
);
const textOf = (seed) =>
  upTo(40)
    .map((at) => `the ${WORDS[(seed + at * at + (seed + 1) * at) % WORDS.length]}`)
    .join(" ");
const partyOf = (row) => (row % 2 ? "Tory" : "Whig");

function table(columns, first = 0) {
  const rows = Object.values(columns)[0].map((_, row) => [
    ...Object.values(columns).map((cells) => cells[row]),
    textOf(first + row),
  ]);
  return toCsv([[...Object.keys(columns), "text"], ...rows]);
}

let trainings = 0;

/** Trains on some files, and gives a way to compare groups in the run. */
async function trained(files) {
  const folder = scratch.at(String(trainings++));
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(`${folder}/${name}`, content);
  const { status, stderr } = await topicscope(
    "train",
    folder,
    "--topics",
    "2",
    "--iterations",
    "5",
    "-o",
    `${folder}-runs`,
  );
  expect(status, stderr).toBe(0);
  return async (column, a, b, ...flags) => {
    const between = ["--column", column, "--between", a, "--between", b];
    const result = await topicscope("groups", `${folder}-runs`, ...between, "--format", "json", ...flags);
    const report = result.status === 0 ? JSON.parse(result.stdout) : undefined;
    return { ...result, counted: report && [report.unit, ...report.groups.map(({ n }) => n)] };
  };
}

test("a question about dates names the flag that answers it, and whole years need no answer", async () => {
  const dates = ["01/02/1850", "03/02/1850", "05/02/1850", "01/03/1860", "02/03/1860"];
  const groups = await trained({ "table.csv": table({ Date: dates }) });
  expect((await groups("Date", "1850..1859", "1860..1869")).counted).toEqual(["document", 3, 2]);
  expect((await groups("Date", "1850-02", "1860-03")).stderr).toContain("--type date-day-first:Date");
  const answered = await groups("Date", "1850-02", "1860-03", "--type", "date-day-first:Date");
  expect(answered.counted).toEqual(["document", 3, 2]);
});

test("rows with a date each are not passages of a work for each month", async () => {
  const date = upTo(24).map((row) => `1850-0${1 + Math.floor(row / 3)}-0${1 + (row % 3)}`);
  const groups = await trained({ "table.csv": table({ date, party: upTo(24).map(partyOf) }) });
  expect((await groups("party", "Whig", "Tory")).counted).toEqual(["document", 12, 12]);
});

test("rows of several tables are not passages of a work for each file", async () => {
  const files = upTo(3).map((batch) => [`batch${batch}.csv`, table({ party: upTo(4).map(partyOf) }, 4 * batch)]);
  const groups = await trained(Object.fromEntries(files));
  expect((await groups("party", "Whig", "Tory")).counted).toEqual(["document", 6, 6]);
});

test("the command says how it read the values", async () => {
  const party = ["Whig", "Whig", "whig", "Tory", "Tory", "Whig; Tory"];
  const groups = await trained({ "table.csv": table({ side: party, party }) });
  const { counted, stderr } = await groups("party", "Whig", "Tory");
  expect(counted).toEqual(["document", 3, 2]);
  expect(stderr).toMatch(/“whig” into “Whig”.* 1 document lists several values.* 1 with the values of both groups/);
});

test("a column of authors with no repeats stays a column", async () => {
  const groups = await trained({ "table.csv": table({ author: ["Ames", "Birch", "Cole", "Dale"] }) });
  expect((await groups("author", "Ames", "Eaton")).stderr).toContain("which holds “Ames”, “Birch”, “Cole” and “Dale”");
});

test("exports in several files train as one corpus, with their fields as columns", async () => {
  const record = (row) =>
    `PT J\nAU Ames, A\nTI Paper ${row}\nSO ${partyOf(row)} Review\nAB ${textOf(row)}\nUT WOS:${row}\nER\n\n`;
  const file = (first) =>
    `FN Web of Science\nVR 1.0\n${upTo(4)
      .map((row) => record(first + row))
      .join("")}EF`;
  const groups = await trained({
    "savedrecs.txt": file(0),
    "savedrecs (1).txt": file(4),
    "package.json": '{\n  "name": "study",\n  "version": "1.0.0"\n}\n',
  });
  expect((await groups("journal", "Whig Review", "Tory Review")).counted).toEqual(["document", 4, 4]);
});
