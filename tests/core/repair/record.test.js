import { expect, test } from "vitest";
import { markedText } from "../../../src/core/answers/markedText.ts";
import { resultsOf } from "../../../src/core/answers/summary.ts";
import { NO_DECISIONS } from "../../../src/core/model/decisions.ts";
import { writeLink } from "../../../src/core/stored/link.ts";
import { unpack } from "../../../src/core/stored/payload.ts";
import { readLink } from "../../../src/core/stored/readLink.ts";
import { methodsOf } from "../../../src/core/write/methods.ts";
import { decisionsIn, fromText, open, read } from "../../support/models.js";
import { upTo } from "../../support/plain.js";
import { planOf, projectBytes } from "../../support/plans.js";
import { mixedState, opened, plantedState, repaired, rowsIn, WORKS } from "../../support/repairs.js";

const methodsIn = (results) => methodsOf(results, NO_DECISIONS).paragraphs[0];
const authors = WORKS.flatMap((work) => upTo(60).map((at) => `${work}_${at + 1},by ${work}`));
const parent = await opened(plantedState({ names: true }), fromText("m.csv", `name,patient\n${authors.join("\n")}\n`));
const first = await repaired(parent, [
  { kind: "takeOut", word: "seaa" },
  { kind: "thin", column: "patient" },
  { kind: "merge", topics: [0, 1] },
]);
const second = await repaired(first.child, [{ kind: "dissolve", topic: 2 }], 8);

test("the methods text lists the repairs of MALLET's run, and does not say that topicscope fitted it", () => {
  const text = methodsIn(resultsOf(second.child));
  const dropped = rowsIn(plantedState({ names: true })).filter(({ word }) => word === "seaa").length;
  expect(text).toMatch(/^We fitted .* with 16 topics in \[FILL IN: software and version/);
  expect(text).toContain(`In round 1, we took a word out of the corpus (${dropped} tokens); then we dropped at random`);
  expect(text).toContain("then we merged topics 0 and 1 into topic 16.");
  expect(text).toMatch(/In round 2, we dissolved topic 2 into the others\. .* 10 iterations with seed 8 in topicscope/);
  expect(text).toContain("This left 14 topics.");
});

test("the methods text keeps the training of a run that was fitted here", async () => {
  const state = mixedState();
  const topicSizes = upTo(11).map((id) => rowsIn(state).filter(({ topic }) => topic === id).length);
  const settings = { release: "1.0.0", topics: 11, seed: 77, iterations: 600, topicSizes, stoplist: [] };
  const json = JSON.stringify({ format: "topicscope training", version: 1, ...settings });
  const { child } = await repaired(await opened(state, fromText("training.json", json)), [{ kind: "split", topic: 0 }]);
  expect(methodsIn(resultsOf(child))).toMatch(
    /with 11 topics in topicscope 1\.0\.0.* 600 iterations with seed 77.* We split topic 0 into topics 11 and 12\./,
  );
});

test("a link and a project keep the ids and the methods, and a link has neither the words nor the column", async () => {
  const own = resultsOf(second.child);
  const link = writeLink(second.child, planOf(), { questions: [], allWords: false });
  expect(unpack(link, JSON.stringify)).not.toMatch(/seaa|patient/);
  const project = await open({ name: "project.zip", data: await projectBytes(second.child, {}) });
  for (const results of [readLink(link).recording.results, resultsOf(project)]) {
    expect(results.topics.map(({ id }) => id)).toEqual(upTo(17).slice(3));
    expect(methodsIn(results)).toBe(methodsIn(own));
  }
});

test("labels go by the ids, and those of a retired topic are refused with that cause", async () => {
  const files = [fromText("state", first.state), fromText("training.json", first.settings)];
  const labelling = (id) => read([...files, fromText("labels.csv", `topic,label\n${id},Sea and war\n3,Farms\n`)]);
  expect(decisionsIn((await labelling(16)).codings).topics[16].label).toBe("Sea and war");
  await expect(labelling(1)).rejects.toThrow("It labels topic 1, which a repair retired.");
});

test("a thinned document's page marks the words that are left, each where it stands", async () => {
  const rows = rowsIn(plantedState({ names: true }));
  const lines = upTo(240).map((at) => rows.slice(60 * at, 60 * at + 60));
  const texts = lines.map((own) => `${own[0].source}\tx\t${own.map(({ word }) => word).join(" ")}\n`).join("");
  const child = await opened(first.state, fromText("training.json", first.settings), fromText("texts.tsv", texts));
  const { text, marks } = markedText(child, 3);
  const left = rowsIn(first.state).filter(({ source }) => source === "anna_4");
  expect(left.length).toBeLessThan(50);
  expect(text.split(" ")).toHaveLength(60);
  expect(marks.map(({ start, end }) => text.slice(start, end))).toEqual(left.map(({ word }) => word));
});
