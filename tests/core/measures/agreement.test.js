import { randomLcg, range } from "d3";
import { expect, test } from "vitest";
import { agreementOf } from "../../../src/core/measures/agreement.ts";

const coders = (...rows) => rows.map((row) => ({ ...row.split(" ").map((value) => value.replace(".", "")) }));

// The worked examples for nominal data in Krippendorff (2011), “Computing Krippendorff's Alpha-Reliability”.
test.each([
  ["two values", ["0 1 0 0 0 0 0 0 1 0", "1 1 1 0 0 1 0 0 0 0"], 0.095, 10, 6],
  ["five values", ["a a b b d c c c e d d a", "b a b b b c c c e d d d"], 0.692, 12, 9],
  [
    "four coders with gaps",
    ["1 2 3 3 2 1 4 1 2 . . .", "1 2 3 3 2 2 4 1 2 5 . 3", ". 3 3 3 2 3 4 2 2 5 1 .", "1 2 3 3 2 4 4 1 2 5 1 ."],
    0.743,
    11,
    8,
  ],
])("α is the published one for %s", (_, rows, alpha, topics, agreed) => {
  expect(agreementOf(coders(...rows))).toMatchObject({
    alpha: expect.closeTo(alpha, 3),
    topics,
    share: agreed / topics,
  });
});

test("α is not defined for one verdict, and nothing is without a shared topic", () => {
  expect(agreementOf(coders("a a", "a a"))).toEqual({ alpha: null, topics: 2, share: 1, low: null, high: null });
  expect(agreementOf(coders("a .", ". b"))).toEqual({ alpha: null, topics: 0, share: null, low: null, high: null });
});

test("the interval needs ten topics, is the same for any order of the coders, and is no point where all agree", () => {
  const [first, second] = coders("a a a a a a b b b a", "a a a a a a b b a b");
  expect(agreementOf([first, { ...second, 9: "" }])).toMatchObject({ topics: 9, low: null, high: null });
  expect(agreementOf([first, second])).toEqual(agreementOf([second, first]));
  expect(agreementOf([first, first])).toMatchObject({ alpha: 1, high: 1, low: expect.toSatisfy((low) => low < 0.7) });
});

// A coder gives a topic's true verdict with probability √α, and otherwise draws one from the same shares.
// Two then differ 1 − α times as often as by chance, so α is known.
test("the 95% interval covers the true α where most verdicts are “keep”", () => {
  const random = randomLcg(2026);
  function study({ keep, topics, people, alpha }) {
    const draw = () => (random() < keep ? "keep" : ["background", "mixed", "junk"][Math.floor(3 * random())]);
    const truth = range(topics).map(draw);
    const judge = () =>
      Object.fromEntries(truth.map((verdict, id) => [id, random() < Math.sqrt(alpha) ? verdict : draw()]));
    return agreementOf(range(people).map(judge));
  }
  // In this Latin square, each two levels of any two factors meet once.
  const SIZES = [
    { topics: 10, people: 2 },
    { topics: 20, people: 3 },
    { topics: 50, people: 2 },
  ];
  const rates = [0.5, 0.7, 0.9].flatMap((keep, row) =>
    SIZES.map((size, column) => {
      const alpha = [0.3, 0.6, 0.9][(row + column) % 3];
      const shown = range(50)
        .map(() => study({ keep, alpha, ...size }))
        .filter(({ low }) => low !== null);
      return shown.filter(({ low, high }) => low <= alpha && alpha <= high).length / shown.length;
    }),
  );
  expect(Math.min(...rates)).toBeGreaterThanOrEqual(0.92);
  expect(rates.reduce((all, rate) => all + rate) / rates.length).toBeGreaterThanOrEqual(0.95);
});
