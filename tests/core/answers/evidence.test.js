import { describe, expect, test } from "vitest";
import { metrics } from "../../../src/core/index.ts";
import { differences, readExpected } from "../../support/expected.js";
import { answer, open, textOf } from "../../support/models.js";
import { example, fixture } from "../../support/paths.js";
import { average, jensenShannon, pearson, plainModel, ranks, topWords, total, upTo } from "../../support/plain.js";

const path = fixture("models/plain/state.gz");
const analysis = await open(path);
const { vocabulary, documents, counts, sizes, phi } = plainModel(textOf(path));
const TOPICS = upTo(phi.length);
const byFalling = (items, scoreOf) => items.toSorted((a, b) => scoreOf(b) - scoreOf(a));

function expectRanking(found, scores) {
  const best = byFalling(scores, Number).slice(0, 20);
  expect(
    differences(
      best,
      found.map(({ score }) => score),
      1e-9,
    ),
  ).toEqual([]);
  expect(
    differences(
      best,
      found.map(({ word }) => scores[vocabulary.indexOf(word)]),
      1e-9,
    ),
  ).toEqual([]);
}

test.each([0, 0.6, 1])("relevance at λ = %f", (lambda) => {
  const overall = vocabulary.map((_, word) => total(TOPICS.map((k) => (phi[k][word] * sizes[k]) / total(sizes))));
  for (const topic of TOPICS) {
    const scores = phi[topic].map((p, word) => lambda * Math.log(p) + (1 - lambda) * Math.log(p / overall[word]));
    expectRanking(answer(analysis, "rankedWords", { topic, by: "relevance", lambda }), scores);
  }
});

test("FREX", () => {
  const topic = 3;
  const exclusivities = phi[topic].map((p, word) => p / total(TOPICS.map((k) => phi[k][word])));
  const [f, x] = [ranks(phi[topic]), ranks(exclusivities, 1e-14)].map((all) =>
    all.map((rank) => rank / vocabulary.length),
  );
  expectRanking(
    answer(analysis, "rankedWords", { topic, by: "frex" }),
    f.map((_, word) => 1 / (0.5 / f[word] + 0.5 / x[word])),
  );
});

/** For each document, its words, and its words with their topics. */
const contents = documents.map(
  ({ tokens }) => new Set(tokens.flatMap(({ word, topic }) => [word, `${word} ${topic}`])),
);
function holding(words, topic) {
  const keys = words.map((word) => (topic === undefined ? word : `${word} ${topic}`));
  return contents.filter((held) => keys.every((key) => held.has(key))).length;
}

test.each([5, 20, 35])("NPMI of %i top words", (count) => {
  const share = (...words) => holding(words) / documents.length;
  const npmi = (a, b) =>
    share(a, b) === 0 ? -1 : Math.log(share(a, b) / (share(a) * share(b))) / -Math.log(share(a, b));
  const wanted = counts.map((row) => {
    const top = topWords(row, count);
    return { npmi: average(top.flatMap((a, rank) => top.slice(0, rank).map((b) => npmi(a, b)))) };
  });
  expect(differences(wanted, metrics({ model: analysis.model }, { topWords: count }).topics, 1e-12)).toEqual([]);
});

describe.each([0, 4])("topic %i", (topic) => {
  const share = ({ theta }) => theta[topic];
  const [inside, outside] = [true, false].map((isIn) => documents.filter(({ leader }) => (leader === topic) === isIn));

  test("has Weatherson's three documents, each with its topics of 2% or more", () => {
    const wanted = {
      surest: byFalling(inside, share)[0],
      leastSure: byFalling(inside, (each) => -share(each))[0],
      outside: byFalling(outside, share)[0],
    };
    const found = answer(analysis, "exemplars", { topic });
    for (const [key, { number, theta }] of Object.entries(wanted)) {
      const topics = byFalling(
        TOPICS.filter((id) => theta[id] >= 0.02),
        (id) => theta[id],
      ).map((id) => ({ id, share: theta[id] }));
      expect(differences({ document: { number }, share: theta[topic], topics }, found[key], 1e-12, key)).toEqual([]);
    }
  });

  test("pages through all its documents of a minimum length", () => {
    const wanted = byFalling(
      documents.filter(({ tokens }) => tokens.length >= 100),
      share,
    );
    const pages = upTo(Math.ceil(wanted.length / 25)).map((page) =>
      answer(analysis, "topicDocuments", { topic, minLength: 100, page }),
    );
    expect(pages[0].total).toBe(wanted.length);
    expect(pages.flatMap(({ rows }) => rows.map(({ document }) => document.number))).toEqual(
      wanted.map(({ number }) => number),
    );
  });

  test("has a histogram of its shares", () => {
    const bars = (some) => upTo(50).map((bin) => some.filter((each) => Math.floor(share(each) * 50) === bin).length);
    expect(answer(analysis, "histogram", { topic })).toEqual({ inside: bars(inside), outside: bars(outside) });
  });

  test("counts the documents that hold each pair of its words", () => {
    const top = topWords(counts[topic], 20);
    const wanted = top.map((a, rank) => top.slice(0, rank + 1).map((b) => holding([a, b], topic)));
    expect(answer(analysis, "wordPairs", { topic }).documents).toEqual(wanted);
  });

  test("has its nearest topics", () => {
    const nearest = (shareOf) =>
      byFalling(
        TOPICS.filter((id) => id !== topic),
        shareOf,
      )
        .slice(0, 6)
        .map((id) => ({ id, share: shareOf(id) }));
    const wanted = {
      byWords: nearest((id) => 1 - jensenShannon(phi[topic], phi[id]) / Math.LN2),
      byDocuments: nearest(
        (id) => total(documents.map(({ theta }) => theta[topic] * theta[id])) / total(documents.map(share)),
      ),
    };
    expect(differences(wanted, answer(analysis, "neighbours", { topic }), 1e-10)).toEqual([]);
  });
});

test("a word divides among topics and documents", () => {
  const word = vocabulary.indexOf("government");
  const topics = byFalling(
    TOPICS.filter((id) => counts[id][word] > 0),
    (id) => counts[id][word],
  );
  expect(answer(analysis, "word", { word: "government" }).topics).toMatchObject(
    topics.map((id) => ({ id, rank: topWords(counts[id]).indexOf(word) + 1, values: { count: counts[id][word] } })),
  );
  const uses = ({ tokens }) => tokens.filter((token) => token.word === word).length;
  expect(answer(analysis, "wordUses", { word: "government" })).toMatchObject({
    documents: holding([word]),
    tokens: total(documents.map(uses)),
    rows: byFalling(documents, uses)
      .slice(0, 25)
      .map((each) => ({ document: { number: each.number }, count: uses(each) })),
  });
});

describe("the example", async () => {
  const sotu = await open(example("state.gz"));
  const { topics } = readExpected(fixture("models/sotu/expected.json"));
  const column = (key) => topics.map((topic) => topic[key]);

  test("has the correlations and outliers of a plain calculation", () => {
    const [xs, ys] = [column("r_over_w"), column("p")];
    const spread = (values) => Math.sqrt(average(values.map((value) => (value - average(values)) ** 2)));
    const slope = (pearson(xs, ys) * spread(ys)) / spread(xs);
    const residual = (id) => Math.abs(ys[id] - average(ys) - slope * (xs[id] - average(xs)));
    const wanted = { slope, correlation: pearson(xs, ys), outliers: byFalling(upTo(50), residual).slice(0, 5) };
    expect(differences(wanted, answer(sotu, "fit", { x: "r_over_w", y: "p" }), 1e-9)).toEqual([]);

    const { keys, rows } = answer(sotu, "correlations");
    const known = keys.filter((key) => key in topics[0]);
    const matrix = known.map((y) => known.map((x) => pearson(ranks(column(x), 1e-12), ranks(column(y), 1e-12))));
    expect(known).toHaveLength(17);
    expect(
      differences(
        matrix,
        rows.slice(0, 17).map((row) => row.slice(0, 17)),
        1e-9,
      ),
    ).toEqual([]);
  });

  test("says how many tokens a stoplist removes, as MALLET found on importing with it", () => {
    const words = textOf(example("second-run-stopwords.txt")).trim().split("\n");
    const left = total(readExpected(example("second-run.xml")).topics.map(({ tokens }) => tokens));
    expect(answer(sotu, "stoplistEffect", { words }).tokens).toBe(total(column("tokens")) - left);
    // `zcat state.gz | grep -c " congress "`
    expect(answer(sotu, "stoplistEffect", { words: ["Congress"] })).toMatchObject({ counts: [5004], tokens: 5004 });
  });

  test("sets the same intruders for the same seed, each another topic's top word", () => {
    const rounds = answer(sotu, "intrusion", { seed: 7 });
    expect(answer(sotu, "intrusion", { seed: 7 })).toEqual(rounds);
    expect(answer(sotu, "intrusion", { seed: 8 })).not.toEqual(rounds);
    for (const { topic, words, intruder, from } of rounds) {
      expect(new Set(words)).toEqual(new Set([...topics[topic].words.slice(0, 5), intruder]));
      expect(topics[from].words.slice(0, 5)).toContain(intruder);
      expect(topics[topic].words).not.toContain(intruder);
    }
  });

  test("is as the tour says", () => {
    const place = (id, key) => byFalling(upTo(50), (each) => topics[each][key]).indexOf(id) + 1;
    expect(topics[30].words.slice(0, 10)).toEqual(expect.arrayContaining(["gold", "silver", "bonds", "notes"]));
    expect(Math.max(place(30, "exclusivity"), place(30, "rank_1_docs"))).toBeLessThanOrEqual(15);
    expect(topics[39].words.slice(0, 10)).toEqual(expect.arrayContaining(["great", "time", "country", "interests"]));
    expect(Math.max(place(39, "tokens"), place(39, "document_entropy"))).toBeLessThanOrEqual(3);
    expect(
      answer(sotu, "wordPairs", { topic: 26 })
        .documents.flat()
        .filter((count) => count === 0).length,
    ).toBeGreaterThan(20);
    expect(byFalling(answer(sotu, "topicWords", { topic: 38 }), ({ values }) => values["token-doc-diff"])[0].word).toBe(
      "mexico",
    );
    expect([place(26, "coherence"), place(22, "r_over_w"), place(9, "p")]).toEqual([50, 50, 1]);
  });
});
