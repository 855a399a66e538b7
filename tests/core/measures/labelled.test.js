// The figures of docs/reference/notes.md, as bounds that a change of the rules may not fall behind.
import { tsvParse } from "d3";
import { expect, test } from "vitest";
import { hasWarning } from "../../../src/core/measures/notes.ts";
import { notesOn } from "../../../src/core/measures/noting.ts";
import { fixture, textOf } from "../../support/paths.js";

const HELD_OUT = ["spanish-news", "masc", "brazilian-news"];
const labels = tsvParse(textOf(fixture("topic-labels.tsv")));

const noted = Object.entries(JSON.parse(textOf(fixture("topic-counts.json.gz")))).flatMap(
  ([name, { documents, topics }]) => {
    const pairs = (topic) => {
      const counts = topics[topic].pairs;
      return {
        documents,
        words: counts.map((_, rank) => `word${rank}`),
        anywhere: (rank, other) => counts[rank][other],
      };
    };
    const own = labels.filter(({ model }) => model === name);
    return notesOn(topics, { pairs }).map(({ notes }, topic) => ({ notes, ...own[topic] }));
  },
);

test.each([
  ["tuning", false, { mixed: 0.8, background: 0.79, good: 0.215 }],
  ["held-out", true, { mixed: 0.8, background: 0.8, good: 0.22 }],
])("the notes agree with the labels of the %s models", (_, isHeldOut, bounds) => {
  const shareOf = (wanted, isNoted) => {
    const topics = noted.filter(({ model, label }) => HELD_OUT.includes(model) === isHeldOut && label === wanted);
    return topics.filter(isNoted).length / topics.length;
  };
  expect(shareOf("mixed", ({ notes }) => notes.includes("mixed"))).toBeGreaterThanOrEqual(bounds.mixed);
  expect(shareOf("background", ({ notes }) => /background|near-stopwords/.test(notes.join()))).toBeGreaterThanOrEqual(
    bounds.background,
  );
  expect(shareOf("good", hasWarning)).toBeLessThanOrEqual(bounds.good);
});
