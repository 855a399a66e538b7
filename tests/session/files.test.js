import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { comparedRun } from "../../src/session/select.ts";
import { textOf } from "../support/models.js";
import { fixture, plain } from "../support/paths.js";
import { DECISIONS } from "../support/released.js";
import { file, newProfile, newTab, SMALL_STATE, textFile } from "../support/tab.js";

const STATE = file("models/plain/state.gz");
const NAMES = file("models/plain/doc-topics.txt");
const KEYS = file("models/plain/topic-keys.txt");
const RETRAINED = file("models/sparse-doc-topics/state.gz");
const TEXTS = file("stored/v1/inputs/corpus.tsv.gz");
const documentNames = textOf(plain("doc-topics.txt"))
  .trim()
  .split("\n")
  .map((line) => line.split("\t")[1]);
const years = (from) =>
  textFile("years.csv", `name,year\n${documentNames.map((name, i) => `${name},${from + i}\n`).join("")}`);
const kinds = ({ summary }) => summary.files.map(({ takenFor }) => takenFor);

describe("a poorer form of a run never replaces its state", () => {
  const POORER = {
    "its own link": async (tab) => tab.profile.open(await tab.link()),
    "a project without documents": async (tab) => (await tab.profile.open()).drop(await tab.project("p.topicscope")),
    "its topic keys": async (tab) => (await tab.profile.open()).drop(KEYS),
    "its diagnostics, chosen in Compare": (tab) => tab.drop(file("models/plain/diagnostics.xml"), "compare"),
  };
  test.each(Object.keys(POORER))("%s", async (form) => {
    const tab = await newTab(STATE);
    const { id } = tab.placed.run;
    const other = await POORER[form](tab);
    for (const each of [other, await tab.reload()]) {
      expect(each.placed.run.id).toBe(id);
      expect(each.summary.has.state).toBe(true);
      expect(each.session.studies.flatMap(({ runs }) => runs)).toHaveLength(1);
    }
  });

  test("nor does an empty file of its name", async () => {
    const tab = await (await newTab(STATE)).drop([textFile("state.gz", ""), KEYS]);
    expect(tab.told).toMatch(/state\.gz: The file is empty/);
    expect((await tab.reload()).summary.has.state).toBe(true);
  });
});

describe("identity", () => {
  test("a join that could not be checked unites nothing", async () => {
    const first = await newTab(file("models/words-with-spaces/state.gz"));
    await first.decide({ 1: { label: "First" } });
    const second = await (await first.profile.open()).drop(file("models/paths-with-spaces/diagnostics.xml"));
    await second.decide({ 1: { label: "Second" }, 2: { label: "Only second" } });
    await second.drop(file("models/words-with-spaces/doc-topics.txt"));
    expect(second.session.questions[0].question.kind).toBe("known elsewhere");
    await second.place("this run");
    expect(second.summary.notices.join()).toContain("could not be checked");
    await second.remove("doc-topics.txt");
    expect((await first.reload()).decisions.topics).toEqual({ 1: { label: "First" } });
    expect((await second.reload()).decisions.topics).toEqual({ 1: { label: "Second" }, 2: { label: "Only second" } });
  });

  test("a state sets aside an unchecked table that it contradicts", async () => {
    const tab = await newTab(file("models/paths-with-spaces/diagnostics.xml"));
    await tab.drop(file("models/words-with-spaces/doc-topics.txt"));
    await tab.drop(file("models/paths-with-spaces/state.gz"));
    expect(kinds(tab)).toEqual(["state", "diagnostics"]);
    expect(tab.summary.skipped[0].reason).toContain("do not match");
  });

  test("a model with merged topics is another run, whatever fingerprint it keeps", async () => {
    const tab = await newTab(NAMES);
    // The first 64 documents, which a table's fingerprint is made of, stay as they are.
    const merged = textOf(plain("state.gz")).replace(/^((?:[7-9]\d|\d{3}) .* )3$/gm, "$14");
    const other = await (await tab.profile.open()).drop(textFile("merged", merged));
    expect(other.placed.run.fingerprints).toEqual(expect.arrayContaining(tab.placed.run.fingerprints));
    expect(other.placed.run.id).not.toBe(tab.placed.run.id);
  });

  test("a state that proves two runs to be one offers the other's labels", async () => {
    const first = await (await newTab(NAMES)).decide({ 1: { label: "On the table" } });
    const second = await (await first.profile.open()).drop(file("models/plain/diagnostics.xml"));
    await second.decide({ 2: { label: "On the XML" } });
    await second.drop(STATE);
    expect(second.decisions.topics).toEqual({ 1: { label: "On the table" }, 2: { label: "On the XML" } });
    expect(second.placed.run.own).toEqual({ 2: { label: "On the XML" } });
  });

  test("a run keeps its id and its name through a link and a project", async () => {
    const tab = await newTab(SMALL_STATE);
    await tab.change({ type: "set-run", fields: { name: "Seed 1" } });
    const { id } = tab.placed.run;
    const link = await tab.link();
    const project = await tab.project("p.topicscope");
    expect((await (await newProfile()).open(link)).placed.run).toMatchObject({ id, name: "Seed 1" });
    expect((await newTab(project)).placed.run).toMatchObject({ id, name: "Seed 1" });
  });

  test("runs are named after their folders, or else their size and date", async () => {
    const inFolders = await newTab(
      file("models/plain/state.gz", "novels/k12/state.gz"),
      file("models/sparse-doc-topics/state.gz", "novels/k5/state.gz"),
    );
    expect(inFolders.placed.study).toMatchObject({ name: "novels", runs: [{ name: "k12" }, { name: "k5" }] });
    const bare = await newTab(file("models/words-with-spaces/state.gz"), file("models/paths-with-spaces/state.gz"));
    expect(bare.placed.study.runs.map(({ name }) => name)).toEqual([
      "6 topics, 15 Jan 2026",
      "6 topics, 15 Jan 2026 (2)",
    ]);
  });
});

describe("a retrained run keeps the study's texts, metadata and stoplist", () => {
  const WAYS = {
    "dropped on the open run": async (tab) => (await tab.drop(RETRAINED)).place("this study"),
    "dropped on the start screen": async (tab) => (await tab.go({ view: "start" })).drop(RETRAINED),
    "compared, and then gone on with": async (tab) => {
      await tab.drop(RETRAINED, "compare");
      return tab.go({ model: comparedRun(tab.session).run.id, with: undefined });
    },
  };
  test.each(Object.keys(WAYS))("%s", async (way) => {
    const first = await newTab(STATE, TEXTS, years(1800));
    await first.change({ type: "stop", words: [["great", true]] });
    const { id } = first.placed.run;
    const tab = await (await WAYS[way](first)).reload();
    expect(tab.placed.run.id).not.toBe(id);
    expect(kinds(tab)).toEqual(["state", "import file", "metadata"]);
    expect(tab.decisions.stoplist).toEqual(["great"]);
  });

  test("but a run of other documents begins its own study", async () => {
    const tab = await (await newTab(STATE, TEXTS)).go({ view: "start" });
    await tab.drop(file("models/paths-with-spaces/state.gz"));
    expect(tab.session.studies).toHaveLength(2);
  });
});

describe("every file is reported", () => {
  test("one that is skipped, and one that matches nothing, which can be undone", async () => {
    const picture = { name: "photo.png", blob: new Blob([Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13)]) };
    const tab = await newTab(
      STATE,
      NAMES,
      picture,
      textFile("prices.csv", "fruit,price\napple,3\npear,4\n"),
      textFile("train.log", "Total time: 3 seconds\n"),
    );
    expect(tab.told).toMatch(/prices\.csv is not joined[^]*Skipped 2 files: photo\.png and train\.log/);
    await tab.act({ type: "notice-undone", notice: tab.session.notices[0] });
    expect(tab.placed.study.files).toEqual([]);
  });

  test("one in another encoding is asked about, even within a zip, and the answer is kept", async () => {
    const bytes = Uint8Array.from(`name,author\n${documentNames[0]},Andr\xe9\n`, (letter) => letter.charCodeAt(0));
    const zip = zipSync({
      "state.gz": readFileSync(plain("state.gz")),
      "names.txt": readFileSync(plain("doc-topics.txt")),
      "authors.csv": bytes,
    });
    const tab = await newTab({ name: "run.zip", blob: new Blob([zip]) });
    expect(tab.summary.has.state).toBe(true);
    expect(tab.session.questions).toMatchObject([
      { file: { file: "run.zip/authors.csv", remedy: { kind: "encoding" } } },
    ]);
    await tab.act({ type: "remedied", options: { encoding: "windows-1252" } });
    const elsewhere = await tab.project("p.topicscope", { documents: true });
    for (const open of [() => tab.reload(), () => newTab(elsewhere)]) {
      expect((await (await open()).ask("document", { number: 0 })).document.about.metadata).toEqual([
        ["author", "André"],
      ]);
    }
  });

  test("a damaged one does not stop the others", async () => {
    const tab = await newTab(file("forms/a.gz"), KEYS);
    expect(tab.session.notices).toMatchObject([{ tone: "error", text: expect.stringMatching(/a\.gz: .*cut off/) }]);
    expect(kinds(tab)).toEqual(["topic keys"]);
  });

  test("corrected metadata is used in place of the earlier, until that is undone", async () => {
    const tab = await (await newTab(STATE, NAMES, years(1800))).drop(years(1900));
    const metadata = async () => (await tab.ask("document", { number: 0 })).document.about.metadata;
    expect(await metadata()).toEqual([["year", "1900"]]);
    await tab.act({ type: "notice-undone", notice: tab.session.notices[0] });
    expect(await metadata()).toEqual([["year", "1800"]]);
  });
});

describe("the route", () => {
  test("still leads to the run after a file is removed and the user goes back", async () => {
    const tab = await newTab(file("models/plain/diagnostics.xml"), NAMES);
    await tab.go({ view: "files" });
    await (await tab.remove("diagnostics.xml")).back();
    expect(kinds(tab)).toEqual(["document-topic table"]);
    await tab.act({ type: "undo" });
    expect(kinds(await tab.reload())).toEqual(["diagnostics", "document-topic table"]);
  });

  test("a run is stored before it is shown", async () => {
    const tab = await newTab();
    let unsaved;
    tab.onChange = (session) => (unsaved ??= session.shown && session.unsaved);
    await tab.drop(STATE);
    expect(unsaved).toEqual([]);
  });

  test("a second drop waits for the first, and joins it", async () => {
    const tab = await newTab();
    tab.runtime.drop([STATE], "open");
    await tab.drop(TEXTS);
    expect(kinds(tab)).toEqual(["state", "import file"]);
  });

  test("settings are kept with the run, and those that cannot be used are taken back", async () => {
    const tab = await newTab(file("forms/five-columns.gz"));
    await tab.go({ words: 7 });
    await tab.go({ alpha: "1,2" });
    expect(tab.told).toContain("one for each of the 12 topics");
    expect(tab.history.at(-1)).not.toContain("alpha");
    expect((await tab.profile.open(`#model=${tab.placed.run.id}`)).summary.facts.topWords).toBe(7);
  });

  test("a link that cannot be read leaves the open run", async () => {
    const tab = await newTab(SMALL_STATE);
    await tab.act({ type: "navigated", fragment: "#data=1.broken" });
    expect(tab.told).toContain("cut short or altered");
    expect((await tab.reload()).summary.has.state).toBe(true);
  });

  test("after the worker has ended, the run is opened again on request", async () => {
    const tab = await newTab(SMALL_STATE);
    await tab.runtime.ports.engine("keepOnly", [], []);
    await tab.act({ type: "worker-ended", message: "Ended" });
    expect(await tab.ask("topicWords", { topic: 1 })).toBeUndefined();
    await tab.act({ type: "resumed" });
    expect(await tab.ask("topicWords", { topic: 1 })).toContainEqual(expect.objectContaining({ word: "w1x1" }));
  });
});

test("a project holds every run of the study, each with its own files and labels", async () => {
  const tab = await (await newTab(STATE, TEXTS)).decide({ 1: { label: "First" } });
  await (await (await tab.drop(RETRAINED)).place("this study")).decide({ 1: { label: "Second" } });
  const elsewhere = await newTab(await tab.project("p.topicscope", { documents: true }));
  const seen = [];
  for (const { id } of elsewhere.placed.study.runs) {
    await elsewhere.go({ model: id });
    seen.push([elsewhere.decisions.topics[1].label, kinds(await elsewhere.reload())]);
    elsewhere.profile.tabs.add(elsewhere);
  }
  const files = ["state", "saved results", "import file"];
  expect(seen).toEqual([
    ["Second", files],
    ["First", files],
  ]);
});

test("a project of version 1 that was saved with settings opens with them", async () => {
  const { summary } = await newTab(file("stored/v1/priors.topicscope"));
  expect(summary.facts.assumed).toEqual([]);
});

test("a run keeps its topics' numbers, and so its labels, whichever of its files stay", async () => {
  const words = file("other-tools/from-0-and-1/topic-words.csv");
  const tab = await newTab(words);
  const ids = tab.summary.topics.map(({ id }) => id);
  await tab.drop(file("other-tools/from-0-and-1/doc-topics.csv"));
  expect(tab.summary.notices.join()).toMatch(/counts its topics from/);
  await tab.remove(words.name);
  expect((await tab.reload()).summary.topics.map(({ id }) => id)).toEqual(ids);
});

test.each([
  [{ type: "remedied", options: { normalise: true } }, true],
  [{ type: "declined" }, false],
])("shares that sum below 1 are normalised on request, or else opened as they are (%#)", async (answer, hasWeights) => {
  const tab = await newTab(file("other-tools/no-header/doctopics.csv"));
  await tab.act(answer);
  expect((await tab.reload()).summary.available.includes("w")).toBe(hasWeights);
});

test("BERTopic's workbook is the same run after a reload, and in a project with its documents", async () => {
  const tab = await (await newTab(file("other-tools/bertopic/pandas.xlsx"))).reload();
  const seen = ({ summary }) => [summary.facts.documents, summary.has.texts, summary.topics[0].words[0]];
  expect(seen(tab)).toEqual([37, true, "plough"]);
  expect(seen(await newTab(await tab.project("a.topicscope", { documents: true })))).toEqual([37, true, "plough"]);
});

test("a format of several files survives a reload and a project", async () => {
  const names = ["model-final.others", "model-final.tassign.gz", "wordmap.txt"];
  const tab = await (await newTab(...names.map((name) => file(`other-tools/gibbslda/${name}`)))).reload();
  const documents = textOf(fixture(`other-tools/gibbslda/${names[1]}`))
    .trim()
    .split("\n").length;
  const elsewhere = await newTab(await tab.project("a.topicscope", { documents: true }));
  for (const each of [tab, elsewhere]) expect((await each.ask("documents", {})).total).toBe(documents);
});

test("a dropped HTML file of version 1 brings both of its runs, each with its labels", async () => {
  const tab = await newTab(textFile("compared.html", textOf(fixture("stored/v1/compared.html.gz"))));
  const labelsOf = ({ received }) => received.flatMap(({ topics }) => Object.values(topics).map(({ label }) => label));
  const [first, second] = tab.placed.study.runs.map(labelsOf);
  expect([first, second].map((labels) => labels.includes("Of the second run"))).toEqual([false, true]);
  expect([first, second].map((labels) => labels.includes(DECISIONS.topics[6].label))).toEqual([true, false]);
});
