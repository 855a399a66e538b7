import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { resultsOf } from "../../../src/core/answers/summary.ts";
import { MEASURE_KEYS } from "../../../src/core/model/scores.ts";
import { readFiles } from "../../../src/core/read/files.ts";
import { fromBytes } from "../../../src/core/read/input.ts";
import { appendixCells, appendixOf } from "../../../src/core/write/appendix.ts";
import { toExcelCsv } from "../../../src/core/text/csv.ts";
import { fromText, open, read } from "../../support/models.js";
import { fixture, plain } from "../../support/paths.js";
import { upTo } from "../../support/plain.js";
import { workbook } from "../../support/workbook.js";

async function readingOf(data) {
  const { parts } = await readFiles([{ file: fromBytes("table", Buffer.from(data)), options: {} }]);
  return parts[0];
}

describe("label files", () => {
  test.each([
    ["label-first.csv", [1, 0, 2, 3], []],
    ["labels-plural.csv", [0, 1, 2, 3], []],
    ["notes.csv", [0, 1, 2, 3], []],
    ["topic-hash.csv", [0, 1, 2, 3], []],
    ["two-line-note.csv", [0, 1, 2, 3], []],
    ["weight.csv", [0, 1, 2, 3], ["weight.csv: The column “weight” was not used."]],
  ])("%s is imported whole", async (name, [topic, label, verdict, note], notices) => {
    const path = fixture(`labels/${name}`);
    const rows = Papa.parse(readFileSync(path, "utf8"), { skipEmptyLines: true }).data.slice(1);
    const model = await read([plain("state.gz"), path]);
    expect(rows).toHaveLength(12);
    expect(model.codings[0].topics).toEqual(
      Object.fromEntries(
        rows.map((row) => [row[topic], { label: row[label], verdict: row[verdict], note: row[note] }]),
      ),
    );
    expect(model.model.notices).toEqual(notices);
  });

  test("another encoding is asked for, and then read", async () => {
    const path = fixture("labels/windows-1252.csv");
    await expect(read(path)).rejects.toMatchObject({ place: { remedy: { kind: "encoding" } } });
    const [decisions] = (await read([plain("state.gz"), path], { encoding: "windows-1252" })).codings;
    expect(decisions.topics).toEqual({ 0: { label: "Société" } });
  });

  test.each([
    ["Topic No.,Name,Comment\n3,War,Long\n", []],
    ["Comments,Topic name,TopicID\nLong,War,Topic 3\n", []],
    ["Topic,My label,Notes (optional),,\n3,War,Long,,\n", []],
    ['"","topic","label","note"\n"1",3,"War","Long"\n', []],
    ["topic,name,label,note\n3,x,War,Long\n", ["The column “name” was not used."]],
    ["topic,label,notes,note\n3,War,Other,Long\n", ["The column “notes” was not used."]],
    ["topic,label,note,label,\n3,War,Long,Krieg,x\n", ["The columns “label” and 5 were not used."]],
    ["topic,documents,gamma,label,note\n3,40,0.2,War,Long\n", ["The columns “documents” and “gamma” were not used."]],
  ])("%j", async (csv, notices) => {
    const topics = { 3: { label: "War", note: "Long" } };
    expect(await readingOf(csv)).toMatchObject({ kind: "labels", decisions: { topics }, notices });
  });

  test.each(["war; peace", "war | peace"])("labels like “%s” do not change the delimiter", async (label) => {
    const { decisions } = await readingOf(`topic,label\n0,${label}\n1,${label}\n2,${label}\n`);
    expect(Object.values(decisions.topics)).toMatchObject([{ label }, { label }, { label }]);
  });

  test("a workbook keeps a note's line break", async () => {
    const rows = [
      ["Notes", "Topic #"],
      ["one\ntwo", 4],
    ];
    expect((await readingOf(workbook(rows))).decisions.topics[4].note).toBe("one\ntwo");
  });

  test.each([
    ["topic,label\n1,a\n2,b\n1,c\n", /line 4: .*topic 1 has a row already/],
    ["topic,label\none,a\n2,b\n3,c\n", /line 2: .*“one” is not a topic's number/],
  ])("a slip in %j is pointed out", (csv, reason) => expect(readingOf(csv)).rejects.toThrow(reason));
});

describe("our own exports", async () => {
  const { topics, facts } = resultsOf(await open(plain("state.gz")));
  const decided = { 0: { label: "=War; peace", verdict: "keep", note: "one\ntwo" }, 5: { label: "1848" } };
  const exported = (fields) => [
    ["topic", ...fields, "words", ...MEASURE_KEYS, "notes"],
    ...topics.map(({ id, words, values }) => [
      id,
      ...fields.map((field) => decided[id]?.[field]),
      words.join(" "),
      ...MEASURE_KEYS.map((key) => values[key]),
      "background bursty",
    ]),
  ];
  async function imported(rows) {
    const { model, codings } = await read([plain("state.gz"), fromText("topics.csv", toExcelCsv(rows))]);
    return { decisions: codings[0], notices: model.notices };
  }

  test.each([
    ["table", exported(["label", "verdict", "note"])],
    ["appendix", appendixCells(appendixOf(topics, { topics: decided, stoplist: [] }, MEASURE_KEYS, facts))],
  ])("the %s comes back as it was, with no notice", async (_, rows) => {
    const { decisions, notices } = await imported(rows);
    expect(decisions.topics).toEqual(decided);
    expect(notices).toEqual([]);
  });

  test("automatic notes are not the user's, even with the note column deleted", async () => {
    expect((await imported(exported(["label"]))).decisions.topics).toEqual({
      0: { label: "=War; peace" },
      5: decided[5],
    });
  });
});

const table = (header, count, row) => [header, ...upTo(count).map(row), ""].join("\n");

test.each([
  ["id,label", 12, (i) => `${i},Whig`, "metadata"],
  ["document,topic,label", 3, (i) => `d${i},${i},War`, "metadata"],
  ["topic,label,year", 30, (i) => `${i % 3},War,${1900 + i}`, "metadata"],
  ["title,topic,notes", 5, (i) => `Speech ${i},${i % 4},Long`, "metadata"],
  ["name,topic", 3, (i) => `speech${i}.txt,${i}`, "metadata"],
  ["topic,label", 3, (i) => `${["war", "tax", "law"][i]},Whig`, "metadata"],
  ["document,topic,gamma,label", 8, (i) => `d${i >> 1},${i % 2},0.5,War`, "document-topic table"],
  ["name,topic,gamma", 8, (i) => `d${i >> 1},${i % 2},0.5`, "document-topic table"],
  ["topic,term,beta,label", 8, (i) => `${i % 2},w${i >> 1},0.25,War`, "topic-word table"],
  ["Topic Id,Top Words...", 3, (i) => `${i},war peace treaty`, "topic keys"],
  ["topic,name,words", 3, (i) => `${i},Topic ${i},war peace treaty`, "topic keys"],
])("%s is no table of labels", async (header, count, row, kind) => {
  expect((await readingOf(table(header, count, row))).kind).toBe(kind);
});

test("nor is a matrix whose vocabulary has “label” and “notes”", async () => {
  const words = ["label", "notes", ...upTo(78).map((i) => `word${String.fromCharCode(97 + (i % 26), 97 + i / 26)}`)];
  const csv = table(`topic,${words.join()}`, 3, (i) => `${i},${words.map(() => 0.0125).join()}`);
  expect((await readingOf(csv)).kind).toBe("topic-word table");
});

test("nor is a chart's own table, whose names repeat the topics' ids", async () => {
  const csv = table("topic,name,difference,q", 3, (i) => `${i},${i} war peace treaty,0.0${i},0.5`);
  expect(await readingOf(csv).then(({ kind }) => kind, String)).not.toBe("labels");
});
