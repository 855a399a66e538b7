import { readFileSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { toCsv } from "../../src/core/text/csv.ts";
import { scratchFolder } from "../support/command.js";
import { topicscope } from "./program.mjs";

const scratch = scratchFolder();
afterAll(scratch.remove);
const TREES = ["alder", "birch", "cedar", "damson", "elder", "fir", "gorse", "hazel"];
const abstractOf = (tree) => `The ${tree} stood by the harbour, and the ships came in with the tide. `.repeat(4).trim();
const rowsOf = (cellsOf) => TREES.map((tree, at) => [`${at}01`, at % 2 ? "Tory" : "Whig", ...cellsOf(tree, at)]);

test.each([
  [
    "longer",
    ["Abstract", "References"],
    rowsOf((tree) => [abstractOf(tree), `${abstractOf(tree)} Quarterly. `.repeat(5)]),
  ],
  [
    "blank",
    ["Abstract"],
    [...rowsOf((tree) => [abstractOf(tree)]), ...TREES.flatMap((tree) => [1, 2].map((n) => [tree + n, "Whig", ""]))],
  ],
  ["short", ["headline"], rowsOf((tree) => [`Storm fells ${tree}`])],
])("a run opens with its metadata although its table has %s cells", async (name, columns, rows) => {
  writeFileSync(scratch.at(`${name}.csv`), toCsv([["name", "=party", ...columns], ...rows]));
  await topicscope("train", scratch.at(`${name}.csv`), "--topics", "2", "--iterations", "5", "-o", scratch.at(name));
  const run = scratch.at(`${name}/k2-seed1`);
  const between = ["--column", "=party", "--between", "Whig", "--between", "Tory"];
  const { stdout } = await topicscope("groups", run, ...between, "--format", "json");
  expect(JSON.parse(stdout).groups.map(({ n }) => n)).toEqual([4, 4]);
  expect(readFileSync(`${run}/texts.csv`, "utf8").trim().split("\n")).toHaveLength(1 + TREES.length);
});
