// The running text of a tree of HTML or XML. Each format says what its elements mean.
import { decodeHTMLStrict } from "entities/decode";
import { DomUtils, parseDocument } from "htmlparser2";
import { UnusableFile } from "../../model/errors.ts";
import { inOneLine, type Removals } from "./document.ts";

type Node = ReturnType<typeof parseDocument>["children"][number];
export type Element = Extract<Node, { attribs: unknown }>;

const GAPS = { inline: "", word: " ", line: "\n", block: "\n\n" };
type Gap = keyof typeof GAPS;
const WIDTHS = Object.keys(GAPS);

/** `verbatim` keeps its line ends, `join` closes a word that a line's end divides, and `silent` is no text at all. */
export type Role = Gap | "verbatim" | "join" | "silent" | { removedAs: string } | { text: string };

export const isElement = (node: Node): node is Element => "attribs" in node;
const isText = (node: Node): node is Node & { data: string } => "data" in node && node.nodeType === 3;

/** Without its namespace. */
export const nameOf = ({ name }: Element): string => name.slice(name.indexOf(":") + 1);

export const namesIn = (list: string): Set<string> => new Set(list.split(/\s+/));

export const childrenOf = (parent: Element | undefined, name?: string): Element[] =>
  parent?.children.filter(isElement).filter((child) => !name || nameOf(child) === name) ?? [];

export const allBelow = (parent: Element | undefined, name: string): Element[] =>
  DomUtils.findAll((element) => nameOf(element) === name, parent?.children ?? []);

const hasOwnText = ({ children }: Element): boolean => children.some((child) => isText(child) && /\S/.test(child.data));

export const parentOf = ({ parent }: Element): Element | undefined =>
  parent && isElement(parent) ? parent : undefined;

/** With the entities of HTML, which old DTDs lend, and those that the file itself declares. */
export function parseXml(xml: string): Element {
  const declarations = xml.slice(0, 1 << 16).matchAll(/<!ENTITY\s+([\w.-]+)\s+(["'])([^<]{0,200}?)\2\s*>/g);
  const declared = new Map(Array.from(declarations, ([, name, , value]) => [name, value]));
  const decoded = (text: string): string =>
    text.includes("&")
      ? decodeHTMLStrict(text.replace(/&([\w.-]+);/g, (all, name: string) => declared.get(name) ?? all))
      : text;
  const root = parseDocument(xml, { xmlMode: true, decodeEntities: false }).children.find(isElement);
  if (!root || (root.children.length > 0 && !xml.slice(-(1 << 16)).includes(`</${root.name}`)))
    throw new UnusableFile("The XML is cut off before its end. Download or copy it again.");
  for (const element of DomUtils.findAll(() => true, [root])) {
    for (const child of element.children) if (isText(child)) child.data = decoded(child.data);
    for (const name in element.attribs) element.attribs[name] = decoded(element.attribs[name]);
  }
  return root;
}

/** Of the gaps that meet between two words, the widest stands. */
class Flow {
  readonly pieces: string[] = [];
  private gap: Gap = "inline";
  private isJoining = false;

  part(gap: Gap): void {
    if (WIDTHS.indexOf(gap) > WIDTHS.indexOf(this.gap)) this.gap = gap;
  }

  join(): void {
    this.isJoining = true;
    if (this.pieces.length > 0) this.pieces.push(this.pieces.pop()!.replace(/[-\u00ad\u2010¬⸗=]$/, ""));
  }

  write(text: string, isVerbatim: boolean): void {
    const words = text.trim();
    if (/^\s/.test(text)) this.part("word");
    if (words === "") return;
    if (this.pieces.length > 0 && (!this.isJoining || this.gap === "block")) this.pieces.push(GAPS[this.gap]);
    // A line's end after a hyphen stays, so that the word can be mended.
    const spaced = (gap: string, at: number): string => (words[at - 1] === "-" && gap.includes("\n") ? "\n" : " ");
    this.pieces.push(isVerbatim ? words : words.replace(/\s{2,}|[^\S ]/g, spaced));
    this.gap = /\s/.test(text.at(-1)!) ? "word" : "inline";
    this.isJoining = false;
  }
}

/** Old pages leave thousands of elements open, so this does not recurse. */
export function textOf(roots: Element[], roleOf: (element: Element) => Role, removals?: Removals): string {
  const flow = new Flow();
  const waiting: (Node | Gap | "verbatim")[] = roots.flatMap((root) => [root, "block" as const]).reverse();
  let verbatimDepth = 0;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (typeof next === "string") {
      if (next === "verbatim") verbatimDepth--;
      flow.part(next === "verbatim" ? "block" : next);
    } else if (isText(next)) flow.write(next.data, verbatimDepth > 0);
    else if ("children" in next) {
      const role = isElement(next) ? roleOf(next) : "inline";
      if (role === "join") flow.join();
      else if (typeof role === "object") {
        if ("text" in role) flow.write(role.text, false);
        else removals?.add(role.removedAs, wordsIn(next as Element));
      } else if (role !== "silent") {
        if (role === "verbatim") verbatimDepth++;
        flow.part(role === "verbatim" ? "block" : role);
        waiting.push(role);
        for (const child of next.children.toReversed()) waiting.push(child);
      }
    }
  }
  return flow.pieces.join("");
}

/** In running text an element marks a phrase. Among other elements alone, it is a piece of its own. */
export const roleByPlace = (element: Element): Role => {
  const parent = parentOf(element);
  return parent && hasOwnText(parent) ? "inline" : "block";
};

export const wordsIn = (element: Element | undefined): string =>
  element
    ? inOneLine(textOf([element], (each) => (/^(script|style)$/.test(each.name) ? "silent" : roleByPlace(each))))
    : "";
