// The formats that are a zip of XML: Word, OpenDocument and EPUB.
import { sum } from "d3";
import { UnusableFile } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import { declaredEncoding, markedEncoding } from "../encoding.ts";
import { collect } from "../input.ts";
import { verifiedXml } from "../officeZip.ts";
import { decodeWhole } from "../text.ts";
import type { ZipEntry } from "../zip.ts";
import { confirmedFields, fieldsOf, Removals, type DocumentText } from "./document.ts";
import { parseHtml, roleInHtml } from "./html.ts";
import { allBelow, parseXml, textOf, wordsIn, type Element, type Role } from "./markup.ts";

function entryNamed(entries: ZipEntry[], path: string): ZipEntry {
  const entry = entries.find(({ name }) => name === path);
  if (!entry) throw new UnusableFile(`It is damaged: it lacks its part ${path}.`);
  checkLimit("packedDocument", entry.size);
  return entry;
}

async function markupIn(entry: ZipEntry): Promise<string> {
  const bytes = await collect(entry.chunks(), "packedDocument");
  const encoding = markedEncoding(bytes) ?? declaredEncoding(bytes);
  return decodeWhole(new TextDecoder(encoding, { fatal: true }), bytes);
}

const xmlIn = async (entries: ZipEntry[], path: string): Promise<Element> =>
  parseXml(await markupIn(entryNamed(entries, path)));

/** The elements of one name in a part that may be absent. */
const elementsIn = async (entries: ZipEntry[], path: string, element: string): Promise<Element[]> =>
  entries.some(({ name }) => name === path) ? allBelow(await xmlIn(entries, path), element) : [];

async function propertiesIn(entries: ZipEntry[], path: string): Promise<{ title?: string; author?: string }> {
  if (!entries.some(({ name }) => name === path)) return {};
  const root = await xmlIn(entries, path);
  return { title: wordsIn(allBelow(root, "title")[0]), author: wordsIn(allBelow(root, "creator")[0]) };
}

export async function readWord(entries: ZipEntry[]): Promise<DocumentText> {
  // The library takes about a hundred times the size of the XML in memory.
  const { buffer } = await verifiedXml(entries, "wordFile");
  const { default: mammoth } = await import("mammoth");
  // Its raw text lacks the footnotes and runs lines together. It looks for `buffer` in Node and `arrayBuffer` elsewhere.
  const input = { buffer, arrayBuffer: buffer } as { arrayBuffer: ArrayBuffer };
  const { value } = await mammoth.convertToHtml(input, {
    convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: "" })),
    includeEmbeddedStyleMap: false,
  });
  const text = textOf(parseHtml(value), roleInHtml);
  return { text, fields: confirmedFields(text, await propertiesIn(entries, "docProps/core.xml")) };
}

const OPEN_DOCUMENT_ROLES = new Map<string, Role>([
  ["text:p", "block"],
  ["text:h", "block"],
  ["text:line-break", "line"],
  ["text:s", "word"],
  ["text:tab", "word"],
  ["text:note-citation", "silent"],
  ["text:tracked-changes", "silent"],
  ["office:annotation", "silent"],
  ["office:binary-data", "silent"],
  ["svg:title", "silent"],
  ["svg:desc", "silent"],
]);

export async function readOpenDocument(entries: ZipEntry[]): Promise<DocumentText> {
  if ((await elementsIn(entries, "META-INF/manifest.xml", "encryption-data")).length > 0)
    throw new UnusableFile("It is protected by a password. Save a copy without one.");
  const bodies = allBelow(await xmlIn(entries, "content.xml"), "body");
  const text = textOf(bodies, ({ name }) => OPEN_DOCUMENT_ROLES.get(name) ?? "inline");
  return { text, fields: confirmedFields(text, await propertiesIn(entries, "meta.xml")) };
}

const pathFrom = (file: string, href: string): string =>
  decodeURIComponent(new URL(href, `file:///${file}`).pathname.slice(1));

/** Fonts are listed as encrypted in books that anyone may read. */
async function refuseLocked(entries: ZipEntry[], chapters: ZipEntry[]): Promise<void> {
  const locked = await elementsIn(entries, "META-INF/encryption.xml", "CipherReference");
  const paths = new Set(locked.map(({ attribs }) => pathFrom("", attribs.URI)));
  if (chapters.some(({ name }) => paths.has(name)))
    throw new UnusableFile("This EPUB is locked against copying (DRM), so its text cannot be read.");
}

const roleInBook = (element: Element): Role =>
  element.name === "nav"
    ? { removedAs: "tables of contents" }
    : /\bpg-boilerplate\b/.test(element.attribs.class ?? "")
      ? { removedAs: "headers and licences of Project Gutenberg" }
      : roleInHtml(element);

export async function readEpub(entries: ZipEntry[]): Promise<DocumentText> {
  const path = allBelow(await xmlIn(entries, "META-INF/container.xml"), "rootfile")[0].attribs["full-path"];
  const book = await xmlIn(entries, path);
  const items = new Map(allBelow(book, "item").map(({ attribs }) => [attribs.id, attribs]));
  const chapters = allBelow(book, "itemref")
    .map(({ attribs }) => items.get(attribs.idref)!)
    .filter((item) => item["media-type"].includes("html"))
    .map(({ href }) => entryNamed(entries, pathFrom(path, href)));
  const size = sum(chapters, (chapter) => chapter.size);
  checkLimit("packedDocument", size);
  await refuseLocked(entries, chapters);
  const removals = new Removals();
  const texts: string[] = [];
  for (const chapter of chapters) texts.push(textOf(parseHtml(await markupIn(chapter)), roleInBook, removals));
  const fields = fieldsOf({
    title: wordsIn(allBelow(book, "title")[0]),
    author: allBelow(book, "creator").map(wordsIn).join("; "),
    // It is seldom the date of the work.
    "date of the e-book": wordsIn(allBelow(book, "date")[0]).slice(0, 10),
  });
  return { text: texts.filter(Boolean).join("\n\n"), fields, removed: removals.list() };
}
