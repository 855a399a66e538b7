import { randomLcg, range, rollups, shuffler } from "d3";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { KEEPS } from "../../../src/core/model/recipe.ts";
import { placeFinderOf } from "../../../src/core/recipe/tokenPlaces.ts";
import { tooManyTopics } from "../../../src/core/train/samplings.ts";
import { Texts } from "../../../src/core/train/texts/texts.ts";
import { preparationSentence } from "../../../src/core/write/methodsRecipe.ts";
import { fromText, partsOf, textOf } from "../../support/models.js";
import { CHARACTERS, stories } from "../../support/stories.js";

const EVERY_WORD = { passageWords: 0, language: "", leastLength: 1, leastCount: 1, removesNames: "none" };

const asDocument = (name, text) => ({
  kind: "text",
  file: name,
  lines: text.split("\n"),
  extraction: { format: "Word" },
});
const textsOf = (texts) => new Texts(texts.map((text, index) => asDocument(`text ${1000 + index}.docx`, text)));
const tokensIn = ({ corpus: { vocabulary, words, offsets } }, document = 0) =>
  Array.from(words.subarray(offsets[document], offsets[document + 1]), (word) => vocabulary[word]).join(" ");
const materialOf = (texts, changes, stoplist) =>
  textsOf([texts].flat()).material({ changes: { ...EVERY_WORD, ...changes }, stoplist });
const wordsOf = async (...given) => tokensIn(await materialOf(...given));

describe("cleaning", () => {
  const LICENCE = "Project Gutenberg is a trademark.";
  test.each([
    [
      "wrapper",
      `The Project Gutenberg eBook\n*** START OF THE PROJECT GUTENBERG EBOOK A\nTALE ***\n\nProduced by volunteers\nof the net\n\nA tale.\n*** END OF THE PROJECT GUTENBERG EBOOK A TALE ***\n${LICENCE}`,
      "a tale",
      1,
    ],
    [
      "wrapper",
      `${LICENCE}\n*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*END*\nA tale.\nEnd of Project Gutenberg's Tale`,
      "a tale",
      1,
    ],
    ["wrapper", `A tale.\nEnd of the Project Gutenberg EBook\n${LICENCE}\n*END THE SMALL PRINT!*\n\n`, "a tale", 1],
    ["wrapper", "Gutenberg printed a Bible.", "gutenberg printed a bible", 0],
    [
      "markup",
      '<p class="x">The caf&eacute;<br>is &lt;i&gt;shut&lt;/i&gt;</p><style>p{color:red}</style>',
      "the café is shut",
      7,
    ],
    ["markup", String.raw`Fish &amp;amp; chips\nAnd R&amp;D; don&#39;t`, "fish chips and r d don t", 4],
    ["markup", "He <said> that a < b and c > d", "he said that a b and c d", 0],
    [
      "addresses",
      "RT @clerk: see https://t.co/a1?b=c, www.example.org or example.com/x, post@example.org, doi:10.1000/xyz now",
      "see or now",
      6,
    ],
    [
      "hyphens",
      "The parlia-\nment, the govern\u00adment, the Regie¬\n  rung and the anti-\nCatholic",
      "the parliament the government the regierung and the anti catholic",
      3,
    ],
    ["hyphens", "A well-\nknown and well-known to-\nday or today", "a well known and well known today or today", 1],
    ["ligatures", "The ﬁrst ſhip of ﬂour", "the first ship of flour", 3],
    ["marks", "الكِتَابُ الكـــتاب الكتاب שָׁלוֹם", "الكتاب الكتاب الكتاب שלום", 3],
  ])("of %s: %j", async (step, text, words, count) => {
    expect(await wordsOf(text)).toBe(words);
    const { removed } = await textsOf([text]).preview();
    expect(removed.map((each) => [each.step, each.count])).toEqual(count > 0 ? [[step, count]] : []);
    if (count > 0) expect(await wordsOf(text, { cleaning: [] })).not.toBe(words);
  });

  test("a notice that many texts share goes, with its dates, and their own lines stay", async () => {
    const notice = (day) => `Downloaded on ${day} May from the archive,\nwhich keeps all the rights.`;
    const own = range(8).map((index) => `Letter about ${"abcdefgh"[index]} and the harvest\n“What do you mean?”`);
    const material = await materialOf(own.map((text, day) => `${notice(day + 7)}\n\n${text}`));
    expect(tokensIn(material, 2)).toBe("letter about c and the harvest what do you mean");
    expect(material.report).toContainEqual(expect.stringMatching(/Lines that recur.*16, such as “Downloaded on 7 May/));
    expect(JSON.stringify(material.lexicon)).not.toMatch(/archive/);
  });

  test("a word past the limit is left out and reported", async () => {
    const material = await materialOf(`short ${"a".repeat(2_000_000)} ${"b".repeat(101)} words`);
    expect(tokensIn(material)).toBe("short words");
    expect(material.report).toContainEqual(expect.stringContaining("more than 100 letters"));
  });
});

describe("words", () => {
  const TEXT = "In 1848 Emma’s anti-slavery #Vote reached new_york with _much_ CO2, the 19th.";
  test.each([
    [["underscores"], "in emma s anti slavery vote reached new_york with much co2 the"],
    [[], "in emma s anti slavery vote reached new york with much co2 the"],
    [[...KEEPS], "In 1848 Emma s anti-slavery #Vote reached new_york with much CO2 the 19th"],
  ])("that keep %j", async (keeps, words) => expect(await wordsOf(TEXT, { keeps })).toBe(words));

  test.each([
    ["Hebrew abbreviations", 'ממשלת ארה"ב צה״ל "ספר" ג\'ורג', 'ממשלת ארה"ב צה"ל ספר ג\'ורג'],
    ["Ukrainian and Catalan", "п’ять col·lecció", "п'ять col·lecció"],
    ["Chinese that is already segmented", "人工智能 区块链 碳中和 的 发展", "人工智能 区块链 碳中和 的 发展"],
    ["decomposed accents", "cafe\u0301 l’e\u0301te\u0301", "café l été"],
    ["a dotted capital outside Turkish", "İstanbul Island", "istanbul island"],
  ])("of %s", async (_, text, words) => expect(await wordsOf(text)).toBe(words));

  test("follow Turkish rules of case", async () => {
    const text = "İnsan bu şehir için ve ama daha gibi bir IŞIK ile ışık. İçin İstanbul.";
    const { prepared, corpus } = await textsOf([text]).material({ changes: { leastCount: 1 } });
    expect([prepared.language, corpus.vocabulary]).toEqual(["tr", ["insan", "şehir", "ışık", "istanbul"]]);
  });

  test("Korean gets its stoplist", async () => {
    const text = "국회는 오늘 법안을 통과시켰다 그리고 정부는 예산을 발표했다 하지만 시민들은 거리에서 반대했다";
    const { prepared, corpus } = await textsOf([text]).material({ changes: { leastCount: 1 } });
    expect(prepared.language).toBe("ko");
    expect(corpus.vocabulary).toContain("국회는");
    expect(corpus.vocabulary).not.toContain("그리고");
  });

  test("texts in another language are named, and only they lose its stop words", async () => {
    const english = "The men die in the war, and there is no hat for any of them in all of the town.";
    const german = "Die Ernte war auf dem Feld, und der Bauer hat sie mit den Pferden in die Stadt gebracht.";
    const material = await textsOf([english, `${english} So.`, `Now. ${english}`, german]).material({
      changes: { leastCount: 1 },
    });
    expect([tokensIn(material), tokensIn(material, 3)]).toEqual([
      "men die war hat town",
      "ernte feld bauer pferden stadt gebracht",
    ]);
    expect(material.warnings).toContainEqual(
      expect.stringMatching(/^1 text is probably in another language: 1 in German \(“text 1003”/),
    );
    expect(preparationSentence(material.prepared)).toContain("From 1 text taken to be in German we also removed");
  });
});

test("quotations in another language lose its stop words, but not those that are the corpus's own words", async () => {
  const english = "The men die in the war, and there is no hat for any of them in all of the town. ".repeat(40);
  const german = "Die Ernte war auf dem Feld, und der Bauer hat sie mit den Pferden in die Stadt gebracht. ".repeat(5);
  const { corpus, warnings } = await textsOf([`${english} ${german}`, `So. ${german} ${english}`]).material();
  expect(corpus.vocabulary.join(" ")).toBe("men die war hat town ernte feld bauer pferden stadt gebracht");
  expect(warnings).toContainEqual(expect.stringContaining("Parts of the texts are probably in German."));
});

test("posts that were sent on make no phrase, and are offered for leaving out", async () => {
  const posts = [...range(30).map(() => "Harbour dues"), "harbour master", "port dues"];
  const changes = { findsPhrases: true, leastCount: 1 };
  const { phrases, copies } = await textsOf([...posts, stories()[0][1]]).preview({ changes });
  expect([phrases.filter(({ word }) => word === "harbour_dues"), copies.length]).toEqual([[], 29]);
});

describe("lists and limits", () => {
  test("a stop word removes what it became and no more, and the list has its proof", async () => {
    const text = "At five o’clock O’Hara wound the clock, a well-known clock.";
    const stoplist = ["o'clock", "O'Hara", "well-known", "WOUND", "unicorn", "clock-tower"];
    expect(await wordsOf(text, {}, stoplist)).toBe("at five the clock a clock");
    const { proofs } = await textsOf([text]).preview({ changes: EVERY_WORD, stoplist });
    expect(proofs.stoplist).toEqual({ listed: 6, unused: ["unicorn", "clock-tower"], tokens: 4 });
  });

  test("a word can be required in several texts, and in at most a share of the documents", async () => {
    const texts = ["ship ship corn tax", "corn tax", "tax wool", "tax"];
    expect(await wordsOf(texts, { leastWorks: 2 })).toBe("corn tax");
    expect(await wordsOf(texts, { mostShare: 0.5 })).toBe("ship ship corn");
  });

  test("a stem is shown as its commonest form, and a replacement comes first", async () => {
    const text =
      "The governments govern. Governed, governed publick governing by Mr Williams and Mr William in public.";
    const changes = { language: "en", stems: true, replacements: [["Publick", "public"]] };
    expect(await wordsOf(text, changes)).toBe(
      "governed governed governed governed public governed mr williams mr william public",
    );
    expect(await wordsOf(text, changes, ["governed"])).toBe("public mr williams mr william public");
  });

  test("stems of a language without a stemmer are refused", () =>
    expect(materialOf("tekst", { language: "pl", stems: true })).rejects.toThrow("no stemmer for Polish"));

  test("a story inside a collection is named", async () => {
    const [[, first], [, second], [, third]] = stories();
    const marked = (text, mark) => text.replace(/\./g, (_, at) => ` ${mark}${at}.`);
    const [story, other] = [marked(first, "a"), marked(second, "b")];
    const { warnings } = await materialOf([story, `${other} ${story}`, marked(third, "c")]);
    expect(warnings).toContainEqual(expect.stringMatching(/100% of “text 1000” is in “text 1001”/));
  });

  test("too many topics for a few short texts are warned of", () => {
    expect(tooManyTopics({ tokens: 600, documents: 4 }, [{ topics: 50 }])).toMatch(/50 topics are too many.*at most 4/);
    expect(tooManyTopics({ tokens: 60_000, documents: 400 }, [{ topics: 50 }])).toBeUndefined();
  });
});

describe("names", () => {
  const SHARED = " They sailed to India.".repeat(30);
  const told = stories().map(([, text]) => text + SHARED);
  const characters = CHARACTERS.flat().map((name) => name.toLowerCase());
  const namesIn = ({ corpus }) => corpus.vocabulary.filter((word) => [...characters, "india"].includes(word)).sort();

  test("of a few stories go by default, and one that they share stays", async () => {
    expect(namesIn(await textsOf(told).material())).toEqual(["india"]);
    const corrected = { keptNames: ["Heron"], removedNames: ["india"] };
    expect(namesIn(await textsOf(told).material({ changes: corrected }))).toEqual(["heron"]);
    expect(namesIn(await textsOf(told).material({ changes: { removesNames: "all" } }))).toEqual([]);
  });

  test("go too when each story is a folder of chapters", async () => {
    const chapters = told.flatMap((text, story) =>
      text.split("\n\n").map((chapter, index) => fromText(`all/story ${story}/chapter ${index}.txt`, chapter)),
    );
    expect(namesIn(await new Texts(await partsOf(chapters)).material())).toEqual(["india"]);
  });
});

describe("on every third State of the Union address", () => {
  const rows = textOf("public/example/corpus.tsv.gz")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  const addresses = rollups(
    rows,
    (own) => own.map(([, , text]) => text).join(" "),
    ([, year]) => year,
  ).flatMap(([, text], index) => (index % 3 === 0 ? [text] : []));
  const texts = textsOf(addresses);

  test("phrases are found and counted as a plain search counts them, and names stay", async () => {
    const { phrases, preparation, commonest } = await texts.preview();
    expect(preparation).toMatchObject({ findsPhrases: true, removesNames: "none" });
    for (const phrase of ["civil war", "supreme court", "new york", "secretary of state"]) {
      const uses = addresses.join(". ").match(new RegExp(`\\b${phrase.replaceAll(" ", "[ -]")}\\b`, "gi")).length;
      const { count } = phrases.find(({ word }) => word === phrase.replaceAll(" ", "_"));
      // Some uses lose their first word to a phrase that begins earlier, and a “New” may begin a sentence.
      expect(count).toBeLessThanOrEqual(uses);
      expect(count).toBeGreaterThan(0.9 * uses);
    }
    expect(commonest).toContain("united_states");
    const changes = { refusedPhrases: ["united states"], addedPhrases: ["State of the Union", "corn circles"] };
    const { corpus, report } = await texts.material({ changes });
    expect(corpus.vocabulary).toContain("state_of_the_union");
    expect(corpus.vocabulary).not.toContain("united_states");
    expect(report).toContain("1 of your 2 phrases occurs in the texts. Not in the texts: “corn circles”.");
  });

  test("the same words in a random order have no phrase", async () => {
    const shuffle = shuffler(randomLcg(0.25));
    const shuffled = addresses.slice(0, 25).map((text) => shuffle(text.split(/[ -]/)).join(" "));
    const { phrases, preparation } = await textsOf(shuffled).preview();
    expect([preparation.findsPhrases, phrases]).toEqual([true, []]);
  });
});

test("every token is found again in its original text, at the words that it was made of", async () => {
  const SPOTS = [
    ["parlia-\nment", "parliament"],
    ["caf&eacute;", "café"],
    ["ﬁsh", "fish"],
    ["Corn <b>Laws", "corn_laws"],
    ["publick", "public"],
    ["sailing", "sailed"],
    ["sailed", "sailed"],
    ["clock", "clock"],
    ["o’clock"],
    ["www.fish.org"],
    ['<a href="clock">'],
    ["the"],
  ];
  const changes = { language: "en", stems: true, addedPhrases: ["corn laws"], replacements: [["publick", "public"]] };
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...SPOTS), { minLength: 1, maxLength: 25 }), async (spots) => {
      const text = spots.map(([written]) => written).join(", ");
      const material = await materialOf([`Harbour, ${text}`, "sailed ".repeat(30)], changes, ["o'clock", "harbour"]);
      const kept = spots.filter(([, word]) => word);
      const tokens = kept.map(([, word]) => word);
      expect(tokensIn(material)).toBe(tokens.join(" "));
      let at = 0;
      const wanted = spots.flatMap(([written, word]) => {
        const start = at;
        at += written.length + 2;
        return word ? [[start, start + written.length]] : [];
      });
      const found = placeFinderOf(material.prepared.steps, material.lexicon)(text, tokens);
      expect(found.map(({ start, end }) => [start, end])).toEqual(wanted);
    }),
    { seed: 1, numRuns: 25 },
  );
});
