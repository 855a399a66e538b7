import { randomInt, randomLcg, range } from "d3";
import { expect, test } from "vitest";
import { CHUNK, splitterOf } from "../../../src/core/recipe/splitting.ts";
import { GAP, tokenise } from "../../../src/core/recipe/tokenise.ts";

const split = splitterOf(["hyphens", "underscores", "hashtags", "digits"], false);

/** With no scanner and nothing remembered. */
const plainly = (text) =>
  [...text.matchAll(CHUNK)]
    .flatMap(({ 0: chunk, index }) => split(chunk).map(({ spelling, start }) => ({ spelling, start: index + start })))
    .filter(({ spelling }) => spelling.length <= 100)
    .map(({ spelling, start }) => `${start} ${spelling}`);

function expectPlainTokens(texts) {
  const { spellings, tokens, starts, offsets } = tokenise(texts, split);
  const found = texts.map((_, text) =>
    range(offsets[text], offsets[text + 1]).map((token) => `${starts[token]} ${spellings[tokens[token]]}`),
  );
  expect(found.map(String)).toEqual(texts.map(plainly).map(String));
  expect(new Set(spellings).size).toBe(spellings.length);
}

test("any mixture of scripts and marks gives the tokens that the rules alone give", () => {
  const ascii = range(128).map((code) => String.fromCharCode(code));
  const others = ["the", "é", "e\u0301", "война", "中文", "𝐀", "😀", "\ud800", "’", "—", "\u00a0", "x".repeat(31)];
  const parts = [...ascii, ...range(10).flatMap(() => [...others, " ", " ", ", "])];
  const pick = randomInt.source(randomLcg(1))(parts.length);
  expectPlainTokens([0, 1, 5, 200, 30_000].map((length) => Array.from({ length }, () => parts[pick()]).join("")));
});

test("words of every length are told apart by their last letter", () => {
  expectPlainTokens([
    range(110)
      .flatMap((length) => ["a", "b", "a"].map((last) => "w".repeat(length) + last))
      .join(" "),
  ]);
});

test("a long text without a blank is read whole", () => {
  expectPlainTokens([`one two ${"wheat,rye;".repeat(8_000)} three two`]);
});

test("more spellings than the scanner can number are all kept apart", () => {
  const letters = (number) => number.toString(16).replace(/\d/g, (digit) => "ghijklmnop"[digit]);
  const words = range(270_000).map(letters);
  const text = words.map((word, at) => (at % 1000 === 0 ? `the ${word}` : word)).join(" ");
  const { spellings, tokens } = tokenise([text], split);
  expect(spellings.length).toBe(words.length + 1);
  expect(Array.from(tokens, (spelling) => spellings[spelling]).join(" ") === text).toBe(true);
});

test("the gaps before known words are those before new ones", () => {
  const text = 'one two, three. Mr. Four "five" six 1850 seven\n\neight;nine';
  const { space, punctuation: comma, sentence } = GAP;
  const gaps = [sentence, space, comma, sentence, comma, sentence, sentence, sentence, sentence, comma];
  expect([...tokenise([text, text], splitterOf([], false)).gaps]).toEqual([...gaps, ...gaps]);
});
