// Tells a document from other files. It is cheap, and the code that reads one is loaded only when one comes.
import type { Head } from "../format.ts";

export type FlatFormat = "PDF" | "RTF" | "HTML" | "XML" | "Markdown";
export type PackedFormat = "Word" | "OpenDocument" | "EPUB";

const PROLOG = String.raw`^\s*(?:<\?[^>]*>\s*|<!--(?:(?!-->)[^])*-->\s*)*`;
const HTML = new RegExp(`${PROLOG}<(!doctype html|html|head|body)\\b`, "i");
const XML = new RegExp(`^\\s*<\\?xml|${PROLOG}<(!DOCTYPE |(\\w+:)?(TEI|teiCorpus)\\b)`);
const MALLET_REPORT = new RegExp(`${PROLOG}<(topicModel|topics|model)>`);

/** A web page under such a name was saved in the place of the file that it offered. */
const NO_PAGE_NAME = /\.(gz|zip|xml|[ct]sv|txt|json|rds|rda|rdata|xlsx|mallet|state|keys|pdf|docx|epub)(\.html?)?$/i;
const isPageOfCodeHost = (text: string): boolean => /github\.githubassets\.com|content="GitLab"/.test(text);

export function flatFormatOf(path: string, { text }: Head): FlatFormat | undefined {
  const name = path.replace(/\.(html?|md)\.gz$/i, ".$1");
  const start = text.slice(0, 4000);
  if (/^\s*%PDF-/.test(start) || (/\.pdf$/i.test(name) && start.includes("%PDF-"))) return "PDF";
  if (/^\s*\{\\rtf/.test(start)) return "RTF";
  if (text.includes("\0") || text.trim() === "") return;
  if (/\.(md|markdown)$/i.test(name)) return "Markdown";
  if (HTML.test(start) || (/\.x?html?$/i.test(name) && /^\s*</.test(start)))
    return NO_PAGE_NAME.test(name) || isPageOfCodeHost(text) ? undefined : "HTML";
  if (XML.test(start) || (/\.(xml|tei)$/i.test(name) && /^\s*</.test(start)))
    return MALLET_REPORT.test(start) ? undefined : "XML";
}

export function packedFormatOf(name: string, members: { name: string }[]): PackedFormat | undefined {
  const entries = members.map((member) => member.name);
  if (entries.some((entry) => /^word\/document\d*\.xml$/.test(entry))) return "Word";
  if (entries.includes("META-INF/container.xml")) return "EPUB";
  if (entries.includes("content.xml") && /\.odt$/i.test(name)) return "OpenDocument";
}

export const isNamedAsDocument = (name: string): boolean => /\.(pdf|docx|odt|epub)$/i.test(name);
