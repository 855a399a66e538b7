import { randomLcg, shuffler } from "d3";
import { describe, expect, test } from "vitest";
import { branchings } from "../../../src/core/answers/branchings.ts";
import { flowMatrix } from "../../../src/core/answers/flow.ts";
import { finish } from "../../../src/core/model/steps.ts";
import { scale } from "../../../src/core/answers/questions/map.ts";
import { compare } from "../../../src/core/index.ts";
import { differences, readExpected } from "../../support/expected.js";
import { answer, fromText, open, read, stateOf, textOf } from "../../support/models.js";
import { example, fixture } from "../../support/paths.js";
import { average, jensenShannon, plainModel, total, upTo } from "../../support/plain.js";

const SHUFFLERS = {
  "state.gz": (text, to) =>
    text
      .replace(/^([^#].* )(\d+)$/gm, (_, row, topic) => row + to[topic])
      .replace(
        /(#alpha : )(.*)/,
        (_, start, list) => start + to.map((__, id) => list.split(" ")[to.indexOf(id)]).join(" "),
      ),
  "diagnostics.xml": (text, to) => {
    const topics = text.match(/<topic .*?<\/topic>/gs);
    return `<model>${to.map((_, id) => topics[to.indexOf(id)].replace(/id='\d+'/, `id='${id}'`)).join("\n")}</model>`;
  },
};

describe.each(["plain", "words-with-spaces", "empty-topics"])("a shuffled copy of %s", (model) => {
  test.each(Object.keys(SHUFFLERS))("is matched exactly from %s", async (name) => {
    const { topics } = readExpected(fixture(`models/${model}/diagnostics.xml`));
    const to = shuffler(randomLcg(0.3))(upTo(topics.length));
    const path = fixture(`models/${model}/${name}`);
    const { matches } = compare(await read(path), await read(fromText("copy", SHUFFLERS[name](textOf(path), to))));
    expect(matches.map(({ a, b }) => [a, b])).toEqual(
      topics.filter(({ tokens }) => tokens > 0).map(({ id }) => [id, to[id]]),
    );
  });
});

test("two seeds pair up the courts, the post, and gold and silver", async () => {
  const second = fixture("second-seed/diagnostics.xml");
  const { matches } = compare(await read(example("state.gz")), await read(second));
  const wordsOf = (id) =>
    textOf(second)
      .split("<topic ")
      [id + 1].match(/[^>]+(?=<\/word>)/g);
  for (const [id, words] of [
    [7, ["court", "courts"]],
    [25, ["postal", "mail"]],
    [30, ["gold", "silver"]],
  ]) {
    const { b, isWeak } = matches.find(({ a }) => a === id);
    expect(wordsOf(b)).toEqual(expect.arrayContaining(words));
    expect(isWeak).toBe(false);
  }
});

test("the likeness of top words is their mean Jaccard index", async () => {
  const keys = (...lists) => read(fromText("keys", lists.map((list, id) => `${id}\t0.5\t${list} \n`).join("")));
  const { matches } = compare(await keys("a b c d", "p q r s"), await keys("w x y z", "b a x d"));
  expect(matches[0]).toMatchObject({ a: 0, b: 1, likeness: expect.closeTo(average([0, 1, 2 / 4, 3 / 5]), 12) });
  expect(matches[1]).toMatchObject({ a: 1, b: 0, likeness: 0, isWeak: true });
});

describe("two runs with other topics and other words", async () => {
  const random = randomLcg(0.7);
  const draw = (count) => Math.floor(random() ** 2 * count);
  const texts = [
    [0.1, 0.5, 0.2],
    [0.3, 0.1, 0.1, 0.7],
  ].map((alpha, run) =>
    stateOf(
      upTo(30).map(() => upTo(20).map(() => [`w${5 * run + draw(25)}`, draw(alpha.length)])),
      { alpha, beta: 0.05 },
    ),
  );
  const [a, b] = await Promise.all(texts.map((text) => open(fromText("state", text))));
  const [plainA, plainB] = texts.map(plainModel);

  test("have the likeness 1 − JS / ln 2 by word string, and a warning", () => {
    const words = [...new Set([...plainA.vocabulary, ...plainB.vocabulary])];
    const over = ({ phi, vocabulary }, topic) => words.map((word) => phi[topic][vocabulary.indexOf(word)] ?? 0);
    const { matches, warnings } = answer(a, "comparison", {}, { other: b });
    expect(matches).toHaveLength(3);
    for (const match of matches) {
      expect(match.likeness).toBeCloseTo(
        1 - jensenShannon(over(plainA, match.a), over(plainB, match.b)) / Math.LN2,
        10,
      );
    }
    expect(warnings.join()).toMatch(/vocabularies differ/);
  });

  test("have the flow Σ θ θ′", () => {
    const wanted = upTo(3).map((k) =>
      upTo(4).map((j) => total(plainA.documents.map(({ theta }, d) => theta[k] * plainB.documents[d].theta[j]))),
    );
    expect(
      differences(
        wanted,
        flowMatrix(
          a.theta,
          b.theta,
          upTo(30).map((d) => [d, d]),
        ),
        1e-10,
      ),
    ).toEqual([]);
  });
});

test("two topics that are made one show as a merge, and the other way round as a split", async () => {
  const path = fixture("models/plain/state.gz");
  const merged = fromText("merged", textOf(path).replace(/^([^#].* )7$/gm, "$13"));
  const [whole, fewer] = await Promise.all([open(path), open(merged)]);
  const found = (a, other, side) =>
    branchings(answer(a, "comparison", {}, { other }).flow.links, side).map(({ root, branches }) => [
      root,
      new Set(branches.map(({ id }) => id)),
    ]);
  expect(found(whole, fewer, "b")).toEqual([[3, new Set([3, 7])]]);
  expect(found(fewer, whole, "a")).toEqual([[3, new Set([3, 7])]]);
  expect(found(whole, whole, "a")).toEqual([]);
});

describe("the map", () => {
  test("keeps the distances of points that lie in a plane", () => {
    const points = [
      [0, 0],
      [4, 0],
      [4, 3],
      [-1, 2],
      [2, 7],
    ];
    const distances = (all) => all.map(([x, y]) => all.map(([u, v]) => Math.hypot(x - u, y - v)));
    const { axes, kept } = finish(scale(distances(points).map((row) => Float64Array.from(row))));
    expect(differences(distances(points), distances(axes[0].map((x, i) => [x, axes[1][i]])), 1e-9)).toEqual([]);
    expect(total(kept)).toBeCloseTo(1, 9);
  });

  test("has axes that are eigenvectors of the centred divergences", async () => {
    const path = fixture("models/plain/state.gz");
    const { phi } = plainModel(textOf(path));
    const squares = phi.map((p) => phi.map((q) => jensenShannon(p, q) ** 2));
    const centred = squares.map((row) =>
      row.map((square, j) => (average(row) + average(squares[j]) - average(squares.flat()) - square) / 2),
    );
    const { points } = answer(await open(path), "map");
    for (const axis of ["x", "y"].map((key) => points.map((point) => point[key]))) {
      const eigenvalue = total(axis.map((value) => value ** 2));
      const image = centred.map((row) => total(row.map((cell, j) => cell * axis[j])));
      expect(eigenvalue).toBeGreaterThan(0.01);
      expect(
        differences(
          axis.map((value) => eigenvalue * value),
          image,
          1e-9,
        ),
      ).toEqual([]);
    }
  });
});
