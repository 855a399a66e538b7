import Papa from "papaparse";
import { linesWithoutComments } from "../text/listSyntax.ts";

/** “#my own words”, or “ship #too common”. A hashtag alone, before a comma or among other hashtags is a word. */
const COMMENT_WITHOUT_SPACE = /^(\s*(?:[^\s#]+\s+)?)#[^\s,;]+ +[^\s#].*/;

export const linesOfList = (text: string): string[] =>
  linesWithoutComments(text).map((line) => line.replace(COMMENT_WITHOUT_SPACE, "$1"));

export const cellsOfLine = (line: string, delimiter: string): string[] =>
  (line.includes('"') ? Papa.parse<string[]>(line, { delimiter }).data[0] : line.split(delimiter)).map((cell) =>
    cell.trim(),
  );
