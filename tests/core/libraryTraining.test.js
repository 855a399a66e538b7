import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import { compare, groups, InputError, metrics, train } from "topicscope";
import { afterAll, beforeAll, expect, test } from "vitest";
import { toCsv } from "../../src/core/text/csv.ts";
import { json, topicscope } from "../cli/program.mjs";
import { scratchFolder } from "../support/command.js";
import { fromDisk, fromText } from "../support/models.js";
import { upTo } from "../support/plain.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SUBJECTS = {
  Whig: "harbour vessel anchor captain voyage cargo sailor applause".split(" "),
  Tory: "meadow plough barley cattle orchard harvest furrow applause".split(" "),
};
const SPEECHES = toCsv([
  ["party", "text"],
  ...upTo(30).map((row) => {
    const party = row % 3 ? "Whig" : "Tory";
    return [
      party,
      upTo(60 + row)
        .map((at) => `the ${SUBJECTS[party][(row + at * (at + 1) * 0.5) % 8]}`)
        .join(" "),
    ];
  }),
]);
const source = fromText("speeches.csv", SPEECHES);
const PARTIES = { column: "party", between: ["Whig", "Tory"] };

const scratch = scratchFolder();
const ofCommand = (name) => scratch.at(`runs/k10-seed7/${name}`);
const stateIn = (bytes) => gunzipSync(bytes).toString();
const printedGroups = () => json("groups", ofCommand(""), "--column=party", "--between=Whig", "--between=Tory");

beforeAll(async () => {
  writeFileSync(scratch.at("speeches.csv"), SPEECHES);
  writeFileSync(scratch.at("stop.txt"), "applause\n");
  const flags = ["--topics", "10", "--seed", "7", "--stoplist", scratch.at("stop.txt"), "-o", scratch.at("runs")];
  expect((await topicscope("train", scratch.at("speeches.csv"), ...flags)).status).toBe(0);
});
afterAll(scratch.remove);

test("the manual's example writes the command's files, and prints its differences", async () => {
  const manual = readFileSync(`${ROOT}/docs/reference/library.md`, "utf8");
  const [, example] = [...manual.matchAll(/```js\n(.*?)```/gs)].find(([, code]) => code.includes("await train("));
  mkdirSync(scratch.at("node_modules"));
  symlinkSync(ROOT, scratch.at("node_modules/topicscope"), "junction");
  writeFileSync(scratch.at("example.mjs"), example);
  const options = { cwd: scratch.at(""), env: { ...process.env, FORCE_COLOR: "0" } };
  const { stdout } = await promisify(execFile)(process.execPath, ["example.mjs"], options);

  expect(stateIn(readFileSync(scratch.at("state.gz")))).toBe(stateIn(readFileSync(ofCommand("state.gz"))));
  for (const name of ["training.json", "texts.csv"])
    expect(readFileSync(scratch.at(name), "utf8")).toBe(readFileSync(ofCommand(name), "utf8"));
  const { topics } = await printedGroups();
  expect(stdout).toBe(topics.map(({ id, difference, q }) => `${id} ${difference} ${q}\n`).join(""));
});

test("a trained model can be measured, compared and grouped", async () => {
  const model = await train(source, { topics: 10, seed: 7, stoplist: ["applause"] });
  const found = groups(model, PARTIES);
  expect(found.groups.map(({ n }) => n)).toEqual([20, 10]);
  expect(found).toEqual(await printedGroups());
  const words = new Set(metrics(model).topics.flatMap((topic) => topic.words.map(({ word }) => word)));
  expect(words).toEqual(new Set([...SUBJECTS.Whig, ...SUBJECTS.Tory].filter((word) => word !== "applause")));
  const used = metrics(model).topics.flatMap(({ id, tokens }) => (tokens > 0 ? [[id, id]] : []));
  expect(compare(model, model).matches.map(({ a, b }) => [a, b])).toEqual(used);
  expect(() => groups(model, { ...PARTIES, column: "side" })).toThrow(InputError);
});

test("options prepare the texts, and a file that is left out is named", async () => {
  const settings = fromText("package.json", '{ "name": "study" }');
  const model = await train([source, settings], { topics: 2, iterations: 5, replacements: [["vessel", "ship"]] });
  expect(stateIn(model.files[0].data)).toMatch(/ ship /);
  expect(stateIn(model.files[0].data)).not.toMatch(/ vessel /);
  expect(model.warnings.join()).toContain("Skipped package.json");
});

test("a state's tokens train as they do in the command", async () => {
  const model = await train(fromDisk(ofCommand("state.gz")), { topics: 3, iterations: 20 });
  await topicscope("train", ofCommand("state.gz"), "--topics", "3", "--iterations", "20", "-o", scratch.at("again"));
  expect(stateIn(model.files[0].data)).toBe(stateIn(readFileSync(scratch.at("again/k3-seed1/state.gz"))));
});

test.each([
  [undefined, /“topics” is missing/],
  [{ topics: 1.5 }, /“topics” is wrong/],
  [{ topics: 2, stem: true }, /no option “stem”/],
  [{ topics: 2, language: "english" }, /“language” is wrong/],
  [{ topics: 2, textColumn: "body" }, /no.* column of texts called “body”/i],
])("refuses the options %j", async (options, message) => {
  const training = train(source, options);
  await expect(training).rejects.toThrow(InputError);
  await expect(training).rejects.toThrow(message);
});

test("tells its progress, and can be stopped", async () => {
  const control = new AbortController();
  const shares = [];
  const onProgress = (share) => shares.push(share) === 3 && control.abort();
  await expect(train(source, { topics: 2, iterations: 10, onProgress, signal: control.signal })).rejects.toThrow(
    /abort/,
  );
  expect(shares).toEqual([0.1, 0.2, 0.3]);
});
