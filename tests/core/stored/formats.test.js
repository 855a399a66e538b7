import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { resultsOf } from "../../../src/core/answers/summary.ts";
import { metrics } from "../../../src/core/index.ts";
import { MEASURES } from "../../../src/core/measures/list.ts";
import { fromBytes } from "../../../src/core/read/input.ts";
import { embed } from "../../../src/core/stored/html.ts";
import { LINK_MARK } from "../../../src/core/stored/marks.ts";
import { unpackCodings } from "../../../src/core/stored/linkedCodings.ts";
import { writeLink } from "../../../src/core/stored/link.ts";
import { readLink } from "../../../src/core/stored/readLink.ts";
import { pack } from "../../../src/core/stored/payload.ts";
import { differences, readExpected } from "../../support/expected.js";
import { answer, decisionsIn, fromText, open, read, textOf } from "../../support/models.js";
import { example, fixture } from "../../support/paths.js";
import { planOf, projectBytes } from "../../support/plans.js";

// The samples in fixtures/stored are frozen. If a test of one fails, the code needs a migration, not the sample a change.
const MODEL = fixture("models/paths-with-spaces/state.gz");
const expected = readExpected(fixture("models/paths-with-spaces/expected.json"));
const DECISIONS = {
  topics: { 1: { label: "Café <b>", verdict: "keep", note: "=1+1" }, 2: { verdict: "junk" } },
  stoplist: ["great"],
};
const frozenLink = new URLSearchParams(textOf(fixture("stored/version-1-link.txt")).trim().slice(1));

describe("a link", () => {
  const payload = frozenLink.get("data");

  test("of version 1 opens whole", () => {
    const { topics } = readLink(payload).recording.results;
    expect(topics.map(({ words }) => words)).toEqual(expected.topics.map(({ words }) => words.slice(0, 10)));
    for (const { key, decimals } of MEASURES.filter((measure) => measure.key in expected.topics[0])) {
      const [wanted, found] = [expected.topics.map((topic) => topic[key]), topics.map(({ values }) => values[key])];
      expect(differences(wanted, found, 0.5001 / 10 ** decimals, key)).toEqual([]);
    }
    expect(unpackCodings(frozenLink.get("labels")).codings[0]).toMatchObject(DECISIONS);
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
    expect(() => readLink(payload.replace(/^1/, "3"))).toThrow(/newer version/);
    expect(() => readLink(pack({ ids: "none" }))).toThrow(/altered/);
    expect(() => unpackCodings(pack({ topics: { 1: { verdict: "great" } }, stoplist: [] }))).toThrow(/altered/);
  });

  test("shows the example's numbers in the same order, on every measure", async () => {
    const analysis = await open(example("state.gz"));
    const shared = readLink(writeLink(analysis, planOf(), { questions: [], allWords: false })).recording.results;
    for (const { key, decimals } of MEASURES.filter((measure) => measure.key !== "stability")) {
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
      JSON.stringify(
        readLink(writeLink(analysis, planOf({ documents }), { questions, allWords: false })).recording.answers,
      );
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
    expect(decisionsIn(model.codings)).toEqual(DECISIONS);
    expect(Boolean(model.model.tokens)).toBe(name.includes("documents"));
  });

  test("is refused if it is newer, or damaged", async () => {
    await expect(read(edited((project) => ({ ...project, version: 4 })))).rejects.toThrow(/newer version/);
    await expect(read(edited((project) => ({ ...project, results: [] })))).rejects.toThrow(/damaged or was edited/);
  });

  test("loses only the answer that cannot be read, and ignores what it does not know", async () => {
    const project = edited(({ answers, results, ...rest }) => ({
      ...rest,
      future: true,
      results: {
        ...results,
        topics: results.topics.map((topic) => ({
          ...topic,
          notes: ["new-note"],
          values: { ...topic.values, newMeasure: 1 },
        })),
      },
      answers: {
        ...answers,
        'wordPairs {"topic":1}': { words: "broken" },
        "newAnswer {}": 1,
        'wordPairs {"topic":2}': { ...answers['wordPairs {"topic":2}'], newField: 1 },
      },
    }));
    const opened = await read(project);
    expect(decisionsIn(opened.codings)).toEqual(DECISIONS);
    expect(differences(expected.topics, metrics(opened).topics, expected.tolerance)).toEqual([]);
    const analysis = await open(project);
    expect(() => answer(analysis, "wordPairs", { topic: 1 })).toThrow(/state file/);
    expect(answer(analysis, "wordPairs", { topic: 2 }).words).toEqual(expected.topics[2].words);
  });

  function projectOf(analysis, documents, { path = MODEL } = {}) {
    const state = fromBytes("state.gz", readFileSync(path));
    return projectBytes(analysis, { documents, state, own: DECISIONS.topics, stoplist: DECISIONS.stoplist }).then(
      (data) => ({ name: "work.topicscope", data }),
    );
  }

  test.each([false, true])("gives the same measures back (documents: %s)", async (documents) => {
    const analysis = await open(MODEL, { topWords: 12, thresholds: [0.2, 0.4, 0.1] });
    const project = await projectOf(analysis, documents);
    const reopened = await open(project);
    expect(resultsOf(reopened).topics).toEqual(resultsOf(analysis).topics);
    expect(answer(reopened, "wordPairs", { topic: 1 })).toEqual(answer(analysis, "wordPairs", { topic: 1 }));
    expect(Object.keys(unzipSync(project.data))).toHaveLength(documents ? 2 : 1);
  });

  test("keeps every setting", async () => {
    const path = fixture("forms/five-columns.gz");
    const settings = {
      topWords: 7,
      alpha: [50],
      beta: 0.2,
      thresholds: [0.2, 0.4, 0.1],
      columnTypes: { year: "category" },
    };
    const project = await projectOf(await open(path, settings), true, { path });
    expect((await open(project)).settings).toEqual(settings);
    expect(metrics(await read(project)).model).toMatchObject({ topWords: 7, alphaSum: expect.closeTo(50), beta: 0.2 });
  });

  test("saved again without the documents, keeps none of the text that a link brought", async () => {
    const questions = [{ name: "document", choice: { number: 0 } }];
    const link = writeLink(await open(MODEL), planOf({ documents: true }), { questions, allWords: false });
    const received = await open(fromText("link", LINK_MARK + link));
    const manifest = async (documents) => {
      return strFromU8(unzipSync(await projectBytes(received, { documents }))["topicscope.json"]);
    };
    expect(await manifest(true)).toMatch(/\.txt[^]*spans/);
    expect(await manifest(false)).not.toMatch(/\.txt|spans/);
  });
});

describe("an exported page", () => {
  const page = gunzipSync(readFileSync(fixture("stored/v1/compared.html.gz"))).toString();

  test("of version 1 holds both its runs", async () => {
    await expect(read(fromText("compared.html", page))).rejects.toThrow(/2 different runs/);
  });

  test("opens as its project does", async () => {
    const opened = await read(
      fromText("report.html", embed(page, readFileSync(fixture("stored/version-1.topicscope")))),
    );
    expect(differences(expected.topics, metrics(opened).topics, expected.tolerance)).toEqual([]);
    expect(decisionsIn(opened.codings)).toEqual(DECISIONS);
  });

  test("says so when it is cut off", async () => {
    await expect(read(fromText("compared.html", page.slice(0, -500)))).rejects.toThrow(/cut off/);
  });
});
