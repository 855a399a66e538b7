import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readModel, repair } from "../../src/core/index.ts";
import { scratchFolder } from "../support/command.js";
import { fromDisk } from "../support/models.js";
import { textOf } from "../support/paths.js";
import { upTo } from "../support/plain.js";
import { homeOf, mixedState, plantedState, rowsIn, SUBJECTS, wordsOf, WORKS } from "../support/repairs.js";
import { json, topicscope } from "./program.mjs";

const { at, remove } = scratchFolder();
afterAll(remove);
beforeAll(() => {
  writeFileSync(at("mixed"), mixedState());
  writeFileSync(at("novels"), plantedState({ names: true }));
});

const settingsOf = (folder) => JSON.parse(readFileSync(`${folder}/training.json`, "utf8"));

let outputs = 0;
async function train(...args) {
  const output = at(`out${outputs++}`);
  const result = await topicscope("train", ...args, "-o", output);
  expect(result.status, result.stderr).toBe(0);
  const folder = `${output}/${readdirSync(output)[0]}`;
  return { ...result, folder, state: textOf(`${folder}/state.gz`) };
}

test("repairs are applied in the order of their flags, and each is judged", async () => {
  const flags = "--merge 3,4 --split 0 --take-out 1:wara --merge 5,6 --take-out lawa --start winea,wineb".split(" ");
  const { stdout, folder, state } = await train(at("mixed"), ...flags);
  const firstWords = stdout.split("\n").map((line) => line.split(" ")[0]);
  expect(firstWords.slice(0, 6)).toEqual(["Merging", "Splitting", "Taking", "Merging", "Taking", "The"]);
  expect(settingsOf(folder).lineage.rounds[0].repairs.map(({ made }) => made)).toEqual([
    [11],
    [12, 13],
    undefined,
    [14],
    undefined,
    [15],
  ]);
  expect(new Set([homeOf(state, "sea"), homeOf(state, "snow")])).toEqual(new Set([12, 13]));
  const { topics } = await json("metrics", folder);
  expect(topics.map(({ id }) => id)).toEqual([1, 2, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
  expect(readFileSync(at("mixed"), "utf8")).toBe(mixedState());
});

test("the library gives the command's state and sentences", async () => {
  const { state, stdout } = await train(at("mixed"), "--split", "0", "--seed", "5");
  const child = await repair(await readModel(fromDisk(at("mixed"))), [{ kind: "split", topic: 0 }], { seed: 5 });
  expect(gunzipSync(child.files[0].data).toString()).toBe(state);
  expect(`${child.outcome.sentences.join("\n")}\n`).toBe(stdout);
  await expect(repair(child, [{ kind: "takeOut", word: "seaa", topics: 1 }])).rejects.toThrow("repairs.0.topics");
});

test("three generations replay to the same state and record, from any ancestor", async () => {
  // Its only token makes the last document, which therefore goes with the first round.
  writeFileSync(at("first"), `${plantedState({ names: true })}240 dora_61 0 384 lone 0\n`);
  const second = await train(at("first"), "--take-out", "lone", "--take-out", "2:lawa", "--merge", "0,1");
  const third = await train(`${second.folder}/state.gz`, "--split", "16", "--thin", "works", "--iterations", "12");
  expect(third.stderr).toContain("training.json too");
  const fourth = await train(third.folder, "--dissolve", "12", "--start", "seaa,seab", "--seed", "9");
  expect(settingsOf(fourth.folder).lineage.rounds.map(({ seed, sweeps }) => [seed, sweeps])).toEqual([
    [1, 10],
    [1, 12],
    [9, 30],
  ]);
  for (const ancestor of [at("first"), second.folder]) {
    const again = await train(ancestor, "--replay", fourth.folder);
    expect(again.state === fourth.state).toBe(true);
    expect(settingsOf(again.folder)).toEqual(settingsOf(fourth.folder));
  }
  const replay = (parent, record) => topicscope("train", parent, "--replay", record, "-o", at("none"));
  expect((await replay(at("mixed"), fourth.folder)).stderr).toContain("did not begin from this state");
  const old = settingsOf(fourth.folder);
  old.lineage.rounds[1].sampler = 0;
  writeFileSync(at("old.json"), JSON.stringify(old));
  expect((await replay(at("first"), at("old.json"))).stderr).toContain("another version of the sampler");
});

test("the child of a run that was trained here keeps its texts and its recipe, and is not its seed", async () => {
  const rows = upTo(48).map((text) => {
    const words = upTo(40).map((token) => wordsOf(token % 4 ? SUBJECTS[text % 3] : WORKS[text % 4])[(token * 7) % 9]);
    return `t${text},${WORKS[text % 4]}," =1, ""${words.join(" ")}"""`;
  });
  writeFileSync(at("letters.csv"), `name,author,text\n${rows.join("\n")}\n`);
  const parent = await train(at("letters.csv"), "--topics", "7", "--iterations", "50", "--phrases", "none");
  const child = await train(`${parent.folder}/state.gz`, "--thin", "author");
  expect(child.stdout).toMatch(/^Thinning by “author”/);
  expect(rowsIn(child.state).length).toBeLessThan(rowsIn(parent.state).length);
  expect(textOf(`${child.folder}/texts.csv`)).toBe(textOf(`${parent.folder}/texts.csv`));
  expect(settingsOf(child.folder).training.prepared).toEqual(settingsOf(parent.folder).prepared);

  const shorter = await train(child.folder, "--take-out", "seaa");
  const afresh = await train(shorter.folder, "--topics", "3", "--iterations", "10");
  expect(settingsOf(afresh.folder)).toMatchObject({ version: 1, isThinned: true, stoplist: ["seaa"] });

  const sibling = await train(parent.folder, "--merge", "0,1", "--split", "2", "--seed", "2");
  const { stdout } = await topicscope("study", parent.folder, sibling.folder, "--format", "json");
  expect(stdout).toContain("7 topics, 2 repairs");
});

test("a second repair into one folder overwrites nothing", async () => {
  for (const topic of ["1", "2"]) await topicscope("train", at("mixed"), "--split", topic, "-o", at("both"));
  expect(readdirSync(at("both"))).toEqual(["k12-repair1", "k12-repair2"]);
});

test.each([
  ["--split 40", 1, "no topic 40"],
  ["--split x", 2, "--split must be a whole number"],
  ["--merge 1", 1, "two or more topics"],
  ["--split 1 --dissolve 1", 1, "One repair splits topic 1, and another dissolves it"],
  ["--take-out 1:", 2, "--take-out takes"],
  ["--thin author", 1, "no column “author”"],
  ["--split 1 --topics 20", 2, "--topics does not go with a repair"],
  ["--split 1 --replay x", 2, "--split does not go with --replay"],
])("%s is refused, and nothing is written", async (flags, status, message) => {
  const result = await topicscope("train", at("mixed"), ...flags.split(" "), "-o", at("refused"));
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(existsSync(at("refused"))).toBe(false);
});
