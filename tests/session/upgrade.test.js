import { readFileSync } from "node:fs";
import { entries, keys, set } from "idb-keyval";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { pack, unpack } from "../../src/core/stored/payload.ts";
import { allRuns } from "../../src/core/study/study.ts";
import { fixture } from "../support/paths.js";
import { file, newProfile, STORES } from "../support/tab.js";

const { work, model } = JSON.parse(readFileSync(fixture("stored/version-1-browser.json"), "utf8"));
const STATE = file("models/paths-with-spaces/state.gz");
const saveWork = (record) => Promise.all(work.names.map((name) => set(name, record, STORES.work)));

async function oldProfile(hasFile = true) {
  const profile = await newProfile();
  await saveWork(work);
  await set(
    model.fingerprints[0],
    { ...model, files: hasFile ? [{ ...model.files[0], blob: STATE.blob }] : undefined },
    STORES.models,
  );
  return profile;
}

test("old records become a study with the user's own decisions, and stay as they were", async () => {
  const profile = await oldProfile();
  const before = await entries(STORES.work);
  const tab = await profile.open(`#model=${model.fingerprints[1]}`);
  expect(tab.summary.has.state).toBe(true);
  expect({ topics: tab.placed.run.own, stoplist: tab.decisions.stoplist }).toEqual(work.work);
  await tab.decide({ 1: { label: "Changed" } });
  const reloaded = await tab.reload();
  expect(reloaded.session.studies).toHaveLength(1);
  expect(reloaded.decisions.topics[1].label).toBe("Changed");
  expect(await entries(STORES.work)).toEqual(before);
  expect(await keys(STORES.models)).toEqual([model.fingerprints[0]]);
});

test("a poorer file that is dropped first still finds the old state", async () => {
  const tab = await (await (await oldProfile()).open()).drop(file("models/paths-with-spaces/topic-keys.txt"));
  expect(tab.summary.has.state).toBe(true);
});

test("labels wait for a file that was too large to keep", async () => {
  const tab = await (await oldProfile(false)).open(`#model=${model.fingerprints[0]}&view=topic`);
  expect(tab.placed).toBeUndefined();
  await tab.drop(STATE);
  expect([tab.session.params.get("view"), tab.decisions.topics[1].label]).toEqual(["topic", "Café <b>"]);
});

test("the records are upgraded once, also by two tabs at a time", async () => {
  const profile = await oldProfile();
  const [first, second] = await Promise.all([profile.open(`#model=${model.fingerprints[0]}`), profile.open()]);
  await first.decide({ 1: { label: "Changed" } });
  await saveWork({ ...work, work: { topics: { 1: { label: "Later" }, 4: { label: "New" } }, stoplist: [] } });
  const { topics } = work.work;
  for (const { session } of [second, await first.reload()]) {
    expect(allRuns(session.studies).map(({ run }) => [run.own, run.received])).toEqual([
      [{ ...topics, 1: { ...topics[1], label: "Changed" } }, []],
    ]);
  }
});

test("a tab that read the old records before another upgraded them adds nothing", async () => {
  const profile = await oldProfile();
  const { value: getAll } = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, "getAll");
  const spy = vi.spyOn(IDBObjectStore.prototype, "getAll").mockImplementation(function (...query) {
    // The other tab upgrades, and its user deletes the study, just as this one reads.
    if (this.name === "work") void set("upgraded", [], STORES.studies);
    return getAll.apply(this, query);
  });
  onTestFinished(() => spy.mockRestore());
  expect((await profile.open()).session.studies).toEqual([]);
});

test("deleting the study deletes its files and its old records, and it does not come back", async () => {
  const tab = await (await oldProfile()).open(`#model=${model.fingerprints[0]}`);
  await tab.act({ type: "changed", changes: [{ type: "delete-study", study: tab.placed.study.id }] });
  expect((await tab.reload()).session.studies).toEqual([]);
  expect((await Promise.all(Object.values(STORES).map(keys))).flat()).toEqual(["upgraded"]);
  await saveWork(work);
  expect((await tab.profile.open()).session.studies).toEqual([]);
});

test("a newer version's record is left alone", async () => {
  const profile = await newProfile();
  const newer = { version: 3, study: { id: "snewer" } };
  await set("study snewer", newer, STORES.studies);
  await (await profile.open()).drop(STATE);
  expect(await entries(STORES.studies)).toContainEqual(["study snewer", newer]);
});

describe("a study from version 1 is named", () => {
  const nameOf = (tab) => tab.session.studies[0].name;
  const DATED = `Study of ${new Date(model.opened).toLocaleDateString("en-GB", { dateStyle: "medium" })}`;
  const store = (name, only) => set(model.fingerprints[0], { ...model, name, only, files: undefined }, STORES.models);

  test.each([
    ["after its folder", "letters/state.gz", ["letters/state.gz"], "letters"],
    ["after its file", "letters.gz", ["letters.gz"], "letters"],
    ["after the project that brought it", "state.gz", ["thesis.topicscope"], "thesis"],
    ["after the page that brought it", "state.gz", ["report.html", "state.gz"], "report"],
    ["by its date if nothing names it", "state.gz", ["state.gz", "corpus.tsv"], DATED],
  ])("%s", async (_, name, only, expected) => {
    const profile = await newProfile();
    await store(name, only);
    expect(nameOf(await profile.open())).toBe(expected);
  });

  test("after the folder that its link records", async () => {
    const data = new URLSearchParams(readFileSync(fixture("stored/version-1-link.txt"), "utf8").trim().slice(1)).get(
      "data",
    );
    const moved = unpack(data, (link) => pack({ ...link, facts: { ...link.facts, name: "letters/state.gz" } }));
    expect(nameOf(await (await newProfile()).open(`#data=${moved}`))).toBe("letters");
  });
});
