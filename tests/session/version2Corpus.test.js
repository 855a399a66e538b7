// The samples are frozen. If a test here fails, the code needs a migration, not the sample a change.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { poolCodes } from "../../src/session/pooling.ts";
import { fixture, textOf } from "../support/paths.js";
import { CHARACTERS } from "../support/stories.js";
import { file, newProfile, newTab, profileWith, textFile } from "../support/tab.js";

const SAMPLES = "stored/v2-corpus";
const sample = (name) => textOf(fixture(`${SAMPLES}/${name}`));
const rowsOf = (name, delimiter) =>
  textOf(fixture(`stored/v1/inputs/${name}`))
    .split("\n")
    .map((line) => line.split(delimiter));
const THEIRS = { 1: { label: "Second coder", verdict: "junk" }, 2: { label: "Theirs", verdict: "keep" } };
const DECISIONS = { topics: { 0: { label: "Mine", verdict: "keep", note: "a note" }, ...THEIRS }, stoplist: ["year"] };

async function inBrowser(name) {
  const { profile, studies } = await profileWith(sample("browser.json.gz"));
  return profile.open(`#model=${studies.find((study) => study.name.startsWith(name)).runs[0].id}`);
}

async function expectCorpus(tab) {
  const [name, , text] = rowsOf("corpus.tsv.gz", "\t")[1];
  const [, , , century] = rowsOf("metadata.csv", ",").find(([key]) => key === name);
  const { document, about } = await tab.ask("document", { number: 1 });
  expect(about.spans.map(([piece]) => piece).join("")).toBe(text);
  expect(document.about.name).toBe(name);
  expect(document.about.metadata).toContainEqual(["century", century]);
}

async function expectTales(tab) {
  expect(tab.summary.facts).toMatchObject({ works: CHARACTERS.length, training: { seed: 1, iterations: 50 } });
  const { about } = await tab.ask("document", { number: 0 });
  expect(about.spans.map(([piece]) => piece).join("")).toMatch(/^The \w+ of (Badger|Otter) was by the/);
}

test.each([
  ["project", () => newTab(file(`${SAMPLES}/study.topicscope`))],
  ["HTML file", () => newTab(textFile("study.html", gunzipSync(readFileSync(fixture(`${SAMPLES}/study.html.gz`)))))],
  ["browser's store", () => inBrowser("Study of")],
])("a %s opens with its texts, its metadata and everyone's decisions", async (_, open) => {
  const tab = await open();
  expect(tab.decisions).toEqual(DECISIONS);
  await expectCorpus(tab);
  await expectCorpus(await tab.reload());
});

test("the browser's store keeps a class's work, the game and a trained run", async () => {
  expect((await inBrowser("Study of")).placed.run).toMatchObject({
    handIns: [{ name: "Student 1" }],
    game: { set: "1", picks: "03" },
    step: 2,
  });
  await expectTales(await inBrowser("tales"));
});

test("a link opens with everyone's decisions", async () => {
  expect((await (await newProfile()).open(sample("link.txt").trim())).decisions).toEqual(DECISIONS);
});

test("a published folder's files open with their labels", async () => {
  const tab = await newTab(...JSON.parse(sample("site/study.json")).map((url) => file(`${SAMPLES}/site/${url}`, url)));
  expect(tab.decisions.topics).toEqual(THEIRS);
  await expectCorpus(tab);
});

test("a coder's file and a student's code join their run", async () => {
  const tab = await (await newTab(file("models/plain/state.gz"))).drop(file(`${SAMPLES}/labels.csv`));
  expect(tab.decisions.topics).toEqual(THEIRS);
  await tab.edit(poolCodes(tab.placed, [{ text: sample("code.txt") }]).changes);
  expect(tab.placed.run.handIns).toMatchObject([{ name: "Student 1", topics: THEIRS, rounds: [[3, "dollars", true]] }]);
});

test("a trained run's folder opens with its settings, its texts and its works", async () => {
  const files = ["state.gz", "training.json", "texts.csv"].map((name) => file(`${SAMPLES}/trained/${name}`));
  await expectTales(await newTab(...files));
});
