import { range, tsvParse } from "d3";
import { describe, expect, test } from "vitest";
import { resultsOf } from "../../../src/core/answers/summary.ts";
import { metrics } from "../../../src/core/index.ts";
import { analyse } from "../../../src/core/measures/analysis.ts";
import { pairTable, subjectsOf } from "../../../src/core/measures/blocks.ts";
import { hasWarning } from "../../../src/core/measures/notes.ts";
import { notesOn } from "../../../src/core/measures/noting.ts";
import { writeLink } from "../../../src/core/stored/link.ts";
import { readLink } from "../../../src/core/stored/readLink.ts";
import { fromText, open, read, textOf } from "../../support/models.js";
import { example, fixture } from "../../support/paths.js";
import { planOf } from "../../support/plans.js";

/** Each subject's words share ten of a hundred documents, and never meet those of another. */
function pairsOf(subjectByRank) {
  return {
    words: [...subjectByRank].map((subject, rank) => `${subject}${rank}`),
    documents: 100,
    anywhere: (rank, other) => (subjectByRank[rank] === subjectByRank[other] ? 10 : 0),
  };
}

test.each([
  ["one subject", "aaaaaaaaaaaaaaaaaaaa", undefined],
  ["three strays", "aaaaaaaaaaaaaaaaabbb", undefined],
  ["a second subject of four words", "aaaabbbbaaaaaaaaaaaa", "a0,a1/b4,b5"],
  ["a second subject that has none of the leading words", "aaaaaaaaaaaaaaaabbbb", undefined],
  ["small subjects, in order of rank", "abcabcabcdefghijklmn", "a0,a3/b1,b4/c2,c5"],
  ["a subject past the first twenty words", "aaaaaaaaaaaaaaaaaaaabbbbbbbbbb", undefined],
])("the blocks of %s", (_, ranks, subjects) => {
  expect(subjectsOf(pairTable(pairsOf(ranks)))?.join("/")).toBe(subjects);
});

test("a mixed topic is not also specific, a side discourse or incoherent", () => {
  const usual = (step) => ({
    tokens: 1000 + step,
    rank_1_docs: 0.2,
    uniform_dist: 3,
    eff_num_words: 100,
    coherence: -200 - step,
  });
  const odd = { tokens: 500, rank_1_docs: 0.05, uniform_dist: 4, eff_num_words: 20, coherence: -400 };
  const topics = [odd, ...range(8).map(usual)].map((values) => ({ size: "full", values }));
  expect(notesOn(topics)[0].notes).toEqual(["side-discourse", "incoherent", "specific"]);
  const pairs = (topic) => pairsOf(topic === 0 ? "abababab" : "aaaaaaaa");
  expect(notesOn(topics, { pairs })[0].notes).toEqual(["mixed"]);
  expect(notesOn(topics, { recorded: notesOn(topics, { pairs }) })[0]).toEqual({
    notes: ["mixed"],
    subjects: [
      ["a0", "a2"],
      ["b1", "b3"],
    ],
  });
});

describe("the example against its labels", async () => {
  const { topics } = resultsOf(await open(example("state.gz")));
  const labels = tsvParse(textOf(fixture("topic-labels.tsv"))).filter(({ model }) => model === "example");
  const shareOf = (wanted, isNoted) => {
    const labelled = labels.filter(({ label }) => label === wanted).map(({ topic }) => topics[topic]);
    return labelled.filter(isNoted).length / labelled.length;
  };

  test("at most 15% of good topics are warned of", () => {
    expect(shareOf("good", hasWarning)).toBeLessThanOrEqual(0.15);
  });

  test("at least 80% of background topics are found", () => {
    expect(shareOf("background", ({ notes }) => /background|near-stopwords/.test(notes.join()))).toBeGreaterThanOrEqual(
      0.8,
    );
  });
});

describe("topics of the example that were merged on purpose", async () => {
  // Canals into energy, French claims into the mails, and farming into coinage.
  const MERGES = new Map([
    [47, 13],
    [20, 25],
    [35, 30],
  ]);
  const original = resultsOf(await open(example("state.gz"))).topics;
  const state = textOf(example("state.gz")).replace(
    /^(\d.* )(\d+)$/gm,
    (_, token, topic) => token + (MERGES.get(Number(topic)) ?? topic),
  );
  const files = await read(fromText("state.txt", state));
  const analysis = analyse(files.model, {});
  const { topics } = resultsOf(analysis);

  test.each([...MERGES])("%i and %i are both named", (gone, kept) => {
    expect(topics[kept].notes).toContain("mixed");
    const sourceOf = (words) => [gone, kept].find((id) => words.every((word) => original[id].words.includes(word)));
    expect(new Set(topics[kept].subjects.map(sourceOf))).toEqual(new Set([gone, kept]));
  });

  test("the command line names the subjects", () => {
    const { text } = metrics(files).topics[30].notes.find(({ kind }) => kind === "mixed");
    expect(text).toContain("gold, silver");
    expect(text).toContain(" / ");
  });

  test("a link carries the words that notes name", async () => {
    const noted = ({ notes, subjects, wordsAtFault }) => ({ notes, subjects, wordsAtFault });
    const { recording } = readLink(writeLink(analysis, planOf(), { questions: [], allWords: false }), "link");
    const model = {
      ...files.model,
      tokens: undefined,
      words: undefined,
      documents: undefined,
      recordings: [recording],
    };
    expect(topics.some(({ wordsAtFault }) => wordsAtFault)).toBe(true);
    expect(resultsOf(analyse(model, {})).topics.map(noted)).toEqual(topics.map(noted));
  });
});
