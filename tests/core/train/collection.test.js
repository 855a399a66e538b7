import { describe, expect, test } from "vitest";
import { toCsv } from "../../../src/core/text/csv.ts";
import { collectTexts, holdsTexts } from "../../../src/core/train/texts/collection.ts";
import { pathColumnsNamed } from "../../../src/core/train/texts/sources/pathColumns.ts";
import { fromText, partsOf } from "../../support/models.js";
import { workbook } from "../../support/workbook.js";

const NAMES = ["alder", "birch", "cedar", "damson", "elder", "fir"];
const PARTIES = NAMES.map((_, at) => (at % 2 ? "Tory" : "Whig"));
const short = (name) => `The ${name} stood by the harbour, and the ships came in.`;
const long = (name) => `${short(name)} `.repeat(4).trim();
const TEXTS = NAMES.map(long);

const partsIn = (files) =>
  partsOf(
    Object.entries(files).map(([name, data]) => (typeof data === "string" ? fromText(name, data) : { name, data })),
  );
const collect = async (files, sourcing) => collectTexts(await partsIn(files), sourcing);
const folder = (paths = NAMES.map((name) => `${name}.txt`)) =>
  Object.fromEntries(paths.map((path, at) => [`corpus/${path}`, long(NAMES[at % NAMES.length])]));
const tabbed = (rows) => rows.map((row) => row.join("\t")).join("\n");
const table = (header, rowOf) => [header, ...NAMES.map(rowOf)];
const textsOf = ({ texts }) => texts.map(({ text }) => text);
const namesOf = ({ texts }) => texts.map(({ name }) => name);
const columnOf = ({ texts }, name) => texts.map(({ metadata }) => metadata.get(name));
const SPEECHES = table(["id", "party", "text"], (name, at) => [name, PARTIES[at], long(name)]);

describe("a table of texts", () => {
  const [header, ...rows] = SPEECHES;
  test.each([
    [
      "Orange's three headers",
      "a.tab",
      tabbed([header, ["string", "Whig Tory", "string"], ["meta", "class", "include=True"], ...rows]),
    ],
    ["Orange's types with no roles", "a.tab", tabbed([header, ["s", "d", "string"], ["", "", ""], ...rows])],
    [
      "Qualtrics' three headers",
      "a.csv",
      toCsv([header, ["Who?", "Which party?", "Why?"], header.map((id) => `{"ImportId":"${id}"}`), ...rows]),
    ],
    ["Qualtrics' two headers", "a.xlsx", workbook([header, ["ID", "Party", "What did you see there?"], ...rows])],
    ["its header again", "a.csv", toCsv([header, ...rows.slice(0, 3), header, ...rows.slice(3)])],
    ["a title above it", "a.csv", toCsv([["Speeches"], header, ...rows])],
    ["a note in a column with no header", "a.xlsx", workbook(SPEECHES.with(4, [...rows[3], "check"]))],
    ["that note, saved as CSV", "a.csv", toCsv(SPEECHES.map((row, at) => [...row, at === 4 ? "check" : ""]))],
    ["the name of a text file", "a.txt", tabbed(SPEECHES)],
  ])("with %s gives its rows", async (_, name, data) => {
    const collection = await collect({ [name]: data });
    expect([namesOf(collection), columnOf(collection, "party"), textsOf(collection)]).toEqual([NAMES, PARTIES, TEXTS]);
    expect(collection.warnings).toEqual([]);
  });

  test.each([
    ["long texts", "a.csv", toCsv, (name) => long(name).repeat(2)],
    ["short texts", "a.csv", toCsv, short],
    ["tabs", "a.txt", tabbed, long],
  ])("with no header and %s keeps its first row", async (_, name, write, textOf) => {
    const collection = await collect({ [name]: write(NAMES.map((each, at) => [PARTIES[at], textOf(each)])) });
    expect([columnOf(collection, "Column 1"), textsOf(collection)]).toEqual([PARTIES, NAMES.map(textOf)]);
  });

  test.each([
    ["a CSV", "a.csv", toCsv(table(["response"], (name) => [short(name)]))],
    ["a CSV with unquoted commas", "a.csv", ["response", ...NAMES.map(short)].join("\n")],
    ["a CSV below a question", "a.csv", toCsv(table(["What did you see at the harbour?"], (name) => [short(name)]))],
    ["a CSV with no header", "a.csv", toCsv(NAMES.map((name) => [short(name)]))],
    ["a workbook", "a.xlsx", workbook(table(["response"], (name) => [short(name)]))],
  ])("of one column in %s has a text in each row", async (_, name, data) => {
    expect(textsOf(await collect({ [name]: data }))).toEqual(NAMES.map(short));
  });

  test("with a header alone is refused for that, even if it is called a text file", async () => {
    await expect(collect({ "a.txt": "id\tparty\ttext\n" })).rejects.toThrow("a header, and no rows");
  });

  test("of one column keeps a quoted line break", async () => {
    const texts = NAMES.map((name) => `${short(name)}\nThey said "no",twice.`);
    expect(textsOf(await collect({ "a.csv": toCsv([["text"], ...texts.map((text) => [text])]) }))).toEqual(texts);
  });

  test.each([
    ["one that closes rows later", (text, at) => (at === 1 ? `"${text}` : at === 4 ? `${text}"` : text)],
    ["one that never closes", (text, at) => (at === 1 ? `"${text}` : text)],
    ["a quoted phrase", (text) => `"Hark", he said. ${text}`],
  ])("with tabs keeps a stray quotation mark: %s", async (_, marked) => {
    const data = tabbed(
      table(["id", "year", "party", "text"], (name, at) => [name, 1850, "Whig", marked(long(name), at)]),
    );
    expect(textsOf(await collect({ "a.tsv": data }))).toEqual(TEXTS.map(marked));
  });

  test("with tabs may quote a line break", async () => {
    const data = tabbed(table(["id", "text", "party"], (name) => [name, `"${long(name)}\n""So."""`, "Whig"]));
    expect(textsOf(await collect({ "a.tsv": data }))).toEqual(TEXTS.map((text) => `${text}\n"So."`));
  });

  test.each([
    ["a row too long", toCsv(SPEECHES.with(3, ["cedar", "Whig", "stray", long("cedar")])), /Line 4: .*4 cells/],
    ["an open quotation mark", `${toCsv(SPEECHES)}gorse,Whig,"${long("gorse")}\n`, /Line 8: .*quotation mark/],
    ["a header alone", "id,party,text\n", /a header, and no rows/],
  ])("with %s is refused for that, or named if there are other texts", async (_, data, cause) => {
    await expect(collect({ "a.csv": data })).rejects.toThrow(cause);
    const collection = await collect({ ...folder(), "a.csv": data });
    expect([textsOf(collection), collection.warnings]).toEqual([TEXTS, [expect.stringMatching(cause)]]);
  });

  test.each(["headline", "title", "Schlagzeile"])("may have short ones under “%s”", async (column) => {
    const data = toCsv(table(["year", column], (name) => [1900, `Storm fells ${name}`]));
    expect(textsOf(await collect({ "a.csv": data }))).toEqual(NAMES.map((name) => `Storm fells ${name}`));
  });

  test("gives back headers, names and cells that begin like formulas", async () => {
    const data = toCsv(table(["name", "=sum", "text"], (name) => [`-${name}`, `@${name}`, `=${long(name)}`]));
    const [first] = (await collect({ "texts.csv": data })).texts;
    expect(first).toMatchObject({
      name: "-alder",
      text: `=${long("alder")}`,
      metadata: new Map([
        ["name", "-alder"],
        ["=sum", "@alder"],
      ]),
    });
  });

  test("beside another with other columns gives its own texts, and a third is joined by their id", async () => {
    const collection = await collect({
      "a.csv": toCsv(table(["id", "speech"], (name, at) => [at + 1, long(name)])),
      "b.csv": toCsv(table(["id", "lyrics"], (name, at) => [at + 7, long(`young ${name}`)])),
      "c.csv": toCsv([["id", "party"], ...[...PARTIES, ...PARTIES].map((party, at) => [at + 1, party]).reverse()]),
    });
    expect(textsOf(collection)).toEqual([...TEXTS, ...NAMES.map((name) => long(`young ${name}`))]);
    expect(columnOf(collection, "party")).toEqual([...PARTIES, ...PARTIES]);
  });
});

describe("a database's export", () => {
  const references = (name) => `Smith J, On the ${name} and other trees, Quarterly Review; `.repeat(40);
  const titleOf = (name) => `A natural history of the ${name} in Britain`;
  const record = (name, at) => [
    `Smith, ${name}`,
    titleOf(name),
    2000 + at,
    `10.1000/${name}`,
    long(name),
    references(name),
  ];
  const SCOPUS = table(["Authors", "Title", "Year", "DOI", "Abstract", "References", "EID"], (name, at) => [
    ...record(name, at),
    `2-s2.0-${at}`,
  ]);
  const TAGGED = table(["PT", "AU", "TI", "PY", "DI", "AB", "CR", "UT"], (name, at) => [
    "J",
    ...record(name, at),
    `WOS:${at}`,
  ]);
  const LONG = TAGGED.with(0, [
    "Publication Type",
    "Authors",
    "Article Title",
    "Publication Year",
    "DOI",
    "Abstract",
    "Cited References",
    "UT (Unique WOS ID)",
  ]);

  test.each([
    ["Scopus", "scopus.csv", toCsv(SCOPUS), "Year"],
    [
      "Web of Science",
      "savedrecs.txt",
      `\ufeff${tabbed(TAGGED.map((row, at) => (at ? [...row.with(2, `"Oak": ${row[2]}`), ""] : row)))}`,
      "PY",
    ],
    ["Web of Science", "savedrecs.xlsx", workbook(LONG), "Publication Year"],
  ])("of %s in %s gives its abstracts", async (database, name, data, year) => {
    expect(holdsTexts(await partsIn({ [name]: data }))).toBe(true);
    const collection = await collect({ [name]: data });
    expect(textsOf(collection)).toEqual(TEXTS);
    expect(columnOf(collection, year)).toEqual(NAMES.map((_, at) => String(2000 + at)));
    expect(collection.readings.join()).toContain(database);
  });

  test("has no text where a placeholder stands, and another column can be chosen", async () => {
    const data = toCsv(
      SCOPUS.map((row, at) => (at === 1 || at === 2 ? row.with(4, at === 1 ? "[No abstract available]" : "") : row)),
    );
    const collection = await collect({ "a.csv": data });
    expect(textsOf(collection)).toEqual(TEXTS.slice(2));
    expect(collection.readings.join()).toContain("2 of the 6 rows");
    expect(textsOf(await collect({ "a.csv": data }, { textColumn: "Title" }))).toEqual(NAMES.map(titleOf));
  });

  test("of PubMed has only titles, and says so", async () => {
    const data = toCsv(
      table(["PMID", "Title", "Authors", "Citation"], (name, at) => [
        9000 + at,
        titleOf(name),
        "Roe J, Poe E, Doe J.",
        references(name),
      ]),
    );
    const collection = await collect({ "a.csv": data });
    expect([textsOf(collection), collection.warnings]).toEqual([
      NAMES.map(titleOf),
      [expect.stringContaining("no abstracts")],
    ]);
  });

  test("counts a record once that another export has too, by its DOI or by its title and year", async () => {
    const [header, ...rows] = TAGGED;
    const collection = await collect({
      "a.csv": toCsv(SCOPUS.slice(0, 5)),
      "b.txt": tabbed([
        header,
        rows[2].with(2, "Another title").with(4, "10.1000/CEDAR"),
        rows[3].with(4, ""),
        ...rows.slice(4),
      ]),
    });
    expect(textsOf(collection)).toEqual(TEXTS);
    expect(columnOf(collection, "Year")).toEqual(NAMES.map((_, at) => String(2000 + at)));
    expect(collection.readings.join()).toContain("2 records repeat");
  });

  test.each([
    ["absolute paths", (key) => `/Users/me/Zotero/storage/${key}/Full Text.pdf`],
    ["Windows paths", (key) => `C:\\Users\\me\\Zotero\\storage\\${key}\\Full Text.pdf`],
    ["several attachments", (key) => `/z/storage/X${key}/page.html; /z/storage/${key}/Full Text.pdf; `],
    [
      "BibTeX's fields",
      (key) => `Snapshot:files/X/page.html:text/html;Full Text PDF:files/${key}/Full Text.pdf:application/pdf`,
    ],
    ["URLs", (key) => `file:///z/storage/${key}/Full%20Text.pdf`],
  ])("of Zotero joins its PDFs by %s", async (_, attached) => {
    const pdfs = NAMES.slice(1).map((name) => ({
      kind: "text",
      file: `storage/${name}9/Full Text.pdf`,
      lines: [long(name)],
      extraction: { format: "PDF" },
    }));
    const data = toCsv(
      table(["Key", "Item Type", "party", "Abstract Note", "File Attachments"], (name, at) => [
        `K${at}X`,
        "book",
        PARTIES[at],
        long("abstract"),
        attached(`${name}9`),
      ]),
    );
    const collection = collectTexts([...pdfs, ...(await partsIn({ "library.csv": data }))]);
    expect([textsOf(collection), columnOf(collection, "party"), collection.warnings]).toEqual([
      TEXTS.slice(1),
      PARTIES.slice(1),
      [],
    ]);
    expect(collection.readings.join()).toContain("1 row of library.csv names none");
  });
});

describe("a table beside text files", () => {
  const rows = table(["file", "party"], (name, at) => [`${name}.txt`, PARTIES[at]]);
  const numbered = (pattern) => folder(NAMES.map((_, at) => pattern.replace("#", at + 1)));
  const byNumber = toCsv(table(["pages", "id", "party"], (_, at) => [2 + (at % 3), at + 1, PARTIES[at]]));
  test.each([
    ["numbers without their zeros", { ...numbered("00#.txt"), "a.csv": byNumber }],
    ["the number in a name", { ...numbered("letter_0#.txt"), "a.csv": byNumber }],
    [
      "DOIs",
      {
        ...numbered("10.2307_4#.txt"),
        "a.csv": toCsv(table(["doi", "party"], (_, at) => [`10.2307/4${at + 1}`, PARTIES[at]])),
      },
    ],
    [
      "its rows in two files",
      { ...folder(), "a.csv": toCsv(rows.slice(0, 3)), "b.csv": toCsv([rows[0], ...rows.slice(3)]) },
    ],
    ["a row given twice", { ...folder(), "a.csv": toCsv([...rows, rows[2]]) }],
    [
      "abstracts",
      { ...folder(), "a.csv": toCsv(rows.map((row, at) => [...row, at ? long("cataloguer") : "abstract"])) },
    ],
    [
      "quoted titles",
      { ...folder(), "a.tsv": tabbed(rows.map((row, at) => [...row, ...(at ? ['"Oak", a Note', ""] : ["title"])])) },
    ],
    ["the name of a text file", { ...folder(), "corpus/about.txt": toCsv(rows) }],
  ])("with %s is their metadata", async (_, files) => {
    const collection = await collect(files);
    expect([textsOf(collection), columnOf(collection, "party"), collection.warnings]).toEqual([TEXTS, PARTIES, []]);
    expect(collection.readings.join()).toMatch(/is metadata, joined by .* to 6 of 6 texts/);
  });

  test("means the files in its own folder", async () => {
    const collection = await collect({
      ...folder(["diaries/a.txt", "letters/a.txt"]),
      "corpus/diaries/about.csv": "file,party\na.txt,Whig\n",
      "corpus/letters/about.csv": "file,party\na.txt,Tory\n",
    });
    expect([columnOf(collection, "party"), collection.warnings]).toEqual([["Whig", "Tory"], []]);
  });

  test("may be a plain list of files and labels", async () => {
    const collection = await collect({
      ...folder(),
      "corpus/cats.txt": rows
        .slice(1)
        .map((row) => row.join(" "))
        .join("\n"),
    });
    expect([textsOf(collection), columnOf(collection, "label")]).toEqual([TEXTS, PARTIES]);
  });

  test("gives no value on which two rows disagree", async () => {
    const data = toCsv([...rows, ["birch.txt", "Whig"]].map((row, at) => [...row, at ? "1850" : "year"]));
    const collection = await collect({ ...folder(), "a.csv": data });
    expect(columnOf(collection, "party")).toEqual(PARTIES.with(1, ""));
    expect(columnOf(collection, "year")).toEqual(NAMES.map(() => "1850"));
    expect(collection.warnings).toEqual([expect.stringMatching(/disagree about “birch” in “party”/)]);
  });

  test("gives a row only to the file in the folder that it names", async () => {
    const files = folder(["diaries/a.txt", "diaries/b.txt", "letters/a.txt", "letters/b.txt"]);
    const collection = await collect({ ...files, "a.csv": "file,party\nletters/a.txt,Whig\nb.txt,Tory\n" });
    expect(columnOf(collection, "party")).toEqual([undefined, undefined, "Whig", undefined]);
    expect(collection.warnings).toEqual([
      expect.stringContaining("no row for 3"),
      expect.stringMatching(/fits several.*“b.txt”/),
    ]);
  });

  test("is not joined by a column that only happens to hold the files' numbers", async () => {
    const collection = await collect({
      ...numbered("#.txt"),
      "a.csv": toCsv(table(["rank", "id", "party"], (_, at) => [6 - at, at + 1, PARTIES[at]])),
    });
    expect([columnOf(collection, "party"), collection.warnings]).toEqual([
      PARTIES,
      [expect.stringContaining("“rank”")],
    ]);
  });
});

describe("a plain file", () => {
  test.each([
    [
      "verses that share their second word",
      NAMES.map((name) => `${name} the lantern is burning low tonight`).join("\n"),
    ],
    ["numbered verses", tabbed(NAMES.map((name, at) => [at + 1, "Gen", short(name)]))],
    ["a transcript", tabbed(NAMES.map((name, at) => [at % 2 ? "A:" : "Q:", long(name)]))],
    [
      "a transcript with short turns",
      tabbed(NAMES.map((name, at) => [at % 2 ? "Ann" : "Bob", at ? long(name) : "Hello"])),
    ],
    ["a transcript with a header", tabbed(table(["Speaker", "Text"], (name, at) => [PARTIES[at], long(name)]))],
  ])("of %s is one text among others", async (_, text) => {
    expect(textsOf(await collect({ ...folder(), "corpus/z.txt": text }))).toEqual([...TEXTS, text]);
  });

  test.each([
    ["short lines", NAMES.map((name) => `harbour cargo ${name} tide`), ""],
    ["long lines and blank ones at its end", TEXTS, "\n\n\n"],
  ])("alone, with %s, has a text on each, unless the user says not", async (_, lines, end) => {
    const files = { "a.txt": lines.join("\n") + end };
    const collection = await collect(files);
    expect([textsOf(collection), collection.switches]).toEqual([lines, [{ key: "isTextPerLine", isOn: true }]]);
    expect((await collect(files, { isTextPerLine: false })).texts).toHaveLength(1);
  });

  test.each([
    ["paragraphs", TEXTS.join("\n\n")],
    ["wrapped prose", TEXTS.join(" ").replace(/(.{60,70}) /g, "$1\n")],
  ])("alone, with %s, is one text, unless the user says not", async (_, text) => {
    expect(textsOf(await collect({ "a.txt": text }))).toEqual([text]);
    expect(textsOf(await collect({ "a.txt": text }, { isTextPerLine: true }))).toEqual(text.split(/\n+/));
  });

  test("may be an import file with spaces, or one of several with tabs", async () => {
    const rows = NAMES.map((name, at) => [`doc${at}`, PARTIES[at], long(name)]);
    for (const files of [
      { "a.txt": rows.map((row) => row.join(" ")).join("\n") },
      { "a.txt": tabbed(rows.slice(0, 3)), "b.tsv": tabbed(rows.slice(3)) },
    ]) {
      const collection = await collect(files);
      expect([textsOf(collection), columnOf(collection, "label")]).toEqual([TEXTS, PARTIES]);
    }
  });

  test("that only lies beside the texts is left out and named, unless the user keeps it", async () => {
    const files = folder([...NAMES.map((name) => `${name}.txt`), "README", "LICENSE", "requirements.txt", "clean.py"]);
    const collection = await collect(files);
    expect(namesOf(collection)).toEqual(NAMES);
    expect(collection.readings[0]).toMatch(/Left out 4 files.*LICENSE, README, clean.py and requirements.txt/);
    expect((await collect(files, { keepsSideFiles: true })).texts).toHaveLength(10);
  });
});

test("documents keep their fields, lose their extensions unless they need them, and sum what was removed", () => {
  const extraction = {
    format: "PDF",
    fields: [["author", "Poe"]],
    removed: [{ what: "heads", count: 2, example: "x" }],
  };
  const parts = ["a.pdf", "a.txt", "b.docx", "c.epub", "d.tei.xml"].map((file) => ({
    kind: "text",
    file,
    lines: ["a\tb\tc"],
    extraction,
  }));
  const collection = collectTexts(parts);
  expect(holdsTexts(parts)).toBe(true);
  expect(namesOf(collection)).toEqual(["a.pdf", "a.txt", "b", "c", "d"]);
  expect(columnOf(collection, "author")).toEqual(parts.map(() => "Poe"));
  expect(collection.removed).toEqual([{ what: "heads", count: 10, example: "x" }]);
});

describe("paths", () => {
  const NOVELS = folder(["uk/gothic/1818_Shelley_Frankenstein.txt", "us/sea/1851_Melville_Moby_Dick.txt"]);
  test("offer their folders and the parts of their names, and a year needs no naming", async () => {
    const collection = await collect(NOVELS);
    expect(collection.pathColumns.map(({ name, examples }) => [name, ...examples])).toEqual([
      ["", "uk", "us"],
      ["", "gothic", "sea"],
      ["year", "1818", "1851"],
      ["", "Shelley", "Melville"],
      ["", "Frankenstein", "Moby_Dick"],
    ]);
    expect(Object.fromEntries(collection.texts[1].metadata)).toEqual({ year: "1851", folder: "us/sea" });
  });

  test("give the columns that the user names, and no others", async () => {
    const collection = await collect(NOVELS, {
      pathColumns: pathColumnsNamed({ nameParts: "-,author,,extra", folderLevels: "country" }),
    });
    expect(Object.fromEntries(collection.texts[1].metadata)).toEqual({
      author: "Melville",
      country: "us",
      folder: "us/sea",
    });
    expect(collection.warnings).toEqual([expect.stringContaining("“extra”")]);
  });

  test.each([
    [["1789-Washington.txt", "1797-Adams.txt"], { year: "1797" }],
    [["1851-10-18-a.txt", "1852-01-02-b.txt"], { date: "1852-01-02" }],
    [["a_18511018.txt", "b_18520102.txt"], { date: "1852-01-02" }],
    [["Emma (1815).txt", "Moby Dick (1851).txt"], { year: "1851" }],
    [["1850/a.txt", "1860/b.txt"], { year: "1860", folder: "1860" }],
    [["a_0001.txt", "b_1851.txt"], {}],
  ])("such as %j give %j", async (paths, metadata) => {
    expect(Object.fromEntries((await collect(folder(paths))).texts[1].metadata)).toEqual(metadata);
  });

  test("give no year where a table does", async () => {
    const collection = await collect({
      ...folder(["1801.txt", "1802.txt"]),
      "a.csv": "id,Year\n1801,1950\n1802,1951\n",
    });
    expect(Object.fromEntries(collection.texts[1].metadata)).toEqual({ Year: "1951" });
  });
});

test("references without abstracts are not taken for the metadata of others by the same authors", async () => {
  const ris = (year, abstractOf) =>
    NAMES.map(
      (name) =>
        `TY  - JOUR\nAU  - ${name}, A.\nTI  - On ${name} in ${year}\nPY  - ${year}\n${abstractOf(name)}ER  - \n`,
    ).join("\n");
  const collection = await collect({
    "a.ris": ris(1990, (name) => `AB  - ${long(name)}\n`),
    "b.ris": ris(2005, () => ""),
  });
  expect([textsOf(collection), columnOf(collection, "year")]).toEqual([TEXTS, NAMES.map(() => "1990")]);
});

test("JSTOR's citations, with a tab before each comma and a comma at the end, join to its counts of words", async () => {
  const counts = NAMES.map((name, at) => [
    `wordcounts/wordcounts_10.2307_${100 + at}.CSV`,
    `WORDCOUNTS,WEIGHT\nthe,9\n${name},3\nship,2\n`,
  ]);
  const rows = NAMES.map((name, at) => `10.2307/${100 + at}\t,10.2307/${100 + at}\t,On the ${name}\t,19${at}0\t,`);
  const collection = await collect({
    ...Object.fromEntries(counts),
    "citations.CSV": ["id,doi,title,pubdate", ...rows].join("\n"),
  });
  expect(columnOf(collection, "title")).toEqual(NAMES.map((name) => `On the ${name}`));
});
