import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { comparedTopics, namedCodings } from "../../src/core/study/coders.ts";
import { accept, openDifferences, unaccepted } from "../../src/core/study/codings.ts";
import { fixture } from "../support/paths.js";
import { SMALL_STATE as STATE, file, newProfile, newTab, textFile } from "../support/tab.js";

const differing = (tab) => openDifferences(tab.placed.run).map(({ topic, field }) => `${topic} ${field}`);
const NONE = { topics: {}, stoplist: [] };

/** A co-author's project, made in a browser of their own. */
async function projectWith(name, topics) {
  return (await (await newTab(STATE)).decide(topics)).project(name);
}

test("a label that was changed stays so when its folder is reloaded or dropped again", async () => {
  const folder = [
    file("models/plain/state.gz", "run/state.gz"),
    textFile("run/labels.csv", "topic,label\n1,From the file\n2,Also\n"),
  ];
  let tab = await newTab(...folder);
  await tab.decide({ 1: { label: "Mine" } });
  for (const again of [() => tab.reload(), () => tab.drop(folder)]) {
    tab = await again();
    expect(tab.decisions.topics).toEqual({ 1: { label: "Mine" }, 2: { label: "Also" } });
    expect(differing(tab)).toEqual([]);
  }
});

test("of two exported files from one person, the newer counts, whichever is opened last", async () => {
  const author = await (await newTab(STATE)).decide({ 1: { verdict: "keep" }, 2: { label: "Soon cleared" } });
  const draft = await author.project("draft.html");
  await author.decide({ 1: { verdict: "junk" }, 2: { label: "" } });
  const final = await author.project("final.html");
  const elsewhere = await newProfile();
  for (const [page, topics] of [
    [draft, { 1: { verdict: "keep" }, 2: { label: "Soon cleared" } }],
    [final, { 1: { verdict: "junk" } }],
    [draft, { 1: { verdict: "junk" } }],
  ]) {
    const tab = await elsewhere.open("", page);
    expect(tab.decisions.topics).toEqual(topics);
    expect(differing(tab)).toEqual([]);
    tab.close();
  }
});

test("a stop word that was removed in an exported file stays removed", async () => {
  const author = await (
    await newTab(STATE)
  ).change({
    type: "stop",
    words: [
      ["great", true],
      ["time", true],
    ],
  });
  const page = await author.project("report.html");
  const tab = await (await newProfile()).open("", page);
  await tab.change({ type: "stop", words: [["great", false]] });
  expect((await tab.reload()).decisions.stoplist).toEqual(["time"]);
});

describe("a co-author's project", () => {
  const THEIRS = { 1: { label: "Theirs", verdict: "keep" }, 2: { label: "Only theirs" }, 3: { verdict: "junk" } };
  async function meet() {
    const project = await projectWith("theirs.topicscope", THEIRS);
    const tab = await (await newTab(STATE)).decide({ 1: { label: "Mine", verdict: "keep" }, 3: { verdict: "keep" } });
    return { project, tab: await tab.drop(project) };
  }

  test("stays apart, shows where one has nothing, and leads to the differences", async () => {
    const { tab } = await meet();
    expect(tab.session.params.get("view")).toBe("decisions");
    expect(differing(tab)).toEqual(["1 label", "3 verdict"]);
    expect(tab.decisions.topics).toEqual({
      1: { label: "Mine", verdict: "keep" },
      2: { label: "Only theirs" },
      3: { verdict: "keep" },
    });
    expect(unaccepted(tab.placed).topics).toEqual({ 2: { label: "Only theirs" } });
    expect(tab.placed.run.own[2]).toBeUndefined();
  });

  test("is taken singly, with undo", async () => {
    const { tab } = await meet();
    await tab.edit(accept(tab.placed, { topics: { 1: { label: "Theirs" } }, stoplist: [] }));
    expect([tab.placed.run.own[1].label, differing(tab)]).toEqual(["Theirs", ["3 verdict"]]);
    await tab.act({ type: "undo" });
    expect([tab.placed.run.own[1].label, differing(tab)]).toEqual(["Mine", ["1 label", "3 verdict"]]);
  });

  test("does not raise again what was settled, even within a later version", async () => {
    const later = await projectWith("later.topicscope", { ...THEIRS, 3: { verdict: "unsure" } });
    const { tab, project } = await meet();
    await tab.edit(accept(tab.placed, NONE, openDifferences(tab.placed.run)));
    expect(differing(await tab.drop(project))).toEqual([]);
    expect(differing(await (await tab.reload()).drop(later))).toEqual(["3 verdict"]);
  });

  test("is passed on apart from one's own decisions", async () => {
    const { tab } = await meet();
    await tab.decide({ 2: { label: "" } });
    const shown = tab.decisions;
    const third = await newTab(await tab.project("both.topicscope", { ticked: ["decisions", "received"] }));
    expect(third.decisions).toEqual(shown);
    expect(third.placed.run.received.map(({ from }) => from)).toEqual(["an unnamed coder", "both.topicscope"]);
  });
});

test("a project without the labels has none", async () => {
  const tab = await (
    await newTab(STATE, textFile("labels.csv", "topic,label\n2,Received\n"))
  ).decide({ 1: { label: "Mine" } });
  expect((await newTab(await tab.project("p.topicscope", { ticked: [] }))).decisions).toEqual(NONE);
});

test("typing is undone a field's visit at a time", async () => {
  const tab = await newTab(STATE);
  for (const [label, visit] of [
    ["W", 1],
    ["War", 1],
    ["k", 2],
    ["kk", 2],
  ])
    await tab.decide({ 1: { label } }, `label 1 ${visit}`);
  expect((await tab.act({ type: "undo" })).decisions.topics[1].label).toBe("War");
  expect((await tab.act({ type: "redo" })).decisions.topics[1].label).toBe("kk");
});

test.each(readdirSync(fixture("labels")).filter((name) => name !== "windows-1252.csv"))(
  "%s is imported with a count",
  async (name) => {
    const tab = await (await newTab(STATE)).drop(file(`labels/${name}`));
    expect(tab.told).toContain(`Read decisions on 12 topics from ${name}.`);
    expect(tab.told.includes("“weight” was not used")).toBe(name === "weight.csv");
    expect(
      Object.values(tab.decisions.topics).filter(({ label, verdict, note }) => label && verdict && note),
    ).toHaveLength(12);
    await tab.act({ type: "notice-undone", notice: tab.session.notices[0] });
    expect(tab.decisions).toEqual(NONE);
  },
);

test("labels in Windows-1252 are asked about, and then imported", async () => {
  const tab = await (await newTab(STATE)).drop(file("labels/windows-1252.csv"));
  await tab.act({ type: "remedied", options: { encoding: "windows-1252" } });
  expect(tab.decisions.topics).toEqual({ 0: { label: "Société" } });
});

test("persistent storage is asked for once, at the first decision", async () => {
  const tab = await newTab(STATE);
  expect([tab.persistRequests, tab.placed.study.hasNewWork]).toEqual([0, false]);
  await (await tab.decide({ 1: { label: "a" } })).decide({ 2: { label: "b" } });
  expect([tab.persistRequests, tab.placed.study.hasNewWork]).toEqual([1, true]);
});

test("what storage refused is kept in the tab, and saved with the next edit that it takes", async () => {
  const profile = Object.assign(await newProfile(), { isForbidden: true });
  const tab = await (await (await profile.open()).drop(STATE)).decide({ 1: { label: "Early" } });
  expect(tab.session.storage.hasFailed).toBe(true);
  profile.isForbidden = false;
  await tab.decide({ 2: { label: "Late" } });
  const reloaded = await tab.reload();
  expect(reloaded.decisions.topics).toEqual({ 1: { label: "Early" }, 2: { label: "Late" } });
  expect(reloaded.summary.has.state).toBe(true);
});

test("of two versions that are dropped together, the later shows", async () => {
  const author = await (await newTab(STATE)).decide({ 1: { label: "Draft" } });
  const draft = await author.project("z-draft.topicscope");
  const final = await (await author.decide({ 1: { label: "Final" } })).project("final.topicscope");
  expect((await newTab(final, draft)).decisions.topics[1].label).toBe("Final");
});

test("a corrected file of labels takes the place of the earlier one on request, and a reload does not bring a link's back", async () => {
  const link = await (await (await newTab(STATE)).decide({ 1: { label: "Linked" } })).link();
  const tab = await (await newProfile()).open(link);
  await tab.drop(textFile("labels.csv", "topic,label\n1,Typed\n2,Wrong\n"));
  await tab.drop(textFile("labels.csv", "topic,label\n1,Typed\n2,\n"));
  await tab.press("It replaces the earlier");
  expect((await tab.reload()).decisions.topics).toEqual({ 1: { label: "Typed" } });
});

describe("labels never fall to another run than the one that they came with", () => {
  const LABELS = textFile("new/labels.csv", "topic,label\n1,New\n");

  test("when its encoding has to be asked for", async () => {
    const tab = await newTab(STATE);
    const first = tab.placed.run.id;
    await tab.drop([
      ...["state.gz", "diagnostics.xml"].map((name) => file(`models/windows-1252/${name}`, `new/${name}`)),
      LABELS,
    ]);
    await (
      await tab.act({ type: "remedied", options: { encoding: "windows-1252" }, isForAll: true })
    ).place("new study");
    expect([tab.placed.run.files.length, tab.decisions.topics]).toEqual([2, { 1: { label: "New" } }]);
    expect((await tab.go({ model: first })).decisions).toEqual(NONE);
  });

  test("when it cannot be read", async () => {
    const tab = await newTab(file("models/plain/state.gz", "old/state.gz"), textFile("new/state.gz", ""), LABELS);
    expect([tab.decisions, tab.told]).toEqual([
      NONE,
      expect.stringContaining("new/labels.csv: The model that it came with"),
    ]);
  });
});

test("undoing in another run says so, and a run that has been labelled can no longer be taken back", async () => {
  const tab = await (await newTab(STATE)).decide({ 1: { label: "First" } });
  await (await tab.drop(file("models/sparse-doc-topics/state.gz"))).place("this study");
  expect(tab.session.notices[0].undo).toHaveLength(1);
  await (await tab.profile.open(tab.history.at(-1))).decide({ 1: { label: "Second" } });
  expect(tab.session.notices[0].undo).toBeUndefined();
  expect((await tab.act({ type: "undo" })).told).toContain("changed a decision in the run “12 topics");
});

describe("a label that a co-author has cleared", () => {
  async function meet() {
    const mine = { 1: { label: "Mine" }, 2: { label: "Stays" } };
    const coAuthor = await newTab(await projectWith("mine.topicscope", mine));
    const reply = await (await coAuthor.decide({ 1: { label: "" } })).project("reply.topicscope");
    return { reply, tab: await (await (await newTab(STATE)).decide(mine)).drop(reply) };
  }

  test("is a difference, and stays until it is settled", async () => {
    const { tab, reply } = await meet();
    expect(reply.list).toContain("Which of the labels, verdicts and notes you have cleared.");
    expect(openDifferences(tab.placed.run)).toMatchObject([{ topic: "1", own: "Mine", others: [{ value: "" }] }]);
    expect(comparedTopics(tab.placed)[0].fields).toEqual([
      { field: "label", isShared: true, differs: true, isOpen: true },
    ]);
    expect(tab.decisions.topics[1].label).toBe("Mine");
  });

  test.each([
    ["taken", (tab) => accept(tab.placed, { topics: { 1: { label: "" } }, stoplist: [] }), undefined],
    ["refused", (tab) => accept(tab.placed, NONE, openDifferences(tab.placed.run)), "Mine"],
  ])("is not raised again once it is %s", async (_, settle, label) => {
    const { tab, reply } = await meet();
    await (await tab.edit(settle(tab))).drop(reply);
    expect([differing(tab), tab.decisions.topics[1]?.label]).toEqual([[], label]);
  });

  test("is no news to someone who never had it", async () => {
    const tab = await newTab(await projectWith("theirs.topicscope", { 1: { label: "" } }));
    expect(tab.placed.run.received).toEqual([]);
  });
});

test("one's own earlier decisions have one name, in the notice and among the coders", async () => {
  const tab = await (await newTab(STATE)).decide({ 1: { label: "First" } });
  const earlier = await tab.project("earlier.topicscope");
  await (await tab.decide({ 1: { label: "Second" } })).drop(earlier);
  expect(namedCodings(tab.placed).map(({ name }) => name)).toEqual(["your earlier copy"]);
  expect(tab.told).toContain("from your earlier copy.");
});
