import { range } from "d3";
import { expect, test } from "vitest";
import { namesAmong, namesIn } from "../../../src/core/recipe/capitals.ts";
import { questionKey } from "../../../src/core/model/questionKey.ts";
import { checkedAnswers } from "../../../src/core/stored/upgrade.ts";
import { belongsToFewWorks } from "../../../src/core/text/fewWorks.ts";
import { answer, fromText, open, stateOf } from "../../support/models.js";

/** Five works of four passages. Each has its own hero, all have India, and one spells it otherwise too. */
async function novels() {
  const heroes = ["Aziz", "Kim", "Bakha", "Moorthy", "Gora"];
  const passages = heroes.flatMap((hero) => range(4).map((passage) => ({ hero, passage })));
  const wordsOf = (hero) => [
    hero,
    hero,
    "India",
    "Congress",
    "congress",
    "river",
    ...(hero === "Kim" ? ["India’s"] : []),
  ];
  const state = stateOf(
    passages.map(({ hero }) => wordsOf(hero).map((word, position) => [word, position % 2])),
    { alpha: [1, 1], sources: passages.map(({ hero, passage }) => `${hero}_${passage + 1}.txt`) },
  );
  return open([fromText("state.txt", state)]);
}

test("the names of a few works are offered apart from those that the corpus shares", async () => {
  const [few, shared] = answer(await novels(), "stoplistGroups");
  expect(few).toMatchObject({ reach: "few", words: ["Aziz", "Kim", "Bakha", "Moorthy", "Gora"], tokens: 40 });
  expect(shared).toMatchObject({ reach: "shared", words: ["India", "India’s"], counts: [20, 4] });
  expect(shared.spread).toEqual({ unit: "work", of: 5, counts: [5, 1] });
});

test("a link keeps a group's reach but not its words, and an older link has none", async () => {
  const key = questionKey("stoplistGroups", {});
  const older = { kind: "names", size: 2, tokens: 24, topics: 2, examples: ["India", "India’s"] };
  const [, shared] = answer(await novels(), "stoplistGroups");
  expect(checkedAnswers({ [key]: [shared, older] })[key]).toEqual([{ ...older, topics: 1, reach: "shared" }, older]);
});

test("a stop word counts in any case, and its tokens count once", async () => {
  expect(answer(await novels(), "stoplistEffect", { words: ["CONGRESS", "congress", "kim", "rivre"] })).toMatchObject({
    counts: [40, 40, 8, 0],
    tokens: 48,
  });
});

test.each([
  ["a heroine of one of two novels", [[800, 0.5]], true],
  [
    "a name in two of ten novels",
    [
      [100, 0.1],
      [90, 0.1],
      [2, 0.1],
    ],
    true,
  ],
  ["a name in a work that is nearly the whole corpus", [[800, 0.9]], false],
  [
    "a name in two of three novels",
    [
      [100, 0.33],
      [90, 0.33],
    ],
    false,
  ],
  ["a country in 40 of 230 speeches", range(40).map(() => [15, 1 / 230]), false],
  ["a country in 400 of 10,000 articles", range(400).map(() => [3, 1e-4]), false],
  ["a heroine of 30 of 1,000 novels", range(30).map(() => [300, 1e-3]), true],
])("whether few works have %s", (_, uses, expected) =>
  expect(belongsToFewWorks(uses.map(([count, share]) => ({ count, share })))).toBe(expected),
);

test("a phrase is a name if its own words have capitals", () => {
  const text = "We left New York for a new life. The civil war took O’Hara to the Bank of England, and O’Hara’s son.";
  const vocabulary = ["new_york", "new_life", "civil_war", "o'hara", "o’hara’s", "bank_of_england", "new"];
  const names = namesIn([text], vocabulary);
  expect(vocabulary.filter((word) => names.has(word))).toEqual(["new_york", "o'hara", "o’hara’s", "bank_of_england"]);
});

test("German nouns are not names", () => {
  const text =
    `Dann ging Effi mit dem alten Hund in den Garten, und die Mutter sah Innstetten nach. Die Regierung gab der
    Gesellschaft keine Freiheit. In Berlin bellen Hunde, und das Fenster hat Küchenfenster zum Vorbild. `.repeat(10);
  expect([...namesIn([text, "Sie trank Milch."])].sort()).toEqual(["berlin", "effi", "innstetten"]);
  expect([...namesAmong(text.match(/\p{L}+/gu))]).toEqual([]);
});
