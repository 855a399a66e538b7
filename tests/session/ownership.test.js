// Whose decisions are whose, and which version of them counts.
import { afterEach, expect, test, vi } from "vitest";
import { currentCodings, openDifferences, ownDecisions } from "../../src/core/study/codings.ts";
import { leaveEdits } from "../../src/state/storage/lastEdits.ts";
import { newProfile, newTab, SMALL_STATE as STATE, textFile, trainingOrder } from "../support/tab.js";

const NEWER = { 1: { label: "Final" }, 2: { label: "Added" } };

async function versions() {
  const tab = await (await newTab(STATE)).decide({ 1: { label: "Draft" } });
  const link = await tab.link();
  await tab.decide(NEWER);
  return {
    link,
    backup: await tab.project("own.topicscope", { audience: "self" }),
    shared: await tab.project("sent.topicscope"),
  };
}

afterEach(() => vi.unstubAllGlobals());

test.each(["backup", "shared"])(
  "in a clean browser, an older link does not undo a newer project (%s)",
  async (kind) => {
    const made = await versions();
    const tab = await (await newTab(made[kind])).profile.open(made.link);
    expect(tab.decisions.topics).toEqual(NEWER);
    expect(openDifferences(tab.placed.run)).toEqual([]);
    expect(tab.placed.run.own).toEqual(kind === "backup" ? NEWER : {});
  },
);

test("a backup is restored after an older link too, unless the user says that it is another's", async () => {
  const { link, backup } = await versions();
  const tab = await (await (await newProfile()).open(link)).drop(backup);
  expect([tab.placed.run.own, tab.placed.study.hasNewWork]).toEqual([NEWER, false]);
  await tab.press("They are someone else’s");
  expect([ownDecisions(tab.placed).topics, tab.decisions.topics]).toEqual([{}, NEWER]);
});

test("a backup is not taken for one's own where one has decided, or goes by another name", async () => {
  const author = await (await newTab(STATE)).decide(NEWER);
  author.profile.author = "First coder";
  const backup = await author.project("own.topicscope", { audience: "self" });
  const busy = await (await (await newTab(STATE)).decide({ 5: { label: "Mine" } })).drop(backup);
  expect(busy.placed.run.own).toEqual({ 5: { label: "Mine" } });
  const named = await newTab();
  named.profile.author = "Second coder";
  expect((await named.drop(backup)).placed.run.own).toEqual({});
});

test("two coders' files that are both labels.csv are two codings, and one that comes again is not a third", async () => {
  const files = ["keep", "junk"].map((verdict) => textFile("labels.csv", `topic,verdict\n1,${verdict}\n`));
  const tab = await newTab(STATE);
  for (const each of [...files, files[0]]) await tab.drop(each);
  expect(currentCodings(tab.placed.run).map(({ topics }) => topics[1].verdict)).toEqual(["keep", "junk"]);
});

test("only one's own decisions are sent, after another's have come", async () => {
  const theirs = await (await (await newTab(STATE)).decide({ 1: { label: "Theirs" } })).link();
  const tab = await (await (await newProfile()).open(theirs)).decide({ 2: { label: "Mine" } });
  expect(ownDecisions(tab.placed).topics).toEqual({ 2: { label: "Mine" } });
  const link = await tab.link();
  expect((await (await newProfile()).open(link)).decisions.topics).toEqual({ 2: { label: "Mine" } });
});

test("a label that a closed tab left does not replace one that was typed later", async () => {
  const kept = {};
  const methods = {
    getItem: (key) => kept[key],
    setItem: (key, text) => (kept[key] = text),
    removeItem: (key) => delete kept[key],
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(kept, methods));
  const tab = await newTab(STATE);
  const { study, run } = tab.placed;
  leaveEdits([
    { type: "decide", study: study.id, run: run.id, topics: { 1: { label: "Closed" }, 2: { label: "Only there" } } },
  ]);
  await tab.decide({ 1: { label: "Later" } });
  expect((await tab.reload()).decisions.topics).toEqual({ 1: { label: "Later" }, 2: { label: "Only there" } });
});

test("a trained run counts as saved only once its model is in the file, as it is by default in one's own copy", async () => {
  const tab = await newTab(STATE);
  await tab.act(trainingOrder(tab, [{ topics: 4, seed: 1, iterations: 5 }], { opens: "topics" }));
  await tab.project("sent.topicscope");
  expect(tab.placed.study.hasNewWork).toBe(true);
  const backup = await tab.project("own.topicscope", { audience: "self" });
  expect(tab.placed.study.hasNewWork).toBe(false);
  const elsewhere = await newTab(backup);
  await elsewhere.go({ model: elsewhere.placed.study.runs.find(({ topics }) => topics === 4).id });
  expect(elsewhere.summary).toMatchObject({ has: { state: true }, facts: { training: { seed: 1 } } });
});

test("of two backups the newer counts, also when the older was restored first", async () => {
  const tab = await (await newTab(STATE)).decide({ 1: { label: "Draft" }, 3: { label: "Dropped" } });
  const older = await tab.project("old.topicscope", { audience: "self" });
  const newer = await (
    await tab.decide({ ...NEWER, 3: { label: "" } })
  ).project("new.topicscope", { audience: "self" });
  for (const order of [
    [older, newer],
    [newer, older],
  ]) {
    const restored = await (await newTab(order[0])).drop(order[1]);
    expect([restored.placed.run.own, restored.decisions.topics]).toEqual([{ ...NEWER, 3: { label: "" } }, NEWER]);
    expect(openDifferences(restored.placed.run)).toEqual([]);
  }
});

test("two who restore one backup stay two coders", async () => {
  const { backup } = await versions();
  const sent = [];
  for (const topic of [4, 5])
    sent.push(
      await (await (await newTab(backup)).decide({ [topic]: { label: "Own" } })).project(`${topic}.topicscope`),
    );
  const tab = await (await (await newTab(backup)).drop(sent[0])).drop(sent[1]);
  expect(Object.keys(tab.decisions.topics)).toEqual(["1", "2", "4", "5"]);
  expect(ownDecisions(tab.placed).topics).toEqual(NEWER);
});
