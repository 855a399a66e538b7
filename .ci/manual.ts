// Builds the Markdown in docs/ into the page, as plain data that src/views/manual draws.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { deflateRawSync } from "node:zlib";
import { decodeHTML } from "entities";
import { marked, type MarkedToken, type Token, type Tokens } from "marked";
import type { Plugin } from "vite";
import {
  CONTENTS,
  elementsOn,
  pageIn,
  placeOf,
  textOf,
  type Page,
  type Part,
  type Section,
} from "../src/views/manual/page.ts";

const FOLDER = "docs";
const FOR_DEVELOPERS = ["architecture.md"];

/** A cell with more characters keeps some width on a phone, where its table then scrolls. */
const WORDY_CELL = 30;

const nameOf = (file: string): string => (file === "README.md" ? CONTENTS : file.replace(/\.md$/, ""));

/** As GitHub makes it, so that a link in the Markdown works in both places. */
const anchorOf = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

/** The file that the Markdown is from, all the files of the manual, and whether its pictures go along. */
interface Source {
  file: string;
  files: string[];
  hasPictures: boolean;
}

const pathFrom = ({ file }: Source, path: string): string => (path ? posix.join(posix.dirname(file), path) : file);

/** A link to a file that is not in the page leaves only its text. */
function link(href: string, parts: Part[], source: Source): Part[] {
  if (/^https?:/.test(href)) return [{ tag: "a", props: { href, target: "_blank", rel: "noreferrer" }, parts }];
  const [path, anchor] = decodeURI(href).split("#");
  const file = pathFrom(source, path);
  return source.files.includes(file) ? [{ tag: "a", place: placeOf(nameOf(file), anchor), parts }] : parts;
}

/** With the size from the PNG's header, the text does not move when the picture arrives. */
function picture({ href, text }: Tokens.Image, source: Source): Part {
  const src = pathFrom(source, href);
  const png = readFileSync(`${FOLDER}/${src}`);
  return {
    tag: "img",
    props: { src, alt: text, width: png.readUInt32BE(16), height: png.readUInt32BE(20) },
    parts: [],
  };
}

function partsOf(tokens: Token[], source: Source): Part[] {
  const element = (tag: string, inner: Token[]): Part => ({ tag, parts: partsOf(inner, source) });
  const row = (tag: string, cells: Tokens.TableCell[]): Part => ({
    tag: "tr",
    parts: cells.map(({ text, tokens: inner }) => ({
      tag,
      ...(text.length > WORDY_CELL && { props: { className: "wordy" } }),
      parts: partsOf(inner, source),
    })),
  });
  return (tokens as MarkedToken[]).flatMap((token): Part | Part[] => {
    switch (token.type) {
      case "space":
      case "def":
        return [];
      case "text":
        return token.tokens ? partsOf(token.tokens, source) : decodeHTML(token.text);
      case "escape":
        return token.text;
      case "html":
        return token.text.startsWith("<!--") ? [] : token.text;
      case "codespan":
        return { tag: "code", parts: [token.text] };
      case "code":
        return { tag: "pre", props: { tabIndex: 0 }, parts: [token.text] };
      case "paragraph": {
        const parts = partsOf(token.tokens, source);
        return parts.length > 0 ? { tag: "p", parts } : [];
      }
      case "em":
      case "strong":
      case "del":
      case "blockquote":
        return element(token.type, token.tokens);
      case "br":
      case "hr":
        return element(token.type, []);
      case "list": {
        const parts = token.items.map((item) => element("li", item.tokens));
        return token.ordered ? { tag: "ol", props: { start: token.start }, parts } : { tag: "ul", parts };
      }
      case "table": {
        const head = { tag: "thead", parts: [row("th", token.header)] };
        const body = { tag: "tbody", parts: token.rows.map((cells) => row("td", cells)) };
        const table = { tag: "table", parts: [head, body] };
        return { tag: "div", props: { className: "sideways-frame", tabIndex: 0 }, parts: [table] };
      }
      case "link":
        return link(token.href, partsOf(token.tokens, source), source);
      case "image":
        return source.hasPictures ? picture(token, source) : [];
      default:
        throw new Error(`${FOLDER}/${source.file}: the page cannot show ${token.raw}`);
    }
  });
}

function pageOf(source: Source): Page {
  const name = nameOf(source.file);
  const sections: Section[] = [];
  const anchors: string[] = [];
  for (const token of marked.lexer(readFileSync(`${FOLDER}/${source.file}`, "utf8")) as MarkedToken[]) {
    if (token.type === "heading") {
      const title = textOf(partsOf(token.tokens, source));
      const anchor = anchorOf(title);
      const repeats = anchors.filter((each) => each === anchor).length;
      anchors.push(anchor);
      const place = sections.length === 0 ? name : placeOf(name, repeats > 0 ? `${anchor}-${repeats}` : anchor);
      sections.push({ place, title, depth: token.depth, parts: [] });
    } else sections.at(-1)?.parts.push(...partsOf([token], source));
  }
  return { name, title: sections[0].title, sections };
}

/** The contents come first, and then the pages in the order in which those name them. */
export function manualPages(hasPictures: boolean): Page[] {
  const files = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".md") && !FOR_DEVELOPERS.includes(file));
  const pages = new Map(files.sort().map((file) => [nameOf(file), pageOf({ file, files, hasPictures })]));
  const named = elementsOn([pages.get(CONTENTS)!]).flatMap(({ place }) => (place ? pageIn(place) : []));
  return [...new Set([CONTENTS, ...named, ...pages.keys()])].flatMap((name) => pages.get(name) ?? []);
}

const [MODULE, RESOLVED] = ["virtual:manual", "\0manual"];

/** The pages are deflated, since no server compresses the single file. */
export const manual = ({ hasPictures }: { hasPictures: boolean }): Plugin => ({
  name: "manual",
  resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
  load(id) {
    if (id !== RESOLVED) return;
    const pages = manualPages(hasPictures);
    const pictures = elementsOn(pages).flatMap(({ tag, props }) => (tag === "img" ? [props!.src] : []));
    return [
      ...pictures.map((path, index) => `import picture${index} from "/${FOLDER}/${path}";`),
      `export const pictures = { ${pictures.map((path, index) => `"${path}": picture${index}`).join()} };`,
      `export const packed = "${deflateRawSync(JSON.stringify(pages), { level: 9 }).toString("base64")}";`,
    ].join("\n");
  },
});
