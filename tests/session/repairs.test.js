import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { setRun } from "../../src/core/study/changes.ts";
import { ownVerdicts } from "../../src/core/study/freezing.ts";
import { isUndecided, keep, lookedAt, parentRun } from "../../src/core/study/repaired.ts";
import { eventsToDiscard } from "../../src/session/discarding.ts";
import { fragmentOf, FRESH_ROUTE, routeToRun } from "../../src/session/route.ts";
import { fixture, textOf } from "../support/paths.js";
import { file, newProfile, newTab, SMALL_STATE, textFile } from "../support/tab.js";

const STATE = "models/plain/state.gz";
const TEXTS = "import-files/clean.tsv.gz";
const SPLIT = { kind: "split", topic: 1 };
const MINE = { 0: { label: "Sea", verdict: "keep", theme: "Nature" }, 1: { label: "Two things", verdict: "mixed" } };

const idsIn = (tab) => tab.summary.topics.map(({ id }) => id);
const runsIn = (tab) => tab.placed.study.runs;

function ordered(tab, ...repairs) {
  const { id } = tab.placed.run;
  const { handle } = tab.session.opened.get(id);
  const order = { run: id, handle, repairs, seed: 1, fragment: fragmentOf(tab.session.params) };
  return { type: "repair-ordered", order, share: 0, time: 0 };
}

const repair = (tab, ...repairs) => tab.act(ordered(tab, ...repairs));
const keepRun = (tab) => tab.act({ type: "changed", changes: keep(tab.placed) });

async function discard(tab) {
  for (const event of eventsToDiscard(tab.session, parentRun(tab.placed), tab.placed)) tab.dispatch(event);
  await tab.profile.settled();
}

const labelled = async () => (await newTab(SMALL_STATE)).decide(MINE);

test("a split keeps the other topics' ids and decisions, leaves the parent alone, and outlasts a reload", async () => {
  let tab = await (await labelled()).go({ view: "triage", topic: 1 });
  const [parent, ids] = [tab.placed.run, idsIn(tab)];
  const fresh = [ids.length, ids.length + 1];
  await repair(tab, SPLIT);
  expect([tab.session.params.get("view"), tab.session.params.get("topic")]).toEqual(["triage", String(fresh[0])]);
  tab = await tab.reload();
  expect(idsIn(tab)).toEqual([...ids.filter((id) => id !== 1), ...fresh]);
  expect(tab.decisions.topics).toEqual({ 0: MINE[0] });
  expect(tab.placed.run.name).toBe(`${ids.length + 1} topics, topic 1 split`);
  expect(tab.placed.run.repaired).toMatchObject({ parent: parent.id, newIds: fresh, retiredIds: [1] });
  expect(isUndecided(tab.placed.run)).toBe(true);
  expect(runsIn(tab)[0]).toEqual(parent);
});

test("a repaired run is stored packed, though it was read before that", async () => {
  const tab = await labelled();
  await repair(tab, SPLIT);
  const { source } = tab.placed.run.files.find(({ kind }) => kind === "state");
  const stored = await (await tab.reload()).runtime.ports.storage.blob(source.id);
  expect(gunzipSync(await stored.arrayBuffer()).toString()).toMatch(/^#doc source/);
});

test("only the user's own decisions go along, and none counts as an independent verdict", async () => {
  const tab = await labelled();
  await tab.drop(textFile("ann.csv", "topic,label,verdict\n0,Ocean,junk\n2,Hers,keep\n"));
  const [parent] = runsIn(tab);
  expect(parent.received).toHaveLength(1);
  await repair(tab, SPLIT);
  expect(tab.decisions.topics).toEqual({ 0: MINE[0] });
  expect(tab.placed.run.received).toEqual([]);
  expect(ownVerdicts(tab.placed.run)).toEqual({});
  expect(runsIn(tab)[0]).toEqual(parent);
});

test("the child has its parent's texts, metadata and settings, even if a word left the corpus", async () => {
  const names = textOf(fixture(TEXTS))
    .trim()
    .split("\n")
    .map((line) => line.split("\t")[0]);
  const rows = names.map((name, row) => `${name},${1900 + (row % 7)},${"ab"[row % 2]}`);
  const tab = await newTab(file(STATE), file(TEXTS), textFile("meta.csv", ["name,year,shelf", ...rows].join("\n")));
  await tab.go({ words: 12 });
  const { corpus } = tab.placed.run;
  const [{ vocabulary, topWords }, [word]] = [tab.summary.facts, tab.summary.topics[0].words];
  await repair(tab, { kind: "takeOut", word });
  expect(runsIn(tab).map((run) => run.corpus)).toEqual([corpus, corpus]);
  expect(tab.summary.facts).toMatchObject({ vocabulary: vocabulary - 1, topWords: 12 });
  expect([topWords, tab.summary.has.texts]).toEqual([12, true]);
  expect((await tab.ask("metadata")).columns.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["year", "shelf"]),
  );
});

test("Discard returns to the parent, and what was decided in the child can be had back", async () => {
  const tab = await (await labelled()).go({ view: "topic", topic: 1 });
  const parent = tab.placed.run;
  await (await repair(tab, SPLIT)).decide({ 2: { label: "Later" } });
  await discard(tab);
  expect(runsIn(tab)).toEqual([parent]);
  expect(tab.session.params.get("topic")).toBe("1");
  await tab.press("Copy your decisions on 1 topic");
  expect(tab.decisions.topics).toEqual({ ...MINE, 2: { label: "Later" } });
});

test("a discarded run comes back with Undo, files and all", async () => {
  let tab = await repair(await labelled(), SPLIT);
  const [child, ids] = [tab.placed.run, idsIn(tab)];
  await discard(tab);
  await tab.act({ type: "notice-undone", notice: tab.session.notices[0] });
  tab = await (await tab.go(routeToRun(child))).reload();
  expect(idsIn(tab)).toEqual(ids);
  expect(tab.placed.run).toEqual(child);
});

test("a user who moves on is offered the result, and Keep brings what they decided meanwhile", async () => {
  const tab = await labelled();
  const parent = tab.placed.run.id;
  tab.dispatch(ordered(tab, SPLIT));
  await tab.go({ view: "triage", topic: 2 });
  expect(tab.placed.run.id).toBe(parent);
  const { offer } = tab.session.notices.at(-1);
  await tab.decide({ 2: { verdict: "junk" } });
  await keepRun(await tab.go(offer.route));
  expect(tab.placed.run.id).not.toBe(parent);
  expect(tab.decisions.topics).toEqual({ 0: MINE[0], 2: { verdict: "junk" } });
  expect(isUndecided(tab.placed.run)).toBe(false);
});

test("the list belongs to one run, outlasts a reload and a Discard, and Keep takes off what was made", async () => {
  const list = [
    { ...SPLIT, first: [] },
    { kind: "merge", topics: [2, 3] },
    { kind: "dissolve", topic: 0 },
  ];
  let tab = await labelled();
  tab = await (await tab.edit([setRun(tab.placed, { collected: list })])).reload();
  await repair(tab, ...list.slice(0, 2));
  expect(tab.placed.run.collected).toBeUndefined();
  await discard(tab);
  expect(tab.placed.run.collected).toEqual(list);
  await keepRun(await repair(tab, ...list.slice(0, 2)));
  expect(runsIn(tab).map(({ collected }) => collected)).toEqual([[list[2]], undefined]);
});

test("a second press, or the same repair again, makes no second run and overwrites nothing", async () => {
  const tab = await labelled();
  const parent = tab.placed.run;
  tab.dispatch(ordered(tab, SPLIT));
  await repair(tab, { kind: "dissolve", topic: 2 });
  await tab.decide({ 0: { label: "Renamed" } });
  await repair(await tab.go(routeToRun(parent)), SPLIT);
  expect(runsIn(tab)).toHaveLength(2);
  expect(tab.decisions.topics[0].label).toBe("Renamed");
});

test("repairing a repaired run keeps it, and a drifted topic stays marked until it is looked at", async () => {
  const tab = await repair(await labelled(), SPLIT);
  const { repaired } = tab.placed.run;
  await tab.change({ type: "set-run", fields: { repaired: { ...repaired, drifted: [0, 2] } } });
  await tab.decide({ [repaired.newIds[0]]: { label: "Half" } });
  await repair(tab, { kind: "dissolve", topic: 2 });
  expect(runsIn(tab).map(isUndecided)).toEqual([false, false, true]);
  expect(tab.decisions.topics).toEqual({ 0: MINE[0], [repaired.newIds[0]]: { label: "Half" } });
  expect(tab.placed.run.repaired.drifted).toContain(0);
  expect(tab.placed.run.repaired.drifted).not.toContain(2);
  await tab.edit([lookedAt(tab.placed, 0)]);
  expect(tab.placed.run.repaired.drifted).not.toContain(0);
});

test("a cancelled or impossible repair leaves no run", async () => {
  const tab = await labelled();
  const event = ordered(tab, SPLIT);
  tab.dispatch(event);
  await tab.act({ type: "repair-ended", order: event.order });
  await repair(tab, { kind: "dissolve", topic: 999 });
  expect(tab.told).toMatch(/^The run was not repaired\. .*999/);
  await repair(tab, { kind: "dissolve", topic: 2 });
  expect(runsIn(tab).map(({ repaired }) => repaired?.retiredIds)).toEqual([undefined, [2]]);
});

test("a repaired run keeps its ids and labels in a link and in a project, and can be repaired again from that", async () => {
  const tab = await repair(await labelled(), SPLIT);
  const ids = idsIn(tab);
  await tab.decide({ [ids.at(-1)]: { label: "Half" } });
  const [{ topics }, link] = [tab.decisions, await tab.link()];
  const project = await tab.project("mine.topicscope", { audience: "self" });
  const linked = await (await newProfile()).open(link);
  expect([idsIn(linked), linked.decisions.topics]).toEqual([ids, topics]);
  const restored = await newTab(project);
  await restored.go(routeToRun(runsIn(restored).find(({ name }) => name.endsWith("split"))));
  await repair(restored, { kind: "dissolve", topic: 2 });
  expect([idsIn(restored), restored.decisions.topics]).toEqual([ids.filter((id) => id !== 2), topics]);
});

test("a repair that ends after another study was opened joins its own", async () => {
  const tab = await labelled();
  const { study } = tab.placed;
  const { repair: repairOnThread } = tab.runtime.ports;
  let finish;
  const held = new Promise((resolve) => (finish = resolve));
  tab.runtime.ports.repair = (...request) => held.then(() => repairOnThread(...request));
  tab.dispatch(ordered(tab, SPLIT));
  tab.dispatch({ type: "go", changes: { ...FRESH_ROUTE, view: "start" }, how: "push" });
  tab.runtime.drop([file("planted/state.gz")], "open");
  await expect.poll(() => tab.session.opened.has(study.runs[0].id), { timeout: 30_000, interval: 2 }).toBe(false);
  await expect.poll(() => tab.summary, { timeout: 30_000, interval: 2 }).toBeDefined();
  finish();
  await tab.profile.settled();
  expect(tab.placed.study.id).not.toBe(study.id);
  expect(tab.told).toContain("is ready");
  await tab.go(tab.session.notices.at(-1).offer.route);
  expect([tab.placed.study.id, tab.decisions.topics]).toEqual([study.id, { 0: MINE[0] }]);
});
