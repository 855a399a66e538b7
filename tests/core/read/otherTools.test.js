import { range, sum } from "d3";
import { describe, expect, test } from "vitest";
import { summarise } from "../../../src/core/answers/summary.ts";
import { topicValues } from "../../../src/core/measures/score.ts";
import { differences, readExpected } from "../../support/expected.js";
import { ldavisData, ldavisPage } from "../../support/ldavis.js";
import { answer, fromText, open, partsOf, read, textOf } from "../../support/models.js";
import { fixture } from "../../support/paths.js";
import { SMALL_GIBBS, SMALL_JSLDA } from "./smallFiles.js";

const path = (name) => fixture(`other-tools/${name}`);
const json = (name, value) => fromText(name, JSON.stringify(value));
const files = (texts) => Object.entries(texts).map(([name, text]) => fromText(name, text));
const wordsOf = (analysis) => summarise(analysis).topics.map(({ id, words }) => [id, ...words]);
const noticesOf = (analysis) => summarise(analysis).notices.join("\n");
const column = (analysis, key) => topicValues(analysis).map((values) => values[key]);

const GIBBS = ["model-final.others", "model-final.tassign.gz", "wordmap.txt"].map((name) => path(`gibbslda/${name}`));
const DFR = ["dt.json.zip", "meta.csv", "tw.json"].map((name) => path(`dfr-browser/${name}`));
const BERTOPIC = ["topics.json", "topic_info.csv", "document_info.csv"].map((name) => path(`bertopic/${name}`));

test.each([
  ["gibbslda/expected.json", GIBBS, { topWords: 10 }],
  ["jslda/expected.json", [path("jslda/state.csv.gz")], { topWords: 10, alpha: [1.2], beta: 0.01 }],
  ["dfr-browser/expected.json", DFR, {}],
  ...BERTOPIC.map((file) => ["bertopic/expected.json", [file], { topWords: 5 }]),
  ["bertopic/expected.json", BERTOPIC, { topWords: 5 }],
])("gives the values in %s (%#)", async (expected, sources, settings) => {
  const { topics, tolerance } = readExpected(path(expected));
  const got = summarise(await open(sources, settings)).topics.map(({ id, words, values }) => ({
    id,
    words: words.map((word) => ({ word })),
    ...values,
  }));
  expect(differences(topics, got, tolerance)).toEqual([]);
});

describe("LDAvis", () => {
  const WORDS = [
    ["tax", 'NaN"};'],
    ["__proto__", "1984"],
    ["war", "army"],
  ];

  test.each([
    ["a page", ldavisPage(), 0, "0 is 2 (30.0%), 1 is 3 (20.0%), 2 is 1 (50.0%)"],
    [
      "a page that counts from 0",
      ldavisPage(ldavisData({ firstShown: 0 })),
      0,
      "0 is 1 (30.0%), 1 is 2 (20.0%), 2 is 0",
    ],
    ["bare JSON", JSON.stringify(ldavisData(), null, 1), 1, "1 is 2 (30.0%), 2 is 3 (20.0%), 3 is 1"],
    ["Python's NaN", ldavisPage().replace("0.1,-0.2", "NaN,-Infinity"), 0, "0 is 2"],
  ])("%s gives the sure top words under the model's numbers", async (_, text, first, told) => {
    const analysis = await open(fromText("picture", text));
    expect(wordsOf(analysis)).toEqual(WORDS.map((words, topic) => [topic + first, ...words]));
    expect(noticesOf(analysis)).toContain(told);
    expect(summarise(analysis).available).toEqual([]);
    expect(answer(analysis, "topicWords", { topic: first + 2 })[0].values).toEqual({ prob: expect.closeTo(0.25) });
  });

  test("two pictures in a page are two runs", async () => {
    const other = { ...ldavisData(), "topic.order": [1, 2, 3] };
    await expect(read(fromText("page", ldavisPage() + ldavisPage(other)))).rejects.toThrow(/2 different runs/);
  });
});

describe("BERTopic", () => {
  const saved = () => JSON.parse(textOf(BERTOPIC[0]));

  test.each(BERTOPIC)("gives r and no measure of shares (%#)", async (file) => {
    const analysis = await open(file);
    expect(summarise(analysis).available.filter((key) => key !== "npmi")).toEqual(["r"]);
    expect(noticesOf(analysis)).toContain("3 outliers (topic -1) among 40 documents");
  });

  test("lists a topic's own documents with their texts, whichever file comes first", async () => {
    for (const sources of [BERTOPIC, BERTOPIC.toReversed()]) {
      const analysis = await open(sources);
      const { rows } = answer(analysis, "topicDocuments", { topic: 0 });
      expect(
        rows.map(({ document }) => [document.number, document.about.excerpt.map(([piece]) => piece).join("")]),
      ).toEqual([5, 12, 23].map((number) => [number, `Short text number ${number}, with a comma.`]));
      expect(() => answer(analysis, "exemplars", { topic: 0 })).toThrow(/one topic/);
      expect(() => answer(analysis, "histogram", { topic: 0 })).toThrow(/one topic/);
    }
  });

  test("document info gives labels, and trends by count from the user's columns", async () => {
    const table = fromText(
      "info.csv",
      [
        ",party,Document,Topic,Name,CustomName,Representation",
        `0,b,"Two\r\nlines",1,1_x,Trade,"[np.str_('x'), ""it's"", 'a\\xa0b', '']"`,
        "1,a,Stray,-1,-1_z,-1_z,['z']",
        "2,a,Third,0,0_y,0_y,['y']",
        "3,b,Fourth,1,1_x,Trade,['x']",
      ].join("\r\n"),
    );
    expect((await read(table)).parts[0].decisions.topics).toEqual({ 1: { label: "Trade" } });
    const analysis = await open(table);
    expect(wordsOf(analysis)).toEqual([
      [0, "y"],
      [1, "x", "it's", "a\u00a0b"],
    ]);
    expect(analysis.model.texts).toEqual(["Two\nlines", "Third", "Fourth"]);
    const { bins, series } = answer(analysis, "trends", { column: "party", measure: "r" });
    const counts = bins.map(({ label }, bin) => [label, series.map(({ values }) => values[bin])]);
    expect(Object.fromEntries(counts)).toEqual({ a: [1, 0], b: [0, 2] });
    expect(() => answer(analysis, "trends", { column: "party", measure: "theta" })).toThrow(/count/);
  });

  test("custom labels begin with the outliers'", async () => {
    const labels = ["Rest", "Farms", saved().topic_labels[1], "Sea", "Rivers"];
    const { parts } = await read(json("topics.json", { ...saved(), custom_labels: labels }));
    expect(parts[0].decisions.topics).toEqual({ 0: { label: "Farms" }, 2: { label: "Sea" }, 3: { label: "Rivers" } });
  });

  test("early topic info has its words in the names", async () => {
    const analysis = await open(fromText("info.csv", "Topic,Count,Name\n1,4,1_c_d\n0,9,0_a_b\n"));
    expect(wordsOf(analysis).flat()).toEqual([0, "a", "b", 1, "c", "d"]);
    expect(column(analysis, "r")).toEqual([9, 4]);
  });

  test.each([
    ["capitals in the header", (text) => text.replace(/.*/, (header) => header.toUpperCase())],
    ["a header in lower case", (text) => text.replace(/.*/, (header) => header.toLowerCase())],
    [
      "spaces in the header",
      (text) => text.replace(/.*/, (header) => header.replace(/\w+/g, " $& ").replaceAll("_", " ")),
    ],
    ["a space before each number", (text) => text.replace(/,(?=-?\d)/g, ", ")],
    ["CR alone", (text) => text.replace(/\r?\n/g, "\r")],
    ["a line of spaces", (text) => text.replace("\n", "\n   \n")],
  ])("its tables are the same with %s", async (_, respell) => {
    const contents = ({ model: { topicIds, keys, clusterSizes, texts, documents, software } }) => ({
      topicIds,
      keys,
      clusterSizes,
      texts,
      documents,
      software,
    });
    for (const file of BERTOPIC.slice(1))
      expect(contents(await read(fromText("info.csv", respell(textOf(file)))))).toEqual(contents(await read(file)));
  });

  test.each([
    ["metadata", "document,topic,representation,year\na,war,House,1900\nb,tax,Senate,1901\n"],
    ["labels", "topic,count,representation,label\n0,5,strong,War\n1,3,weak,Tax\n"],
    ["labels", "topic,count,top n words,label,verdict\n0,5,war army,War,keep\n1,3,tax duty,Tax,junk\n"],
  ])("the user's own %s may have its columns' names in lower case", async (kind, text) => {
    const parts = await partsOf([fromText("mine.csv", text)]);
    expect(parts.map((part) => part.kind)).toEqual([kind]);
  });

  test("another clustering of the same documents is another run", async () => {
    const other = { ...saved(), topics: saved().topics.map((topic) => (topic === 0 ? 1 : topic)) };
    await expect(read([json("topics.json", other), BERTOPIC[2]])).rejects.toThrow(/different runs/);
  });
});

describe("dfr-browser", () => {
  // Document 1 is empty, and topic 1 has a zero written out for document 0.
  const dt = json("dt.json", { i: [0, 2, 0, 2], p: [0, 2, 4], x: [4, 1, 0, 3] });
  const citations = (count) =>
    fromText(
      "meta.csv",
      range(count)
        .map((row) => `"id${row}","T, ${row}","A","J",1,"1","${1900 + row}-01-01T00:00:00Z","pp. 1"\n`)
        .join(""),
    );

  test("the folder gives the measures of counts, with names and dates from the first row on", async () => {
    const analysis = await open(DFR);
    const { available, notices, topics } = summarise(analysis);
    const ofCounts = ["tokens", "document_entropy", "rank_1_docs", "allocation_ratio", "allocation_count"];
    expect(available.toSorted()).toEqual([...ofCounts, "r", "w", "p", "r_over_w", "rp_over_w"].toSorted());
    expect(notices).toEqual([expect.stringContaining("plus 1")]);
    expect(analysis.model.names[0]).toBe("10.0/0");
    const { series } = answer(analysis, "trends", { column: "date", measure: "tokens" });
    expect(sum(series, ({ values }) => values[0])).toBeCloseTo(1);
    expect(topics.every(({ size }) => size === "full")).toBe(true);
  });

  test("tw.json alone gives top words with their counts", async () => {
    const [{ words, weights }] = JSON.parse(textOf(DFR[2])).tw;
    expect(answer(await open(DFR[2]), "topicWords", { topic: 0 })).toEqual(
      words.map((word, rank) => ({ word, values: { count: weights[rank] } })),
    );
  });

  test("an empty document keeps its row of metadata, and a zero is no presence", async () => {
    const analysis = await open([dt, citations(3)], { thresholds: [0.9, 0.5, 0.02] });
    expect(analysis.model.names).toEqual(["id0", "id2"]);
    expect(column(analysis, "rank_1_docs")).toEqual([0.5, 1]);
    expect(column(analysis, "allocation_count")).toEqual([0.5, 0]);
    expect(summarise(analysis).topics.map(({ size }) => size)).toEqual(["full", "full"]);
  });

  test("a meta.csv with other columns keeps its first row", async () => {
    const { model } = await read([dt, fromText("meta.csv", "a,1900\nb,1901\nc,1902\n")]);
    expect(model.names).toEqual(["a", "c"]);
  });

  test("metadata of another length is not joined", async () => {
    const { model } = await read([dt, citations(4)]);
    expect(model.metadata).toEqual([]);
    expect(model.skipped[0].reason).toMatch(/4 rows.*3 documents/);
  });

  test("weights that are not counts give shares only", async () => {
    const analysis = await open(json("dt.json", { i: [0, 0], p: [0, 1, 2], x: [1.5, 0.5] }));
    expect(column(analysis, "w")).toEqual([0.75, 0.25]);
    expect(column(analysis, "tokens")).toEqual([undefined, undefined]);
  });

  test("weights that are logarithms rank the words as their counts do, and are never taken for counts", async () => {
    const { tw } = JSON.parse(textOf(DFR[2]));
    const opened = async (topics) => (await read(json("tw.json", { tw: topics }))).model;
    const logged = tw.map(({ words, weights }) => ({ words, weights: weights.map((count) => Math.log(count / 1e6)) }));
    expect((await opened(logged)).keys).toEqual(tw.map(({ words }) => words));
    const model = await opened([{ words: ["rare", "common"], weights: [-9, -2] }]);
    expect([model.keys[0], model.keyValues]).toEqual([["common", "rare"], undefined]);
  });

  test("top words with more tokens than their topic are pointed out", async () => {
    const tw = json("tw.json", { alpha: [1, 1], tw: [9, 1].map((count) => ({ words: ["a"], weights: [count] })) });
    expect(noticesOf(await open([dt, tw]))).toMatch(/different runs/);
  });
});

describe("GibbsLDA++", () => {
  const some = (...names) => files(SMALL_GIBBS).filter(({ name }) => names.includes(name));

  test("all six files are one state, with nothing skipped", async () => {
    const analysis = await open(files(SMALL_GIBBS));
    expect(wordsOf(analysis).flat()).toEqual([0, "a", '"b', 1, "c"]);
    expect([...analysis.model.documents.numbers]).toEqual([0, 2]);
    expect(column(analysis, "p")).toEqual([3.5 / 4, 2.5 / 3]);
    expect(analysis.model.files.map((note) => note.files.length)).toEqual([6]);
    expect(analysis.model.skipped).toEqual([]);
  });

  test("two saves that share a word map are two runs", async () => {
    const later = files({ "n.tassign": "0:1 1:1 0:1 \n\n2:1 2:0 \n", "n.others": SMALL_GIBBS["m.others"] });
    await expect(read([...files(SMALL_GIBBS), ...later])).rejects.toThrow(/2 different runs/);
  });

  test("without the assignments, the other files give what they hold", async () => {
    const analysis = await open(some("m.phi", "m.theta", "wordmap.txt"), { topWords: 1 });
    expect(wordsOf(analysis).flat()).toEqual([0, "a", 1, "c"]);
    expect(column(analysis, "w")[0]).toBeCloseTo(0.875 + 0.5 + 0.166667);
    expect(wordsOf(await open(some("m.twords")))[1]).toEqual([1, "c", "a"]);
  });

  test.each(["m.phi", "m.tassign", "m.others"])("%s alone asks for the word map", async (name) => {
    await expect(read(some(name))).rejects.toThrow(/wordmap\.txt/);
  });

  test("assignments that are cut off are refused", async () => {
    const cut = fromText("m.tassign", "0:0 1:0 0:0 \n");
    await expect(read([cut, ...some("wordmap.txt", "m.others")])).rejects.toThrow(/cut off/);
  });
});

test("jsLDA's first token, which is on the header's line, is kept", async () => {
  const analysis = await open(fromText("state.csv", SMALL_JSLDA));
  expect(column(analysis, "tokens")).toEqual([2, 1]);
  expect(wordsOf(analysis).flat()).toEqual([0, "a", 1, 'b,"c']);
  expect([...analysis.model.documents.numbers]).toEqual([0, 2]);
});

test.each([
  ["deep JSON", `{"mdsDat":${"[".repeat(1e5)}`, /limit of 32 levels/],
  ["a page that is cut off", ldavisPage().slice(0, 300), /cut off/],
  ["too many pictures", ldavisPage().repeat(101), /limit of 100 LDAvis/],
  ["a far document", '{"i":[4000000000],"p":[0,1],"x":[1]}', /limit.*documents/],
  ["a huge count", '{"i":[0],"p":[0,1],"x":[5000000000]}', /limit.*tokens/],
  ["a far topic", "0:1 0:70000 \n", /limit.*topics/],
  ["a far word", "0:1 4000000000:1 \n", /limit.*word types/],
  ["a huge word map", "4000000000\na 0\nb 1\n", /limit.*word types/],
  ["a far topic of jsLDA", 'DocID,Word,Topic\n0,"a",70000\n', /limit.*topics/],
  ["unsorted tokens", 'DocID,Word,Topic\n1,"a",0\n0,"a",0\n', /line 3.*order/],
  ["a short row", "Topic,Count,Name,Representation\n0,3,0_a,['a']\n1,2\n", /line 3.*cut off/],
  ["only outliers", "Topic,Count,Name,Representation\n-1,3,-1_a,['a']\n", /no topic/],
])("refuses %s", async (_, text, reason) => {
  await expect(read(fromText("file", text))).rejects.toThrow(reason);
});
