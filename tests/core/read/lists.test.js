import { gzipSync } from "node:zlib";
import { Document, Packer, Paragraph } from "docx";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { phrasesIn } from "../../../src/core/read/phrases.ts";
import { replacementsOfList } from "../../../src/core/read/replacementList.ts";
import { replacementsIn } from "../../../src/core/read/replacements.ts";
import { stoplistIn } from "../../../src/core/read/stoplist.ts";
import { listOfWords, wordsOfList } from "../../../src/core/text/wordLists.ts";

const WORDS = ["harbour", "o'clock", "café"];
const stoplist = (text, file = "stop.txt") => stoplistIn(Buffer.from(text), file);

function workbook(...sheets) {
  const cell = (text, column, row) => `<c r="${"ABC"[column]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (cells, at) => `<row r="${at + 1}">${cells.map((text, i) => cell(text, i, at + 1)).join("")}</row>`;
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const each = (write) => sheets.map((_, index) => write(index + 1)).join("");
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${each((n) => `<sheet name="S${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
  };
  for (const [index, rows] of sheets.entries())
    files[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`;
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
}

const TYPED = {
  "spaces, commas and semicolons": "harbour,  o'clock;café harbour",
  "a byte order mark, CRLF and a decomposed accent": "\ufeffharbour\r\no'clock\r\ncafe\u0301\r\n",
  "comments after #": "# words for the anchor study\nharbour # it's too common\n## more\no'clock\ncafé",
  "Snowball's comments": " | An English list\nharbour    | a port, or haven\n | us | object\no'clock café |x",
  "comments of C": "/* my\nlist */\n// ports\nharbour // noun\no'clock\ncafé",
  "brackets around bare words": "[harbour, o'clock, café]",
  bars: "harbour | o'clock | café",
  "double quotation marks": '"harbour"\n"o\'clock"\n"café"',
  "single quotation marks": "'harbour', 'o'clock', 'café'",
  "curly quotation marks": "“harbour”, ‘o'clock’, „café“",
  "a Python list": "stop_words = ['harbour', \"o'clock\",  # time\n  u'caf\\u00e9']",
  "a Python set": "STOP: set[str] = frozenset({'harbour', 'o\\'clock', 'café'})",
  "a Python script":
    "from nltk.corpus import stopwords\nsw = stopwords.words('english')\nsw.extend([\n'harbour', \"o'clock\"] + ['café'])",
  "spaCy's string": 'STOP_WORDS = set(\n"""\nharbour o\'clock\ncafé\n""".split()\n)',
  "a split string": 'sw = "harbour o\'clock café".split()',
  "a Counter": "[('harbour', 30), (\"o'clock\", 2), ('café', 1)]",
  "R's c()": 'my.words <- c("harbour", "o\'clock",\n  "café")',
  "R's printed vector": '[1] "harbour" "o\'clock"\n[3] "café"',
  "code with a word typed after it": "['harbour', \"o'clock\"] café",
};

const SAVED = {
  ...TYPED,
  "a comment with no space after its #": "#words for the study\nharbour #too common\no'clock\ncafé",
  "write.csv of a vector": '"","x"\n"1","harbour"\n"2","o\'clock"\n"3","café"\n',
  "write.csv without row numbers": '"x"\n"harbour"\n"o\'clock"\n"café"\n',
  "write.table": '"x"\n"1" "harbour"\n"2" "o\'clock"\n"3" "café"\n',
  "pandas' to_csv": ",0\n0,harbour\n1,o'clock\n2,café\n",
  "tidytext's table": "word,lexicon\nharbour,SMART\no'clock,snowball\ncafé,onix\n",
  "tidytext's table with row numbers": '"";"word";"lexicon"\n"1";"harbour";"a"\n"2";"o\'clock";"b"\n"3";"café";"c"',
  "words and counts": "harbour\t30\no'clock\t2\ncafé\t1\n",
  "words and counts with a header": "Begriff,Anzahl\nharbour,30\no'clock,2\ncafé,1\n",
  "counts and words": "     30 harbour\n      2 o'clock\n      1 café\n",
  "a numbered list": "1. harbour\n2. o'clock\n3. café",
  bullets: "- harbour\n- o'clock\n- café",
  "a JSON array": JSON.stringify(WORDS),
  "a JSON object": JSON.stringify({ name: "mine", stopwords: WORDS }),
  "JSON records": JSON.stringify(WORDS.map((word) => ({ word, lexicon: "mine" }))),
  "JSON counts": JSON.stringify(Object.fromEntries(WORDS.map((word) => [word, 3]))),
};

describe("a stoplist", () => {
  test.each(Object.entries(TYPED))("is typed with %s", (_, text) => expect(wordsOfList(text)).toEqual(WORDS));
  test.each(Object.entries(SAVED))("is saved with %s", async (_, text) => expect(await stoplist(text)).toEqual(WORDS));

  test("keeps hashtags, apostrophes at the edge, and a quoted phrase", async () => {
    const words = ["#metoo", "'tis", "'s", "dogs'", "c#", "http://t.co", "1900", "word"];
    expect(await stoplist(words.join("\n"))).toEqual(words);
    expect(await stoplist("#metoo #blm\n#tbt, rt")).toEqual(["#metoo", "#blm", "#tbt", "rt"]);
    expect(wordsOfList('#metoo rt "new york"')).toEqual(["#metoo", "rt", "new york"]);
    const all = [...words, "new york", "#", "|", '"', "//", "last"];
    expect(wordsOfList(listOfWords(all))).toEqual(all);
  });

  test("of punctuation hides none of its words", async () => {
    const signs = ["!", "#", "/*", "[", "'s", "(", '"', "ship", "*/", "|", "//", "sail"];
    for (const between of ["\n", ", "])
      expect(await stoplist(signs.join(between))).toEqual(expect.arrayContaining(["'s", "ship", "sail"]));
  });

  test("has a lone header only in a table's file", async () => {
    expect(await stoplist("word\nharbour", "stop.csv")).toEqual(["harbour"]);
    expect(await stoplist("word\nharbour")).toEqual(["word", "harbour"]);
    expect(await stoplist("word text\npage line")).toEqual(["word", "text", "page", "line"]);
    expect(await stoplist("word,why\nharbour,too common\nship,", "stop.csv")).toEqual(["harbour", "ship"]);
  });

  test("is read from rich text, Word and a web page", async () => {
    const rtf =
      "{\\rtf1\\ansi\\ansicpg1252\n{\\fonttbl\\f0\\fswiss Helvetica;}\n\\f0\\fs24 \\cf0 harbour\\\no'clock\\\ncaf\\'e9}";
    expect(await stoplist(rtf, "stop.rtf")).toEqual(WORDS);
    const children = ["# my list", ...WORDS].map((word) => new Paragraph(word));
    expect(await stoplist(await Packer.toBuffer(new Document({ sections: [{ children }] })), "stop.docx")).toEqual(
      WORDS,
    );
    const page = `<html><body><ul>${WORDS.map((word) => `<li>${word}</li>`).join("")}</ul></body></html>`;
    expect(await stoplist(page, "stop.html")).toEqual(WORDS);
  });

  test("is read from UTF-16 and from a workbook", async () => {
    const little = Buffer.from(`\ufeff${WORDS.join("\r\n")}`, "utf16le");
    expect(await stoplist(little)).toEqual(WORDS);
    expect(await stoplist(Buffer.from(little).swap16())).toEqual(WORDS);
    expect(await stoplist(workbook([["Word", "n"], ...WORDS.map((word) => [word, 4])]), "stop.xlsx")).toEqual(WORDS);
  });

  test("is read when it is packed", async () => {
    const text = Buffer.from(WORDS.join("\n"));
    expect(await stoplist(gzipSync(text), "stop.txt.gz")).toEqual(WORDS);
    expect(await stoplist(zipSync({ "stop.txt": text, "__MACOSX/._stop.txt": text }), "stop.zip")).toEqual(WORDS);
  });

  test.each([
    ["", /stop.txt: The stoplist holds no words/],
    ["# nothing yet\n", /holds no words/],
    [Buffer.from("café au lait", "latin1"), /stop.txt, line 1: .*UTF-8/],
    [zipSync({ a: strToU8("the"), b: strToU8("of") }), /zip of several files/],
    [Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0]), /old or protected Word or Excel/],
    [Buffer.from([1, 0, 2, 0]), /not a text file/],
    ["%PDF-1.4\nharbour", /PDF/],
    [workbook([["a"]], [["b"]]), /several sheets/],
    ['{"en": ["the"], "de": ["war"]}', /several languages/],
    ["1,harbour,noun\n2,sail,verb", /several columns/],
  ])("is refused with its cause (%#)", (text, cause) => expect(stoplist(text)).rejects.toThrow(cause));
});

describe("replacements", () => {
  const PAIRS = [
    ["shew", "show"],
    ["shewn", "show"],
    ["vpon", "upon"],
  ];
  const joined = (between) => PAIRS.map((pair) => pair.join(between)).join("\r\n");

  test.each([
    ...["\t", ",", "; ", "   ", " -> ", "->", " → ", " = ", " => "].map(joined),
    `# old spellings\nfrom,to\n${joined(",")}\n\n`,
    `Word\tLemma\n${joined("\t")}\nupon\tupon`,
    "lemma\tform\nshow\tshew\nshow\tshewn\nupon\tvpon",
    '"","old","new"\n"1","shew","show"\n"2","shewn","show"\n"3","vpon","upon"',
    "[ a lemma list ]\nshow -> shew,shewn\nupon -> vpon",
    "; with frequencies\nshow/5120 -> shew,shewn\nupon/80 -> vpon",
    "show\t->\tshew\tshewn\nupon\t->\tvpon",
    "shew, shewn -> show\n'vpon' -> “upon”\nshew -> show",
  ])("are read from %j", async (text) => {
    expect(replacementsOfList(text)).toEqual(PAIRS);
    expect(await replacementsIn(Buffer.from(`\ufeff${text}`), "table.txt")).toEqual(PAIRS);
  });

  test("may hold spaces, and may come in a workbook", async () => {
    expect(replacementsOfList("to day,today")).toEqual([["to day", "today"]]);
    expect(await replacementsIn(workbook(PAIRS), "table.xlsx")).toEqual(PAIRS);
    expect(replacementsOfList(" \n")).toEqual([]);
  });

  test.each([
    ["shew show\n\nvpon", /table.txt, line 3: “vpon” is not a word and its replacement/],
    ["shew show\nto day today", /line 2: “to day today”/],
    ["shew,show,verb", /line 1/],
    ["saw,see\n# note\nSaw,cut", /line 3: “Saw” is replaced by “cut” here, but by “see” in line 1/],
    ["go -> went, gone\nsaw, seen -> see", /line 2: .* the other way/],
    ["from,to", /holds no replacements/],
  ])("are refused in %j", (text, cause) =>
    expect(replacementsIn(Buffer.from(text), "table.txt")).rejects.toThrow(cause),
  );
});

describe.each([
  ["a stoplist", stoplistIn, "cœur\r\ncafé", ["cœur", "café"]],
  ["a list of phrases", phrasesIn, "sacré cœur\r\nun café", ["sacré cœur", "un café"]],
  [
    "a table of replacements",
    replacementsIn,
    "cœurs,cœur\r\ncafe,café",
    [
      ["cœurs", "cœur"],
      ["cafe", "café"],
    ],
  ],
])("%s is decoded as every other file is", (_, listIn, text, entries) => {
  const windows = Buffer.from(text.replaceAll("œ", "\x9c"), "latin1");
  const encoding = { encoding: "windows-1252" };

  test("Windows-1252 is asked about, and read once it is named", async () => {
    const error = await listIn(windows, "list.txt").catch((error) => error);
    expect(error.message).toContain("--encoding list.txt=windows-1252");
    expect(error.place).toMatchObject({ line: 1, remedy: { kind: "encoding" } });
    expect(await listIn(windows, "list.txt", { options: encoding })).toEqual(entries);
    expect(await listIn(windows, "list.txt", { inner: { "list.txt": encoding } })).toEqual(entries);
  });

  test("an encoding for all files leaves UTF-8 and marked UTF-16 alone", async () => {
    const little = Buffer.from(`\ufeff${text}`, "utf16le");
    for (const bytes of [Buffer.from(text), little, Buffer.from(little).swap16()])
      for (const options of [{}, encoding]) expect(await listIn(bytes, "list.txt", { options })).toEqual(entries);
  });

  test("UTF-16 with no mark is read once it is named", async () => {
    expect(await listIn(Buffer.from(text, "utf16le"), "list.txt", { options: { encoding: "utf-16le" } })).toEqual(
      entries,
    );
  });
});

test("a text whose only accent is its last byte is asked about, and one in UTF-8 that ends so is cut off", async () => {
  await expect(stoplist(Buffer.from("tea\ncafé", "latin1"))).rejects.toThrow(/line 2: .*not valid UTF-8.*--encoding/);
  await expect(stoplist(Buffer.from("thé\ncafé").subarray(0, -1))).rejects.toThrow(/cut off/);
});
