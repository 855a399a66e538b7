import { randomLcg } from "d3";
import { expect, test } from "vitest";
import { meanBand } from "../../../src/core/measures/band.ts";
import { fixed, percent, plainFixed } from "../../../src/core/text/numbers.ts";
import { answer, open } from "../../support/models.js";
import { example } from "../../support/paths.js";
import { average, upTo } from "../../support/plain.js";

const sotu = await open(["state.gz", "corpus.tsv.gz", "metadata.csv"].map(example));
const TOPICS = upTo(50);
const lineOf = (topic) => answer(sotu, "timeline", { column: "year", topics: [topic] }).lines[0];
const addresses = TOPICS.map((topic) => lineOf(topic).dots.map(({ share }) => share));

/** The share of the bands that hold the true mean. Each is of a bin in a new corpus, as small as may have bands. */
function coverage(population, size, random) {
  const [truth, trials] = [average(population), 400];
  const rising = Float64Array.from(population).sort();
  const at = (quantile) => rising[Math.floor(quantile * rising.length)];
  let covered = 0;
  for (let trial = 0; trial < trials; trial++) {
    const shares = [];
    while (shares.length < size) shares.push(at(random()));
    // The largest of n uniform draws is distributed as the nth root of one.
    const largest = Math.max(...shares, at(random() ** (1 / (200 - size))));
    const { low, high } = meanBand(shares, { size: 200, largest });
    if (low <= truth && truth <= high) covered++;
  }
  return covered / trials;
}

test.each([
  ["addresses", addresses],
  ["passages", TOPICS.map((topic) => [...sotu.theta.ofTopic(topic)])],
])("bands of %s hold the true mean 95 times in 100, and 92 for the worst topic and size", (_, populations) => {
  const random = randomLcg(0.5);
  const rates = [10, 30, 100].flatMap((size) => populations.map((shares) => coverage(shares, size, random)));
  expect(average(rates)).toBeGreaterThanOrEqual(0.95);
  expect(Math.min(...rates)).toBeGreaterThanOrEqual(0.92);
});

test("a band is close to Student's where shares are many and not skewed", () => {
  // A standard deviation of 0.1 in 10,000 shares gives a standard error of 0.001.
  const shares = upTo(10_000).map((index) => (index % 2 ? 0.4 : 0.6));
  const { low, high } = meanBand(shares, { size: 20_000, largest: 0.6 });
  expect(low).toBeCloseTo(0.5 - 0.00196, 4);
  expect(high).toBeCloseTo(0.5 + 0.00196, 4);
});

test("only a bin of 10 works in a corpus of 200, and of at most half of it, has a band", () => {
  const { points, dots } = lineOf(19);
  expect(dots).toHaveLength(233);
  expect(new Set(points.map(({ n }) => n >= 10)).size).toBe(2);
  for (const [bin, { n, mean, low, high }] of points.entries()) {
    expect(low < mean && mean < high).toBe(n >= 10);
    expect(average(dots.filter((dot) => dot.bin === bin).map(({ share }) => share))).toBeCloseTo(mean, 12);
  }
  expect(meanBand(addresses[19].slice(0, 50), { size: 199, largest: 1 })).toBeUndefined();
  expect(meanBand(addresses[19].slice(0, 101), { size: 200, largest: 1 })).toBeUndefined();
});

test("what rounds to zero has no sign", () => {
  expect([fixed(-0.04, 1), fixed(-0, 1), percent(-0.0001), fixed(-0.06, 1)]).toEqual(["0.0", "0.0", "0.0%", "−0.1"]);
  expect([-0.04, -0.06, -10].map((value) => plainFixed(value, 1))).toEqual(["0.0", "-0.1", "-10.0"]);
});
