import { UnusableFile } from "../../model/errors.ts";
import { NOT_DIAGNOSTICS } from "../unusable.ts";
import { fieldsOf, numberAmong, Removals, type DocumentText } from "./document.ts";
import {
  allBelow,
  childrenOf,
  nameOf,
  parentOf,
  parseXml,
  roleByPlace,
  textOf,
  wordsIn,
  type Element,
  type Role,
} from "./markup.ts";
import { isTei, readTei } from "./tei.ts";

/** ALTO, in which libraries give the OCR of a page, holds its words in attributes. */
function roleInAlto(element: Element): Role {
  const { CONTENT = "", SUBS_TYPE, SUBS_CONTENT } = element.attribs;
  const name = nameOf(element);
  if (name === "String" && SUBS_CONTENT) return SUBS_TYPE === "HypPart2" ? "silent" : { text: ` ${SUBS_CONTENT}` };
  if (name === "String") return { text: ` ${CONTENT}` };
  if (name === "HYP") return childrenOf(parentOf(element), "String").at(-1)?.attribs.SUBS_CONTENT ? "silent" : "join";
  return name === "TextBlock" ? "block" : name === "TextLine" ? "line" : "inline";
}

/** PAGE, which Transkribus writes, repeats the text for regions, lines and words. */
const linesOfPage = (root: Element): string =>
  allBelow(root, "TextLine")
    .map((line) => wordsIn(childrenOf(childrenOf(line, "TextEquiv")[0], "Unicode")[0]))
    .join("\n");

const HEADER = /^(\w*header|head|meta|metadata|front|\w*info)$/i;
const FIELD = /^(title|author|creator|date|year|id|url|source|language)$/i;
const BLOCK = /^(p|para|paragraph|div|sec|section|title|head|li|item|l|line|br|lb|td|tr)$/i;
const FEWEST_WORDS = 20;

function roleOf(element: Element): Role {
  const name = nameOf(element);
  if (/^(note|footnote|fn)$/i.test(name)) return { removedAs: "notes and editors’ descriptions" };
  if (/^speaker$/i.test(name)) return { removedAs: "speakers’ labels and lists of the cast" };
  if (/^(script|style|tex-math)$/.test(name)) return "silent";
  if (/^(w|word|token|tok)$/i.test(name)) return "word";
  if (BLOCK.test(name)) return "block";
  // A paragraph may consist of nothing but marked phrases.
  return /^(p|para)$/i.test(parentOf(element)?.name ?? "") ? "inline" : roleByPlace(element);
}

const isRunningText = ({ text }: DocumentText): boolean =>
  (text.slice(0, 20_000).match(/\p{L}+ |[\p{Script=Han}\p{Script=Thai}]{2}/gu)?.length ?? 0) >= FEWEST_WORDS;

const RECORD = /^(article|doc|document|entry|item|letter|post|record|row|speech|story|text)$/i;

/** The texts of a file that is nothing but a list of them. */
function recordsIn(root: Element): Element[] {
  const top = childrenOf(root).filter((element) => !HEADER.test(nameOf(element)));
  return top.length > 1 && RECORD.test(nameOf(top[0])) && top.every(({ name }) => name === top[0].name) ? top : [];
}

function readOther(root: Element): DocumentText {
  const top = childrenOf(root);
  const isBody = (element: Element): boolean => /^body$/i.test(nameOf(element));
  const isAbout = (element: Element): boolean =>
    HEADER.test(nameOf(element)) || (FIELD.test(nameOf(element)) && wordsIn(element).length < 300);
  const apart = new Set(top.filter((element) => (top.some(isBody) ? !isBody(element) : isAbout(element))));
  const about = [...apart].filter(isAbout);
  const said = (...names: string[]): string | undefined =>
    names
      .flatMap((name) => about.flatMap((each) => (nameOf(each) === name ? each : allBelow(each, name))))
      .map(wordsIn)
      .find(Boolean);
  const removals = new Removals();
  const outside = { removedAs: "headers and other parts outside the body" };
  const text = textOf([root], (element) => (apart.has(element) ? outside : roleOf(element)), removals);
  // A journal's header has the dates on which an article was received and accepted, too.
  const [published] = about.flatMap((each) => allBelow(each, "pub-date"));
  const date = published ? wordsIn(childrenOf(published, "year")[0]) : said("date", "year");
  const fields = fieldsOf({ title: said("article-title", "title"), author: said("author", "creator"), date });
  return { text, fields, removed: removals.list() };
}

export function readXml(xml: string): DocumentText[] {
  const root = parseXml(xml);
  if (isTei(root)) return readTei(root);
  if (nameOf(root) === "alto") return [{ format: "ALTO", text: textOf(childrenOf(root, "Layout"), roleInAlto) }];
  if (nameOf(root) === "PcGts") return [{ format: "PAGE", text: linesOfPage(root) }];
  const records = recordsIn(root);
  const documents =
    records.length > 0
      ? records.map((record, index) => ({ ...readOther(record), within: numberAmong(index, records.length) }))
      : [readOther(root)];
  if (!documents.some(isRunningText)) throw new UnusableFile(`${NOT_DIAGNOSTICS} Nor does it hold running text.`);
  return documents;
}
