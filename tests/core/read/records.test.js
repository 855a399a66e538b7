import { describe, expect, test } from "vitest";
import { readFiles } from "../../../src/core/read/files.ts";
import { fromBytes } from "../../../src/core/read/input.ts";
import { collectTexts } from "../../../src/core/train/texts/collection.ts";
import { answer, fromText, open, partsOf } from "../../support/models.js";

const readText = (text, name = "export.txt") =>
  readFiles([{ file: fromBytes(name, fromText(name, text).data), options: {} }]);

async function partOf(text, name) {
  const { parts, skipped } = await readText(text, name);
  expect(skipped).toEqual([]);
  return parts[0];
}

const rowsOf = ({ metadata: { columns } }) =>
  columns[0].cells.map((_, row) => Object.fromEntries(columns.map(({ name, cells }) => [name, cells[row]])));
const whySkipped = async (text, name) => (await readText(text, name)).skipped[0];
const asLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

const SEA = "About 50% of the ships lost $5 and the café gained $10 in the harbour.";
const FARM = "The plough went through the meadow before the harvest of the barley.";

describe("an export of references", () => {
  const WANTED = [
    {
      title: "On the harbour of Kiel",
      author: "Müller, Jan; Berg, Anna",
      year: "2001",
      journal: "Sea Studies",
      keywords: "sailors; ships",
      doi: "10.1000/a_1",
      abstract: SEA,
    },
    { title: "On barley", author: "Cole, Cy", year: "2002", journal: "Soil", keywords: "", doi: "", abstract: FARM },
  ];
  const wrapped = (indent) => SEA.replace(" and ", `\n${indent}and `);
  const EXPORTS = {
    RIS: `Provider: A library\n\nTY  - JOUR\nTI  - On the harbour of Kiel\nAU  - Müller, Jan\nAU  - Berg, Anna\nPY  - 2001///\nT2  - Sea Studies
KW  - sailors\nships\nDO  - 10.1000/a_1\nAB  - ${wrapped("")} © 2001 A Press. All rights reserved.\nER  - \n
TY  - JOUR\nT1  - On barley\nA1  - Cole, Cy\nY1  - 2002/05/03/\nJO  - Soil\nN2  - ${FARM}\nER  -\n`,
    "Web of Science": `FN Clarivate Analytics Web of Science\nVR 1.0\nPT J\nAU Müller, Jan\n   Berg, Anna\nTI On the harbour\n   of Kiel\nSO Sea Studies
DE sailors; ships\nAB ${wrapped("   ")}\nPY 2001\nDI 10.1000/a_1\nER\n\nPT J\nAU Cole, Cy\nTI On barley\nSO Soil\nAB ${FARM}\nPY 2002\nER\n\nEF`,
    PubMed: `\nPMID- 11\nOWN - NLM\nDP  - 2001 May 3\nTI  - On the harbour\n      of Kiel\nLID - S01 [pii]\nLID - 10.1000/a_1 [doi]\nAB  - ${wrapped("      ")}
FAU - Müller, Jan\nAU  - Müller J\nFAU - Berg, Anna\nAU  - Berg A\nJT  - Sea Studies\nOT  - sailors\nOT  - ships\n
PMID- 12\nDP  - 2002\nTI  - On barley\nAB  - ${FARM}\nFAU - Cole, Cy\nJT  - Soil\n`,
    EndNote: `%0 Journal Article\n%T On the harbour of Kiel\n%A Müller, Jan\n%A Berg, Anna\n%D 2001\n%J Sea Studies\n%K sailors\nships\n%R 10.1000/a_1\n%X ${SEA}\n
%0 Journal Article\n%T On barley\n%A Cole, Cy\n%D 2002\n%J Soil\n%X ${FARM}\n`,
    BibTeX: String.raw`Scopus
EXPORT DATE: 1 May 2020
% A comment.
@string{sea = "Sea Studies"}
@ARTICLE{van Müller2001,
  title = {On the \emph{harbour} of {Kiel}},
  author = {M{\"u}ller, Jan and Anna Berg},
  year = 2001, % checked
  journal = sea,
  keywords = {sailors, ships},
  doi = {10.1000/a_1},
  funding_text 1 = {None},
  abstract = {${wrapped("    ").replace("é", "\\'e")}},
}
@article{cole, title = "On barley", author = {Cole, Cy}, date = {2002-05-03}, journaltitle = {Soil}, publisher = undefinedname, abstract = {${FARM}}}`,
    "CSL-JSON": JSON.stringify([
      {
        type: "article-journal",
        title: "On the harbour of Kiel",
        author: [
          { family: "Müller", given: "Jan" },
          { family: "Berg", given: "Anna" },
        ],
        issued: { "date-parts": [["2001", 5]] },
        "container-title": "Sea Studies",
        keyword: "sailors; ships",
        DOI: "10.1000/a_1",
        abstract: SEA,
      },
      {
        type: "article-journal",
        title: "On barley",
        author: [{ family: "Cole", given: "Cy" }],
        issued: { "date-parts": [[2002]] },
        "container-title": "Soil",
        abstract: FARM,
      },
    ]),
    "PubMed XML": `<?xml version="1.0" ?>\n<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>11</PMID><Article><Journal><JournalIssue>
<PubDate><Year>2001</Year></PubDate></JournalIssue><Title>Sea Studies</Title></Journal><ArticleTitle>On the <i>harbour</i> of Kiel</ArticleTitle>
<Abstract><AbstractText>${SEA.replace("é", "&#xe9;")}</AbstractText><CopyrightInformation>A Press</CopyrightInformation></Abstract><AuthorList>
<Author><LastName>Müller</LastName><ForeName>Jan</ForeName></Author><Author><LastName>Berg</LastName><ForeName>Anna</ForeName></Author></AuthorList></Article>
<KeywordList><Keyword>sailors</Keyword><Keyword>ships</Keyword></KeywordList></MedlineCitation>
<PubmedData><ArticleIdList><ArticleId IdType="doi">10.1000/a_1</ArticleId></ArticleIdList></PubmedData></PubmedArticle>
<PubmedArticle><MedlineCitation><PMID>12</PMID><Article><Journal><JournalIssue><PubDate><MedlineDate>2002 Spring</MedlineDate></PubDate></JournalIssue>
<Title>Soil</Title></Journal><ArticleTitle>On barley</ArticleTitle><Abstract><AbstractText>${FARM}</AbstractText></Abstract>
<AuthorList><Author><LastName>Cole</LastName><ForeName>Cy</ForeName></Author></AuthorList></Article></MedlineCitation><PubmedData><ReferenceList><Reference>
<ArticleIdList><ArticleId IdType="doi">10.1000/cited</ArticleId></ArticleIdList></Reference></ReferenceList></PubmedData></PubmedArticle></PubmedArticleSet>`,
  };

  test.each(Object.keys(EXPORTS))("as %s has a row for each record, however it was saved", async (format) => {
    for (const text of [EXPORTS[format], `\ufeff${EXPORTS[format].replaceAll("\n", "\r\n")}`]) {
      const part = await partOf(text);
      expect(part.extraction).toMatchObject({ format, textColumn: "abstract" });
      expect(rowsOf(part)).toMatchObject(WANTED);
    }
  });

  test.each(["RIS", "Web of Science", "BibTeX", "CSL-JSON", "PubMed XML"])(
    "as %s is named as broken if cut off",
    async (format) => {
      const text = EXPORTS[format];
      expect((await whySkipped(text.slice(0, text.indexOf("meadow")))).reason).toMatch(/cut off|cannot be read/);
    },
  );

  test("as BibTeX keeps a long abstract whole around its markup, and names the line of a broken entry", async () => {
    const entry = `@article{a,\n abstract = {${FARM}\n\n ${FARM} 5\\% of p < 1 at the caf\\'e {Royal}. ${SEA}}\n}\n`;
    expect(rowsOf(await partOf(entry))[0].abstract).toBe(`${FARM} ${FARM} 5% of p < 1 at the café Royal. ${SEA}`);
    expect(await whySkipped(`${entry}@article{b,\n title {Lost}\n}\n${entry}`)).toMatchObject({ line: 6 });
  });

  test("says that it removed copyright notices", async () => {
    expect((await partOf(EXPORTS.RIS)).extraction.removed).toEqual([
      { what: "copyright notices after abstracts", count: 1, example: "© 2001 A Press. All rights reserved." },
    ]);
  });

  test("in several files is one corpus with the same columns", async () => {
    const other = EXPORTS.RIS.replaceAll("On ", "About ")
      .replaceAll("the ", "a ")
      .replace("Soil", "Earth")
      .replace("a_1", "b_1");
    const { texts } = collectTexts(
      await partsOf([fromText("a.txt", EXPORTS["Web of Science"]), fromText("b.ris", other)]),
    );
    expect(texts.map(({ metadata }) => metadata.get("journal"))).toEqual([
      "Sea Studies",
      "Soil",
      "Sea Studies",
      "Earth",
    ]);
    expect(texts.slice(0, 2).map(({ text }) => text)).toEqual([SEA, FARM]);
  });

  test.each(["RIS", "BibTeX", "CSL-JSON"])("as %s is metadata beside a model", async (format) => {
    const shares = "document,Topic 0,Topic 1\nOn barley,0.2,0.8\nOn the harbour of Kiel,0.7,0.3\n";
    const analysis = await open([fromText("shares.csv", shares), fromText("export.txt", EXPORTS[format])]);
    const { bins, series } = answer(analysis, "trends", { column: "journal", measure: "theta", topic: 0 });
    expect(bins.map(({ label }, bin) => [label, series[0].values[bin]])).toEqual([
      ["Soil", expect.closeTo(0.2)],
      ["Sea Studies", expect.closeTo(0.7)],
    ]);
  });
});

describe("JSON", () => {
  const RECORDS = [
    { id: "sea", year: 1850, text: SEA },
    { id: "farm", year: 1860, text: FARM },
  ];
  const WANTED = RECORDS.map((record) => ({ ...record, year: String(record.year) }));
  const NAMES = ["id", "year", "text"];
  const byColumn = (names, keyOf) =>
    Object.fromEntries(
      names.map((name) => [name, Object.fromEntries(RECORDS.map((each, row) => [keyOf(each, row), each[name]]))]),
    );

  test.each([
    ["a list", RECORDS],
    ["a wrapper", { status: "ok", count: 2, next: null, errors: [], response: { docs: RECORDS } }],
    ["an object of records", Object.fromEntries(RECORDS.map(({ id, ...rest }) => [id, rest]))],
    ["pandas' columns", byColumn(NAMES, (_, row) => row)],
    ["pandas' columns with an index of names", byColumn(["year", "text"], ({ id }) => id)],
    ["pandas' index", { 0: RECORDS[0], 1: RECORDS[1] }],
    ["pandas' split", { columns: NAMES, index: [0, 1], data: RECORDS.map(Object.values) }],
    ["pandas' table", { schema: { fields: NAMES.map((name) => ({ name, type: "string" })) }, data: RECORDS }],
    ["lists by column", Object.fromEntries(NAMES.map((name) => [name, RECORDS.map((each) => each[name])]))],
  ])("as %s has a row for each record", async (_, value) => {
    for (const text of [JSON.stringify(value), `${JSON.stringify(value, null, 2)}\n`]) {
      const part = await partOf(text);
      expect([part.extraction.textColumn, rowsOf(part)]).toEqual(["text", WANTED]);
    }
  });

  test("as lines does too, and names a bad line", async () => {
    expect(rowsOf(await partOf(asLines(RECORDS)))).toEqual(WANTED);
    for (const bad of ['{"id": "cut", "text": "The', '{"id": oops}', "Traceback"])
      expect(await whySkipped(`${asLines(RECORDS)}\n${bad}\n${asLines(RECORDS)}`)).toMatchObject({ line: 4 });
  });

  test("is flattened, with its lists joined and its long numbers whole", async () => {
    const record = { user: { name: "Ames" }, tags: ["a", "b"], cites: [{ to: 1 }, { to: 2 }], fullText: [SEA, FARM] };
    const line = JSON.stringify(record).replace("{", '{"n":1050118621198921728,"score":NaN,');
    expect(rowsOf(await partOf(`${line}\n${line}`))[1]).toEqual({
      n: "1050118621198921728",
      "user.name": "Ames",
      tags: "a; b",
      "cites.to": "1; 2",
      fullText: `${SEA}\n\n${FARM}`,
    });
  });

  test("of one record is one document", async () => {
    const part = await partOf(JSON.stringify({ authors: [{ name: "Ames" }, { name: "Cole" }], body: SEA }));
    expect(part).toMatchObject({ lines: [SEA], extraction: { fields: [["authors.name", "Ames; Cole"]] } });
  });

  test("of tweets gives their whole texts", async () => {
    const tweets = [
      { id_str: "1", text: "About 50%…", extended_tweet: { full_text: SEA }, user: { screen_name: "ames" } },
      { id_str: "2", full_text: FARM, entities: { hashtags: [{ text: "soil" }, { text: "corn" }] } },
    ];
    const archive = `window.YTD.tweets.part0 = ${JSON.stringify(
      tweets.map((tweet) => ({ tweet })),
      null,
      2,
    )}`;
    for (const text of [asLines(tweets), archive])
      expect(rowsOf(await partOf(text))).toMatchObject([
        { id: "1", text: SEA, author: "ames" },
        { id: "2", text: FARM, hashtags: "soil; corn" },
      ]);
  });

  test.each([
    [
      "package.json",
      {
        name: "x",
        version: "1.0.0",
        description: FARM,
        contributors: [
          { name: "A", url: "a" },
          { name: "B", url: "b" },
        ],
      },
    ],
    ["tsconfig.json", { compilerOptions: { strict: true }, watchOptions: { watchFile: "useFsEvents" } }],
    ["theme.json", { text: "#333", body: "serif" }],
    ["notes.ipynb", { cells: [{ source: [FARM.repeat(9)] }, { source: [SEA.repeat(9)] }], nbformat: 4 }],
  ])("such as %s is skipped", async (name, value) => {
    expect((await whySkipped(JSON.stringify(value, null, 2), name)).reason).toMatch(/no model, no texts and no table/);
  });

  test("with a field of its own in each record is refused at the limit", async () => {
    const records = Array.from({ length: 2_001 }, (_, row) => ({ [`field ${row}`]: 1 }));
    expect((await whySkipped(asLines(records))).reason).toMatch(/limit of 2,000 different fields/);
  });
});

describe("counts of words", () => {
  test("from Constellate become texts, unless there are pages", async () => {
    const part = await partOf(
      asLines([
        {
          id: "a",
          creator: ["Ames", "Cole"],
          publicationYear: 1950,
          unigramCount: { sea: 2, ship: 1 },
          bigramCount: { "a b": 1 },
        },
        { id: "b", isPartOf: "Soil", unigramCount: { plough: 1 }, fullText: [FARM, SEA] },
      ]),
    );
    expect(part.extraction).toMatchObject({ textColumn: "text", isCounts: true });
    expect(rowsOf(part)).toEqual([
      { id: "a", author: "Ames; Cole", year: "1950", journal: "", text: "sea sea ship" },
      { id: "b", author: "", year: "", journal: "Soil", text: `${FARM}\n\n${SEA}` },
    ]);
  });

  test("from HathiTrust are those of the pages' bodies", async () => {
    const pages = [
      { header: { tokenPosCount: { CHAPTER: { NN: 1 } } }, body: { tokenPosCount: { sail: { NN: 2, VB: 1 } } } },
      { header: null, body: null },
      { body: { tokenPosCount: { tide: { NN: 1 } } } },
    ];
    const metadata = { title: "Voyages", pubDate: 1850, contributor: { name: "Ames" } };
    const { lines, extraction } = await partOf(JSON.stringify({ htid: "x.1", metadata, features: { pages } }));
    expect([lines, extraction.isCounts]).toEqual([["sail sail sail tide"], true]);
    expect(Object.fromEntries(extraction.fields)).toEqual({
      id: "x.1",
      title: "Voyages",
      year: "1850",
      author: "Ames",
    });
  });

  test.each([
    ["wordcounts_10.2307_123.CSV", "WORDCOUNTS,WEIGHT\nsea,2\nship,1\n"],
    ["journal-article-10.2307_123-ngram1.txt", "sea\t2\nship\t1\n"],
  ])("in %s are one document", async (name, text) => {
    expect(await partOf(text, name)).toMatchObject({
      lines: ["sea sea ship"],
      extraction: { isCounts: true, fields: [["doi", "10.2307/123"]] },
    });
  });

  test("of phrases are skipped, and so are those past the limit or not whole", async () => {
    expect((await whySkipped("the sea\t2\n", "a-ngram2.txt")).reason).toMatch(/phrases/);
    expect((await whySkipped("WORDCOUNTS,WEIGHT\nsea,99999999999\n")).reason).toMatch(/past the limit/);
    expect((await whySkipped(asLines([{ unigramCount: { sea: -1 } }]))).reason).toMatch(/“sea” is not a whole number/);
  });
});

test.each([
  `[Emma by Jane Austen 1816]\n\n${FARM}`,
  `["It is a truth," she said.]\n\n${FARM}`,
  `${FARM.repeat(5)} Cite it so:\n@article{cole,\n title = {On barley}}\n`,
  `PT I\n\nIT WAS a dark night. ${FARM}`,
])("a text that only resembles records stays a text: %#", async (text) => {
  const part = await partOf(text);
  expect([part.extraction, part.lines.join("\n").trim()]).toEqual([undefined, text.trim()]);
});
