import { expect, test } from "vitest";
import { stateBytes } from "../../../src/core/write/state.ts";
import { upTo } from "../../support/plain.js";

test("a state of many pieces has every row, whatever the scripts and lengths of its words and names", () => {
  const vocabulary = ["a", "naïve", "歴史", "𐌰𐌱𐌲", "w".repeat(1000)];
  const [lengths, numbers, names] = [
    [0, 12_345, 0, 0, 7, 0],
    [0, 1, 2, 3, 1000, 1001],
    ["", "Ærø", "b", "c", "", "d"],
  ];
  const places = lengths.flatMap((length, document) => upTo(length).map((position) => [document, position]));
  const corpus = {
    vocabulary,
    words: Uint32Array.from(places, (_, token) => token % 5),
    offsets: Uint32Array.of(0, 0, 12_345, 12_345, 12_345, 12_352, 12_352),
    numbers: Uint32Array.from(numbers),
    names,
  };
  const topics = Uint16Array.from(places, (_, token) => token % 101);
  const pieces = [...stateBytes(corpus, topics, { alpha: new Float64Array(101).fill(0.5), beta: 0.01 })];
  expect(pieces.length).toBeGreaterThan(3);
  expect(Buffer.concat(pieces).toString().split("\n").slice(3, -1)).toEqual(
    places.map(([document, position], token) =>
      [numbers[document], names[document] || "NA", position, token % 5, vocabulary[token % 5], token % 101].join(" "),
    ),
  );
});
