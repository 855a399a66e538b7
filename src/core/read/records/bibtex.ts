import type { Creator, Entry } from "@retorquere/bibtex-parser";
import { UnusableFile } from "../../model/errors.ts";
import { skippable } from "../format.ts";
import { countLines, wholeText } from "../text.ts";
import { LIST_SEPARATOR, RecordTable, type Fields } from "./recordTable.ts";
import { addReference, parsedReferences, renamed } from "./references.ts";

const COLUMNS = {
  journal: ["journaltitle", "booktitle"],
  keywords: ["author_keywords"],
  issue: ["number"],
};

/** A percent sign at the start of a line, or after a field, begins a comment. */
const BARE_SIGN = /(?<!\\)[$^<>]|(?<!\\|^[ \t]{0,20}|[}"\d], {0,20})%/gm;
const KEY = /^[ \t]*@[a-z]+ ?\{[^,=\n]*,/gim;
const SPACED_FIELD = /^[ \t]*funding_text\s\d+(?= ?=)/gim;
/** The parser gives LaTeX's emphasis as HTML. */
const EMPHASIS = /<\/?(?:i|b|u|p|br|sup|sub|span|code|ul|li|a|h\d|blockquote)(?: [a-z]+="[^"]*")?>/g;
/** Characters for private use stand in for the signs while the text is parsed. */
const STAND_IN = 0xf700;
const STAND_INS = /[\uf700-\uf77f]/g;

/**
 * Databases write “50% of $5” as it is, which LaTeX takes for a comment and a formula, so the rest of the abstract
 * would be lost. Scopus also puts spaces in keys and in the names of fields.
 */
const asLatex = (text: string): string =>
  text
    .replace(KEY, (start) => start.replace(/\s/g, ""))
    .replace(SPACED_FIELD, (name) => name.trim().replace(/\s/, "_"))
    .replace(BARE_SIGN, (sign) => String.fromCharCode(STAND_IN + sign.charCodeAt(0)));

/** The start of an abstract, as far as it has no markup but escaped signs. */
const PLAIN_START = /(?<=^[ \t]{0,20}abstract {0,20}= ?\{\{?)(?:[^{}\\]|\\[%&]){50,20000}(?=\s)/gim;
const SET_ASIDE = /\uf780(\d+)\uf780/;

/** Parsing LaTeX is slow, and most of an export is prose that has none. That is set aside, and put back afterwards. */
function withoutProse(text: string): { rest: string; restore: (value: string) => string } {
  const prose: string[] = [];
  const rest = text.replace(PLAIN_START, (start) => {
    const index = prose.push(start.replaceAll("\\", "").replace(/\s+/g, " ")) - 1;
    return `${"\n".repeat(countLines(start))}\uf780${index}\uf780`;
  });
  return { rest, restore: (value) => value.replace(SET_ASIDE, (_, index: string) => prose[Number(index)]).normalize() };
}

const plain = (value: string): string =>
  value
    .replace(EMPHASIS, "")
    .replace(STAND_INS, (standIn) => String.fromCharCode(standIn.charCodeAt(0) - STAND_IN))
    .normalize();

function nameOf({ name, prefix, lastName, suffix, firstName }: Creator): string {
  return name ?? [[prefix, lastName].filter(Boolean).join(" "), firstName, suffix].filter(Boolean).join(", ");
}

function fieldsOf({ key, type, fields }: Entry): Fields {
  const cells = Object.entries<string | (string | Creator)[]>(fields).map(([name, value]): [string, string] => {
    const values = [value].flat().map((each) => (typeof each === "string" ? each : nameOf(each)));
    return [name, plain(values.join(LIST_SEPARATOR))];
  });
  return renamed(new Map([["id", plain(key)], ["type", type], ...cells]), COLUMNS);
}

export const bibtexReader = skippable(async ({ chunks, options }) => {
  const { rest, restore } = withoutProse(await wholeText(chunks, "bibtex", options.encoding));
  const text = asLatex(rest);
  const { parse } = await import("@retorquere/bibtex-parser");
  const { entries, errors } = parse(text, {
    english: false,
    sentenceCase: false,
    caseProtection: false,
    unsupported: "ignore",
    // Otherwise their accents stay in LaTeX.
    fieldMode: { keywords: "richtext" },
  });
  // An error without an entry's text, such as an abbreviation that is not defined, loses nothing.
  const broken = errors.find(({ input }) => input?.startsWith("@"));
  if (broken) {
    throw new UnusableFile("This BibTeX entry cannot be read. Check its braces and commas, or export RIS instead.", {
      line: 1 + countLines(text, text.indexOf(broken.input!)),
    });
  }
  const table = new RecordTable();
  for (const entry of entries)
    addReference(table, new Map(Array.from(fieldsOf(entry), ([name, value]) => [name, restore(value)])));
  return parsedReferences(table, "BibTeX");
});
