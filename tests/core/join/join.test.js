import { describe, expect, test } from "vitest";
import { resultsOf, summarise } from "../../../src/core/answers/summary.ts";
import { answer, fromText, open, read, stateOf, textOf } from "../../support/models.js";
import { fixture, plain } from "../../support/paths.js";

test("refuses diagnostics of another run with the same topics and the same total of tokens", async () => {
  const files = [fixture("models/sotu/diagnostics.xml"), fixture("second-seed/diagnostics.xml")];
  await expect(read(files)).rejects.toThrow(/2 different runs.*tokens/);
});

test("refuses a table whose topics are in another order", async () => {
  const swapped = textOf(plain("doc-topics.txt")).replace(/^([^\t]*\t[^\t]*)(\t[^\t]*)(\t[^\t]*)/gm, "$1$3$2");
  await expect(read([plain("state.gz"), fromText("swapped", swapped)])).rejects.toThrow(/2 different runs/);
});

test("says so when the match cannot be checked", async () => {
  const { notices } = summarise(await open([plain("doc-topics.txt"), plain("topic-keys.txt")]));
  expect(notices.join()).toMatch(/could not be checked/);
});

describe("fingerprints", () => {
  const namesOf = async (source) => resultsOf(await open(source)).fingerprints;

  test.each(["diagnostics.xml", "doc-topics.txt", "topic-keys.txt", "word-topic-counts.txt"])(
    "%s shares one with its state",
    async (name) => {
      const state = await namesOf(plain("state.gz"));
      expect((await namesOf(plain(name))).filter((each) => state.includes(each))).not.toEqual([]);
    },
  );

  test("another run shares none", async () => {
    const [first, second] = await Promise.all(
      [fixture("models/sotu/diagnostics.xml"), fixture("second-seed/diagnostics.xml")].map(namesOf),
    );
    expect(first.filter((each) => second.includes(each))).toEqual([]);
  });
});

describe("texts", () => {
  const documents = [
    [
      ["gold", 0],
      ["silver", 1],
    ],
    [],
    [
      ["courts", 1],
      ["gold", 0],
    ],
  ];
  const TEXTS = ["Gold, and more SILVER.", "The", "The courts held gold."];
  const marked = (analysis, number) =>
    answer(analysis, "document", { number })
      .about.spans.map(([piece, topic]) => (topic === null ? piece : `[${piece} ${topic}]`))
      .join("");

  test("an import file is matched by line, past a document with no tokens", async () => {
    const lines = TEXTS.map((text, line) => `d${line}\t${1900 + line}\t${text}\n`).join("");
    const analysis = await open([
      fromText("state", stateOf(documents, { alpha: [1, 1] })),
      fromText("corpus.tsv", lines),
    ]);
    expect(marked(analysis, 0)).toBe("[Gold 0], and more [SILVER 1].");
    expect(marked(analysis, 2)).toBe("The [courts 1] held [gold 0].");
    expect(answer(analysis, "document", { number: 2 }).document.about).toMatchObject({
      name: "d2",
      metadata: [["label", "1902"]],
    });
  });

  test("text files are matched by name", async () => {
    const sources = TEXTS.map((_, i) => `file:/home/me/my%20texts/part%20${i}.txt`);
    const files = TEXTS.map((text, i) => fromText(`my texts/part ${i}.txt`, text));
    const analysis = await open([
      fromText("state", stateOf(documents, { alpha: [1, 1], sources })),
      ...files.toReversed(),
    ]);
    expect(marked(analysis, 2)).toBe("The [courts 1] held [gold 0].");
  });
});

describe("labels", () => {
  const withLabels = (csv) => read([plain("diagnostics.xml"), fromText("labels.csv", csv)]);

  test("are read as a spreadsheet saves them", async () => {
    const { codings } = await withLabels(
      '\ufeffTopic;Label;Verdict;Note\r\n1;"Guerre; paix";Keep;\r\n\r\n2;\'=sum(a1);junk;é\r\n',
    );
    expect(codings[0].topics).toEqual({
      1: { label: "Guerre; paix", verdict: "keep" },
      2: { label: "=sum(a1)", verdict: "junk", note: "é" },
    });
  });

  test.each([
    ["topic,label,verdict\n1,a,good\n", /line 2: “good” is not a verdict/],
    ["topic,label\n1,a\n400,b\n", /labels topic 400/],
    ["topic,label,words\n1,a,zebra yak\n", /Compare/],
  ])("are refused when they do not fit (%#)", (csv, reason) => expect(withLabels(csv)).rejects.toThrow(reason));
});
