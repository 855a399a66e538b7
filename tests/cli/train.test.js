import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { ascending, greatest } from "d3";
import { afterAll, expect, test } from "vitest";
import { resultsOf } from "../../src/core/answers/summary.ts";
import { NO_DECISIONS } from "../../src/core/model/decisions.ts";
import { methodsOf, methodsText } from "../../src/core/write/methods.ts";
import { scratchFolder } from "../support/command.js";
import { answer, open, textOf } from "../support/models.js";
import { fixture, plain } from "../support/paths.js";
import { CHARACTERS, stories, SUBJECTS } from "../support/stories.js";
import { average } from "../support/plain.js";
import { json, topicscope } from "./program.mjs";

const scratch = scratchFolder();
afterAll(scratch.remove);
const mallet = JSON.parse(readFileSync(fixture("study/expected.json"), "utf8")).runs;
const study = async (...paths) => (await json("study", ...paths)).runs;
const meanStability = (runs) => average(runs.flatMap(({ topics }) => topics.map(({ stability }) => stability)));

test.each([10, 20])(
  "at %i topics, runs fit as well as MALLET's, and are as like them as they are like each other",
  async (size) => {
    const theirs = mallet.filter(({ topics }) => topics.length === size);
    const output = scratch.at(`k${size}`);
    const flags = [`--topics=${size}`, "--seed=1,2"];
    await topicscope("train", fixture("study/k10-seed1"), ...flags, "-o", output);
    const ours = [];
    for (const name of readdirSync(output))
      ours.push((await study(`${output}/${name}`, ...theirs.map((run) => fixture(`study/${run.name}`))))[0]);
    const likelihood = (runs) => average(runs.map(({ log_likelihood }) => log_likelihood));
    expect(ours).toHaveLength(2);
    expect(Math.abs(likelihood(ours) - likelihood(theirs))).toBeLessThan(0.03);
    expect(meanStability(ours)).toBeGreaterThan(meanStability(theirs) - 0.02);
  },
);

test("the same seed gives the same state, the stoplist's words are gone, and no run is overwritten", async () => {
  writeFileSync(scratch.at("stop.txt"), "\ufeffGovernment\r\nstates\r\n");
  const train = (folder, seeds) =>
    topicscope(
      "train",
      plain("state.gz"),
      "--topics=5",
      `--seed=${seeds}`,
      "--iterations=70",
      "--stoplist",
      scratch.at("stop.txt"),
      "-o",
      scratch.at(folder),
    );
  expect(await train("a", "1,2")).toMatchObject({ status: 0, stdout: "" });
  await train("b", "2");
  const [first, second, again] = ["a/k5-seed1", "a/k5-seed2", "b/k5-seed2"].map((run) =>
    textOf(scratch.at(`${run}/state.gz`)),
  );
  expect(again).toBe(second);
  expect(first).not.toBe(second);
  const wordsIn = (state) => state.match(/\S+(?= \d+$)/gm);
  expect(wordsIn(first)).toEqual(
    wordsIn(textOf(plain("state.gz"))).filter((word) => !["government", "states"].includes(word)),
  );
  expect(await train("a", "3,2")).toMatchObject({ status: 2, stderr: expect.stringContaining("k5-seed2” exists") });
  expect(readdirSync(scratch.at("a"))).toEqual(["k5-seed1", "k5-seed2"]);
});

test.each([
  ["absent.txt", "absent.txt: There is no such file"],
  ["", "This is a folder"],
])("a stoplist that is no file is refused by name (%j)", async (name, cause) => {
  writeFileSync(scratch.at("any.txt"), "word");
  const flags = ["--topics=2", "--stoplist", scratch.at(name), "-o", scratch.at("none")];
  expect(await topicscope("train", plain("state.gz"), ...flags)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});

test("files that hold no tokens are refused", async () => {
  expect(await topicscope("train", plain("diagnostics.xml"), "--topics", "5", "-o", scratch.at("none"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("needs the run’s state file"),
  });
});

test("a run from texts knows its names, has a methods text whose only blank is for reasons, and without the names finds the subjects", async () => {
  mkdirSync(scratch.at("stories"));
  for (const [name, text] of stories()) writeFileSync(scratch.at(`stories/${name}`), text);
  const settings = ["--topics", "4", "--iterations", "200"];
  await topicscope(
    "train",
    scratch.at("stories"),
    ...settings,
    "--passage-words",
    "250",
    "--remove-names",
    "none",
    "-o",
    scratch.at("named"),
  );
  const folder = scratch.at("named/k4-seed1");
  const analysis = await open(readdirSync(folder).map((name) => `${folder}/${name}`));
  const { words } = answer(analysis, "stoplistGroups").find(({ kind }) => kind === "names");
  expect(words.toSorted()).toEqual(
    CHARACTERS.flat()
      .map((name) => name.toLowerCase())
      .sort(),
  );
  const methods = methodsText(methodsOf(resultsOf(analysis), NO_DECISIONS, { gathering: answer(analysis, "works") }));
  expect(methods).toMatch(/200 iterations.*seed 1.*3 texts into 72 passages/s);
  expect(methods.match(/FILL IN: \w+/g)).toEqual(["FILL IN: reasons"]);

  writeFileSync(scratch.at("names.txt"), words.join("\n"));
  const nameless = scratch.at("nameless");
  await topicscope("train", folder, ...settings, "--seed=1,2,3", "--stoplist", scratch.at("names.txt"), "-o", nameless);
  // Now and then a chain joins two subjects, and then fits worse.
  const best = greatest(await study(nameless), (run) => run.log_likelihood);
  const { topics } = await json("metrics", `${nameless}/${/k4-seed\d/.exec(best.name)[0]}`);
  expect(
    topics
      .map((topic) =>
        topic.words
          .slice(0, 10)
          .map(({ word }) => word)
          .sort(ascending)
          .join(),
      )
      .sort(ascending),
  ).toEqual(SUBJECTS.map((subject) => subject.toSorted(ascending).join()).sort(ascending));
});

test("the frozen settings of version 1 open with their state", async () => {
  const { model } = await open(["state.gz", "training.json"].map((name) => fixture(`stored/training-1/${name}`)));
  expect(model.training).toMatchObject({
    topics: 4,
    seed: 7,
    iterations: 60,
    stoplist: ["Heron"],
    prepared: { texts: 3 },
  });
});

test("a stored run with a recipe opens with it, and finds its words in the original text", async () => {
  const files = ["state.gz", "training.json", "texts.csv"].map((name) => fixture(`stored/training-recipe/${name}`));
  const analysis = await open(files);
  expect(analysis.model.training.prepared.steps).toMatchObject({ stems: true, replaced: 1, phrases: { added: 1 } });
  const { spans, unmatched } = answer(analysis, "document", { number: 0 }).about;
  expect([unmatched, spans.flatMap(([text, topic, word]) => (topic === null ? [] : `${text}=${word}`))]).toEqual([
    0,
    [
      "parlia-\nment=parliament",
      "ﬁshers=fishers",
      "debated=",
      "Corn Laws=corn_laws",
      "publick=public",
      "Debating=debated",
      "debated=",
    ],
  ]);
});
