// Project Gutenberg's header, credits and licence.
import type { Tally } from "./removals.ts";

const START = /^[ \t]*\*{3} ?START OF (?:THE |THIS )?(?:COPYRIGHTED )?PROJECT GUTENBERG[^*]{0,400}\*{3}/im;
/** The oldest files have this instead, mostly before the book. */
const SMALL_PRINT = /^.{0,3}END.{0,3}THE SMALL PRINT!.*/im;
const END =
  /^[ \t]*(?:\*{3} ?)?END OF (?:THE |THIS )?(?:COPYRIGHTED )?PROJECT GUTENBERG|^.{0,6}START.{0,3}THE SMALL PRINT!/im;
const CREDITS =
  /^\s*(?:Produced by|Transcribed (?:by|from)|(?:This )?E-?(?:text|book) (?:was )?(?:prepared|produced) by)(?:.|\n(?![ \t]*\n)){0,600}\n/i;
const LONGEST_HEADER = 20_000;

function afterSmallPrint(text: string): string {
  const found = SMALL_PRINT.exec(text);
  const after = found && found.index < LONGEST_HEADER ? text.slice(found.index + found[0].length) : "";
  return after.trim() === "" ? text : after;
}

/** A file may hold several books, each in its own wrapper. */
export function unwrapped(text: string, tally: Tally): string {
  if (!/gutenberg/i.test(text)) return text;
  const [first, ...rest] = text.split(START);
  const isHeader = rest.length > 0 && first.length < LONGEST_HEADER;
  const books = (isHeader ? rest : [afterSmallPrint(first), ...rest]).map((book) =>
    book.split(END, 1)[0].replace(CREDITS, ""),
  );
  if (books[0].length === text.length) return text;
  tally.add(/^.*gutenberg.*/im.exec(text)![0]);
  return books.join("\n\n").trim();
}
