import { some } from "d3";
import { DomUtils, parseDocument } from "htmlparser2";
import { fieldsOf, Removals, type DocumentText, type Field } from "./document.ts";
import { isElement, namesIn, parentOf, textOf, wordsIn, type Element, type Role } from "./markup.ts";

const SILENT = namesIn(
  "title script style noscript template svg iframe object select button textarea rt rp annotation",
);
const BLOCKS = namesIn(`address article aside blockquote body caption center details div dl fieldset figcaption figure
  footer form h1 h2 h3 h4 h5 h6 header hr main ol p section summary table ul`);
const LINES = namesIn("br dd dt li tr option");
const CELLS = namesIn("td th");

const CHROME = { removedAs: "menus, headers and footers of web pages" };
const CHROME_ROLE = /^(navigation|banner|contentinfo|search|dialog)$/;
const CHROME_NAME =
  /(^|\s)((site|page|main|top)[-_]?)?(nav|docnav|navbar|navigation|navheader|navfooter|menu|breadcrumbs?|footer|masthead|skip-link|mw-editsection|navbox|pg-boilerplate)(\s|$)/i;

/** Footnotes in Word and EPUB, and printed page numbers, as their producers mark them. */
const isMark = ({ attribs }: Element): boolean =>
  /noteref|backlink|pagebreak/.test(`${attribs["epub:type"]} ${attribs.role}`) ||
  /(^|\s)(pagenum|pageno)(\s|$)/.test(attribs.class ?? "") ||
  /^#(foot|end)note-(ref-)?\d+$/.test(attribs.href ?? "");

export function roleInHtml(element: Element): Role {
  const { name } = element;
  if (SILENT.has(name) || isMark(element)) return "silent";
  if (name === "pre") return "verbatim";
  return BLOCKS.has(name) ? "block" : LINES.has(name) ? "line" : CELLS.has(name) ? "word" : "inline";
}

function* ancestorsOf(element?: Element): Iterable<Element> {
  for (let above = element && parentOf(element); above; above = parentOf(above)) yield above;
}

const lengthOf = (elements: Element[]): number => textOf(elements, roleInHtml).replace(/\s+/g, "").length;

const MENU = { links: 3, shareInLinks: 0.9, linkLength: 60, shareInAside: 0.5 };

function shareInLinks(element: Element): { share: number; links: number; length: number } {
  const links = DomUtils.findAll(({ name, attribs }) => name === "a" && "href" in attribs, [element]);
  const length = lengthOf(links);
  return { share: length / lengthOf([element]), links: links.length, length };
}

function isChrome(element: Element): boolean {
  const { name, attribs } = element;
  const names = `${attribs.id ?? ""} ${attribs.class ?? ""}`;
  if (name === "nav" || "hidden" in attribs || CHROME_ROLE.test(attribs.role ?? "") || CHROME_NAME.test(names))
    return true;
  if (name === "header" || name === "footer")
    return !some(ancestorsOf(element), (above) => /^(article|main)$/.test(above.name));
  // A box beside the text may be the author's own prose. Only its links show it to be a menu.
  if (name === "aside" || attribs.role === "complementary" || /sidebar/i.test(names))
    return shareInLinks(element).share >= MENU.shareInAside;
  if (name !== "ul") return false;
  const { share, links, length } = shareInLinks(element);
  return links >= MENU.links && share >= MENU.shareInLinks && length <= MENU.linkLength * links;
}

export const parseHtml = (html: string): Element[] =>
  parseDocument(`<div>${html}`, { recognizeSelfClosing: true }).children.filter(isElement);

function fieldsIn(roots: Element[]): Field[] {
  const metas = DomUtils.findAll(({ name }) => name === "meta", roots).map(({ attribs }) => attribs);
  const said = (...keys: string[]): string | undefined =>
    keys
      .map((key) => metas.filter(({ name, property }) => (name ?? property)?.toLowerCase() === key))
      .find(({ length }) => length > 0)
      ?.map(({ content }) => content)
      .join("; ");
  const [title] = DomUtils.findAll(({ name }) => name === "title", roots);
  return fieldsOf({
    title: said("citation_title", "dc.title", "og:title") ?? wordsIn(title),
    author: said("citation_author", "dc.creator", "author"),
    date: said("citation_publication_date", "citation_date", "dc.date", "article:published_time"),
  });
}

export function readHtml(html: string): DocumentText {
  const roots = parseHtml(html);
  const removals = new Removals();
  const half = lengthOf(roots) / 2;
  // Whatever it is called, an element with most of the page's text is its content, unless the page says where that is.
  const mains = DomUtils.findAll(({ name, attribs }) => name === "main" || attribs.role === "main", roots);
  const main = mains.length === 1 && lengthOf(mains) > 0 ? mains[0] : undefined;
  const aroundMain = new Set<Element | undefined>(ancestorsOf(main));
  const roleOf = (element: Element): Role => {
    const role = roleInHtml(element);
    if (role === "silent" || element === main || aroundMain.has(element)) return role;
    if (element.name === "head" && main) return "silent";
    const isBesideMain = aroundMain.has(parentOf(element));
    return isBesideMain || (isChrome(element) && lengthOf([element]) <= half) ? CHROME : role;
  };
  return { text: textOf(roots, roleOf, removals), fields: fieldsIn(roots), removed: removals.list() };
}
