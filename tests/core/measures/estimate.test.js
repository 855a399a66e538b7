import { beforeAll, describe, expect, test } from "vitest";
import { summarise, warningsOf } from "../../../src/core/answers/summary.ts";
import { format, metrics } from "../../../src/core/index.ts";
import { MALLET_KEYS } from "../../../src/core/model/scores.ts";
import { readExpected } from "../../support/expected.js";
import { answer, fromText, open, read, textOf } from "../../support/models.js";
import { example, fixture, plain } from "../../support/paths.js";
import { average, pearson, plainModel, ranks, total, upTo } from "../../support/plain.js";

/** A state's φ, as R or pandas would write it. */
function wordTable({ phi, model }) {
  const header = `,${phi.words.vocabulary.map((word) => `"${word.replaceAll('"', '""')}"`).join()}\n`;
  const rows = model.topicIds.map(
    (topic) => `${topic},${Array.from(phi.ofTopic(topic), (value) => value.toPrecision(7)).join()}\n`,
  );
  return fromText("phi.csv", header + rows.join(""));
}

describe("an estimate from the example's tables and texts", () => {
  let model;
  let estimated;
  beforeAll(async () => {
    model = await read([
      fixture("models/sotu/doc-topics.txt.gz"),
      wordTable(await open(example("state.gz"))),
      example("corpus.tsv.gz"),
    ]);
    estimated = metrics(model, { estimate: true });
  });

  const { topics } = readExpected(fixture("models/sotu/diagnostics.xml"));
  test.each(MALLET_KEYS)("ranks the topics by %s as MALLET does", (key) => {
    const [ours, mallet] = [estimated.topics, topics].map((all) => ranks(all.map((topic) => topic[key])));
    expect(pearson(ours, mallet)).toBeGreaterThanOrEqual(0.95);
  });

  test("keeps the table's r, w and p, and is made only on request", () => {
    const exact = metrics(model);
    const weatherson = ({ topics }) => topics.map(({ r, w, p }) => [r, w, p]);
    expect(weatherson(estimated)).toEqual(weatherson(exact));
    expect([exact.topics[0].coherence, exact.model.estimated]).toEqual([null, []]);
  });

  test.each([
    ["json", /"estimated": \[\s+"tokens"/],
    ["csv", /^id,.*,words,stability,estimated\n0,.*,tokens document_entropy /],
    ["table", /~coherence .* r /],
    ["xml", /<!-- .*estimates/],
  ])("is marked in %s", (kind, mark) => expect(format(estimated, kind)).toMatch(mark));
});

test("an estimate says what it lacks", async () => {
  const model = await read(plain("doc-topics.txt"));
  expect(() => metrics(model, { estimate: true })).toThrow("word probabilities and the texts");
});

test("each word is drawn in proportion to θ × φ, the same each time", async () => {
  const files = [
    fromText("theta.csv", ",Topic 0,Topic 1\na,0.8,0.2\nb,0.1,0.9\n"),
    fromText("beta.csv", "topic,term,beta\n0,gold,0.75\n0,war,0.25\n1,gold,0.5\n1,war,0.5\n"),
    fromText("texts.tsv", `a\tx\t${"gold ".repeat(20_000)}\nb\tx\t${"war ".repeat(20_000)}\n`),
  ];
  const [first, second] = await Promise.all(
    [files, files].map(async (each) => metrics(await read(each), { estimate: true })),
  );
  const share = (word) => first.topics[0].words.find((each) => each.word === word).count / 20_000;
  expect(share("gold")).toBeCloseTo((0.8 * 0.75) / (0.8 * 0.75 + 0.2 * 0.5), 2);
  expect(share("war")).toBeCloseTo((0.1 * 0.25) / (0.1 * 0.25 + 0.9 * 0.5), 2);
  expect(second).toEqual(first);
});

describe("top words and texts", () => {
  const TEXTS = fixture("import-files/clean.tsv.gz");

  test.each(["topic-keys.txt", "diagnostics.xml"])(
    "give the NPMI that the state's tokens do, from %s",
    async (name) => {
      const { documents, vocabulary } = plainModel(textOf(plain("state.gz")));
      const held = documents.map(({ tokens }) => new Set(tokens.map(({ word }) => vocabulary[word])));
      const share = (...words) => average(held.map((own) => Number(words.every((word) => own.has(word)))));
      const npmi = (a, b) =>
        share(a, b) === 0 ? -1 : Math.log(share(a, b) / share(a) / share(b)) / -Math.log(share(a, b));
      for (const { words, npmi: found } of metrics(await read([plain(name), TEXTS])).topics.slice(0, 3)) {
        const pairs = words.flatMap((a, rank) => upTo(rank).map((other) => npmi(a.word, words[other].word)));
        expect(found).toBeCloseTo(total(pairs) / pairs.length, 1.7);
      }
    },
  );

  test("give word pairs and marked documents", async () => {
    const analysis = await open([plain("doc-topics.txt"), plain("topic-keys.txt"), TEXTS]);
    const { words, documents } = answer(analysis, "wordPairs", { topic: 1 });
    const holding = (word) =>
      textOf(TEXTS)
        .split("\n")
        .filter((line) => new RegExp(`(?<![\\w'-])${word}(?![\\w'-])`, "i").test(line));
    expect(documents[0][0]).toBe(holding(words[0]).length);
    const marked = answer(analysis, "document", { number: 0 }).about.spans.filter(([, topic]) => topic !== null);
    const { topics } = readExpected(plain("expected.json"));
    expect(marked.length).toBeGreaterThan(10);
    for (const [text, topic] of marked) expect(topics[topic].words).toContain(text.toLowerCase());
  });

  test("say how much was found, and warn when the words were stemmed", async () => {
    expect(warningsOf(summarise(await open([plain("topic-keys.txt"), TEXTS])))).toEqual([
      "The texts hold 100% of the model’s top words.",
    ]);
    const stemmed = fromText("keys.txt", textOf(plain("topic-keys.txt")).replace(/(\w{6})\w+ /g, "$1 "));
    expect(summarise(await open([stemmed, TEXTS])).notices.join()).toMatch(
      /Only \d\d% of the model’s top words .* stemmed/,
    );
  });

  test("are not taken from a training log", async () => {
    const log = fromText("train.log", `<10> LL/token: -9.3\n${textOf(plain("topic-keys.txt"))}`.repeat(5));
    expect(summarise(await open([plain("diagnostics.xml"), log])).available).not.toContain("npmi");
  });
});
