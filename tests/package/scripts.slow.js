// The scripts that the README and the manual name, run in a copy that has nothing installed or built.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { scratchFolder } from "../support/command.js";
import { copyCheckout, ENVIRONMENT, run } from "./installing.js";

const { at, remove } = scratchFolder();
const PATIENCE = { timeout: 300_000 };
beforeAll(() => copyCheckout(at(""), ["dist"]));
afterAll(remove);

/** Runs a script that serves, and fetches a path from the address that it prints. */
async function fetchFrom(script, path) {
  const server = spawn("npm", script, { cwd: at(""), env: { ...ENVIRONMENT, NO_COLOR: "1" }, detached: true });
  const ended = once(server, "exit");
  server.stderr.resume();
  for await (const chunk of server.stdout) {
    const [address] = /http:\/\/[\d.:]+\//.exec(chunk) ?? [];
    if (!address) continue;
    const text = await (await fetch(address + path)).text();
    process.kill(-Number(server.pid));
    await ended;
    return text;
  }
}

test("npm start installs, builds and serves the page", PATIENCE, async () =>
  expect(await fetchFrom(["start", "--", "--no-open", "--port=0"], "")).toContain("<title>topicscope</title>"),
);

test("npm run dev serves the source", PATIENCE, async () =>
  expect(await fetchFrom(["run", "dev", "--", "--host=127.0.0.1"], "src/main.tsx")).toContain("createRoot"),
);

test("npm run format mends a file", PATIENCE, async () => {
  const source = readFileSync(at("src/main.tsx"), "utf8");
  writeFileSync(at("src/main.tsx"), source.replaceAll("\n  ", "\n"));
  await run(at(""), ["npm", "run", "format"]);
  expect(readFileSync(at("src/main.tsx"), "utf8")).toBe(source);
});

test("npm run bench reports on its smallest shape", PATIENCE, async () =>
  expect(await run(at(""), ["npm", "run", "bench", "--", "table", "--rounds", "1"])).toMatch(/32,000 × 90.*\d/),
);

test("the benchmark of groups reports", PATIENCE, async () =>
  expect(await run(at(""), ["node", "tests/bench/groups.mjs"])).toMatch(/\d+\.\d+/),
);
