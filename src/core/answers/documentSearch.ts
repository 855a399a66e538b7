// A search looks in a document's name, its metadata and its text. Where there is no text, the kept words stand in for it.
import { range, sum } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { metadataOf } from "../metadata/columns.ts";
import { memo } from "../model/memo.ts";
import { tokensOf } from "../model/tokens.ts";
import { folded } from "../text/folding.ts";
import { readableName } from "../text/names.ts";
import { patternOf, patternsOf, termsOf, type Term } from "../text/search.ts";
import { foldedVocabulary, keptTerm } from "./keptTerms.ts";
import { needTheta } from "./require.ts";
import type { Searched } from "./types.ts";

type Test = (document: number) => boolean;

const foldedTexts = memo((texts: (string | undefined)[]) => texts.map((text) => folded(text ?? "")));
const foldedNames = memo((names: string[]) => names.map((name) => folded(readableName(name))));

const hasText = ({ model }: Analysis, document: number): boolean => model.texts?.[document] !== undefined;
const countTextless = memo((analysis: Analysis): number =>
  sum(range(needTheta(analysis).size), (document) => Number(!hasText(analysis, document))),
);

/** The vocabulary, if the tokens of some document stand in for its text. */
const keptVocabulary = (analysis: Analysis): string[] | undefined =>
  analysis.given.tokens && countTextless(analysis) > 0 ? analysis.given.words!.vocabulary : undefined;

function keptWordsTest(analysis: Analysis, term: Term): Test {
  const vocabulary = keptVocabulary(analysis);
  if (!vocabulary) return () => false;
  const plain = foldedVocabulary(vocabulary);
  const { pattern, clue } = keptTerm(vocabulary, term);
  const expression = new RegExp(pattern, "u");
  const isMatch = plain.map((word) => expression.test(word));
  const isClue = plain.map((word) => clue !== undefined && word.includes(clue));
  return (document) => {
    const { words } = tokensOf(analysis.given.tokens!, document);
    return (
      words.some((word) => isMatch[word]) ||
      (words.some((word) => isClue[word]) && expression.test(Array.from(words, (word) => plain[word]).join(" ")))
    );
  };
}

/** Every term must stand somewhere in the document. */
export function searchTest(analysis: Analysis, search: string): Test {
  const { names, texts } = analysis.model;
  const { numbers } = needTheta(analysis).documents;
  const tests = termsOf(search).map((term): Test => {
    const expression = new RegExp(patternOf(term), "u");
    const fields = [
      ...(names ? [foldedNames(names)] : []),
      ...metadataOf(analysis).columns.map(({ cells }) => foldedTexts(cells)),
      ...(texts ? [foldedTexts(texts)] : []),
    ];
    const isInKeptWords = keptWordsTest(analysis, term);
    return (document) =>
      String(numbers[document]) === term.plain ||
      fields.some((field) => expression.test(field[document] ?? "")) ||
      (!hasText(analysis, document) && isInKeptWords(document));
  });
  return (document) => tests.every((test) => test(document));
}

/** What to mark in each document's text, or in the kept words that stand in for it. */
export function searchPatterns(analysis: Analysis, search: string): (document: number) => string[] {
  const inText = patternsOf(search);
  const vocabulary = inText.length > 0 ? keptVocabulary(analysis) : undefined;
  const inKeptWords = vocabulary ? termsOf(search).map((term) => keptTerm(vocabulary, term).pattern) : [];
  return (document) => (hasText(analysis, document) ? inText : inKeptWords);
}

/** Nothing, if every document's text was searched. */
export function searchedFor(analysis: Analysis, search: string): Searched | undefined {
  const terms = termsOf(search);
  const textless = terms.length > 0 ? countTextless(analysis) : 0;
  if (textless === 0) return;
  const vocabulary = keptVocabulary(analysis);
  return {
    textless,
    isEveryDocument: textless === needTheta(analysis).size,
    hasKeptWords: vocabulary !== undefined,
    shortened: terms.flatMap((term) => {
      if (!vocabulary) return [];
      const { kept, dropped } = keptTerm(vocabulary, term);
      return dropped.length > 0 ? [{ typed: term.typed, kept, dropped }] : [];
    }),
  };
}
