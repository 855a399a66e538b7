// A run owns its corpus: what later files may and may not do to it.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { corpusFilesOf, corpusOf } from "../../src/core/study/study.ts";
import { toCsv } from "../../src/core/text/csv.ts";
import { routeToRun } from "../../src/session/route.ts";
import { fixture, plain, textOf } from "../support/paths.js";
import { stories, SUBJECTS } from "../support/stories.js";
import { file, newTab, shortRun, textFile, trainingOrder } from "../support/tab.js";

const STATE = file("models/plain/state.gz");
const NAMES = file("models/plain/doc-topics.txt");
const TEXTS = file("import-files/clean.tsv.gz");
const OTHER_RUN = file("models/sparse-doc-topics/state.gz");
const ROWS = textOf(fixture("import-files/clean.tsv.gz"))
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));
const parties = (first, name = "metadata.csv") =>
  textFile(name, toCsv([["name", "party"], ...ROWS.map(([key], row) => [key, row < first ? "Whig" : "Tory"])]));
const groupSizes = async (tab) =>
  Object.fromEntries((await tab.ask("columnValues", { column: "party" })).about.map(({ value, n }) => [value, n]));
const show = (tab, index) =>
  tab.go({ view: undefined, ...routeToRun(tab.session.studies.flatMap(({ runs }) => runs).at(index)) });

async function documentOf(tab, number) {
  const { document, about } = await tab.ask("document", { number });
  return {
    name: document.about.name,
    text: about.spans.map(([piece]) => piece).join(""),
    ...Object.fromEntries(document.about.metadata),
  };
}

function train(tab, { passageWords = 0, ...more } = {}) {
  const { files, from } = tab.session.texts;
  const study = tab.session.studies.find(({ runs }) => runs.some(({ id }) => id === from))?.id;
  const textColumn = files.length === 1 ? "text" : undefined;
  const preparation = { textColumn, passageWords, language: "", leastLength: 2, leastCount: 1, removesNames: "none" };
  const source = { kind: "texts", files, preparation, stoplist: [], study, from, ...more };
  return tab.act(trainingOrder(tab, [{ topics: 4, seed: 1, iterations: 5 }], { source, opens: "topics" }));
}

describe("training again", () => {
  const SPEECHES = Array.from({ length: 30 }, (_, row) => [
    row % 3 === 0 ? "Whig" : "Tory",
    `${Array.from({ length: 30 + row }, (__, at) => SUBJECTS[row % 4][(at * (row + 1)) % 10]).join(" ")}.`,
  ]);
  const sheet = (rows) => textFile("speeches.csv", toCsv([["party", "text"], ...rows]));

  test("on a spreadsheet that was corrected and sorted, each run has its own rows", async () => {
    const corrected = SPEECHES.map(([party, text], row) => [row === 1 ? "Radical" : party, text]).toReversed();
    const tab = await train(await newTab(sheet(SPEECHES)));
    await train(await (await tab.drop(sheet(corrected))).press("Train on them"));
    const again = await tab.reload();
    expect(again.session.studies.map(({ runs }) => runs.length)).toEqual([2]);
    for (const [run, rows] of [SPEECHES, corrected].entries()) {
      await show(again, run);
      for (const [row, [party, text]] of rows.entries())
        expect(await documentOf(again, row)).toEqual({ name: `speeches-${row + 1}`, party, text });
    }
  });

  test("on a spreadsheet of which only a value was corrected, the same run comes out, and is offered the new rows", async () => {
    const tab = await train(await newTab(sheet(SPEECHES)));
    await train(await (await tab.drop(sheet(SPEECHES.with(1, ["Radical", SPEECHES[1][1]])))).press("Train on them"));
    expect([tab.placed.study.runs.length, (await documentOf(tab, 1)).party]).toEqual([1, "Tory"]);
    expect((await documentOf(await tab.press("Give it the new"), 1)).party).toBe("Radical");
  });

  test("is not needed for a corrected value: the run takes the spreadsheet's rows on request", async () => {
    const tab = await train(await newTab(sheet(SPEECHES)));
    await (await tab.drop(sheet(SPEECHES.with(1, ["Radical", SPEECHES[1][1]])))).press("Use its rows");
    expect((await documentOf(await tab.reload(), 1)).party).toBe("Radical");
  });

  test("on a folder with a corrected text, each run shows the texts that it was trained on", async () => {
    const folder = (ending) =>
      stories().map(([name, text], at) => textFile(`tales/${name}`, at === 1 ? `${ending} ${text}` : text));
    const tab = await train(await newTab(...folder("Tbe end.")));
    await train(await (await tab.drop(folder("The end."))).press("Train on them"));
    const again = await tab.reload();
    expect((await documentOf(await show(again, 0), 0)).text).toMatch(/^Tbe end/);
    expect((await documentOf(await show(again, 1), 0)).text).toMatch(/^The end/);
  });

  test("inside the study, with a text left out and other passages, keeps the metadata and the labels", async () => {
    const tab = await train(await newTab(...stories().map(([name, text]) => textFile(name, text))), {
      passageWords: 500,
    });
    await tab.drop(textFile("kinds.csv", "story,kind\nHeron,bird\nBadger,beast\nFalcon,bird\n"));
    await tab.decide({ 1: { label: "Kept" } });
    const { id } = tab.placed.run;
    const { table } = await tab.runtime.ports.engine("textsOfRun", tab.session.opened.get(id).handle);
    tab.runtime.drop([{ name: "texts.csv", blob: new Blob(table) }], "texts", id);
    await tab.profile.settled();
    await train(tab, { passageWords: 250, leftOut: ["Badger"] });
    const words = stories().flatMap(([name, text]) => (name === "Badger.txt" ? [] : text.split(/\s+/))).length;
    expect(tab.summary.facts).toMatchObject({ works: 2, tokens: words, documents: words / 250 });
    expect(await documentOf(tab, 0)).toMatchObject({ work: "Falcon", kind: "bird" });
    expect(tab.placed.study.runs.map(({ own }) => own)).toEqual([{ 1: { label: "Kept" } }, {}]);
  });
});

describe("a corrected table", () => {
  test.each(["one's own", "a co-author's"])(
    "stays when %s older project is dropped, and the difference is listed",
    async (whose) => {
      const first = await newTab(STATE, TEXTS, parties(60));
      let project = await first.project("p.topicscope", { audience: "self" });
      if (whose !== "one's own")
        project = await (await newTab(project)).project("theirs.topicscope", { documents: true });
      const tab = await (await newTab(STATE, TEXTS, parties(60))).drop(parties(72));
      await tab.drop(project);
      expect(tab.told).toMatch(/keeps its metadata\.csv[^]*“party” differs for 12 documents/);
      expect(await groupSizes(tab)).toEqual({ Whig: 72, Tory: 48 });
      await tab.press("Use the other");
      expect(await groupSizes(await tab.reload())).toEqual({ Whig: 60, Tory: 60 });
    },
  );

  test("changes only the open run, until the user takes the others along", async () => {
    const seeds = ["k10-seed1", "k10-seed2"].map(shortRun);
    const numbered = (value) =>
      textFile("rows.csv", toCsv([["n", "party"], ...Array.from({ length: 50 }, (_, row) => [`r${row}`, value])]));
    const tab = await newTab(...seeds, numbered("Whig"));
    const choose = () => {
      const [table] = corpusFilesOf(tab.placed).filter(({ id }) =>
        tab.summary.readings.some((each) => each.id === id && each.footing === "open"),
      );
      return tab.act({
        type: "asked",
        run: tab.placed.run.id,
        origin: { kind: "held", files: [table], keys: { [table.id]: "(row order)" } },
      });
    };
    await choose();
    await tab.press("Do the same");
    // The key that was chosen for one table is not taken for another of its name.
    await tab.drop(numbered("Tory"));
    expect((await documentOf(tab, 0)).party).toBe("Whig");
    await choose();
    const [notice] = tab.session.notices;
    expect((await documentOf(tab, 0)).party).toBe("Tory");
    expect((await documentOf(await show(tab, 1), 0)).party).toBe("Whig");
    await tab.act({ type: "notice-acted", notice, action: notice.actions[0] });
    expect((await documentOf(tab, 0)).party).toBe("Tory");
  });

  test("is offered to another run only where it joins by a checked key", async () => {
    const tab = await (await (await newTab(STATE, TEXTS)).drop(OTHER_RUN)).place("this study");
    const counted = textFile("counted.csv", toCsv([["n", "size"], ...ROWS.map((_, row) => [row, row % 7])]));
    await tab.drop([parties(60), counted]);
    const files = corpusFilesOf(tab.placed).filter(({ name }) => name.endsWith(".csv"));
    await show(tab, 0);
    expect(await documentOf(tab, 0)).not.toHaveProperty("party");
    const { loader, ports } = tab.runtime;
    await loader.load(files, { signal: new AbortController().signal, show() {} });
    const run = { files: tab.placed.run.files, corpusFiles: corpusFilesOf(tab.placed) };
    const candidates = files.map(({ id }) => ({ files: [id], isTexts: false }));
    const offered = await ports.engine(
      "offered",
      tab.session.opened.get(tab.placed.run.id).handle,
      run,
      candidates,
      files,
    );
    expect(offered.map((each) => files.find(({ id }) => id === each.files[0]).name)).toEqual(["metadata.csv"]);
  });

  test("each run of a project keeps its own version", async () => {
    const tab = await (await (await newTab(STATE, TEXTS, parties(60))).drop(OTHER_RUN)).place("this study");
    await tab.drop(parties(72));
    const elsewhere = await newTab(await tab.project("p.topicscope", { documents: true }));
    expect(await groupSizes(await show(elsewhere, 0))).toEqual({ Whig: 72, Tory: 48 });
    expect(await groupSizes(await show(elsewhere, 1))).toEqual({ Whig: 60, Tory: 60 });
  });
});

describe("texts", () => {
  test("of another corpus do not displace those of diagnostics.xml", async () => {
    const tab = await newTab(file("models/plain/diagnostics.xml"), TEXTS);
    const before = tab.summary.topics;
    const starts = ROWS.map(([name, year, text]) => [name, year, text.slice(0, text.length / 3)].join("\t"));
    await tab.drop(textFile("other.tsv", starts.join("\n")));
    expect(tab.told).toMatch(/other\.tsv[^]*another corpus/);
    expect(tab.summary.topics).toEqual(before);
    expect(before[0].values.npmi).toBeDefined();
  });

  test("that fit worse do not displace a state's, and those that fit better do", async () => {
    const cut = ROWS.map(([name, year, text]) => [name, year, text.slice(0, 0.93 * text.length)].join("\t"));
    const worse = textFile("cut.tsv", cut.join("\n"));
    const whole = ROWS[0][2].trim();
    expect((await documentOf(await (await newTab(STATE, TEXTS)).drop(worse), 0)).text.trim()).toBe(whole);
    const tab = await newTab(STATE, worse);
    expect(tab.summary.has.texts).toBe(true);
    expect((await documentOf(await tab.drop(TEXTS), 0)).text.trim()).toBe(whole);
  });

  test("a file with a document's name and other words is not its text", async () => {
    const files = ROWS.slice(0, 3).map(([name], row) => textFile(`${name}.txt`, ROWS[row === 1 ? 50 : row][2]));
    const tab = await newTab(STATE, NAMES, ...files);
    expect(tab.told).toContain("not that document’s words");
    expect((await tab.ask("document", { number: 1 })).about.isText).toBe(false);
    expect((await tab.ask("document", { number: 2 })).about.isText).toBe(true);
  });

  test("that are new to an open study are offered for training, and so is the table that came with them", async () => {
    const tab = await newTab(STATE, TEXTS);
    const before = tab.placed.run.corpus;
    await tab.drop([
      ...stories().map(([name, text]) => textFile(name, text)),
      textFile("kinds.csv", "story,kind\nHeron,bird\n"),
    ]);
    expect(tab.placed.run.corpus).toBe(before);
    await tab.press("Train on them");
    expect([tab.session.params.get("view"), tab.session.texts.files.length]).toEqual(["texts", 4]);
  });

  test.each([
    "14,222 acres were sold for $3,408,515.50, being more than last year.\n",
    "The investment of American capital in Mexico has been estimated at $1,000,000,000.\n",
    "The balance on January 1st, 1829 was $5,972,435.81.\nThe receipts are estimated at $24,602,230\nand the expenditures at $26,164,595.\n",
  ])("a sentence with sums in it is a text, and no broken table (%#)", async (text) => {
    const sums = textFile("report.txt", text);
    const tab = await newTab(...stories().map(([name, text]) => textFile(name, text)), sums);
    expect([tab.told, tab.session.texts.files.length]).toEqual(["", 4]);
  });

  test("twelve in one old encoding take one answer", async () => {
    const files = ROWS.slice(0, 12).map(([name, , text]) => ({
      name: `${name}.txt`,
      blob: new Blob([Buffer.from(`Café ${text}`, "latin1")]),
    }));
    const tab = await newTab(...files);
    await tab.act({ type: "remedied", options: { encoding: "windows-1252" }, isForAll: true });
    expect([tab.session.questions, tab.session.texts.files.length]).toEqual([[], 12]);
  });
});

describe("readings", () => {
  const doubts = ({ summary }) => summary.readings.filter(({ footing }) => footing === "likely" || footing === "open");

  test("a state with its texts and a table of their names leaves nothing in doubt", async () => {
    expect(doubts(await newTab(STATE))).toEqual([]);
    const tab = await newTab(STATE, TEXTS, parties(60));
    expect(doubts(tab).map(({ about }) => about)).not.toContain("key");
    const { joins } = tab.summary.readings.find(({ about }) => about === "key");
    expect(joins.name.findings.join(" ")).toMatch(/120 of 120 rows.*Rows left over: 0.*no row: 0/);
    expect(joins.name.pairs).toHaveLength(3);
    expect(joins.name.pairs[1]).toEqual({
      name: ROWS[40][0],
      words: expect.stringContaining(ROWS[40][2].slice(0, 20)),
      row: `name: ${ROWS[40][0]} · party: Whig`,
    });
  });

  test("a first row that is a document's is not taken for the names of the columns", async () => {
    const tab = await newTab(STATE, TEXTS, textFile("m.csv", toCsv(ROWS.map(([name]) => [name, "Whig"]))));
    expect(tab.told).toMatch(/m\.csv: Its first row is that of .*no names/);
  });

  test("one name among many is no key", async () => {
    const rows = ROWS.map(([name], row) => [row === 5 ? name : `other ${name}`, "Whig"]);
    const tab = await newTab(STATE, TEXTS, textFile("m.csv", toCsv([["name", "party"], ...rows])));
    expect(doubts(tab)).toContainEqual(expect.objectContaining({ about: "key", footing: "open" }));
    expect(await documentOf(tab, 5)).not.toHaveProperty("party");
  });

  test("a header below a title is said, and can be changed", async () => {
    const text = `Parties\nname,side\nname,party\n${ROWS.map(([name]) => `${name},Whig\n`).join("")}`;
    const tab = await newTab(STATE, TEXTS, textFile("m.csv", text));
    expect(doubts(tab)).toContainEqual(expect.objectContaining({ about: "header", choice: "2" }));
    await tab.runtime.reread(tab.placed.run.id, corpusFilesOf(tab.placed).at(-1), { headerRow: 3 });
    await tab.profile.settled();
    const again = await tab.reload();
    expect(await documentOf(again, 0)).toMatchObject({ party: "Whig" });
    expect(await documentOf(again, 0)).not.toHaveProperty("side");
  });

  test("a table that is read again takes its own place, and keeps the key that the address gave it", async () => {
    const text = `name,side\nid,party\n${ROWS.map(([name]) => `${name},Whig\n`).join("")}`;
    const tab = await newTab(STATE, TEXTS, textFile("m.csv", text));
    await tab.go({ join: "m.csv:(row order)" });
    await tab.runtime.reread(tab.placed.run.id, corpusFilesOf(tab.placed).at(-1), { headerRow: 2 });
    await tab.profile.settled();
    expect(corpusOf(tab.placed).metadata).toMatchObject([{ choice: "(row order)", footing: "chosen" }]);
    expect(await documentOf(tab, 0)).toMatchObject({ party: "Whig" });
  });

  test("tables that were given before their state are joined when it comes", async () => {
    const tab = await newTab(file("models/plain/diagnostics.xml"), TEXTS, parties(60));
    await tab.drop(textFile("state", gunzipSync(readFileSync(plain("state.gz")))));
    expect(await documentOf(tab, 0)).toMatchObject({ name: ROWS[0][0], party: "Whig" });
  });
});

describe("names that repeat in two folders", () => {
  const inFolders = ROWS.map((_, row) => (row < 70 ? `sport/${row + 1}.txt` : `business/${row - 69}.txt`));
  const named = textFile(
    "import.tsv",
    ROWS.map(([, year, text], row) => [inFolders[row], year, text].join("\t")).join("\n"),
  );

  test.each(["business/1.txt", "1.txt"])("%s is the text of one document", async (name) => {
    const tab = await (await newTab(STATE, named)).drop(textFile(name, `${ROWS[70][2]} (!)`));
    expect((await documentOf(tab, 70)).text).toContain("(!)");
    expect((await documentOf(tab, 0)).text.trim()).toBe(ROWS[0][2].trim());
  });

  test("the row of a text that was left out goes to no other", async () => {
    const rows = ["business", "sport"].flatMap((folder) =>
      ROWS.slice(0, 70).map((_, row) => [`${folder}/${row + 1}.txt`, folder]),
    );
    const tab = await newTab(STATE, named, textFile("m.csv", toCsv([["file", "desk"], ...rows])));
    expect(await documentOf(tab, 60)).toMatchObject({ name: "sport/61.txt", desk: "sport" });
  });
});

test("a table that has lost a column replaces the earlier one of its name, and that is told", async () => {
  const wide = textFile(
    "metadata.csv",
    toCsv([["name", "party", "informant"], ...ROWS.map(([name]) => [name, "Whig", "X"])]),
  );
  const tab = await (await newTab(STATE, TEXTS, wide)).drop(parties(60));
  expect(tab.told).toContain("Only the other table has the column “informant”");
  expect(await documentOf(tab, 0)).not.toHaveProperty("informant");
});

test("a table that was joined in row order is a question for a run with one document less", async () => {
  const tab = await newTab(
    STATE,
    textFile("m.csv", toCsv([["n", "party"], ...ROWS.map((_, row) => [`r${row}`, row])])),
  );
  const files = corpusFilesOf(tab.placed);
  await tab.act({
    type: "asked",
    run: tab.placed.run.id,
    origin: { kind: "held", files, keys: { [files[0].id]: "(row order)" } },
  });
  const shorter = textOf(plain("state.gz")).replace(/^119 .*\n/gm, "");
  await (await tab.drop(textFile("shorter", shorter))).place("this study");
  expect(tab.summary.readings).toContainEqual(expect.objectContaining({ about: "key", footing: "open" }));
});
