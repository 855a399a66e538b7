import { expect, test } from "vitest";
import { pairTable } from "../../../src/core/measures/blocks.ts";
import { harmfulWords, wordsAtFault } from "../../../src/core/measures/harm.ts";

// Worked by hand from the rule in docs/reference/notes.md, where σ is 1.4826 × the median absolute deviation.
test.each([
  // The median is 0.002 and σ is 0.00148, so the line is at 0.00497.
  ["token-doc-diff", "far above the rest", [0, 0.001, 0.002, 0.002, 0.003, 0.0045, 0.006], [0.006]],
  ["token-doc-diff", "apart, but below 0.001", [0.0001, 0.0001, 0.0002, 0.0002, 0.0009], []],
  ["exclusivity", "below 0.1", [0.9, 0.6, 0.5, 0.11, 0.09], [0.09]],
  ["exclusivity", "below 0.1 and the median", [0.9, 0.08, 0.06, 0.04, 0.02], [0.04, 0.02]],
])("%s: %s", (key, _, values, harmful) => {
  // Each word is repeated more than the one before it.
  const words = values.map((value, index) => ({
    word: `word${index}`,
    values: { [key]: value, count: 10 + index, docs: 10 },
  }));
  const marked = [...harmfulWords(words)].flatMap(([measure, set]) =>
    [...set].map((word) => [measure, word.values[key]]),
  );
  expect(marked).toEqual(harmful.map((value) => [key, value]));
});

test("a word that is spread more evenly than the others is not bursty", () => {
  const word = (name, count, docs, difference) => ({
    word: name,
    values: { count, docs, "token-doc-diff": difference },
  });
  const usual = ["a", "b", "c", "d", "e"].map((name) => word(name, 100, 50, 0.0001));
  const words = [word("even", 100, 98, 0.01), word("repeated", 100, 10, 0.01), ...usual];
  expect([...harmfulWords(words).get("token-doc-diff")]).toEqual([words[1]]);
});

test.each([
  // The median is −2 and σ is 1.48, so the line is at −4.97.
  ["far below the rest", [0, -1, -2, -2, -3, -4.5, -6], false, [-6]],
  ["apart, but above −4", [-1, -1, -1.1, -1.2, -3.9], false, []],
  ["low throughout", [0, -6, -6.5, -7, -7.5], false, []],
  ["low throughout, in an incoherent topic", [0, -6, -6.5, -7, -7.5], true, [-7.5, -7, -6.5]],
])("words at fault by their coherence: %s", (_, values, isIncoherent, atFault) => {
  const words = values.map((coherence) => ({ word: String(coherence), values: { coherence } }));
  expect(wordsAtFault(words, isIncoherent)).toEqual(atFault.map(String));
});

test("by its pairs, a first word that meets no other is at fault, and not the words below it", () => {
  const anywhere = (rank, other) => (rank === other || (rank > 0 && other > 0) ? 10 : 0);
  const table = pairTable({ words: ["stray", "a", "b", "c", "d", "e"], documents: 100, anywhere });
  expect(wordsAtFault(table, false)).toEqual(["stray"]);
});
