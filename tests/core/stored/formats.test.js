import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { resultsOf } from "../../../src/core/answers/summary.ts";
import { metrics } from "../../../src/core/index.ts";
import { MEASURES } from "../../../src/core/measures/list.ts";
import { fromBytes } from "../../../src/core/read/input.ts";
import { readLabels } from "../../../src/core/stored/labelLink.ts";
import { readLink, writeLink } from "../../../src/core/stored/link.ts";
import { pack } from "../../../src/core/stored/payload.ts";
import { writeProject } from "../../../src/core/stored/project.ts";
import { differences, readExpected } from "../../support/expected.js";
import { answer, open, read, textOf } from "../../support/models.js";
import { example, fixture } from "../../support/paths.js";

// The samples in fixtures/stored are frozen. If a test of one fails, the code needs a migration, not the sample a change.
const MODEL = fixture("models/paths-with-spaces/state.gz");
const expected = readExpected(fixture("models/paths-with-spaces/expected.json"));
const WORK = {
  topics: { 1: { label: "Café <b>", verdict: "keep", note: "=1+1" }, 2: { verdict: "junk" } },
  stoplist: ["great"],
};
const frozenLink = new URLSearchParams(textOf(fixture("stored/version-1-link.txt")).trim().slice(1));

describe("a link", () => {
  const payload = frozenLink.get("data");

  test("of version 1 opens whole", () => {
    const { topics } = readLink(payload).snapshot.summary;
    expect(topics.map(({ words }) => words)).toEqual(expected.topics.map(({ words }) => words.slice(0, 10)));
    for (const { key, decimals } of MEASURES.filter((measure) => measure.key in expected.topics[0])) {
      const [wanted, found] = [expected.topics.map((topic) => topic[key]), topics.map(({ values }) => values[key])];
      expect(differences(wanted, found, 0.5001 / 10 ** decimals, key)).toEqual([]);
    }
    expect(readLabels(frozenLink.get("labels"))).toEqual(WORK);
  });

  test("is found out wherever it is cut or altered", () => {
    for (let at = 2; at < payload.length; at += 7) {
      expect(() => readLink(payload.slice(0, at))).toThrow(/cut short or altered/);
      expect(() => readLink(payload.slice(0, at) + (payload[at] === "a" ? "b" : "a") + payload.slice(at + 1))).toThrow(
        /cut short or altered/,
      );
    }
  });

  test("is refused if it is newer, or of another shape", () => {
    expect(() => readLink(payload.replace(/^1/, "2"))).toThrow(/newer version/);
    expect(() => readLink(pack({ ids: "none" }))).toThrow(/altered/);
    expect(() => readLabels(pack({ topics: { 1: { verdict: "great" } }, stoplist: [] }))).toThrow(/altered/);
  });

  test("shows the example's numbers in the same order, on every measure", async () => {
    const analysis = await open(example("state.gz"));
    const shared = readLink(writeLink(analysis, { questions: [], documents: false, allWords: false })).snapshot.summary;
    for (const { key, decimals } of MEASURES) {
      const shown = ({ topics }) =>
        topics
          .toSorted((a, b) => a.values[key] - b.values[key])
          .map(({ id, values }) => [id, values[key].toFixed(decimals)]);
      expect(shown(shared)).toEqual(shown(resultsOf(analysis)));
    }
  });

  test("holds the names and words of documents only on request", async () => {
    const analysis = await open(MODEL);
    const questions = [
      { name: "document", choice: { number: 0 } },
      { name: "topicDocuments", choice: { topic: 1 } },
    ];
    const carried = (documents) =>
      JSON.stringify(readLink(writeLink(analysis, { questions, documents, allWords: false })).snapshot.answers);
    expect(carried(true)).toMatch(/\.txt[^]*spans|spans[^]*\.txt/);
    expect(carried(false)).not.toMatch(/\.txt|spans/);
  });
});

describe("a project", () => {
  const frozen = readFileSync(fixture("stored/version-1.topicscope"));
  const edited = (change) => {
    const entries = unzipSync(frozen);
    const manifest = strToU8(JSON.stringify(change(JSON.parse(strFromU8(entries["topicscope.json"])))));
    return { name: "work.topicscope", data: zipSync({ ...entries, "topicscope.json": manifest }) };
  };

  test.each(["version-1.topicscope", "version-1-documents.topicscope"])("%s opens whole", async (name) => {
    const model = await read(fixture(`stored/${name}`));
    expect(differences(expected.topics, metrics(model).topics, expected.tolerance)).toEqual([]);
    expect(model.work).toEqual(WORK);
    expect(Boolean(model.tokens)).toBe(name.includes("documents"));
  });

  test("is refused if it is newer, or damaged", async () => {
    await expect(read(edited((project) => ({ ...project, version: 2 })))).rejects.toThrow(/newer version/);
    await expect(read(edited((project) => ({ ...project, results: [] })))).rejects.toThrow(/damaged or was edited/);
  });

  test.each([false, true])("gives the same measures back (documents: %s)", async (documents) => {
    const analysis = await open(MODEL, { topWords: 12 });
    const files = [{ file: fromBytes("state.gz", readFileSync(MODEL)), options: {} }];
    const data = await writeProject(analysis, { files, documents, work: WORK, questions: [] });
    const reopened = await open({ name: "work.topicscope", data });
    expect(metrics(reopened.model).topics).toEqual(metrics(analysis.model, { topWords: 12 }).topics);
    expect(answer(reopened, "wordPairs", { topic: 1 })).toEqual(answer(analysis, "wordPairs", { topic: 1 }));
    expect(Object.keys(unzipSync(data))).toHaveLength(documents ? 2 : 1);
  });
});
