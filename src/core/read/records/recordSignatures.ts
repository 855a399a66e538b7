// How files of records are told from their start. Their readers are loaded on demand.
import type { Head } from "../format.ts";
import { headLines } from "../text.ts";

/** Some databases write a few lines about themselves before the first record. */
const PREAMBLE = 2_000;

/** Twitter's archive assigns its JSON to a variable. */
export const BEFORE_JSON = /^\s*(?:window\.YTD\.[\w.]+ = )?/;

/** An object, a list of objects, or a list of whole sentences. */
export const isJson = ({ text }: Head): boolean =>
  /^(?:(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*"(?:[^"\n ]+ ){5}(?:[^"\\\n]|\\.)*(?:"\s*[,\]]\s*["\n]|$))/.test(
    text.replace(BEFORE_JSON, ""),
  );

const TAGGED_STARTS = {
  ris: /^TY {1,2}- \w+\s*^[A-Z][A-Z\d] {1,2}-/m,
  webOfScience: /^(?:FN .*\s+VR [\d.]+\s+PT [A-Z]|PT [JBSPC])\r?\n[A-Z][A-Z\d] /,
  medline: /^\s*PMID- \d+\s*\n[A-Z ]{4}- /,
  endNote: /^\s*%0 [A-Z].*\s*\n%\S /,
};

export type TaggedFormat = keyof typeof TAGGED_STARTS;

export const taggedFormatOf = ({ text }: Head): TaggedFormat | undefined =>
  (Object.keys(TAGGED_STARTS) as TaggedFormat[]).find((format) => TAGGED_STARTS[format].test(text.slice(0, PREAMBLE)));

export const isTagged = (head: Head): boolean => taggedFormatOf(head) !== undefined;

export function isBibtex({ text }: Head): boolean {
  const start = text.replace(/^[ \t]*%.*$/gm, "").trimStart();
  const entry = /^[ \t]*@(?:[a-z]+ ?[{(][^,\n]*,\s*[\w-]+\s*=|(?:string|preamble) ?[{(])/im.exec(start);
  // An essay may quote an entry, but only after more words than a database's heading has.
  return entry !== null && (entry.index < 200 || start.startsWith("@"));
}

export const isPubmedXml = ({ text }: Head): boolean =>
  /^\s*</.test(text) && text.slice(0, PREAMBLE).includes("<PubmedArticleSet>");

export const COUNTS_HEADER = /^(WORDCOUNTS|BIGRAMS|TRIGRAMS|QUADGRAMS|KEYTERMS),WEIGHT\s/;

/** JSTOR's later files have no header, so only their names tell them from other tables of this shape. */
export function mayBeWordCounts({ text }: Head): boolean {
  const lines = headLines(text);
  return COUNTS_HEADER.test(text) || (lines.length > 0 && lines.every((line) => /^[^\t]{1,200}\t\d+$/.test(line)));
}
