import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { Texts } from "../../../src/core/train/texts/texts.ts";
import { fromText, partsOf } from "../../support/models.js";
import { stories, SUBJECTS } from "../../support/stories.js";
import { workbook } from "../../support/workbook.js";

const EVERY_WORD = { passageWords: 0, language: "", leastLength: 1, leastCount: 1, removesNames: "none" };
const LETTERS = [
  ["first", "1801", "The harbour was full of ships, and the sailors sang on the quay until the morning came to them."],
  ["second", "1802", "In the garden the roses had opened, and the gardener walked among them with his spade all day."],
  [
    "third",
    "1802",
    "She sealed the letter, gave it to the postman at the gate, and waited a week for any reply to it.",
  ],
].map(([name, year, text]) => [name, year, `${text} `.repeat(4).trim()]);
const wordsOf = (text) => text.toLowerCase().match(/[a-z]+/g);

const materialOf = async (files, changes, stoplist) => new Texts(await partsOf(files)).material({ changes, stoplist });
function documentsOf({ corpus: { vocabulary, words, offsets, names } }) {
  return names.map((name, d) => [name, [...words.subarray(offsets[d], offsets[d + 1])].map((w) => vocabulary[w])]);
}

const files = LETTERS.map(([name, , text]) => fromText(`letters/${name}.txt`, text));
const HEADER = ["title", "year", "text"];
const csv = [HEADER, ...LETTERS].map((row) => row.map((cell) => `"${cell}"`).join(",")).join("\r\n");

test.each([
  ["a folder in any order", files.toReversed()],
  ["a zip", [{ name: "letters.zip", data: zipSync(Object.fromEntries(files.map(({ name, data }) => [name, data]))) }]],
  ["MALLET's import file", [fromText("corpus.txt", LETTERS.map((row) => row.join("\t")).join("\n"))]],
  ["a CSV from Excel", [fromText("letters.csv", `\ufeff${csv}`)]],
  ["a workbook", [{ name: "letters.xlsx", data: workbook([HEADER, ...LETTERS]) }]],
])("%s gives every word of every text", async (_, given) => {
  expect(documentsOf(await materialOf(given, EVERY_WORD))).toEqual(
    LETTERS.map(([name, , text]) => [name, wordsOf(text)]),
  );
});

test.each([
  ["a table's other columns", [fromText("letters.csv", csv)]],
  [
    "the columns of a table beside the files",
    [...files, fromText("about.csv", "file,year\nthird.txt,1802\nfirst.txt,1801\nsecond.txt,1802")],
  ],
])("%s are kept as metadata", async (_, given) => {
  const { table } = await materialOf(given, EVERY_WORD);
  expect(table.slice(2)).toEqual(LETTERS.map(([name, year]) => expect.stringMatching(`^${name},.*${year},`)));
});

test("passages lose no word, end with a sentence and remember their work", async () => {
  const given = stories().map(([name, text]) => fromText(name, text));
  expect((await materialOf(given)).prepared).toMatchObject({ passageWords: 500, language: "en" });
  const material = await materialOf(given, { ...EVERY_WORD, passageWords: 500 });
  const documents = documentsOf(material);
  for (const [file, text] of stories()) {
    const work = file.replace(".txt", "");
    const own = documents.filter(([name]) => name.startsWith(`${work}_`));
    expect(own.flatMap(([, words]) => words)).toEqual(wordsOf(text));
    expect(own).toHaveLength(Math.round(wordsOf(text).length / 500));
    expect(material.table.filter((row) => row.includes(`,${work},`) && /\."?\s*$/.test(row))).toHaveLength(own.length);
  }
});

test("the stoplists, the least length and the least count each leave out their words", async () => {
  const given = stories().map(([name, text]) =>
    fromText(name, `${text} Once. An ox, an ox.`.replace("Once", name[0] + "zzz")),
  );
  const preparation = { passageWords: 0, language: "en", leastLength: 3, leastCount: 2, removesNames: "none" };
  const { corpus } = await materialOf(given, preparation, ["HERON", "Magpie", "badger", "otter", "falcon"]);
  expect(corpus.vocabulary.toSorted()).toEqual([...SUBJECTS.flat(), "weasel"].sort());
});

test("a language without spaces is split into words", async () => {
  const given = ["a", "b"].map((name) => fromText(`${name}.txt`, `${name} ${"我们喜欢学习历史。".repeat(40)}`));
  expect((await materialOf(given, { ...EVERY_WORD, leastLength: 2 })).corpus.vocabulary).toEqual([
    "我们",
    "喜欢",
    "学习",
    "历史",
  ]);
});

test("empty, repeated and outsized texts are named", async () => {
  const odd = [
    ["blank", "1 2 3"],
    ["twin", LETTERS[0][2]],
    ["tome", stories()[0][1]],
  ];
  const given = [...files, ...odd.map(([name, text]) => fromText(`letters/${name}.txt`, text))];
  expect((await materialOf(given, EVERY_WORD)).warnings).toEqual([
    expect.stringMatching(/no word left.*“blank”/),
    expect.stringMatching(/“twin” repeats “first”/),
    expect.stringMatching(/times the usual length: “tome”/),
  ]);
});
