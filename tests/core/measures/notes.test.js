import { describe, expect, test } from "vitest";
import { metrics } from "../../../src/core/index.ts";
import { NOTE_KINDS } from "../../../src/core/model/scores.ts";
import { medians } from "../../../src/core/measures/notes.ts";
import { notesOn } from "../../../src/core/measures/noting.ts";
import { read } from "../../support/models.js";
import { example, fixture } from "../../support/paths.js";

const warningsOf = ({ notes }) => notes.filter(({ isWarning }) => isWarning).map(({ kind }) => kind);

describe.each([
  ["state", example("state.gz")],
  ["diagnostics", fixture("models/sotu/diagnostics.xml")],
])("the example's %s", async (_, path) => {
  const { topics } = metrics(await read(path));

  test.each([34, 39, 22])("notes topic %i as background or near-stopwords", (id) => {
    expect(warningsOf(topics[id]).join()).toMatch(/background|near-stopwords/);
  });

  test("warns of no clear subject, and of at most a third of the topics", () => {
    expect([7, 25, 30, 42].flatMap((id) => warningsOf(topics[id]))).toEqual([]);
    expect(topics.filter((topic) => warningsOf(topic).length > 0).length).toBeLessThanOrEqual(topics.length / 3);
  });

  test("names top words at fault in an incoherent topic", () => {
    const topic = topics.find((each) => warningsOf(each).includes("incoherent"));
    const { text } = topic.notes.find(({ kind }) => kind === "incoherent");
    const named = /Most at fault: (.+?)\./.exec(text)[1].split(", ");
    expect(named).toHaveLength(3);
    expect(topic.words.map(({ word }) => word)).toEqual(expect.arrayContaining(named));
  });

  test("gives the figures behind a note", () => {
    const { text } = topics[22].notes.find(({ kind }) => kind === "background");
    expect(text).toContain(`Document entropy ${topics[22].document_entropy.toFixed(2)} (median `);
  });
});

describe.each(["state.gz", "diagnostics.xml"])("faults planted in a corpus, from %s", async (name) => {
  const { topics } = metrics(await read(fixture(`planted/${name}`)));
  const holding = (word) => topics.filter(({ words }) => words.slice(0, 20).some((each) => each.word === word));

  test.each([
    ["another language", "und", ["concentrated", "short-words"]],
    ["a footer", "helpdesk", ["boilerplate"]],
    ["a junk file", "xqzt", ["concentrated"]],
  ])("%s", (_, word, kinds) => {
    expect(holding(word)).not.toEqual([]);
    for (const topic of holding(word)) expect(warningsOf(topic)).toEqual(expect.arrayContaining(kinds));
  });

  test("no other topic is taken for boilerplate", () => {
    expect(topics.filter((topic) => warningsOf(topic).includes("boilerplate"))).toEqual(holding("helpdesk"));
  });
});

test("empty topics and those with too few words are marked", async () => {
  const { topics } = metrics(await read(fixture("models/empty-topics/state.gz"), {}), { topWords: 20 });
  const wanted = topics.map(({ tokens, words }) =>
    tokens === 0 ? "empty" : words.length < 20 ? "few-words" : undefined,
  );
  expect(wanted).toEqual(expect.arrayContaining(["empty", "few-words"]));
  expect(topics.map((topic) => warningsOf(topic).find((kind) => /^(empty|few-words)$/.test(kind)))).toEqual(wanted);
});

describe("the rules in docs/reference/notes.md", () => {
  // Each measure's middle, and its step. Topics lie up to two steps either side, so σ is 1.48 steps.
  const USUAL = {
    tokens: [1000, 100],
    document_entropy: [5, 0.1],
    "word-length": [6, 0.1],
    coherence: [-200, 5],
    uniform_dist: [3, 0.1],
    corpus_dist: [2, 0.1],
    eff_num_words: [100, 5],
    "token-doc-diff": [0.01, 0.001],
    rank_1_docs: [0.2, 0.01],
    exclusivity: [0.5, 0.01],
    p: [0.4, 0.01],
    npmi: [0.2, 0.01],
  };
  const topicAt = (steps, own, size = "full") => {
    const usual = Object.entries(USUAL).map(([key, [middle, step]]) => [key, middle + steps * step]);
    // The topic under test has no NPMI unless it is given one, as with diagnostics.xml.
    return { size, values: { ...Object.fromEntries(usual), ...(own && { npmi: undefined }), ...own } };
  };
  const others = [-2, -2, -1, -1, 0, 0, 0, 1, 1, 2, 2].map((steps) => topicAt(steps));
  const notesOf = (own, size) => notesOn([topicAt(0, own, size), ...others])[0].notes;

  // The values that earn a note, then for each a value that falls just short.
  const RULES = [
    ["few-tokens", { tokens: 140 }, { tokens: 160 }],
    [
      "near-stopwords",
      { tokens: 2100, corpus_dist: 1, document_entropy: 5.25, exclusivity: 0.4 },
      { tokens: 1900, corpus_dist: 1.3, document_entropy: 5.2, exclusivity: 0.51, npmi: 0.12 },
    ],
    ["boilerplate", { coherence: -45, document_entropy: 5.15 }, { coherence: -55, document_entropy: 5.05 }],
    [
      "background",
      { document_entropy: 5.15, tokens: 1050, rank_1_docs: 0.11 },
      { document_entropy: 5.05, tokens: 950, rank_1_docs: 0.13, npmi: 0.12 },
    ],
    [
      "background",
      { document_entropy: 5.15, tokens: 1050, npmi: 0.06 },
      { document_entropy: 5.05, tokens: 950, npmi: 0.07 },
    ],
    ["background", { tokens: 5100, document_entropy: 5.25, npmi: 0.2 }, { tokens: 4900, document_entropy: 5.15 }],
    ["side-discourse", { tokens: 850, rank_1_docs: 0.11 }, { tokens: 950, rank_1_docs: 0.13 }],
    ["concentrated", { document_entropy: 3.9 }, { document_entropy: 4.1 }],
    ["short-words", { "word-length": 4.4 }, { "word-length": 4.6 }],
    ["incoherent", { coherence: -235 }, { coherence: -225 }],
    ["incoherent", { npmi: -0.01 }, { npmi: 0.01 }],
    ["bursty", { "token-doc-diff": 0.021 }, { "token-doc-diff": 0.019, npmi: 0.21 }],
    ["specific", { uniform_dist: 3.3, eff_num_words: 78 }, { uniform_dist: 3.1, eff_num_words: 82 }],
    ["specialised", { p: 0.43 }, { p: 0.41 }],
  ];

  test("every kind of note has a case, here or in the tests of mixed topics, runs and works", () => {
    expect(new Set(["empty", "few-words", "mixed", "unstable", "one-work", ...RULES.map(([kind]) => kind)])).toEqual(
      new Set(NOTE_KINDS),
    );
  });

  test.each(RULES)("%s is given when each of its conditions holds, and only then", (kind, earning, short) => {
    expect(notesOf(earning)).toEqual([kind]);
    for (const [key, value] of Object.entries(short)) expect(notesOf({ ...earning, [key]: value }), key).toEqual([]);
  });

  test("a background topic is not also specialised", () => {
    expect(notesOf({ document_entropy: 5.15, tokens: 1050, rank_1_docs: 0.11, p: 0.43 })).toEqual(["background"]);
  });

  test("an empty topic has no other note, and a short one only `concentrated`", () => {
    expect(notesOf({ tokens: 0 }, "empty")).toEqual(["empty"]);
    expect(notesOf({ tokens: 10 }, "short")).toEqual(["few-words"]);
    expect(notesOf({ tokens: 10, document_entropy: 1 }, "short")).toEqual(["few-words", "concentrated"]);
  });
});

test("the median of an even count is the mean of the middle two, as they are displayed", () => {
  const topics = [-400, -20.04, -10.01, -1].map((coherence) => ({ size: "full", values: { coherence } }));
  expect(medians(topics).coherence).toBe(-15);
});
