// Agreement comes from what each person judged alone, and from nothing that happened afterwards.
import { readFileSync } from "node:fs";
import { set } from "idb-keyval";
import { describe, expect, test } from "vitest";
import { unpackCodings, packCodings } from "../../src/core/stored/linkedCodings.ts";
import { agreementIn, copiesIn } from "../../src/core/study/coders.ts";
import { accept, borrow, openDifferences, ownDecisions, unaccepted } from "../../src/core/study/codings.ts";
import { labelExport } from "../../src/core/study/labelExport.ts";
import { DEFAULT_TICKS } from "../../src/core/study/plan.ts";
import { findRun } from "../../src/core/study/study.ts";
import { unseal } from "../../src/core/study/unseal.ts";
import { coding } from "../../src/core/write/methodsCoding.ts";
import { topicsCsv } from "../../src/core/write/topicsCsv.ts";
import { planLink } from "../../src/session/edge/sending.ts";
import { codingShownBy } from "../../src/session/excerpts.ts";
import { FRESH_ROUTE, routeToRun } from "../../src/session/route.ts";
import { fixture } from "../support/paths.js";
import { SMALL_STATE as STATE, newProfile, newTab, STORES, textFile } from "../support/tab.js";

// The example with two values in Krippendorff (2011), with 1 for junk.
const [MINE, THEIRS] = ["0100000010", "1110010000"];
const PUBLISHED = { coders: 2, topics: 10, share: 0.6, alpha: expect.closeTo(0.095, 3) };

const verdictOf = (digit) => (digit === "1" ? "junk" : "keep");
const judged = (digits) => Object.fromEntries(Array.from(digits, (digit, id) => [id, { verdict: verdictOf(digit) }]));
const labelFile = (name, digits) =>
  textFile(name, `topic,verdict\n${Array.from(digits, (digit, id) => `${id},${verdictOf(digit)}\n`).join("")}`);
const agreement = (tab) => agreementIn(tab.placed);
const changed = (tab, changes) => tab.act({ type: "changed", changes });
const takeAll = (tab, digits) => tab.edit(accept(tab.placed, { topics: judged(digits), stoplist: [] }));

async function coder(digits, author) {
  const tab = await (await newTab(STATE)).decide(judged(digits));
  tab.profile.author = author;
  return tab;
}
const projects = new Map();
/** A coder's project, which is made once for all tests. */
async function projectOf(digits) {
  if (!projects.has(digits)) projects.set(digits, await (await coder(digits, "Bea")).project("Bea.topicscope"));
  return projects.get(digits);
}

async function met() {
  const theirs = await projectOf(THEIRS);
  return Object.assign(await (await coder(MINE, "Ann")).drop(theirs), { theirs });
}

async function exportLabels(tab, name = "labels.csv") {
  const own = ownDecisions(tab.placed);
  const { table, changes } = labelExport(tab.placed, topicsCsv(tab.summary.topics, [], own), own);
  await changed(tab, changes);
  return textFile(name, table.map((row) => row.join(",")).join("\n"));
}

describe("a copy", () => {
  test("of one's own labels is recognised, freezes nothing, and stays a copy after a revision", async () => {
    const theirs = await projectOf(THEIRS);
    const tab = await coder("0000000010");
    await tab.drop(labelFile("labels.csv", "0000000010"));
    expect(tab.told).toContain("labels.csv is a copy of your own decisions");
    const later = await (await tab.decide(judged(MINE))).reload();
    expect(agreement(later)).toBeUndefined();
    expect(agreement(await later.drop(theirs))).toMatchObject(PUBLISHED);
  });

  test("that was exported before a revision is recognised too", async () => {
    const tab = await coder(MINE);
    const exported = await exportLabels(tab);
    const later = await (await (await tab.decide(judged("1"))).reload()).drop(exported);
    expect([agreement(later), later.told]).toEqual([undefined, expect.stringContaining("a copy of your own")]);
  });

  test("that was edited elsewhere can be claimed", async () => {
    const tab = await (await coder(MINE)).drop(labelFile("edited.csv", THEIRS));
    expect(agreement(tab)).toMatchObject(PUBLISHED);
    await tab.press("They are my own");
    expect([agreement(tab), tab.placed.run.frozen]).toEqual([undefined, undefined]);
  });

  test("of a coder's file or project counts once, even after all of theirs was taken", async () => {
    const tab = await takeAll(await met(), THEIRS);
    for (const name of ["bea.csv", "again.csv"]) {
      await tab.drop(labelFile(name, THEIRS));
      expect(tab.told).toContain(`${name} is a copy of the decisions from Bea`);
      expect(agreement(tab)).toMatchObject(PUBLISHED);
    }
  });

  test("is not what two people make who really agree", async () => {
    const theirs = await projectOf(MINE);
    const tab = await (await coder(MINE, "Ann")).drop(theirs);
    expect([agreement(tab), copiesIn(tab.placed)]).toMatchObject([{ coders: 2, alpha: 1 }, []]);
  });
});

describe("one person in two browsers", () => {
  test.each(["self", "others"])("is one coder, after revising a project for %s", async (audience) => {
    const saved = await (await coder(MINE)).project("own.topicscope", { audience });
    const tab = await (await newTab(saved)).decide(judged("1"));
    expect(agreement(tab)).toBeUndefined();
  });

  test("is one coder to a third person, and to the first browser", async () => {
    const first = await coder(MINE);
    const [backup, sent] = [
      await first.project("own.topicscope", { audience: "self" }),
      await first.project("1.topicscope"),
    ];
    const [study] = first.session.studies;
    const revised = await (await (await newTab(backup)).decide(judged("1"))).project("2.topicscope");
    const third = await (await (await coder(THEIRS)).drop(sent)).drop(revised);
    expect(agreement(third)).toMatchObject(PUBLISHED);

    const profile = await newProfile();
    await set(`study ${study.id}`, { version: 3, revision: 1, study }, STORES.studies);
    const home = await (await profile.open()).drop(revised);
    expect([agreement(home), home.told]).toEqual([undefined, expect.stringContaining("a saved copy of your own")]);
  });

  test("keeps their frozen coding, or goes on judging if it was not frozen", async () => {
    const settled = await takeAll(await met(), THEIRS);
    const { theirs } = settled;
    const restored = await newTab(await settled.project("own.topicscope", { audience: "self" }));
    expect(agreement(await restored.decide(judged("0000")))).toMatchObject(PUBLISHED);
    const begun = await newTab(await (await coder("11")).project("own.topicscope", { audience: "self" }));
    expect(agreement(await (await begun.decide(judged(MINE))).drop(theirs))).toMatchObject(PUBLISHED);
  });
});

describe("the agreement does not move", () => {
  test("when verdicts are changed, cleared, added, taken or undone", async () => {
    const tab = await met();
    const before = agreement(tab);
    expect(before).toMatchObject(PUBLISHED);
    const steps = [
      () => tab.act({ type: "undo" }),
      () => tab.decide(judged("111")),
      () => tab.decide({ 4: { verdict: "" }, 11: { verdict: "keep" } }),
      () => takeAll(tab, THEIRS),
      () => tab.act({ type: "undo" }),
      () => tab.reload(),
    ];
    for (const step of steps)
      expect(agreement(await step())).toMatchObject({ ...PUBLISHED, low: before.low, high: before.high });
  });

  test("when the coder's file is taken back, and added after a revision", async () => {
    const tab = await met();
    await tab.act({ type: "notice-undone", notice: tab.session.notices.at(-1) });
    expect(tab.placed.run.received).toEqual([]);
    expect(agreement(await (await tab.decide(judged(THEIRS))).drop(tab.theirs))).toMatchObject(PUBLISHED);
  });

  test("when the coder sends revised verdicts, though more topics count", async () => {
    const second = await coder(THEIRS.slice(0, 6), "Bea");
    const draft = await second.project("draft.topicscope");
    const revised = await (await second.decide(judged("0100000000"))).project("revised.topicscope");
    const tab = await (await (await coder(MINE)).drop(draft)).drop(revised);
    expect(agreement(await (await tab.drop(draft)).reload())).toMatchObject(PUBLISHED);
  });

  test.each(["project", "link", "labels"])("when a settled coding travels as a %s", async (medium) => {
    const tab = await takeAll(await met(), THEIRS);
    const sent = await {
      project: () => tab.project("sent.topicscope"),
      link: () => tab.link(),
      labels: () => exportLabels(tab),
    }[medium]();
    const third = await coder(THEIRS);
    const shown = await (medium === "link" ? third.profile.open(sent) : third.drop(sent));
    expect(agreement(shown)).toMatchObject(PUBLISHED);
  });

  test("when it travels in a short link, which holds no verdict that its view does not show", async () => {
    const tab = await takeAll(await met(), THEIRS);
    const [own] = planLink(tab.runtime, { audience: "others", ticked: DEFAULT_TICKS.others }).runs[0].codings;
    const sent = (route) =>
      unpackCodings(packCodings({ codings: [codingShownBy(new URLSearchParams(route), own)] })).codings[0];
    expect(sent("view=topic&topic=0")).toMatchObject({ topics: judged("1"), frozen: "on sight" });
    expect([sent("view=topic&topic=0").firstVerdicts, sent("view=charts").firstVerdicts]).toEqual([{ 0: "keep" }, {}]);
  });
});

describe("before the owner has judged", () => {
  test("a coder's project waits unseen, through a reload and a backup, until it is asked for", async () => {
    const theirs = await projectOf(THEIRS);
    const first = await (await newTab(STATE)).drop(theirs);
    expect(first.told).toContain("hidden, so that you can judge first");
    expect((await first.reload()).decisions.topics).toEqual({});
    await first.decide(judged(MINE));
    expect([agreement(first), openDifferences(first.placed.run)]).toEqual([undefined, []]);
    const tab = await newTab(await first.project("own.topicscope", { audience: "self" }));
    expect(agreement(tab)).toBeUndefined();
    await changed(tab, unseal(tab.placed));
    expect(agreement(tab)).toMatchObject(PUBLISHED);
    expect(openDifferences(tab.placed.run).map(({ topic }) => topic)).toEqual(["0", "2", "5", "8"]);
  });

  test("whatever comes back for a blind copy waits unseen", async () => {
    const second = await coder(THEIRS);
    const [link, backup] = [await second.link(), await second.project("all.topicscope", { audience: "self" })];
    for (const arrive of [
      (tab) => tab.profile.open(link),
      (tab) => tab.drop(backup),
      (tab) => tab.drop(labelFile("b.csv", THEIRS)),
    ]) {
      const tab = await arrive(await (await newTab(STATE)).change({ type: "set-run", fields: { awaitsCoder: true } }));
      expect([tab.decisions.topics, tab.placed.run.received.length]).toEqual([{}, 1]);
    }
  });

  test("a colleague's link and a file of labels show, and what is then decided is not independent", async () => {
    const link = await (await coder(THEIRS)).link();
    for (const arrive of [(tab) => tab.profile.open(link), (tab) => tab.drop(labelFile("b.csv", THEIRS))]) {
      const tab = await arrive(await newTab(STATE));
      expect(tab.decisions.topics).toEqual(judged(THEIRS));
      await tab.decide(judged("00"));
      expect(() => tab.press("Hide them")).toThrow("No notice offers");
      expect(agreement(await tab.edit(accept(tab.placed, unaccepted(tab.placed))))).toBeUndefined();
    }
  });

  test("a file of labels can be hidden, or claimed as one's own coding", async () => {
    const hiding = await (await (await newTab(STATE)).drop(labelFile("b.csv", THEIRS))).press("Hide them");
    expect(hiding.decisions.topics).toEqual({});
    await hiding.decide(judged(MINE));
    expect(agreement(await changed(hiding, unseal(hiding.placed)))).toMatchObject(PUBLISHED);
    const claiming = await (await newTab(STATE, labelFile("a.csv", "11"))).press("They are my own");
    await (await claiming.decide(judged(MINE))).drop(labelFile("b.csv", THEIRS));
    expect(agreement(claiming)).toMatchObject(PUBLISHED);
  });
});

test("a verdict that was carried over is not independent, unless the carrying was undone", async () => {
  const theirs = await projectOf(THEIRS);
  const carrying = async () => {
    const tab = await newTab(STATE);
    return tab.edit(borrow(tab.placed, judged("0100")));
  };
  const carried = await (await (await carrying()).decide(judged(MINE))).drop(theirs);
  expect(agreement(carried)).toMatchObject({ topics: 6, share: 4 / 6 });
  const undone = await (await (await carrying()).act({ type: "undo" })).decide(judged(MINE));
  expect(agreement(await undone.drop(theirs))).toMatchObject(PUBLISHED);
});

test("the methods speak of settling only as far as it happened", async () => {
  const tab = await met();
  expect(coding(agreement(tab))).toMatch(
    /^2 coders agreed .* 60% of the 10 topics.* 0\.10 \(95% interval \S+ to \S+\)/,
  );
  expect(coding(agreement(await tab.decide(judged("1"))))).toMatch(/^Before settling 1 of their 4 differences, 2/);
  expect(coding(agreement(await takeAll(tab, THEIRS)))).toMatch(/^Before settling their differences, 2/);
});

test("a blind link stays blind when it is reopened, until the notes are asked for", async () => {
  const link = `${await (await newTab(STATE)).link([], [])}&blind=1`;
  const first = await (await newProfile()).open(link);
  async function reopened() {
    const tab = await first.profile.open();
    return tab.go({ ...FRESH_ROUTE, ...routeToRun(findRun(tab.session.studies, first.placed.run.id).run) });
  }
  const hasNotes = ({ summary }) => summary.topics.some(({ notes }) => notes.length > 0);
  const tab = await reopened();
  expect([tab.session.params.has("blind"), hasNotes(tab)]).toEqual([true, false]);
  await tab.go({ blind: undefined });
  expect((await reopened()).session.params.has("blind")).toBe(false);
});

describe("a study of version 2", () => {
  const RECORDS = JSON.parse(readFileSync(fixture("stored/v2/browser.json"), "utf8"));
  const record = [RECORDS, ...Object.values(RECORDS)].find((each) => each.study);
  const received = (digits, more) => ({
    id: digits,
    from: "labels.csv",
    coder: `file ${digits}`,
    topics: judged(digits),
    stoplist: [],
    ...more,
  });
  async function upgraded(fields) {
    const run = { ...record.study.runs[0], ...fields };
    const profile = await newProfile();
    await set(`study ${record.study.id}`, { ...record, study: { ...record.study, runs: [run] } }, STORES.studies);
    const tab = await profile.open();
    const place = { study: record.study.id, run: run.id };
    expect(findRun(tab.session.studies, run.id).run).toMatchObject({ own: fields.own, received: fields.received });
    await tab.edit([{ ...place, type: "decide", topics: judged("1111") }]);
    return agreementIn(findRun((await tab.reload()).session.studies, run.id));
  }

  test("is frozen as it stands, with its first verdicts, and the methods do not vouch for it", async () => {
    const found = await upgraded({
      own: judged("1100000010"),
      firstVerdicts: { 0: "keep" },
      received: [received(THEIRS)],
    });
    expect(found).toMatchObject(PUBLISHED);
    expect(coding(found)).toMatch(/^\[FILL IN: whether/);
  });

  test("no longer counts the user's own export as a coder", async () => {
    expect(await upgraded({ own: judged(MINE), received: [received(MINE)] })).toBeUndefined();
  });
});
