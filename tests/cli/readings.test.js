import { readFileSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { scratchFolder } from "../support/command.js";
import { fixture, plain } from "../support/paths.js";
import { topicscope } from "./program.mjs";

const scratch = scratchFolder();
afterAll(() => scratch.remove());
const sorted = (name) => fixture(`hard-inputs/sorted-metadata/${name}`);

test("metadata that was sorted before the fit is a question, and its flag gives R's difference", async () => {
  const groups = [
    "groups",
    sorted("theta.csv"),
    sorted("meta.csv"),
    "--column",
    "treatment",
    "--between",
    "yes",
    "--between",
    "no",
  ];
  const asked = await topicscope(...groups);
  expect([asked.status, asked.stdout]).toEqual([1, ""]);
  const [, answer] = /--join "([^"]*row order\))"/.exec(asked.stderr);
  const { stdout } = await topicscope(...groups, "--join", answer, "--format", "json");
  expect(JSON.parse(stdout).topics[0].difference).toBeCloseTo(
    JSON.parse(readFileSync(sorted("expected.json"))).difference,
    6,
  );
});

test("a table that takes the place of a project's is told, with what differs", async () => {
  writeFileSync(
    scratch.at("metadata.csv"),
    readFileSync(fixture("stored/v1/inputs/metadata.csv"), "utf8").replace(",1929,", ",1930,"),
  );
  const { stderr } = await topicscope(
    "metrics",
    fixture("stored/v2-corpus/study.topicscope"),
    scratch.at("metadata.csv"),
  );
  expect(stderr).toMatch(/is used, and not the project’s metadata\.csv\. The column “year” differs for 1 document/);
});

test("one clean state prints no line but its table", async () => {
  expect((await topicscope("metrics", plain("state.gz"))).stderr).toBe("");
});

test("every reading is printed with a flag, and each flag changes that reading", async () => {
  const rows = readFileSync(fixture("stored/v1/inputs/metadata.csv"), "utf8").trim().split("\n");
  const dated = rows.map((row, at) => `${row},${at === 0 ? "written" : `0${1 + (at % 9)}/02/1850`}`);
  writeFileSync(scratch.at("my table.csv"), ["A title", "a,b,c,d,e", ...dated].join("\n"));
  const files = [
    "files",
    plain("state.gz"),
    fixture("stored/v1/inputs/corpus.tsv.gz"),
    scratch.at("my table.csv"),
    "--format",
    "json",
  ];
  const { readings } = JSON.parse((await topicscope(...files)).stdout);
  const changeable = readings.filter(({ flags }) => flags.length > 0);
  expect(changeable.map(({ about }) => about).sort()).toEqual(["dates", "header", "key", "works"]);
  for (const { about, flags, alternatives } of changeable) {
    const at = about === "header" ? 2 : 0;
    const [, flag, value] = /^(\S+) "?(.*?)"?$/.exec(flags[at]);
    const changed = JSON.parse((await topicscope(...files, flag, value)).stdout).readings;
    expect(changed).toContainEqual(expect.objectContaining({ about, choice: alternatives[at], footing: "chosen" }));
  }
});

test.each([
  ["--join", "meta.csv:nowhere"],
  ["--join", "other.csv:treatment"],
  ["--type", "soon:age"],
  ["--header-row", "meta.csv=first"],
])("%s %s is bad usage", async (...flag) => {
  expect((await topicscope("files", sorted("theta.csv"), sorted("meta.csv"), ...flag)).status).toBe(2);
});
