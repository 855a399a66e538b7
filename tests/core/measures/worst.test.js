import { range } from "d3";
import { describe, expect, test } from "vitest";
import { resultsOf } from "../../../src/core/answers/summary.ts";
import { metrics } from "../../../src/core/index.ts";
import { analyse } from "../../../src/core/measures/analysis.ts";
import { figuresOf } from "../../../src/core/measures/figures.ts";
import { runFault } from "../../../src/core/measures/runFault.ts";
import { markedNotes, worstOf } from "../../../src/core/measures/worst.ts";
import { repairsFor, repairsToCollect } from "../../../src/core/repair/suggest.ts";
import { writeLink } from "../../../src/core/stored/link.ts";
import { readLink } from "../../../src/core/stored/readLink.ts";
import { fromText, read, stateOf } from "../../support/models.js";
import { planOf } from "../../support/plans.js";

/** The later a topic, the larger it is and the lower its NPMI. */
const topicsWith = (count, notesOf) =>
  range(count).map((id) => ({ id, notes: notesOf(id), values: { npmi: -id / 100, tokens: 100 + id } }));
const first = (count, kind) => (id) => (id < count ? [kind] : []);

test.each([
  ["half of the topics", topicsWith(40, first(20, "mixed")), undefined],
  ["most of a few topics", topicsWith(9, first(9, "mixed")), undefined],
  ["most topics, as no warning", topicsWith(40, first(30, "specific")), undefined],
  ["most topics, to explain missing scores", topicsWith(40, first(30, "few-words")), undefined],
  ["most topics", topicsWith(40, first(21, "mixed")), [{ kind: "mixed", ids: [18, 19, 20] }]],
  [
    "most topics, together with a rarer one",
    topicsWith(40, (id) => (id < 18 ? ["one-work"] : id < 28 ? ["mixed"] : [])),
    [{ kind: "one-work", ids: [15, 16, 17] }],
  ],
])("which are marked of a note that is on %s", (_, topics, worst) => {
  expect(worstOf(topics)).toEqual(worst);
});

const names = (removesNames) => ({ documents: 4000, training: { prepared: { steps: { removesNames } } } });

test.each([
  ["mixed", { documents: 400, tokens: 60_000 }, /^40 topics are many for 400 documents \(10.0 .*about 10 topics/],
  ["mixed", { documents: 50, tokens: 500_000 }, /long \(10,000 tokens on average\). Cut the texts into passages/],
  ["mixed", { documents: 4000, tokens: 600_000 }, /no one cause/],
  ["few-words", {}, /hardly any words/],
  ["one-work", names("none"), /^30 topics follow single works.* Names were left in/],
  ["one-work", names("all"), /Names were already left out/],
  ["one-work", { documents: 4000 }, /If names lead them/],
  ["unstable", { documents: 4000 }, /^The seeds disagree on 30 topics/],
])("the cause of %s on most topics, given %j", (kind, facts, cause) => {
  const { finding, causes } = runFault({ facts, topics: topicsWith(40, first(30, kind)) });
  expect(finding).toMatch(/^30 of the 40 topics have a warning/);
  expect(causes).toEqual([expect.stringMatching(cause)]);
  expect(runFault({ facts, topics: topicsWith(40, first(20, kind)) })).toBeUndefined();
});

describe("a run whose twelve topics each hold two subjects", async () => {
  // Each subject has ten words, and three documents to itself.
  const documents = range(24 * 3).map((document) => {
    const subject = document % 24;
    return range(10).flatMap((rank) => Array(15 - rank).fill([`word${rank}of${subject}`, subject % 12]));
  });
  const files = await read(fromText("state.txt", stateOf(documents, { alpha: Array(12).fill(0.1) })));
  const analysis = analyse(files.model, {});
  const { facts, topics } = resultsOf(analysis);
  const marked = topics.filter((topic) => markedNotes(topic, facts).includes("mixed")).map(({ id }) => id);

  test("the command says so once, marks three, and keeps the others' notes apart", () => {
    const report = metrics(files);
    const having = (key) => report.topics.filter((topic) => topic[key]?.some(({ kind }) => kind === "mixed"));
    expect(report.warnings).toEqual([expect.stringMatching(/^12 of the 12 .* 12 topics are many for 72 documents/)]);
    expect([having("notes").length, having("commonNotes").length]).toEqual([3, 9]);
  });

  test("a comparison counts them all", () => {
    expect(figuresOf(topics)).toMatchObject({ mixed: 1, warned: 1 });
  });

  test("only the marked are suggested for repair, though each topic offers its own", () => {
    expect(marked).toHaveLength(3);
    expect(repairsToCollect(analysis)).toEqual(marked.map((topic) => ({ kind: "split", topic })));
    for (const { id } of topics) expect(repairsFor(analysis, id)).toHaveLength(1);
  });

  const received = (excerpt, change = (recording) => recording) => {
    const { recording } = readLink(writeLink(analysis, planOf(), { questions: [], allWords: false, excerpt }), "link");
    const bare = { ...files.model, tokens: undefined, words: undefined, documents: undefined, files: [] };
    const results = resultsOf(analyse({ ...bare, recordings: [change(recording)] }, {}));
    return results.topics.filter((topic) => markedNotes(topic, results.facts).includes("mixed")).map(({ id }) => id);
  };

  test("a link marks the same topics, even without the measure that chose them", () => {
    expect(received()).toEqual(marked);
    expect(received({ view: "topics", measures: ["tokens"], words: 3, labelled: [], hasNotes: true })).toEqual(marked);
  });

  test("an older link keeps all its marks", () => {
    const older = (recording) => {
      delete recording.results.facts.worst;
      return recording;
    };
    expect(received(undefined, older)).toEqual(range(12));
  });
});
