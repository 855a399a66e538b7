import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { scratchFolder } from "../support/command.js";
import { fixture } from "../support/paths.js";
import { average } from "../support/plain.js";
import { json, topicscope } from "./program.mjs";

const scratch = scratchFolder();
afterAll(scratch.remove);
const expected = JSON.parse(readFileSync(fixture("study/expected.json"), "utf8")).runs;
const run = (name) => fixture(`study/${name}`);
const study = (...paths) => json("study", ...paths);
const near = ({ name, log_likelihood, topics }) => ({
  name,
  log_likelihood: expect.closeTo(log_likelihood, 4.9),
  topics: topics.map(({ id, stability }) => ({ id, stability: expect.closeTo(stability, 9) })),
});

test("a folder of runs gives MALLET's log-likelihoods, the stabilities, and the most typical run of each size", async () => {
  const { runs, warnings } = await study(fixture("study"));
  expect(runs).toMatchObject(expected.map(near));
  const meanOf = ({ topics }) => average(topics.map(({ stability }) => stability));
  const typical = [expected.slice(0, 3), expected.slice(3)].map(
    (own) => own.toSorted((a, b) => meanOf(b) - meanOf(a))[0].name,
  );
  expect(runs.filter((each) => each.typical).map(({ name }) => name)).toEqual(typical);
  expect(warnings).toEqual([]);
});

test("a run of another vocabulary is set apart, and is no partner while there are better ones", async () => {
  const state = readFileSync(fixture("study/k10-seed1/state.gz"));
  mkdirSync(scratch.at("respelled"));
  writeFileSync(
    scratch.at("respelled/state.txt"),
    gunzipSync(state).toString().replaceAll(" treasury ", " treasurie "),
  );
  const { runs, warnings } = await study(...expected.slice(0, 3).map(({ name }) => run(name)), scratch.at("respelled"));
  expect(runs.slice(0, 3)).toMatchObject(expected.slice(0, 3).map(near));
  expect(runs[3]).toMatchObject({ name: "respelled", comparable: false, typical: false });
  expect(warnings).toEqual([expect.stringContaining("“respelled” has another vocabulary")]);
});

test("in one folder runs are named after their files, and a broken or repeated one is reported and skipped", async () => {
  for (const seed of [1, 2, 3]) cpSync(run(`k10-seed${seed}/state.gz`), scratch.at(`flat/k10-seed${seed}.state.gz`));
  writeFileSync(scratch.at("flat/cut.state.gz"), readFileSync(run("k20-seed1/state.gz")).subarray(0, 9000));
  const { runs, skipped } = await study(scratch.at("flat"), run("k10-seed1"));
  expect(runs).toMatchObject(expected.slice(0, 3).map(near));
  expect(skipped).toEqual([expect.stringMatching(/cut\.state\.gz.*cut off/), expect.stringContaining("the same run")]);
});

test("a run with no other of its size has no stability, and the CSV has a row for each run", async () => {
  const { stdout } = await topicscope("study", run("k10-seed1"), run("k20-seed1/state.gz"), "--format", "csv");
  const [header, ...rows] = stdout
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  expect(rows.map((row) => [row[0], row[1], row[header.indexOf("stability")]])).toEqual([
    ["k10-seed1", "10", ""],
    ["k20-seed1", "20", ""],
  ]);
});

test("more runs than the limit are refused before they are read", async () => {
  mkdirSync(scratch.at("many"));
  for (let seed = 0; seed <= 100; seed++) writeFileSync(scratch.at(`many/state-${seed}.gz`), "");
  expect(await topicscope("study", scratch.at("many"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("100 runs in a study"),
  });
});

test("a run's files in two folders count once", async () => {
  cpSync(fixture("models/plain/state.gz"), scratch.at("nested/state.gz"));
  cpSync(fixture("models/plain/diagnostics.xml"), scratch.at("nested/out/diagnostics.xml"));
  expect((await study(scratch.at("nested"))).runs).toMatchObject([{ name: "nested", stability: null }]);
});
