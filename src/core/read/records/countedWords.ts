// JSTOR and HathiTrust give texts that are in copyright only as counts of their words.
import { quote, UnusableFile } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import type { ParsedFile } from "../../model/contents.ts";
import { baseName } from "../../text/paths.ts";
import { skippable, type OpenFile, type Reader } from "../format.ts";
import { limited } from "../input.ts";
import { delimitedReader } from "../tables/delimited.ts";
import { eachLine } from "../text.ts";
import { COUNTS_HEADER } from "./recordSignatures.ts";

export type WordCount = [word: string, count: unknown];

/** A text that has each word as often as it was counted. */
export function textOfCounts(counts: WordCount[]): string {
  let characters = 0;
  const runs = counts.map(([word, count]) => {
    if (typeof count !== "number" || !Number.isInteger(count) || count < 0)
      throw new UnusableFile(`The count of ${quote(word)} is not a whole number. Download the file again.`);
    checkLimit("countedText", (characters += (word.length + 1) * count));
    return `${word} `.repeat(count);
  });
  return runs.join("").trim();
}

const NGRAMS = /ngram([123])\b/i;
/** As in wordcounts_10.2307_123456.CSV and journal-article-10.2307_123456-ngram1.txt. */
const DOI_IN_NAME = /(10\.\d{4,})_(.+?)(?:-ngram1)?\.(?:csv|txt)/i;

/** One document's file from JSTOR's Data for Research. */
async function readCounts(file: OpenFile): Promise<ParsedFile> {
  const header = COUNTS_HEADER.exec(file.head.text)?.[1];
  const size = NGRAMS.exec(baseName(file.name))?.[1];
  if (header ? header !== "WORDCOUNTS" : size !== "1")
    throw new UnusableFile(
      "These are JSTOR’s counts of phrases or key terms. Only its counts of single words are read.",
    );
  const counts: WordCount[] = [];
  await eachLine(limited(file.chunks, "shortLines"), file.options.encoding, (text, line) => {
    if (text.trim() === "" || (header && line === 1)) return;
    const [, word, count] = /^(.*)[,\t](\d+)$/s.exec(text.trimEnd()) ?? [];
    if (count === undefined)
      throw new UnusableFile("This line is not a word and its count. Download the file again.", { line });
    counts.push([word, Number(count)]);
  });
  const doi = DOI_IN_NAME.exec(baseName(file.name));
  return {
    kind: "text",
    lines: [textOfCounts(counts)],
    extraction: { format: "JSTOR’s word counts", isCounts: true, fields: doi ? [["doi", `${doi[1]}/${doi[2]}`]] : [] },
  };
}

export const wordCountFileReader: Reader = (file) => {
  const isJstors = COUNTS_HEADER.test(file.head.text) || NGRAMS.test(baseName(file.name));
  return (isJstors ? skippable(readCounts) : delimitedReader)(file);
};
