import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { scratchFolder } from "../support/command.js";
import { fixture, textOf } from "../support/paths.js";
import { stories } from "../support/stories.js";
import { newTab, textFile } from "../support/tab.js";
import { json, topicscope } from "./program.mjs";

const scratch = scratchFolder();
afterAll(scratch.remove);
const expected = JSON.parse(readFileSync(fixture("study/expected.json"), "utf8")).runs;
const SEEDS = expected.slice(0, 3).map(({ name }) => fixture(`study/${name}`));
const study = (...paths) => json("study", ...paths);
const familiesIn = ({ runs }) => runs.map(({ family }) => family);

function written(path, text) {
  mkdirSync(scratch.at(path.split("/")[0]), { recursive: true });
  writeFileSync(scratch.at(path), text);
  return scratch.at(path);
}

test("one chain saved twice with no record counts once, on the command line and on the page", async () => {
  const saves = [];
  for (const iterations of ["100", "150"]) {
    const output = scratch.at(`chain${iterations}`);
    await topicscope("train", SEEDS[0], "--topics=10", `--iterations=${iterations}`, "-o", output);
    saves.push(written(`at${iterations}/state.txt`, textOf(`${output}/k10-seed1/state.gz`)));
  }
  const states = [...SEEDS.map((folder) => `${folder}/state.gz`), ...saves];
  const all = await study(...states);
  expect(familiesIn(all)).toEqual([...Array(3).fill("10 topics"), "10 topics, same chain as “at150”", "10 topics"]);
  expect(all.warnings).toEqual([expect.stringContaining("“at150” and “at100” keep their topics in the same places")]);
  const withoutEarlier = await study(...states.toSpliced(3, 1));
  expect(all.runs.toSpliced(3, 1)).toEqual(withoutEarlier.runs);

  const tab = await newTab(...states.toReversed().map((path) => textFile(path.slice(1), readFileSync(path))));
  const { rows } = await tab.ask("runs");
  const byName = (runs) => Object.fromEntries(runs.map(({ name, family }) => [name, family]));
  expect(byName(rows)).toEqual(byName(all.runs));
});

test("other passages, and a text left out, make other families", async () => {
  for (const [name, text] of stories()) written(`stories/${name}`, text);
  const some = stories().map(([name]) => scratch.at(`stories/${name}`));
  const train = (texts, words, output) =>
    topicscope("train", ...texts, "--topics=4", "--iterations=5", `--passage-words=${words}`, "-o", scratch.at(output));
  await Promise.all([train(some, 250, "cut/a"), train(some, 500, "cut/b"), train(some.slice(1), 250, "cut/c")]);
  const found = await study(scratch.at("cut"));
  expect(familiesIn(found)).toEqual([
    "4 topics, 3 texts, passages of 250 words",
    "4 topics, 3 texts, passages of 500 words",
    "4 topics, 2 texts",
  ]);
  expect(found.runs.map(({ stability }) => stability)).toEqual([null, null, null]);
});

test("the same words in as many documents, cut elsewhere, are other tokens", async () => {
  const moved = textOf(`${SEEDS[1]}/state.gz`).replace(/^0( .*\n)(?=1 )/m, "1$1");
  const rows = moved.split("\n");
  let position = 0;
  const renumbered = rows.map((row) => row.replace(/^(1 \S+) \d+/, (_, start) => `${start} ${position++}`));
  const found = await study(SEEDS[0], written("moved/state.txt", renumbered.join("\n")));
  expect(familiesIn(found)).toEqual(["10 topics", "10 topics, other tokens"]);
});

test("two diagnostics files are seeds if their tokens are as many, and the rest is said to be unchecked", async () => {
  const [first, second] = ["models/sotu", "second-seed"].map((folder) => fixture(`${folder}/diagnostics.xml`));
  const seeds = await study(first, second);
  expect(familiesIn(seeds)).toEqual(["50 topics", "50 topics"]);
  expect(seeds.warnings).toEqual([expect.stringContaining("could not be checked, beyond the number of tokens")]);
  const fewer = written("fewer/diagnostics.xml", textOf(second).replace(/tokens=(['"])\d+/, "tokens=$1100"));
  expect((await study(first, fewer)).runs.map(({ stability }) => stability)).toEqual([null, null]);
});

test("tables of word probabilities are seeds if they have one vocabulary", async () => {
  function table(name, folder, without) {
    const tokens = textOf(`${folder}/state.gz`)
      .trim()
      .split("\n")
      .slice(3)
      .map((row) => row.split(" ").slice(-2));
    const words = [...new Set(tokens.map(([word]) => word))].filter((word) => word !== without).slice(0, 300);
    const rows = Array.from({ length: 10 }, (_, topic) => {
      const own = tokens.filter((token) => token[1] === String(topic)).map(([word]) => word);
      const weights = words.map((word) => own.filter((each) => each === word).length + 0.01);
      const total = weights.reduce((a, b) => a + b);
      return words.map((word, index) => `${topic + 1},"${word}",${weights[index] / total}\n`).join("");
    });
    return written(`${name}/beta.csv`, `"topic","term","beta"\n${rows.join("")}`);
  }
  const found = await study(table("r1", SEEDS[0]), table("r2", SEEDS[1]), table("r3", SEEDS[2], "government"));
  expect(familiesIn(found)).toEqual(["10 topics", "10 topics", "10 topics, other tokens"]);
  expect(found.warnings).toContainEqual(expect.stringContaining("could not be checked, beyond the vocabulary"));
});

test("topic keys that would fit runs on two sets of tokens join neither", async () => {
  const state = textOf(`${SEEDS[1]}/state.gz`);
  const { runs } = await study(SEEDS[2]);
  const keys = runs[0].topics.map(({ id, words }) => `${id}\t0.${id + 1}1\t${words.join(" ")} \n`).join("");
  const paths = [SEEDS[0], written("keys/topic-keys.txt", keys)];
  expect(new Set(familiesIn(await study(...paths))).size).toBe(1);
  const shorter = written("shorter/state.txt", state.replace(/[^\n]+\n$/, ""));
  expect(new Set(familiesIn(await study(...paths, shorter))).size).toBe(3);
});

test("the CSV keeps its columns, and gains the family at the end", async () => {
  cpSync(SEEDS[0], scratch.at("alone"), { recursive: true });
  const [header, row] = (await topicscope("study", scratch.at("alone"), "--format=csv")).stdout.trim().split(/\r?\n/);
  expect(header).toBe(
    "name,size,alpha_sum,beta,log_likelihood,npmi,exclusivity,coherence,stability,mixed,background,typical,comparable,family",
  );
  expect(row).toMatch(/,10 topics$/);
});
