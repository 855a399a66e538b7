import { entriesOf, linesWithoutComments } from "./listSyntax.ts";

/** A list may be typed in either case, and a model's words may or may not have been lowered. */
export const lowered = (word: string): string => word.normalize().toLowerCase();

/** The words of a typed or pasted list, without its comments, quotation marks and code. */
export const wordsOfList = (text: string): string[] => [...new Set(entriesOf(linesWithoutComments(text).join("\n")))];

/** A text that `wordsOfList` reads as these words. */
export const listOfWords = (words: string[]): string =>
  words.map((word) => (/[\s|"]|^#(?!\p{L})|^\/[/*]|^'|'$/u.test(word) ? JSON.stringify(word) : word)).join(" ");

/** The scripts that put no spaces between words. */
export const WITHOUT_SPACES =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}]/u;

export const languageName = (code: string): string =>
  new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;

/** Phrases hold spaces, so only lines, commas and semicolons part them. */
export const phrasesOfList = (text: string): string[] => [
  ...new Set(
    linesWithoutComments(text)
      .flatMap((line) => line.split(/[,;\t]/))
      .map((phrase) => phrase.replace(/^[\s"'“”‘’]+|[\s"'“”‘’]+$/g, "").replace(/[\s_]+/g, " "))
      .filter(Boolean),
  ),
];
