import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { logLikelihood } from "../../src/core/measures/likelihood.ts";
import { open } from "../support/models.js";
import { fixture } from "../support/paths.js";
import { stories } from "../support/stories.js";
import { SMALL_STATE, file, newTab, textFile, trainingOrder } from "../support/tab.js";

const STATE = "models/plain/state.gz";
const PREPARATION = { passageWords: 250, language: "", leastLength: 2, leastCount: 1, removesNames: "none" };
const sampling = (seed, iterations = 20) => ({ topics: 4, seed, iterations });
const wordsOf = (bytes) =>
  gunzipSync(bytes)
    .toString()
    .trim()
    .split("\n")
    .slice(3)
    .map((row) => row.split(" ").at(-2));
const namesIn = (tab) => tab.placed.study.runs.map(({ name }) => name);
const texts = () => stories().map(([name, text]) => textFile(`tales/${name}`, text));

async function stateOf(tab, run) {
  return Buffer.from(await (await tab.runtime.ports.storage.blob(run.files[0].source.id)).arrayBuffer());
}

test("a retrained run has its parent's tokens less the stoplist, opens beside it, and outlasts a reload", async () => {
  const tab = await (await newTab(file(STATE))).go({ view: "train" });
  const parent = tab.placed.run;
  const stoplist = tab.summary.topics[0].words.slice(0, 3);
  let lastPoint;
  tab.onChange = ({ trainings }) => (lastPoint = trainings[0]?.curve.at(-1) ?? lastPoint);
  await tab.act(trainingOrder(tab, [sampling(1)], { stoplist, opens: "compare" }));
  expect(Object.fromEntries(tab.session.params)).toMatchObject({ view: "compare", with: parent.id });

  const again = await tab.reload();
  expect(namesIn(again)).toEqual([parent.name, "4 topics, seed 1, 3 stop words"]);
  expect(again.summary.facts.training).toMatchObject({ ...sampling(1), stopWords: 3 });
  const data = await stateOf(again, again.placed.run);
  expect(wordsOf(data)).toEqual(wordsOf(readFileSync(fixture(STATE))).filter((word) => !stoplist.includes(word)));
  // The state's own figure is tested against MALLET's logs.
  const analysis = await open([{ name: "state.gz", data }]);
  expect(lastPoint.logLikelihood).toBeCloseTo(logLikelihood(analysis), 9);
});

test("runs take turns; one can be stopped and kept, and another cancelled", async () => {
  const tab = await newTab(SMALL_STATE);
  tab.dispatch(trainingOrder(tab, [sampling(1, 1e6), sampling(2), sampling(3)], { atOnce: 2 }));
  expect(tab.session.trainings.map(({ stage }) => stage)).toEqual(["training", "training", "waiting"]);
  tab.dispatch({ type: "training-cancelled", id: 2 });
  await tab.act({ type: "training-stopped", id: 1 });
  expect(namesIn(tab).slice(1).sort()).toEqual(["4 topics, seed 1, stopped at 1", "4 topics, seed 3"]);
});

test("a user who has gone elsewhere stays there, and is offered the new run", async () => {
  const tab = await (await newTab(SMALL_STATE)).go({ view: "triage" });
  const before = tab.history.at(-1);
  await tab.act(trainingOrder(tab, [sampling(1)], { opens: "compare" }));
  expect(tab.history.at(-1)).toBe(before);
  await tab.go(tab.session.notices.at(-1).offer.route);
  expect([tab.placed.run.name, tab.session.params.get("view")]).toEqual(["4 topics, seed 1", "compare"]);
});

test.each([{ type: "cancelled" }, { type: "worker-ended", message: "" }])(
  "a finished run is not lost to %o",
  async (event) => {
    const tab = await newTab(SMALL_STATE);
    tab.onChange = ({ task }) => {
      if (!task?.job.order) return;
      tab.onChange = undefined;
      tab.dispatch(event);
      tab.dispatch({ type: "resumed" });
    };
    await tab.act(trainingOrder(tab, [sampling(1)]));
    expect(namesIn(tab)).toHaveLength(2);
  },
);

test("texts open the form, more can be added, and their runs make one study with the texts in it", async () => {
  const [first, ...others] = texts();
  const tab = await newTab(first);
  expect([tab.session.params.get("view"), tab.told]).toEqual(["texts", ""]);
  await tab.drop([first, ...others]);
  const source = { kind: "texts", files: tab.session.texts.files, preparation: PREPARATION, stoplist: [] };
  expect(source.files).toHaveLength(3);
  await tab.act(trainingOrder(tab, [sampling(1), sampling(2)], { source, atOnce: 2 }));
  const again = await tab.reload();
  expect(again.session.studies.map(({ name, runs }) => [name, runs.length])).toEqual([["tales", 2]]);
  expect(again.summary.has.texts).toBe(true);
  expect(again.summary.facts.tokens).toBe(stories().flatMap(([, text]) => text.split(/\s+/)).length);
});
