import { randomLcg, range } from "d3";
import { expect, test } from "vitest";
import { overlapsOf } from "../../../src/core/train/texts/overlap.ts";

const random = randomLcg(0.5);
const prose = (length) => range(length).map(() => Math.floor(5000 ** random()));

function overlaps(texts) {
  let total = 0;
  return overlapsOf(
    Uint32Array.from(texts.flat()),
    Uint32Array.from([0, ...texts.map((text) => (total += text.length))]),
  );
}

/** The share of a text's words that lie in a run of five which the other has too. */
function plainShare(text, other) {
  const runs = (words) => words.slice(4).map((_, start) => words.slice(start, start + 5).join());
  const known = new Set(runs(other));
  return (
    new Set(runs(text).flatMap((run, start) => (known.has(run) ? range(start, start + 5) : []))).size / text.length
  );
}

test("a story is named within its collection, with the share that a plain count gives", () => {
  const story = prose(3000);
  const misread = story.map((word) => (random() < 0.04 ? 9999 : word));
  const texts = [[...misread, ...prose(200)], prose(4000), [...prose(20_000), ...story, ...prose(9000)]];
  const [found, ...more] = overlaps(texts);
  expect([found.text, found.within, more]).toEqual([0, 2, []]);
  expect(found.share).toBeCloseTo(plainShare(texts[0], texts[2]), 2);
});

test("half is enough, and less is not", () => {
  const book = prose(5000);
  const texts = [book, [...book.slice(0, 500), ...prose(500)], [...book.slice(2000, 2480), ...prose(520)]];
  expect(overlaps(texts).map(({ text, within }) => [text, within])).toEqual([[1, 0]]);
});

test("of equal texts the later are named, and of near-equal ones the shorter", () => {
  const [letter, essay] = [prose(300), prose(900)];
  expect(overlaps([essay.slice(10), letter, [], letter, essay, letter])).toEqual([
    { text: 0, within: 4, share: 1 },
    { text: 3, within: 1, share: 1 },
    { text: 5, within: 1, share: 1 },
  ]);
});

test("every retweet is found, but a stock phrase makes no overlap", () => {
  const [tweet, phrase] = [prose(12), prose(5)];
  const retweets = range(2000).map((user) => [6000, 7000 + user, ...tweet]);
  const found = overlaps([tweet, ...retweets, [...phrase, 1, 2, 3], [4, 5, 6, ...phrase], [1, 2], [1, 2]]);
  expect(found.map(({ text }) => text)).toEqual([0, ...range(2, 2001)]);
  expect(found.at(-1).share).toBe(12 / 14);
});

test("boilerplate in thousands of texts neither names them nor hides a copy", () => {
  const footer = prose(40);
  const texts = range(3000).map(() => [...prose(60), ...footer]);
  texts.push([...texts[2500].slice(0, 20), ...prose(40), ...footer]);
  expect(overlaps(texts)).toEqual([{ text: 3000, within: 2500, share: plainShare(texts[3000], texts[2500]) }]);
});

test("texts made from counts of the same words do not overlap, and no texts give nothing", () => {
  const counted = () => range(50).flatMap((word) => Array(5 + Math.floor(20 * random())).fill(word));
  expect(overlaps([counted(), counted()])).toEqual([]);
  expect(overlaps([])).toEqual([]);
});
