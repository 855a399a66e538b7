import { describe, expect, test } from "vitest";
import { metrics } from "../../../src/core/index.ts";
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
