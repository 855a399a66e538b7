import { expect, test } from "vitest";
import { groupedByHits } from "../../../src/core/answers/foundSpans.ts";
import { longerNumbersText, searchedText } from "../../../src/core/answers/searchedText.ts";
import { NO_DECISIONS } from "../../../src/core/model/decisions.ts";
import { questionKey } from "../../../src/core/model/questionKey.ts";
import { matchesSearch } from "../../../src/core/model/topicSearch.ts";
import { checkedAnswers } from "../../../src/core/stored/upgrade.ts";
import { hitsOf, holding, patternsOf, patternsWithin, stretchesOf, termsOf } from "../../../src/core/text/search.ts";
import { answer, fromText, open, stateOf } from "../../support/models.js";
import { example, plain, textOf } from "../../support/paths.js";

const TEXTS = {
  "chapter10.txt": "Toward peace, the war went on. War, war and more WAR.",
  "chapter2.txt": "The peace held, and trade grew.",
  "chapter1.txt": "Wars of trade: a trade war, then peace.",
  "preface.txt": "Toward trade.",
};
const TOPIC_OF = { war: 0, peace: 0, trade: 1 };

const tokensOf = (text) =>
  text
    .toLowerCase()
    .match(/\b(war|peace|trade)\b/g)
    .map((word) => [word, TOPIC_OF[word]]);
const corpus = await open([
  fromText(
    "state.txt",
    stateOf(Object.values(TEXTS).map(tokensOf), { alpha: [0.1, 0.1], sources: Object.keys(TEXTS) }),
  ),
  ...Object.entries(TEXTS).map(([name, text]) => fromText(name, text)),
]);

const numbersIn = ({ rows }) => rows.map(({ document }) => document.number);

test("a search is split into words, and a phrase in quotation marks is one", () => {
  expect(termsOf('war,  “free trade” "open door" peace').map(({ typed }) => typed)).toEqual([
    "war",
    "free trade",
    "open door",
    "peace",
  ]);
});

const markedIn = (stretches) => stretches.flatMap(([piece, isMarked]) => (isMarked ? [piece] : []));
const marked = (text, search, patterns = patternsOf) => markedIn(stretchesOf(text, hitsOf(text, patterns(search))));

test("a term is marked at the start of a word only, and signs in it are plain text", () => {
  expect(marked("Toward Wars, war", "war")).toEqual(["War", "war"]);
  expect(marked("a.c abc (x)", "a.c (x")).toEqual(["a.c", "(x"]);
  expect(marked("free trade", 'free "free trade"')).toEqual(["free trade"]);
  expect(marked("après-guerre", "pres", patternsWithin)).toEqual(["près"]);
});

test.each([
  ["nation’s", "nation's"],
  ["RÉGIME", "regime"],
  ["cafe\u0301", "café"],
  ["ﬁnance", "finance"],
  ["Œuvre", "oeuvre"],
  ["Straße", "STRASSE"],
  ["1914–18", "1914-18"],
  ["war—peace", "war--peace"],
  ["New\u00a0York", "new york"],
  ["united_states", "United States"],
  ["govern\u00adment", "government"],
  ["İstanbul", "istanbul"],
  ["ΛΌΓΟΣ", "λογος"],
  ["ＵＳＡ", "usa"],
])("%s and %s find each other, and the mark lies on the word", (...forms) => {
  for (const [written, typed] of [forms, forms.toReversed()]) {
    expect(marked(`ﬃ 😀 e\u0301… ${written} é`, `"${typed}"`)).toEqual([written]);
    if (written.includes("--") || typed.includes("--")) continue;
    expect(holding(typed)(written)).toBe(true);
    expect(matchesSearch({ id: 0, words: [written] }, `"${typed}"`, NO_DECISIONS)).toBe(true);
  }
});

test("what is a letter in another script is not taken for an accent", () => {
  expect(marked("काम कम", "कम")).toEqual(["कम"]);
  expect(marked("がき かき", "か")).toEqual(["か"]);
  expect(marked("한국 하나", "하")).toEqual(["하"]);
});

test("a number is one term, and is not found within another", () => {
  expect(marked("14,000,000 or 1,004,000,000 or 0.4,000,000", "4,000,000")).toEqual([]);
  expect(marked("$4,000,000, US$4,000,000.", "4,000,000")).toHaveLength(2);
  expect(marked("4,000,000,000 4,000,000.", '"4,000,000"')).toHaveLength(1);
  expect(marked("1861,1865 and 3½", "1865,1861 31")).toEqual(["1861", "1865"]);
  expect(longerNumbersText("4,000,000")).toContain("begin with 4,000,000 count too");
  expect(longerNumbersText('"4,000,000" 1861')).toBeUndefined();
  const ids = (search) => [0, 4, 12, 105].filter((id) => matchesSearch({ id, words: [] }, search, NO_DECISIONS));
  expect([ids("4,12"), ids("12,105"), ids("4,000")]).toEqual([[4, 12], [12, 105], []]);
});

test("the example's documents are those of a plain count", async () => {
  const analysis = await open([example("state.gz"), example("corpus.tsv.gz")]);
  const lines = textOf(example("corpus.tsv.gz")).split("\n");
  const total = (text) => answer(analysis, "documents", { text }).total;
  const numbers = lines.map((line) => line.match(/\d+(,\d+)*/g) ?? []);
  expect(numbers.filter((own) => own.some((number) => number.startsWith("4,000,000")))).toHaveLength(27);
  expect(total("4,000,000")).toBe(27);
  expect(total('"4,000,000"')).toBe(numbers.filter((own) => own.includes("4,000,000")).length);
  expect(total("régime")).toBe(lines.filter((line) => /\bregime/i.test(line)).length);
  for (const typed of ["nation's", "nation’s"])
    expect(total(typed)).toBe(lines.filter((line) => /\bnation['’]s/i.test(line)).length);
  expect(answer(analysis, "documents", { text: '"axis of evil"' }).searched).toBeUndefined();
});

const KEPT = [
  "states like axis evil arming",
  "evil axis",
  "axis powers evil",
  "secretary_of_state united_states nation's régime",
  "anti slavery state",
];
const onlyState = await open(
  fromText(
    "state.txt",
    stateOf(
      KEPT.map((text) => text.split(" ").map((word) => [word, 0])),
      { alpha: [0.1, 0.1] },
    ),
  ),
);

test.each([
  ['"axis evil"', [0], ["axis evil"]],
  ['"an Axis of Evil, arming"', [0], ["axis evil arming"]],
  ['"secretary of state"', [3], ["secretary_of_state"]],
  ['"state of the United States"', [3], ["state united_states"]],
  ["nation’s regime", [3], ["nation's", "régime"]],
  ["anti-slavery", [4], ["anti slavery"]],
  ["power", [2], ["power"]],
  ['"the power of"', [], undefined],
])("with only a state, %s is found among the kept words", (text, numbers, marks) => {
  const found = answer(onlyState, "documents", { text });
  expect(numbersIn(found)).toEqual(numbers);
  expect(found.rows.map(({ document }) => markedIn(document.about.excerpt))[0]).toEqual(marks);
});

test("a search without the texts says what it looked for", async () => {
  const told = (analysis, text) => searchedText(answer(analysis, "documents", { text }).searched);
  const analysis = onlyState;
  expect(told(analysis, '"axis of evil"')).toContain("“axis of evil” was searched as “axis evil”, since “of” is not");
  expect(told(analysis, "4,000")).toContain("“4,000” is not among those words");
  expect(told(await open(plain("doc-topics.txt")), "war")).toContain("only in names and metadata");
});

test("what was searched is shared only with the documents", () => {
  const choice = { text: '"axis of evil"' };
  const answers = { [questionKey("documents", choice)]: answer(onlyState, "documents", choice) };
  const shared = (withDocuments) => JSON.stringify(Object.values(checkedAnswers(answers, withDocuments)));
  expect(shared(true)).toContain("axis of evil");
  expect(shared(false)).toContain('"total":1');
  expect(shared(false)).not.toContain("axis");
});

test("one mark goes round a phrase on a document's page, and its tokens keep their topics", () => {
  const found = (spans, hits) => groupedByHits(spans, hits).flatMap((group) => (group.isFound ? [group.spans] : []));
  const { about, hits } = answer(onlyState, "document", { number: 0, text: '"axis of evil"' });
  expect(found(about.spans, hits)).toEqual([
    [
      ["axis", 0, ""],
      [" ", null, ""],
      ["evil", 0, ""],
    ],
  ]);
  const { spans } = answer(corpus, "document", { number: 0 }).about;
  const inText = hitsOf(TEXTS["chapter10.txt"], patternsOf('"the war went"'));
  expect(found(spans, inText)).toEqual([
    [
      ["the ", null, ""],
      ["war", 0, ""],
      [" went", null, ""],
    ],
  ]);
  expect(
    groupedByHits(spans, inText)
      .flatMap((group) => group.spans.map(([text]) => text))
      .join(""),
  ).toBe(TEXTS["chapter10.txt"]);
});

test("documents come in the order of their names, and a search wants all of its words", () => {
  const analysis = corpus;
  const found = (text) => numbersIn(answer(analysis, "documents", { text }));
  expect(found(undefined)).toEqual([2, 1, 0, 3]);
  expect(found("war peace")).toEqual([2, 0]);
  expect(found("chapter trade")).toEqual([2, 1]);
  expect(found('"trade war"')).toEqual([2]);
});

test("a document's neighbours are those of the list that led to it", () => {
  const analysis = corpus;
  expect(answer(analysis, "document", { number: 1 })).toMatchObject({ previous: 2, next: 0 });
  expect(answer(analysis, "document", { number: 2, text: "war peace" }).next).toBe(0);
  expect(answer(analysis, "document", { number: 0, word: "war" }).next).toBe(2);
});

test("a concordance quotes the real text, the keenest document first", () => {
  const uses = answer(corpus, "wordUses", { word: "war" });
  expect(uses).toMatchObject({ documents: 2, tokens: 5 });
  expect(numbersIn(uses)).toEqual([0, 2]);
  expect(uses.about[1]).toMatchObject({
    before: "Toward peace, the war went on. ",
    spelling: "War",
    after: ", war and more WAR.",
  });
});
