import { describe, expect, test } from "vitest";
import { ask } from "../../../src/core/answers/questions.ts";
import { summarise } from "../../../src/core/answers/summary.ts";
import { stretchesOf } from "../../../src/core/model/course.ts";
import { NO_DECISIONS } from "../../../src/core/model/decisions.ts";
import { sentenceOf } from "../../../src/core/model/readingKinds.ts";
import { record } from "../../../src/core/stored/record.ts";
import { documentTopicsCsv } from "../../../src/core/write/documentTopics.ts";
import { compareGroups } from "../../../src/core/write/groups.ts";
import { answer, fromText, open, stateOf } from "../../support/models.js";
import { average, upTo } from "../../support/plain.js";

const total = (values) => values.reduce((a, b) => a + b, 0);
const near = (value) => expect.closeTo(value, 12);

/** Each passage is a name, and its tokens of three topics. */
function opened(passages, table, settings) {
  const state = stateOf(
    passages.map(([, ...counts]) => counts.flatMap((count, topic) => upTo(count).map(() => [`w${topic}`, topic]))),
    { alpha: [0.1, 0.1, 0.1], sources: passages.map(([name]) => name) },
  );
  return open([fromText("state.txt", state), ...(table ? [fromText("books.csv", table)] : [])], settings);
}
const named = (names, ...rest) =>
  opened(
    names.map((name) => [name, 1, 1, 1]),
    ...rest,
  );
const shownIn = (analysis) =>
  answer(analysis, "documents", { isWhole: true })
    .rows.toSorted((a, b) => a.document.number - b.document.number)
    .map(({ document }) => document.shown?.title ?? document.about.name);

// As a folder is listed: 10 before 2, and the works mixed.
const PASSAGES = [
  ["c/pg158.txt_1", 30, 2, 0],
  ["c/pg105.txt_1", 0, 9, 3],
  ["c/pg158.txt_10", 5, 15, 0],
  ["c/pg158.txt_2", 8, 1, 0],
  ["c/pg105.txt_2", 1, 4, 7],
  ["c/pg161.txt_1", 0, 6, 6],
  ["c/pg161.txt_2", 2, 2, 9],
];
const TITLES = { pg158: "Emma", pg105: "Persuasion", pg161: "Sense and Sensibility" };
const rowOf = ([name], row) => {
  const file = name.slice(2, 7);
  return `${name},c/${file}.txt,${TITLES[file]},${file === "pg158" ? 1815 : 1817},${file === "pg161" ? "Egerton" : "Murray"},${row}\n`;
};
const novels = await opened(PASSAGES, `name,work,Title,year,publisher,mark\n${PASSAGES.map(rowOf).join("")}`);
const lengthOf = (document) => total(PASSAGES[document].slice(1));
const theta = (document, topic) => (PASSAGES[document][topic + 1] + 0.1) / (lengthOf(document) + 0.3);
const amount = (documents, topic) => total(documents.map((each) => lengthOf(each) * theta(each, topic)));
const shareOf = (documents, topic) => amount(documents, topic) / total(documents.map(lengthOf));
const [EMMA, OTHERS] = [
  [0, 3, 2],
  [1, 4, 5, 6],
];

describe("a work's page", () => {
  test("has the shares of a plain calculation, from the first passage to the last", () => {
    const work = answer(novels, "work", { document: 2 });
    expect(work).toMatchObject({ place: 1, works: 3, passages: EMMA, tokens: 61, previous: undefined, next: 1 });
    expect(work.about).toMatchObject({ title: "Emma", name: "c/pg158.txt" });
    expect(work.about.metadata).toContainEqual(["year", "1815"]);
    expect(work.topics).toEqual(
      [0, 1].map((id) => ({
        id,
        share: near(shareOf(EMMA, id)),
        elsewhere: near(shareOf(OTHERS, id)),
        course: EMMA.map((document) => near(theta(document, id))),
      })),
    );
  });

  test("draws the six largest topics where none of many reaches 2%", async () => {
    const tokens = upTo(100).flatMap((topic) => upTo(topic < 6 ? 18 - topic : 10).map(() => [`w${topic}`, topic]));
    const sources = ["a.txt_1", "a.txt_2", "b.txt_1", "b.txt_2"];
    const state = stateOf(Array(4).fill(tokens), { alpha: Array(100).fill(0.01), sources });
    const table = `name,work\n${sources.map((name) => `${name},${name[0]}\n`).join("")}`;
    const { topics } = answer(await open([fromText("state.txt", state), fromText("works.csv", table)]), "work", {});
    expect(topics.map(({ id, course }) => [id, course.length])).toEqual(upTo(6).map((id) => [id, 2]));
    expect(topics[0].share).toBeLessThan(0.02);
  });

  test("draws a small topic on request, and a theme as the sum of its topics", () => {
    expect(answer(novels, "work", { document: 0, topic: 2 }).topics[2].course).toEqual(
      EMMA.map((document) => near(theta(document, 2))),
    );
    const { topics } = answer(novels, "work", { document: 0, themes: [[1, 2]] });
    expect(topics[1].course).toEqual(EMMA.map((document) => near(theta(document, 1) + theta(document, 2))));
  });

  test("lists its passages in order whatever the filter, and a document's page steps through them", () => {
    expect(answer(novels, "documents", { work: 3 }).rows.map(({ document }) => document.number)).toEqual(EMMA);
    const page = answer(novels, "document", { number: 3, work: 0, where: ["year:1817"] });
    expect(page).toMatchObject({ previous: 0, next: 2 });
  });

  test.each([
    [["ch10-Home", "ch1-Ball", "ch2-Walk"], [1, 2, 0], 0],
    [["afterword", "ch1", "ch10", "ch2"], [1, 3, 2, 0], 1],
    [["vol2-ch1", "vol1-ch10", "vol1-ch9"], [2, 1, 0], 0],
    [["Spring", "Summer", "Autumn"], [0, 1, 2], 3],
    [["9fa3c07d11e2b6a4", "12-c07d11e2b6a49", "3-0c07d11e2b6a41"], [0, 1, 2], 3],
  ])("orders %j as %j", async (names, passages, unnumbered) => {
    const table = `name,work\n${names.map((name) => `${name},A\n`).join("")}other,B\n`;
    expect(answer(await named([...names, "other"], table), "work")).toMatchObject({ passages, order: { unnumbered } });
  });

  test("takes the order from a column that numbers the passages", async () => {
    const analysis = await named(["x1", "x2", "x3", "y"], "name,work,chapter\nx1,A,11\nx2,A,2\nx3,A,3\ny,B,1\n");
    expect(answer(analysis, "work")).toMatchObject({ passages: [1, 2, 0], order: { column: "chapter" } });
  });

  test("says so where there is no such work", async () => {
    const lack = (analysis, choice) => ask(analysis, { name: "work", choice }).unavailable.message;
    expect(lack(novels, { document: 99 })).toContain("no document 99");
    expect(lack(await named(["a", "b"]), {})).toContain("not counted as passages");
  });

  test("draws 3 passages singly, and 3,001 as means that leave none out", () => {
    expect(stretchesOf([0.1, 0.5, 0.2]).map(({ share }) => share)).toEqual([0.1, 0.5, 0.2]);
    const shares = upTo(3001).map((passage) => (passage % 97) / 100);
    const stretches = stretchesOf(shares);
    expect(stretches).toHaveLength(376);
    expect(total(stretches.map(({ from, to, share }) => (to - from) * share))).toBeCloseTo(total(shares), 9);
    expect(stretches[100].level).toBeCloseTo(average(shares.slice(803 - 75, 803 + 76)), 12);
  });

  test("is what the largest work of a topic, and the bars of works, lead to", () => {
    expect(answer(novels, "topicWorks", { topic: 0 })[0]).toEqual({
      about: "Emma",
      document: 0,
      passages: 3,
      share: near(amount(EMMA, 0) / amount(upTo(7), 0)),
    });
    expect(answer(novels, "work", { topic: 2 }).about.title).toBe("Sense and Sensibility");
    const worksBy = (column) => answer(novels, "trends", { column, measure: "theta" }).bins.map(({ work }) => work);
    expect(["work", "Title", "publisher"].map(worksBy)).toEqual([
      [0, 1, 5],
      [0, 1, 5],
      [undefined, undefined],
    ]);
  });
});

describe("titles", () => {
  test("name passages, bars and filters, and the column is said", () => {
    expect(shownIn(novels).slice(0, 3)).toEqual(["Emma, passage 1", "Persuasion, passage 1", "Emma, passage 3"]);
    const expected = { label: "c/pg158.txt", title: "Emma" };
    expect(answer(novels, "trends", { column: "work", measure: "theta" }).bins[0]).toMatchObject(expected);
    expect(answer(novels, "columnValues", { column: "work" }).about[0].title).toBe("Emma");
    const where = ["work:c/pg105.txt", "year:1815"];
    expect(answer(novels, "titledConditions", { where }).about).toEqual(["work:Persuasion", "year:1815"]);
    expect(summarise(novels).readings.map(sentenceOf)).toContain("Titles are taken from the column “Title”.");
  });

  test("leave the names in CSV and JSON as they were given", () => {
    expect([...documentTopicsCsv(novels, [])][1]).toMatch(/^0,c\/pg158\.txt_1,c\/pg158\.txt,/);
    const choice = { column: "year", between: ["1815", "1817"], unit: "work" };
    expect(answer(novels, "differences", choice).topics[0].title).toBe("Emma");
    expect(compareGroups(novels, choice, NO_DECISIONS, [], []).topics[0].restsOn).toBe("c/pg158.txt");
  });

  const POETS = ["keats_1", "keats_2", "clare_1", "clare_2", "blake_1", "blake_2"];
  const titled = (...titles) => `name,title\n${POETS.map((name, row) => `${name},${titles[row]}\n`).join("")}`;

  test("that two works share keep their names, and a work with none keeps its own", async () => {
    const analysis = await named(POETS, titled("Poems", "Poems", "poems", "poems", "NA", ""));
    expect(answer(analysis, "works").about).toEqual(["Poems (keats)", "poems (clare)", "blake"]);
  });

  test("of chapters name the documents, and not their works", async () => {
    const analysis = await named(POETS, titled("Ode", "Lamia", "Ode", "Badger", "Tyger", "Lamb"));
    expect(answer(analysis, "works").about).toEqual(["keats", "clare", "blake"]);
    expect(shownIn(analysis).slice(0, 3)).toEqual(["Ode (keats_1)", "Lamia", "Ode (clare_1)"]);
  });

  test("are not Mr and Mrs", async () => {
    const analysis = await named(POETS, titled(..."Mr ".repeat(6).split(" ")));
    expect(shownIn(analysis)).toEqual(POETS);
    expect(summarise(analysis).readings.map(({ about }) => about)).not.toContain("titles");
  });

  test.each([
    ["file:/c/a/x.txt file:/c/b/x.txt", "a/x b/x"],
    ["c/Emma.txt_001 c/Emma.txt_002 c/Note.txt", "Emma_001 Emma_002 Note"],
    ["c/x.txt c/x.pdf", "x.txt x.pdf"],
    ["one/x.txt only/y.txt", "one/x only/y"],
  ])("are lacking, so %s are called %s", async (names, shown) => {
    expect(shownIn(await named(names.split(" ")))).toEqual(shown.split(" "));
  });
});

describe("what is shared", () => {
  const groups = { column: "year", between: ["1815", "1817"], unit: "work" };
  const questions = Object.entries({
    work: { document: 0 },
    topicWorks: { topic: 0 },
    works: {},
    documents: { work: 0 },
    document: { number: 0 },
    topicDocuments: { topic: 0 },
    exemplars: { topic: 0 },
    wordUses: { word: "w0" },
    trends: { column: "work", measure: "theta" },
    timeline: { column: "year", topics: [0], split: "work" },
    columnValues: { column: "work" },
    titledConditions: { where: ["work:c/pg158.txt"] },
    differences: groups,
    unitShares: { ...groups, topic: 0 },
  }).map(([name, choice]) => ({ name, choice }));
  const sent = (holds) =>
    Object.entries(record(novels, { holds: { documents: false, ...holds } }, { questions })).map((each) =>
      JSON.stringify(each),
    );

  test("has every title with the documents", () => {
    expect(sent({ documents: true }).filter((text) => text.includes("Emma"))).toHaveLength(questions.length);
  });

  test("has every answer without them, but no title, name or value", () => {
    expect(sent({})).toHaveLength(questions.length);
    expect(sent({}).join()).not.toMatch(/Emma|Persuasion|Sensibility|pg1|Murray/);
    expect(sent({ values: true }).join()).not.toMatch(/Emma|Persuasion|Sensibility|Murray/);
  });
});
