// Usage: node tests/bench/groups.mjs, after a build. docs/performance.md has the method.

import { writeFileSync } from "node:fs";
import { median, range } from "d3";
import { CLI, example } from "../support/paths.js";
import { denseTable, FOLDER } from "./inputs.mjs";
import { timed } from "./processes.mjs";

const [ROWS, TOPICS, ROUNDS] = [100_000, 200, 3];

const table = await denseTable("groups", { rows: ROWS, topics: TOPICS });
const sides = `${FOLDER}/sides.csv`;
const rowOf = (row) => `d${row},${row % 2 ? "A" : "B"},${row % 100 ? "A" : "B"}\n`;
writeFileSync(sides, `document,half,few\n${range(ROWS).map(rowOf).join("")}`);

const between = (column, a, b) => ["--column", column, "--between", a, "--between", b];
const parties = [example("state.gz"), example("corpus.tsv.gz"), example("metadata.csv")];
parties.push(...between("party", "Democratic", "Republican"));
const CASES = {
  "The example, by president": parties,
  "The example, by passage": [...parties, "--unit", "documents"],
  "200 topics, 50,000 and 50,000 documents": [table, sides, ...between("half", "A", "B")],
  "200 topics, 99,000 and 1,000 documents": [table, sides, ...between("few", "A", "B")],
};

for (const [title, args] of Object.entries(CASES)) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await timed(process.execPath, [CLI, "groups", ...args]));
  const [seconds, memory] = ["seconds", "memory"].map((key) => median(rounds, (round) => round[key]));
  console.log(`${title}: ${seconds.toFixed(1)} s, ${(memory / 1e9).toFixed(2)} GB`);
}
