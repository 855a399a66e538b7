import { get, set } from "idb-keyval";
import { expect, test } from "vitest";
import { fixedPriorsOf, iterationsAfter, samplingsOf } from "../../src/core/train/samplings.ts";
import { fixture, textOf } from "../support/paths.js";
import { average } from "../support/plain.js";
import { file, newProfile, newTab, shortRun, STORES, textFile, trainingOrder } from "../support/tab.js";

const SEEDS = ["k10-seed1", "k10-seed2", "k10-seed3"].map(shortRun);
const stabilities = (tab) => tab.summary.topics.map(({ values }) => values.stability);

const sampling = (seed, iterations = 60) => ({ topics: 10, seed, iterations });

async function families(tab) {
  const { rows, families: all } = await (await tab.go({ view: "runs" })).ask("runs");
  return Object.fromEntries(all.map(({ name }) => [name, rows.filter(({ family }) => family === name)]));
}
const sizesOf = (found) => Object.fromEntries(Object.entries(found).map(([name, rows]) => [name, rows.length]));

test("runs without some words are a family of their own, with its own most typical run", async () => {
  const tab = await newTab(...SEEDS);
  const before = stabilities(tab);
  expect(Math.min(...before)).toBeGreaterThan(0);
  const notes = tab.summary.topics.map((topic) => topic.notes);
  await tab.act(trainingOrder(tab, [sampling(1), sampling(2)], { stoplist: ["government", "states"] }));
  const found = await families(tab);
  expect(sizesOf(found)).toEqual({ "10 topics": 3, "10 topics, without 2 stop words": 2 });
  for (const rows of Object.values(found)) {
    expect(rows.filter(({ isTypical }) => isTypical)).toHaveLength(1);
    expect(rows.filter(({ isApart }) => isApart)).toEqual([]);
  }
  expect(stabilities(tab)).toEqual(before);
  expect(tab.summary.topics.map((topic) => topic.notes)).toEqual(notes);
  const recipient = await (await newProfile()).open(await tab.link([{ name: "runs", choice: {} }]));
  expect(sizesOf(await families(recipient))).toEqual(sizesOf(found));
});

test("a retrained run gives its parent no stability, and no spread to judge by", async () => {
  const tab = await newTab(SEEDS[0]);
  await tab.act(trainingOrder(tab, [sampling(1)], { stoplist: ["government"] }));
  expect(tab.summary.available).not.toContain("stability");
  expect((await tab.compare(tab.placed.study.runs[1])).seeds).toBeUndefined();
});

test("one chain at two counts of iterations is in two families", async () => {
  const tab = await newTab(SEEDS[0]);
  await tab.act(trainingOrder(tab, [sampling(7, 60), sampling(7, 80), sampling(8, 80)]));
  expect(sizesOf(await families(tab))).toEqual({ "10 topics, 60 iterations": 1, "10 topics, 80 iterations": 3 });
});

test("the spread is the range of the seeds' figures, and only a larger change is beyond it", async () => {
  // On a few documents, seeds differ as much as noise does.
  const tab = await newTab(...[1, 2, 3].map((seed) => file(`study/k10-seed${seed}/state.gz`, `${seed}/state.gz`)));
  const seeds = [];
  for (const { id } of tab.placed.study.runs.toReversed())
    seeds.push(average((await tab.go({ model: id })).summary.topics.map(({ values }) => values.npmi)));
  // After one iteration the topics are still noise.
  await tab.act(trainingOrder(tab, [sampling(1, 1)]));
  const [, seed, , noise] = tab.placed.study.runs;
  const spread = expect.closeTo(Math.max(...seeds) - Math.min(...seeds), 12);
  const withNoise = (await tab.compare(noise)).seeds;
  expect(withNoise).toMatchObject({ areSeeds: false, ofA: 3, ofB: 1 });
  expect(withNoise.figures).toContainEqual({ key: "npmi", spread, isBeyond: true });
  const withSeed = (await tab.compare(seed)).seeds;
  expect([withSeed.areSeeds, ...withSeed.figures.map(({ isBeyond }) => !isBeyond)]).toEqual(Array(6).fill(true));
});

test("a run that differs by a single token is within the spread", async () => {
  const state = await SEEDS[1].blob.text();
  const tab = await newTab(...SEEDS, textFile("paper/shorter/state.txt", state.replace(/[^\n]+\n$/, "")));
  const { seeds } = await tab.compare(tab.placed.study.runs.find(({ name }) => name === "shorter"));
  expect([!seeds.areSeeds, ...seeds.figures.map(({ isBeyond }) => !isBeyond)]).toEqual(Array(6).fill(true));
});

test("findings of version 2 are worked out again", async () => {
  const first = await newTab(...SEEDS);
  const key = `findings ${first.placed.study.id}`;
  const stored = await get(key, STORES.studies);
  for (const run of Object.values(stored.runs)) {
    delete run.figures;
    delete run.hashes.lengths;
  }
  await set(key, { ...stored, version: 2 }, STORES.studies);
  const tab = await first.reload();
  expect(new Set(tab.read)).toEqual(new Set(SEEDS.map(({ name }) => name)));
  expect(stabilities(tab)).toEqual(stabilities(first));
});

test("seeds of a run with fixed priors keep them, and others are another family", async () => {
  const tab = await newTab(
    textFile("state", textOf(fixture("models/sparse-doc-topics/state.gz")).split(/^(?=20 )/m, 1)[0]),
  );
  const { facts, topics } = tab.summary;
  const seed = (number, fixedPriors) => ({ topics: topics.length, seed: number, iterations: 100, fixedPriors });
  await tab.act(trainingOrder(tab, [seed(2, fixedPriorsOf(facts)), seed(3)]));
  const found = await families(tab);
  expect(found[`${topics.length} topics`]).toHaveLength(1);
  expect(found[`${topics.length} topics, symmetric α`].map(({ beta }) => beta)).toEqual([0.01, 0.01]);
});

test("seeds that settle at different iterations are one family, with MALLET's, and are not called stopped", async () => {
  const tab = await newTab(shortRun("k20-seed1"));
  await tab.act(trainingOrder(tab, samplingsOf([20], [2, 3, 4])));
  const notices = tab.session.notices.filter((notice) => notice.trained);
  expect(notices.map(({ text }) => text)).toEqual([expect.stringMatching(/^3 runs are trained/)]);
  expect(notices[0].trained.lines).toEqual(
    Array(3).fill(expect.stringMatching(/when the fit had settled\. That does not show that it has converged/)),
  );
  const trained = tab.placed.study.runs.slice(1);
  expect(trained.map(({ name }) => name)).toEqual([2, 3, 4].map((seed) => `20 topics, seed ${seed}`));
  const facts = [];
  for (const { id } of trained) facts.push((await tab.go({ model: id })).summary.facts);
  expect(new Set(facts.map(({ training }) => training.iterations)).size).toBeGreaterThan(1);
  expect(iterationsAfter(facts[0], "Renamed")).toBeUndefined();
  expect(Object.values(sizesOf(await families(tab)))).toEqual([4]);

  await tab.act(trainingOrder(tab, [{ ...sampling(5, facts[0].training.iterations), topics: 20 }]));
  expect(Object.keys(await families(tab))).toContain("20 topics, until settled");
  expect(Object.keys(await families(tab))).toHaveLength(2);
});

test("a stopped run hands on no iterations, and a short one that was asked for its own", async () => {
  const tab = await newTab(SEEDS[0]);
  tab.dispatch(trainingOrder(tab, [sampling(1, 500), sampling(2, 7)]));
  await tab.act({ type: "training-stopped", id: 1 });
  const inherited = [];
  for (const { id } of tab.placed.study.runs.slice(1))
    inherited.push(iterationsAfter((await tab.go({ model: id })).summary.facts, "Renamed"));
  expect(inherited).toEqual([undefined, 7]);
});

test.each([
  [137, "Renamed", undefined],
  [300, "20 topics, seed 1, stopped at 300", undefined],
  [300, "20 topics, seed 1", 300],
])("an earlier release's run of %i iterations, called “%s”, hands on %s", (iterations, name, inherited) => {
  expect(iterationsAfter({ training: { iterations } }, name)).toBe(inherited);
});
