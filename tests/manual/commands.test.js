// Runs the manual's shell commands as they are printed. Those of one block share a folder, and run in their order.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter } from "node:path";
import { promisify } from "node:util";
import { cross, range } from "d3";
import Papa from "papaparse";
import { expect, onTestFinished, test } from "vitest";
import { metrics } from "../../src/core/index.ts";
import { read } from "../support/models.js";
import { CLI, inProject, textOf } from "../support/paths.js";
import { OPTIONAL_PROGRAMS } from "../support/programs.js";
import { caseFor, snippetsIn } from "./pages.js";
import { DOCUMENTS, SHIFT_OF_SEED_2, stockedFolder, tokensIn, topicSizes } from "./stock.js";

const { name: packageName, version, scripts } = JSON.parse(textOf(inProject("package.json")));

/** A shell in a stocked folder, where `topicscope` is the built command and the browser only notes its address. */
function newShell() {
  const at = stockedFolder();
  const browser = `echo "$1" > "${at("opened.part")}" && mv "${at("opened.part")}" "${at("opened")}"`;
  const programs = { topicscope: `exec "${process.execPath}" "${CLI}" "$@"`, "xdg-open": browser, open: browser };
  mkdirSync(at("bin"));
  for (const [name, script] of Object.entries(programs))
    writeFileSync(at(`bin/${name}`), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  writeFileSync(at("gitconfig"), "[user]\nname = Test\nemail = test@example.org\n");
  // A hook of git's would otherwise point these commands at the project's own repository.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_"));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: at("bin") + delimiter + process.env.PATH,
    GIT_CONFIG_GLOBAL: at("gitconfig"),
  };
  const options = { cwd: at(""), env };
  return {
    at,
    /** It fails unless the exit status is 0. */
    run: (command) => promisify(execFile)("sh", ["-ec", command], options),
    async serve(command) {
      const server = spawn("sh", ["-c", `exec ${command}`], options);
      onTestFinished(() => void server.kill());
      const [line] = await once(server.stdout, "data");
      return new URL(String(line).trim());
    },
  };
}

const sizesIn = async (...paths) => metrics(await read(paths)).topics.map(({ tokens }) => tokens);
const wordsIn = (path) => tokensIn(path).map(({ word }) => word);
const stateSizes = (at) => topicSizes(tokensIn(at("state.gz")), 30);
const rowsIn = (table) => table.split("\n").map((line) => line.trim().split(/\s+/));

async function expectPageAt(url, at) {
  expect(await (await fetch(url)).text()).toBe(textOf(inProject("dist/page/index.html")));
  await expect.poll(() => existsSync(at("opened")), { timeout: 20_000 }).toBe(true);
  expect(textOf(at("opened")).trim()).toBe(url.href);
}

async function expectTrained(folder, size, seed) {
  const files = readdirSync(folder).map((name) => `${folder}/${name}`);
  expect(await sizesIn(...files)).toEqual(topicSizes(tokensIn(`${folder}/state.gz`), size));
  expect(textOf(`${folder}/training.json`)).toMatch(new RegExp(`"seed": ?${seed}\\b`));
}

async function expectPublished(site, at) {
  expect(textOf(`${site}/index.html`)).toContain("embedded-model");
  const listed = JSON.parse(textOf(`${site}/study.json`)).map((url) => `${site}/${decodeURIComponent(url)}`);
  const published = listed.map((path) => textOf(path));
  for (const name of ["metadata.csv", "runs/k20-seed1/state.gz", "runs/k20-seed2/state.gz", "runs/k50-seed1/state.gz"])
    expect(published.includes(textOf(at(name))), name).toBe(true);
}

/** Commands that are too slow to run here. What can be checked without running them is. */
const COVERED_ELSEWHERE = [
  // This is the suite itself, whose first step builds. tests/package/scripts.slow.js runs the other scripts.
  {
    pattern: /^npm (test( -- --all)?|run (build|dev|format))$/,
    check: (command) => expect(scripts).toHaveProperty(/^npm (?:run )?(\w+)/.exec(command)[1]),
  },
  // tests/package packs the project, and installs it from the tarball and from a git URL.
  {
    pattern: /^npm (pack|install --global \S+)$/,
    check: (command) =>
      expect(["pack", `${packageName}-${version}.tgz`, "git+URL"]).toContain(command.split(" ").at(-1)),
  },
  // The whole benchmark is too long, so tests/package/scripts.slow.js runs its smallest shape, and the one of groups.
  {
    pattern: /^(MALLET_HOME=\S+ )?npm run bench\b/,
    check(command) {
      expect(scripts.bench).toContain("node tests/bench/run.mjs");
      const source = ["run", "shapes"].map((name) => textOf(inProject(`tests/bench/${name}.mjs`))).join();
      for (const name of command.match(/(?<=[ -])\d*[a-z]\w*/gi)) expect(source).toContain(name);
    },
  },
  {
    pattern: /^node tests\/bench\/\S+$/,
    check: (command) => expect(existsSync(inProject(command.split(" ")[1]))).toBe(true),
  },
];

const SERVING = [
  {
    pattern: /^(npm start|node dist\/node\/cli\.js)$/,
    async check(_, { at, serve }) {
      expect(scripts.start).toBe("npm run build && node dist/node/cli.js");
      await expectPageAt(await serve(`node "${CLI}"`), at);
    },
  },
  {
    pattern: /^topicscope state\.gz metadata\.csv$/,
    async check(command, { at, serve }) {
      const url = await serve(command);
      await expectPageAt(url, at);
      const sources = new URLSearchParams(url.hash.slice(1)).getAll("src");
      const served = sources.map(async (source) =>
        Buffer.from(await (await fetch(new URL(source, url))).arrayBuffer()),
      );
      expect(await Promise.all(served)).toEqual([readFileSync(at("state.gz")), readFileSync(at("metadata.csv"))]);
    },
  },
];

const DIAGNOSING = [
  {
    pattern: /^topicscope metrics state\.gz --format (csv|json)$/,
    async check(command, { at, run }) {
      const { stdout } = await run(command);
      const topics = command.endsWith("csv")
        ? Papa.parse(stdout.trim(), { header: true, dynamicTyping: true }).data
        : JSON.parse(stdout).topics;
      expect(topics.map(({ tokens }) => tokens)).toEqual(stateSizes(at));
    },
  },
  {
    pattern: /^topicscope metrics state\.gz first\.csv second\.csv /,
    async check(command, { run }) {
      // They differ on 3 topics of 20, and 13 of their 40 verdicts are "junk".
      const alpha = expect.closeTo(1 - 6 / ((2 * 13 * 27) / 39), 9);
      expect(JSON.parse((await run(command)).stdout).agreement).toMatchObject({ topics: 20, share: 0.85, alpha });
    },
  },
  {
    pattern: /^topicscope files /,
    async check(command, { run }) {
      const { stdout } = await run(command);
      expect(stdout).toMatch(/state\.gz.*state/);
      expect(stdout).toContain("--join");
    },
  },
  {
    pattern: /^topicscope groups .* --between Whig --between Tory$/,
    async check(command, { run }) {
      const [, ...rows] = rowsIn((await run(command)).stdout.trim());
      const clear = rows.filter(([, , , , q]) => Number(q) < 0.05);
      expect(clear.map(([id, difference]) => [id, difference > 0])).toEqual([["0", true]]);
    },
  },
  {
    pattern: /^topicscope compare runs\/k20-seed1 runs\/k20-seed2$/,
    async check(command, { run }) {
      const rows = rowsIn((await run(command)).stdout).filter(([id]) => /^\d+$/.test(id));
      const pairs = rows.map((cells) => cells.filter((cell) => /^\d+$/.test(cell)).map(Number));
      expect(new Map(pairs)).toEqual(new Map(range(20).map((id) => [id, (id + SHIFT_OF_SEED_2) % 20])));
    },
  },
  {
    pattern: /^topicscope study runs$/,
    async check(command, { run }) {
      const [header, ...rows] = rowsIn((await run(command)).stdout.trim());
      const column = (name) => rows.map((cells) => cells[header.indexOf(name)]);
      expect(column("size")).toEqual(["20", "20", "50"]);
      // The two seeds have the same topics.
      expect(column("stability").slice(0, 2).map(Number)).toEqual([1, 1]);
    },
  },
];

const PUBLISHING = [
  {
    pattern: /^topicscope export state\.gz -o topics\.html$/,
    async check(command, { at, run }) {
      await run(command);
      expect(await sizesIn(at("topics.html"))).toEqual(stateSizes(at));
    },
  },
  {
    pattern: /^topicscope export runs metadata\.csv --documents -o site\/$/,
    async check(command, { at, run }) {
      await run(command);
      await expectPublished(at("site"), at);
    },
  },
  {
    pattern: /^git -C site add /,
    needs: "Git",
    async check(command, { run }) {
      await run("git init --bare host.git; git clone host.git site");
      await run(snippetsIn("sh").find(({ code }) => code.endsWith("-o site/")).code);
      await run(command);
    },
  },
  { pattern: /^git -C site commit /, check: (command, { run }) => run(command) },
  {
    pattern: /^git -C site push$/,
    async check(command, { at, run }) {
      await run(`${command}; git clone host.git visitor`);
      await expectPublished(at("visitor"), at);
    },
  },
];

const TRAINING = [
  {
    pattern: /^topicscope train novels --topics 20,50 --seed 1,2,3 -o runs$/,
    async check(command, { at, run }) {
      rmSync(at("runs"), { recursive: true });
      await run(command);
      for (const [size, seed] of cross([20, 50], [1, 2, 3]))
        await expectTrained(at(`runs/k${size}-seed${seed}`), size, seed);
      expect(wordsIn(at("runs/k20-seed1/state.gz"))).toEqual(expect.arrayContaining(["ship", "ships", "lamp"]));
    },
  },
  {
    pattern: /^topicscope train state\.gz --topics 50 --stoplist names\.txt -o runs-without-names$/,
    async check(command, { at, run }) {
      await run(command);
      await expectTrained(at("runs-without-names/k50-seed1"), 50, 1);
      const kept = wordsIn(at("state.gz")).filter((word) => word !== "heron");
      expect(wordsIn(at("runs-without-names/k50-seed1/state.gz"))).toEqual(kept);
    },
  },
  {
    pattern: /^topicscope train novels --name-parts year,author --stem --keep hyphens .* -o stemmed$/,
    async check(command, { at, run }) {
      await run(command);
      await expectTrained(at("stemmed/k30-seed1"), 30, 1);
      const words = new Set(wordsIn(at("stemmed/k30-seed1/state.gz")));
      expect(["ship", "ships"].filter((form) => words.has(form))).toHaveLength(1);
      expect([words.has("lamp-post"), words.has("magpie")]).toEqual([true, false]);
      const [first] = Papa.parse(textOf(at("stemmed/k30-seed1/texts.csv")), { header: true }).data;
      expect(first).toMatchObject({ year: "1851", author: "Heron" });
    },
  },
  {
    pattern: /^topicscope train runs\/k50-seed1 --split 15 --merge 8,18 --take-out 26:support -o runs$/,
    async check(command, { at, run }) {
      await run(command);
      const tokens = tokensIn(at("runs/k50-repair1/state.gz"));
      expect(tokens.map(({ word }) => word)).toEqual(wordsIn(at("runs/k50-seed1/state.gz")));
      expect(tokens.filter(({ word, topic }) => word === "support" && topic === 26)).toEqual([]);
      const { topics } = metrics(
        await read(["state.gz", "training.json"].map((name) => at(`runs/k50-repair1/${name}`))),
      );
      expect(topics.map(({ id }) => id)).toEqual(range(53).filter((id) => ![8, 15, 18].includes(id)));
    },
  },
  {
    pattern: /^topicscope train runs\/k50-seed1 --replay runs\/k50-repair1 -o replayed$/,
    async check(command, { at, run }) {
      await run(command);
      expect(textOf(at("replayed/k50-repair1/state.gz"))).toBe(textOf(at("runs/k50-repair1/state.gz")));
    },
  },
];

const IN_MALLET = [
  {
    pattern: /^gzip -dc state\.gz .* > tokens\.txt$/s,
    async check(command, { at, run }) {
      await run(command);
      const lines = DOCUMENTS.map(({ tokens }, number) => [number, "X", ...tokens.map(([word]) => word)].join(" "));
      expect(textOf(at("tokens.txt"))).toBe(lines.join("\n"));
    },
  },
  { pattern: /^mallet import-file /, needs: "MALLET", check: (command, { run }) => run(command) },
  {
    pattern: /^mallet train-topics .* keys\.txt$/s,
    async check(command, { at, run }) {
      await run(command);
      const keys = rowsIn(textOf(at("keys.txt")).trim()).map(([, , ...words]) => words);
      const { topics } = metrics(await read(at("state.gz")));
      expect(keys).toHaveLength(30);
      expect(keys).toEqual(topics.map(({ words }) => words.map(({ word }) => word)));
    },
  },
];

const CASES = [...COVERED_ELSEWHERE, ...SERVING, ...DIAGNOSING, ...PUBLISHING, ...TRAINING, ...IN_MALLET];

/** An indented line goes on with the command above it. */
const commandsIn = (code) => code.split(/\n(?=\S)/).map((command) => command.replace(/ +# .*$/, ""));

for (const { title, code } of snippetsIn("sh")) {
  test(
    title,
    async ({ skip }) => {
      const steps = commandsIn(code).map((command) => ({ command, ...caseFor(command, CASES) }));
      if (steps.some(({ needs }) => needs && !OPTIONAL_PROGRAMS[needs].find())) skip();
      const shell = newShell();
      for (const { command, check } of steps) await check(command, shell);
    },
    180_000,
  );
}
