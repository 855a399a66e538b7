// Usage: node tests/bench/groups.mjs. docs/performance.md has the method.

import { range } from "d3";
import { createServer } from "vite";
import { example } from "../support/paths.js";
import { denseTable } from "./inputs.mjs";

// Vite only compiles the source here, and listens on no port.
const vite = await createServer({
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { answer, fromText, open } = await vite.ssrLoadModule("/tests/support/models.js");
const [ROWS, TOPICS] = [100_000, 200];

function time(title, analysis, choice) {
  const [start, used] = [performance.now(), process.cpuUsage()];
  answer(analysis, "differences", choice);
  const { user, system } = process.cpuUsage(used);
  const [waited, worked] = [(performance.now() - start) / 1e3, (user + system) / 1e6];
  console.log(`${title}: ${worked.toFixed(2)} s of the processor, ${waited.toFixed(2)} s by the clock`);
}

const addresses = await open(["state.gz", "corpus.tsv.gz", "metadata.csv"].map((name) => example(name)));
for (const unit of ["column:president", "work", "document"])
  time(`The example, by ${unit}`, addresses, { column: "party", between: ["Democratic", "Republican"], unit });

const rows = range(ROWS).map((row) => `d${row},${row % 2 ? "A" : "B"},${row % 100 ? "A" : "B"}\n`);
const table = await denseTable("groups", { rows: ROWS, topics: TOPICS });
const large = await open([table, fromText("sides.csv", `document,half,hundredth\n${rows.join("")}`)]);
for (const column of ["half", "hundredth"])
  time(`${ROWS} documents, a ${column} and the rest`, large, { column, between: ["A", "B"] });
await vite.close();
