import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { entries, keys, setMany } from "idb-keyval";
import { beforeAll, expect, test, vi } from "vitest";
import { SAMPLER_VERSION } from "../../src/core/model/schedule.ts";
import { samplingOf } from "../../src/core/train/samplings.ts";
import { hasUnkeptTraining } from "../../src/session/training.ts";
import { Trainer } from "../../src/worker/trainer.ts";
import { fixture } from "../support/paths.js";
import { stories } from "../support/stories.js";
import { newProfile, newTab, STORES, textFile, trainingOrder } from "../support/tab.js";

const PREPARATION = { passageWords: 250, language: "en", leastLength: 2, leastCount: 1, removesNames: "none" };
const SAMPLINGS = [samplingOf(7, 1), samplingOf(4, 2, 30)];
const NAMES = ["7 topics, seed 1", "4 topics, seed 2"];

const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 2 });
const storedRuns = async () => (await entries(STORES.training)).filter(([key]) => key.length === 2);
const namesIn = ({ session }) => session.studies.flatMap(({ runs }) => runs.map(({ name }) => name));
const nothingIsKept = ({ profile }) =>
  until(async () => expect([await keys(STORES.training), Object.keys(profile.marks)]).toEqual([[], []]));

/** The tab's trainers get no further than their first checkpoint, until the returned function is called. */
function stall(tab) {
  let goOn;
  const released = new Promise((resolve) => (goOn = resolve));
  tab.runtime.ports.newTrainer = async () => {
    const trainer = new Trainer();
    return {
      train: (job, onGlimpse, keep) => trainer.train(job, onGlimpse, (checkpoint) => (keep(checkpoint), released)),
      stop: () => trainer.stop(),
      end() {},
    };
  };
  return goOn;
}

const withTexts = () => newTab(...stories().map(([name, text]) => textFile(`tales/${name}`, text)));

function orderIn(tab) {
  const { files } = tab.session.texts;
  const source = { kind: "texts", files, preparation: PREPARATION, stoplist: ["heron"], study: "s1" };
  return trainingOrder(tab, SAMPLINGS, { source });
}

/** One run stands at a checkpoint, and another waits. */
async function midway() {
  const tab = await withTexts();
  const goOn = stall(tab);
  tab.dispatch(orderIn(tab));
  expect(hasUnkeptTraining(tab.session)).toBe(true);
  await until(async () => expect((await storedRuns())[0][1].checkpoint).toBeDefined());
  return { tab, goOn };
}

async function resumed(tab) {
  await tab.runtime.resumeTrainings();
  const { told } = tab;
  await tab.profile.settled();
  return told;
}

/** The states, settings and texts of the tab's study. */
async function filesIn(tab) {
  const [{ runs, files }] = tab.session.studies;
  const contents = [...runs.flatMap((run) => run.files), ...files].map(async ({ name, source }) => {
    const bytes = Buffer.from(await (await tab.runtime.ports.storage.blob(source.id)).arrayBuffer());
    return [name, String(name.endsWith(".gz") ? gunzipSync(bytes) : bytes)];
  });
  return Promise.all(contents);
}

/** The files of an order that is not interrupted. */
let expected;
beforeAll(async () => {
  const tab = await withTexts();
  await tab.act(orderIn(tab));
  await nothingIsKept(tab);
  expected = await filesIn(tab);
});

test("after a reload a run goes on, and then one that waited, to the very files of an uninterrupted order", async () => {
  const { tab } = await midway();
  expect(hasUnkeptTraining(tab.session)).toBe(false);
  const { iteration } = (await storedRuns())[0][1].checkpoint;
  const again = await tab.reload();
  let first;
  again.onChange = ({ trainings }) => (first ??= trainings[0]?.curve[0]?.iteration);
  expect(await resumed(again)).toContain(`goes on from iteration ${iteration}.`);
  expect([first, again.session.studies[0].name, namesIn(again)]).toEqual([iteration + 1, "tales", NAMES]);
  expect(expected.map(([name]) => name)).toContain("texts.csv");
  expect(await filesIn(again)).toEqual(expected);
  await nothingIsKept(again);
});

test("a checkpoint of another sampler is not used, and the user is told", async () => {
  const { tab } = await midway();
  const [[key, run]] = await storedRuns();
  run.checkpoint.topics.fill(0);
  await setMany([[key, { ...run, sampler: SAMPLER_VERSION + 1 }]], STORES.training);
  const again = await tab.reload();
  expect(await resumed(again)).toContain("starts again, since it was begun by another version of the sampler");
  expect(await filesIn(again)).toEqual(expected);
});

test("of two more tabs, only one takes a run up, once its own tab is closed", async () => {
  const { tab } = await midway();
  const { profile } = tab;
  profile.tabs.delete(tab);
  const others = [await profile.open(), await profile.open()];
  const trained = new Set();
  for (const other of others) other.onChange = ({ trainings }) => trainings.length > 0 && trained.add(other);
  const resuming = Promise.all(others.map(({ runtime }) => runtime.resumeTrainings()));
  await profile.open();
  expect(trained.size).toBe(0);
  tab.close();
  await resuming;
  await profile.settled();
  expect([trained.size, namesIn(others[1])]).toEqual([1, NAMES]);
});

test("Cancel and Stop delete what was kept", async () => {
  const { tab, goOn } = await midway();
  tab.dispatch({ type: "training-cancelled", id: 2 });
  await until(async () => expect(await storedRuns()).toHaveLength(1));
  tab.dispatch({ type: "training-stopped", id: 1 });
  goOn();
  await nothingIsKept(tab);
  expect(namesIn(await tab.reload())).toEqual([expect.stringContaining("stopped at")]);
});

test("a store that is full breaks no training, and leaving would then lose it", async () => {
  const tab = await withTexts();
  const goOn = stall(tab);
  tab.profile.marks.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  tab.dispatch(orderIn(tab));
  await until(() => expect(tab.session.trainings.map(({ isKept }) => isKept)).toEqual([false, false]));
  expect(hasUnkeptTraining(tab.session)).toBe(true);
  goOn();
  await tab.profile.settled();
  expect(namesIn(tab)).toEqual(NAMES);
});

test("a run that ends the page twice more is given up, but not one whose page is merely left", async () => {
  let { tab } = await midway();
  for (const isLeft of [true, true, true, false, false]) {
    tab = await tab.reload();
    tab.runtime.ports.newTrainer = () => new Promise(() => {});
    await tab.runtime.resumeTrainings();
    expect(tab.session.trainings).toHaveLength(2);
    if (isLeft) tab.checkpoints.leave();
  }
  tab = await tab.reload();
  expect(await resumed(tab)).toContain("was given up");
  await nothingIsKept(tab);
});

async function withFrozenRecords(change = (record) => record) {
  const revive = (_, value) => {
    const type = Object.keys(value ?? {}).find((key) => key.endsWith("Array"));
    return type ? globalThis[type].from(value[type]) : value;
  };
  const records = JSON.parse(readFileSync(fixture("stored/checkpoints/records.json"), "utf8"), revive);
  const profile = await newProfile();
  await setMany(
    records.map(([key, record]) => [key, change(record)]),
    STORES.training,
  );
  profile.marks.setItem(`topicscope-training ${records[0][0][0]}`, "0");
  return profile.open();
}

test("the frozen records of version 3 become their runs", async () => {
  const tab = await withFrozenRecords();
  expect(await resumed(tab)).toMatch(SAMPLER_VERSION === 2 ? /goes on from iteration 10\./ : /starts again/);
  expect(namesIn(tab)).toEqual(["2 topics, seed 1", "3 topics, seed 2"]);
  await tab.go({ model: tab.session.studies[0].runs[0].id });
  expect(tab.summary.has.texts).toBe(true);
  expect(tab.summary.facts).toMatchObject({
    tokens: 12,
    training: { iterations: 30, stopWords: 1, prepared: { texts: 2 } },
  });
});

test("a later release's records are left alone", async () => {
  const tab = await withFrozenRecords((record) => ({ ...record, version: 4 }));
  await resumed(tab);
  expect([namesIn(tab), (await keys(STORES.training)).length]).toEqual([[], 3]);
});
