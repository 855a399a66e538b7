import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { joinOneRun } from "../../../src/core/join/oneRun.ts";
import { LIMITS } from "../../../src/core/model/limits.ts";
import { readFiles } from "../../../src/core/read/files.ts";
import { fromBytes } from "../../../src/core/read/input.ts";
import { extract } from "../../../src/core/stored/extract.ts";
import { collectTexts } from "../../../src/core/train/texts/collection.ts";
import { docxOf, pdfOf, proseLines, run, zipOf } from "../../support/documents.js";

const input = (name, data) => fromBytes(name, new Uint8Array(Buffer.from(data)));
const readAll = (files, choices) =>
  readFiles(
    Object.entries(files).map(([name, data]) => ({ file: input(name, data), options: {}, ...choices })),
    { skipsDamage: true },
  );

async function document(name, data, choices) {
  const { parts, skipped } = await readAll({ [name]: data }, choices);
  expect(skipped).toEqual([]);
  const [{ lines, extraction, ...part }] = parts;
  return { ...part, ...extraction, text: lines.join("\n"), fields: Object.fromEntries(extraction?.fields ?? []) };
}

async function whySkipped(name, data) {
  const { parts, skipped } = await readAll({ [name]: data });
  expect(parts).toEqual([]);
  expect(skipped).toMatchObject([{ file: name, cause: undefined }]);
  return skipped[0].reason;
}

const PROSE = proseLines(0).join("\n");

describe("PDF", () => {
  const bodies = [0, 1, 2, 3, 4, 5].map((seed) => proseLines(seed));

  test("loses its running heads and page numbers, and keeps its line ends", async () => {
    const pages = bodies.map((lines, page) => ({
      head: page % 2 ? "Journal of Tides" : `On Harbours, part ${page}`,
      lines,
      foot: `- ${page + 211} -`,
    }));
    const { text, removed } = await document("a.pdf", pdfOf(pages));
    expect(text).toBe(bodies.flat().join("\n"));
    expect(removed).toEqual([{ what: "running heads and page numbers", count: 12, example: "On Harbours, part 0" }]);
  });

  test("loses a head that changes on every page but counts them, and keeps footnotes", async () => {
    const names = ["Sails", "Ropes", "Masts", "Keels", "Decks", "Holds"];
    const pages = bodies.map((lines, page) => ({
      head: `${names[page]} ${page + 9}`,
      lines,
      foot: `${page} See ${names[page]}.`,
    }));
    const { text } = await document("a.pdf", pdfOf(pages));
    expect(text).toBe(pages.flatMap(({ lines, foot }) => [...lines, foot]).join("\n"));
  });

  test("has a title and an author only if its first page says the same", async () => {
    const pages = [{ lines: ["The Harbour", "Question", ...bodies[0]] }];
    const fieldsWith = async (info) => (await document("a.pdf", pdfOf(pages, { info }))).fields;
    expect(await fieldsWith("/Title (The Harbour Question) /Author (Office User)")).toEqual({
      title: "The Harbour Question",
    });
    expect(await fieldsWith("/Title (Microsoft Word - doc1)")).toEqual({});
  });

  test("names a scan, even with a stamp on each page", async () => {
    expect(await whySkipped("a.pdf", pdfOf([{}, {}]))).toMatch(/scan.*OCR/);
    expect(await whySkipped("a.pdf", pdfOf(bodies.map(() => ({ foot: "Digitised by the library" }))))).toMatch(/scan/);
  });

  test("says before training that only some pages have text", async () => {
    const { parts } = await readAll({ "a.pdf": pdfOf([{ lines: bodies[0] }, {}, {}]) });
    expect(collectTexts(parts).warnings.join()).toMatch(/a\.pdf.*no text on 2 of its 3 pages, such as page 2/);
  });

  test("names a password, a font without its table of characters, and damage", async () => {
    const key = `<${"ab".repeat(32)}>`;
    const trailer = `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`;
    expect(await whySkipped("a.pdf", pdfOf([{ lines: bodies[0] }], { trailer }))).toMatch(/password/);
    const font =
      "/Subtype /Type0 /BaseFont /M /Encoding /90ms-RKSJ-H /DescendantFonts [<< /Subtype /CIDFontType0 /BaseFont /M >>]";
    expect(await whySkipped("a.pdf", pdfOf([{ lines: bodies[0] }], { font }))).toMatch(/Japanese/);
    expect(await whySkipped("a.pdf", pdfOf([{ lines: bodies[0] }]).subarray(0, 400))).toMatch(/damaged/);
    expect(await whySkipped("a.pdf", "Access denied.")).toMatch(/not the kind of document/);
  });

  test("gives what it can of a damaged page, and says so", async () => {
    const { text, notices } = await document("a.pdf", pdfOf([{ lines: bodies[0] }, { lines: ["Kept) Tj ) (lost"] }]));
    expect(text).toContain(bodies[0].join("\n"));
    expect(notices.join()).toMatch(/damaged, so some of its text may be missing/);
  });

  test("is refused past the limit of pages", async () => {
    const pages = Array.from({ length: LIMITS.pdfPages.most + 1 }, () => ({}));
    expect(await whySkipped("a.pdf", pdfOf(pages))).toMatch(/limit of 5,000 pages/);
  });
});

describe("office documents", () => {
  test("Word gives its paragraphs and footnotes, without deleted text", async () => {
    const paragraphs = [
      run("The Har") + run("bour Question"),
      `${run("one")}<w:r><w:br/></w:r>${run("two")}<w:del><w:r><w:delText>gone</w:delText></w:r></w:del><w:r><w:footnoteReference w:id="1"/></w:r>`,
    ];
    const properties = "<dc:title>The Harbour Question</dc:title><dc:creator>Office User</dc:creator>";
    const { text, fields } = await document("a.docx", docxOf(paragraphs, { footnote: "Of whales.", properties }));
    expect(text).toBe("The Harbour Question\n\none\ntwo\n\nOf whales.");
    expect(fields).toEqual({ title: "The Harbour Question" });
  });

  test("a Word file that is cut off, or too large when unpacked, is skipped", async () => {
    expect(await whySkipped("a.docx", docxOf([run(PROSE)]).subarray(0, 300))).toMatch(/damaged or cut off/);
    const large = zipOf({ "word/document.xml": new Uint8Array(LIMITS.wordFile.most + 1) });
    expect(await whySkipped("a.docx", large)).toMatch(/limit of 15,000,000 unpacked bytes/);
  });

  test("a Word file goes into a project whole", async () => {
    const names = [];
    const zip = input("all.zip", zipOf({ "a.docx": docxOf([run(PROSE)]), "b.txt": PROSE }));
    for await (const { name } of extract(zip, new Map([["all.zip/a.docx", {}]]))) names.push(name);
    expect(names).toEqual(["all.zip/a.docx"]);
  });

  test("OpenDocument gives its text without comments", async () => {
    const body =
      "<text:h>Tides</text:h><text:p>one<text:s/>two<office:annotation><text:p>no</text:p></office:annotation></text:p>";
    const odt = zipOf({
      mimetype: "",
      "content.xml": `<office:document-content><office:body>${body}</office:body></office:document-content>`,
    });
    expect((await document("a.odt", odt)).text).toBe("Tides\n\none two");
  });

  test("RTF gives its text in its code pages, without tables of fonts, pictures and headers", async () => {
    const rtf = String.raw`{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fcharset0 Helvetica;}{\f1\fcharset204 Arial;}}{\info{\author User}}
{\header Tides\par}\f0 caf\'e9 {\f1 \'ec\'e8\'f0} \u945?\
left\cell right{\pict 89504e}{\*\unknown hidden}{\*\footnote whales}}`;
    const { text, removed } = await document("a.rtf", rtf);
    expect(text).toBe("café мир α\nleft\tright whales");
    expect(removed).toMatchObject([{ count: 1, example: "Tides" }]);
    expect(await whySkipped("a.rtf", rtf.slice(0, -30))).toMatch(/cut off/);
  });
});

describe("markup", () => {
  test("HTML loses its scripts and chrome, and keeps an article's own header", async () => {
    const html = `<!doctype html><html><head><title>Tides</title><meta name="DC.date" content="1851"><style>p{}</style></head>
      <body><header>Site</header><nav><a>Home</a><a>About</a></nav><script>var x</script>
      <article><header><h1>Tides</h1></header><p>Caf&eacute; <b>W</b>hale<br>${PROSE}</article><div id="footer">Contact</div>`;
    const { text, fields, removed } = await document("a.html", html);
    expect(text).toBe(`Tides\n\nCafé Whale\n${PROSE.replaceAll("\n", " ")}`);
    expect(fields).toEqual({ title: "Tides", date: "1851" });
    expect(removed).toMatchObject([{ count: 3, example: "Site" }]);
  });

  test("a page that marks its main part gives only that", async () => {
    const html = "<html><body><div>Accept cookies</div><div><main><p>Tides</p></main><div>Related</div></div>";
    expect((await document("a.html", html)).text).toBe("Tides");
  });

  test("markup is read in the encoding that it declares, unless it is UTF-8 after all", async () => {
    const html = '<html><meta charset="iso-8859-1"><p>un café noir';
    for (const encoding of ["latin1", "utf8"])
      expect((await document("a.html", Buffer.from(html, encoding))).text).toBe("un café noir");
  });

  const tei = (body, id = "a") => `<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:id="${id}"><teiHeader><fileDesc>
    <titleStmt><title>Moby-Dick</title><author><persName><forename>Herman</forename><surname>Melville</surname></persName></author></titleStmt>
    <publicationStmt><date when="2019"/></publicationStmt><sourceDesc><bibl><date when="1851">MDCCCLI</date></bibl></sourceDesc>
    </fileDesc></teiHeader><text><front><p>Title page</p></front><body>${body}</body></text></TEI>`;

  test("TEI gives the reading text of its body, and the source's date", async () => {
    const body = `<p>The har-
      <fw>12 Tides</fw><lb break="no"/>bour <choice> <sic>wsa</sic> <corr>was</corr> </choice> <hi>c</hi>alm<note>Ed.</note>&mdash;
      <app><rdg>dark</rdg><lem>still</lem></app> <del>not</del></p><lg><l>one</l><l><w>two</w><w>three</w></l></lg>`;
    const { text, fields, format, removed } = await document("a.xml", tei(body));
    expect(text).toBe("The harbour was calm— still\n\none\ntwo three");
    expect([format, fields]).toEqual(["TEI", { title: "Moby-Dick", author: "Herman Melville", date: "1851" }]);
    expect(removed.map(({ example }) => example)).toEqual(["Title page", "12 Tides", "wsa", "Ed.", "not"]);
    expect(await whySkipped("a.xml", tei(body).slice(0, -40))).toMatch(/cut off/);
  });

  test("a teiCorpus gives a text for each member", async () => {
    const { parts } = await readAll({
      "c.xml": `<teiCorpus>${tei("<p>one</p>", "x")}${tei("<p>two</p>", "y")}</teiCorpus>`,
    });
    expect(parts.map(({ file, lines }) => [file, lines])).toEqual([
      ["c.xml/x", ["one"]],
      ["c.xml/y", ["two"]],
    ]);
  });

  test("other XML gives its running text, with what it says of itself as fields", async () => {
    const xml = `<?xml version="1.0"?><letter><date>1851</date><content><![CDATA[${proseLines(0).join(" ")}]]></content></letter>`;
    expect(await document("a.xml", xml)).toMatchObject({ text: proseLines(0).join(" "), fields: { date: "1851" } });
    const line = (words) => `<TextLine>${words}</TextLine>`;
    const alto = `<alto><Layout>${line('<String CONTENT="the"/><String CONTENT="har"/><HYP/>')}${line('<String CONTENT="bour"/>')}</Layout></alto>`;
    expect((await document("a.xml", alto)).text).toBe("the harbour");
  });

  test("XML that lists articles gives a text for each", async () => {
    const texts = [0, 1].map((seed) => proseLines(seed).join(" "));
    const articles = texts.map((text, index) => `<article><year>185${index}</year><text>${text}</text></article>`);
    const { parts } = await readAll({ "a.xml": `<corpus>${articles.join("")}</corpus>` });
    expect(parts).toMatchObject([
      { file: "a.xml/1", lines: [texts[0]], extraction: { fields: [["date", "1850"]] } },
      { file: "a.xml/2", lines: [texts[1]], extraction: { fields: [["date", "1851"]] } },
    ]);
  });

  test("ALTO gives a divided word once, where it also has it whole", async () => {
    const half = (part) => `<String CONTENT="x" SUBS_TYPE="HypPart${part}" SUBS_CONTENT="harbour"/>`;
    const lines = `<TextLine>${half(1)}<HYP/></TextLine><TextLine>${half(2)}<String CONTENT="wall"/></TextLine>`;
    expect((await document("a.xml", `<alto><Layout>${lines}</Layout></alto>`)).text).toBe("harbour\nwall");
  });

  test("Markdown loses its markup and code, and its front matter gives fields", async () => {
    const markdown =
      "---\ntitle: 'Tides: a study'\ntags: [sea, moon]\n---\n# Tides\n\nA [**calm** sea](http://x.example/y).\n\n```js\nlet x\n```\n";
    expect(await document("a.md", markdown)).toMatchObject({
      text: "Tides\n\nA calm sea.",
      fields: { title: "Tides: a study", tags: "sea; moon" },
    });
  });

  test("Markdown that a study took as plain text stays so", async () => {
    const { options } = await document("a.md", "# Tides");
    expect((await document("a.md", "# Tides", { isHeld: true })).text).toBe("# Tides");
    expect((await document("a.md", "# Tides", { isHeld: true, inner: { "a.md": options } })).text).toBe("Tides");
  });

  test("EPUB is read in the order of its spine, unless it is locked", async () => {
    const item = (id, href) => `<item id="${id}" href="${href}" media-type="application/xhtml+xml"/>`;
    const files = {
      "META-INF/container.xml": '<container><rootfile full-path="book/content.opf"/></container>',
      "book/content.opf": `<package><metadata><dc:title>Tides</dc:title><dc:creator>Melville</dc:creator></metadata>
        <manifest>${item("a", "a%20b.xhtml")}${item("z", "../z.xhtml")}</manifest><spine><itemref idref="z"/><itemref idref="a"/></spine></package>`,
      "book/a b.xhtml": "<html><head><title/></head><body><p>second</p></body></html>",
      "z.xhtml": "<html><body><nav>Contents</nav><p>first</p></body></html>",
    };
    expect(await document("a.epub", zipOf(files))).toMatchObject({
      text: "first\n\nsecond",
      fields: { title: "Tides", author: "Melville" },
    });
    const lock = { "META-INF/encryption.xml": '<encryption><CipherReference URI="z.xhtml"/></encryption>' };
    expect(await whySkipped("a.epub", zipOf({ ...files, ...lock }))).toMatch(/DRM/);
  });
});

describe("beside a model, or in its place", () => {
  const stateOf = (...names) =>
    ["#doc source pos typeindex type topic", "#alpha : 0.1 0.1 ", "#beta : 0.01"]
      .concat(
        names.flatMap((name, doc) => [`${doc} ${name} 0 0 harbour 0`, `${doc} ${name} 1 1 vessel 1`]),
        "",
      )
      .join("\n");
  const pdf = pdfOf([{ lines: ["The harbour and the vessel."] }]);

  test("a paper is not read, but a document of the model is its text", async () => {
    const read = await readAll({ "paper.pdf": "%PDF-1.4 broken", "a.pdf": pdf, state: stateOf("file:/texts/a.txt") });
    expect(read.skipped).toMatchObject([{ file: "paper.pdf", reason: "This is a PDF, not a model's output." }]);
    expect(joinOneRun(read).model.texts).toEqual(["The harbour and the vessel."]);
  });

  test("what is no model is named", async () => {
    const page = '<!DOCTYPE html><html><link href="https://github.githubassets.com"><body>Sign in';
    expect(await whySkipped("state.html", page)).toMatch(/web page.*raw file/);
    expect(await whySkipped("state.gz", "<html><body>Not found")).toMatch(/web page.*raw file/);
    expect(await whySkipped("a.xml", '<?xml version="1.0"?><set><n>1</n></set>')).toMatch(/not MALLET's diagnostics/);
    const read = await readAll({ "a.pdf": pdf });
    expect(() => joinOneRun(read)).toThrow(/a\.pdf: This is a document \(PDF\), not a model's output/);
  });
});

describe("many texts", () => {
  test("one that is damaged does not count as a damaged model", async () => {
    const files = Object.fromEntries(
      [0, 1, 2, 3, 4].map((seed) => [`${seed}.txt.gz`, gzipSync(proseLines(seed).join("\n"))]),
    );
    const { parts, skipped } = await readAll({ ...files, "cut.txt.gz": gzipSync(PROSE).subarray(0, 50) });
    expect(parts).toHaveLength(5);
    expect(skipped).toMatchObject([{ file: "cut.txt.gz", cause: undefined }]);
  });

  test("an encoding for all is not for those in UTF-8 or UTF-16, but one for a single file is obeyed", async () => {
    const text = `${"The sea was calm. ".repeat(70_000)}Un café noir.`;
    const files = {
      "a.txt": Buffer.from(text, "latin1"),
      "b.txt": text,
      "c.txt": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    };
    const { parts } = await readAll(files, { options: { encoding: "windows-1252" } });
    expect(parts.map(({ lines }) => lines[0].slice(-10))).toEqual(Array(3).fill("café noir."));
    const inner = { "b.txt": { encoding: "windows-1252" } };
    expect((await document("b.txt", "Un café noir.", { inner })).text).toBe("Un cafÃ© noir.");
  });

  test("too much text is refused before most of it is read", async () => {
    const bytes = new Uint8Array(Buffer.from(`${PROSE}\n`.repeat(150)));
    const opened = new Set();
    const files = Array.from({ length: Math.ceil(LIMITS.allTexts.most / bytes.length) + 1 }, (_, index) => ({
      options: {},
      file: {
        name: `texts/${index}.txt`,
        size: bytes.length,
        read: async (from, to) => opened.add(index) && bytes.subarray(from, to),
      },
    }));
    await expect(readFiles(files, { skipsDamage: true })).rejects.toThrow(/limit of 500,000,000 characters/);
    expect(opened.size).toBeLessThan(20);
  });
});

test("records that a study took for plain text stay so, and those that it took for records stay records", async () => {
  const files = { "a.ris": `TY  - JOUR\nTI  - A title\nAB  - ${proseLines(0).join(" ")}\nER  - \n` };
  const [{ options }] = (await readAll(files)).parts;
  expect((await readAll(files, { isHeld: true, options })).parts[0].extraction.format).toBe("RIS");
  expect((await readAll(files, { isHeld: true })).parts[0].lines[0]).toBe("TY  - JOUR");
});

test("a web page keeps a sidebar of prose, and loses a sidebar or a list that is all links", async () => {
  const links = ["Previous", "Up", "Next"].map((name) => `<li><a href="${name}.html">${name}</a></li>`).join("");
  const html = `<html><body><ul>${links}</ul><p>${PROSE}</p><div class="sidebar">A note by the author.</div><aside>${links}</aside></body></html>`;
  const { text } = await document("page.html", html);
  expect(text).toContain("A note by the author.");
  expect(text).not.toMatch(/Previous|Next/);
});
