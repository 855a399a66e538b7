import { LimitError } from "./errors.ts";

const MB = 1_000_000;

/** Keep docs/reference/files.md in step with these. */
export const LIMITS = {
  tokens: { most: 1_000_000_000, of: "tokens" },
  documents: { most: 20_000_000, of: "documents" },
  words: { most: 5_000_000, of: "word types" },
  topics: { most: 10_000, of: "topics" },
  topWords: { most: 1_000, of: "top words" },
  wordPairs: { most: 100_000_000, of: "pairs of top words over all topics" },
  stateLine: { most: 1 * MB, of: "bytes in one line of a state" },
  tableLine: { most: 64 * MB, of: "characters in one line of a table" },
  blankLines: { most: 2_000_000, of: "lines with nothing to read" },
  table: { most: 4_000 * MB, of: "bytes in a table" },
  xml: { most: 250 * MB, of: "bytes in an XML file" },
  rFile: { most: 1_000 * MB, of: "unpacked bytes in an R file" },
  rObjects: { most: 5_000_000, of: "objects in an R file" },
  rNesting: { most: 1_000, of: "levels of nesting in an R file" },
  rModels: { most: 1_000, of: "models in an R file" },
  json: { most: 250 * MB, of: "bytes in a JSON file or an LDAvis page" },
  jsonDepth: { most: 32, of: "levels of nesting in JSON" },
  bibtex: { most: 50 * MB, of: "bytes in a BibTeX file" },
  recordFields: { most: 2_000, of: "different fields in a file of records" },
  recordCells: { most: 50_000_000, of: "cells in a file of records" },
  countedText: { most: 50 * MB, of: "characters in a text that is made from counts of words" },
  pictures: { most: 100, of: "LDAvis pictures in one page" },
  wordList: { most: 20_000, of: "characters in a topic's list of words" },
  ownList: { most: 20 * MB, of: "bytes in a stoplist or a table of replacements" },
  phiCells: { most: 200_000_000, of: "numbers in a .phi file" },
  workbook: { most: 400 * MB, of: "unpacked bytes in a workbook" },
  text: { most: 500 * MB, of: "bytes in a file of texts or metadata" },
  textLines: { most: 5_000_000, of: "lines in a file of texts or metadata" },
  shortLines: { most: 20 * MB, of: "bytes in a text of short lines, such as a list or a log" },
  allTexts: { most: 500 * MB, of: "characters in all the texts and tables that are given together" },
  pdf: { most: 500 * MB, of: "bytes in a PDF" },
  pdfPages: { most: 5_000, of: "pages in a PDF" },
  pdfText: { most: 50 * MB, of: "characters in a PDF" },
  markup: { most: 100 * MB, of: "bytes in a document in HTML, XML, Markdown or RTF" },
  packedDocument: { most: 50 * MB, of: "unpacked bytes of text and markup in an OpenDocument or EPUB file" },
  wordFile: { most: 15 * MB, of: "unpacked bytes of text and markup in a Word file" },
  project: { most: 250 * MB, of: "unpacked bytes of saved results" },
  zip: { most: 50_000 * MB, of: "unpacked bytes in a zip" },
  zipEntries: { most: 200_000, of: "files in a zip" },
  innerZip: { most: 1_000 * MB, of: "bytes in a zip that is itself packed" },
  bundle: { most: 1_000 * MB, of: "bytes of a model's own files in a project" },
  embedded: { most: 250 * MB, of: "bytes of data in a single HTML file" },
  estimatedTokens: { most: 100_000_000, of: "words in texts for an estimate" },
  trainedTokens: { most: 100_000_000, of: "tokens to train on" },
  runs: { most: 100, of: "runs in a study" },
  mappedTopics: { most: 2_000, of: "topics in a map or a comparison" },
} as const;

export type Limit = keyof typeof LIMITS;

export function checkLimit(limit: Limit, amount: number, line?: number): void {
  const { most, of } = LIMITS[limit];
  if (amount <= most) return;
  const advice = "If the input is not damaged, use a smaller one.";
  throw new LimitError(`This is past the limit of ${most.toLocaleString("en-US")} ${of}. ${advice}`, { line });
}
