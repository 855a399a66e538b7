// Project Gutenberg's header, credits and licence.
import type { Tally } from "./tally.ts";

const START =
  /^[ \t]*\*{3} ?START OF (?:THE |THIS )?(?:COPYRIGHTED )?PROJECT GUTENBERG[^*]{0,400}\*{3}|^.{0,3}END.{0,3}THE SMALL PRINT!.*/gim;
const END = /^[ \t]*(?:\*{3} ?)?END OF (?:THE |THIS )?(?:COPYRIGHTED )?PROJECT GUTENBERG/im;
const CREDITS =
  /^\s*(?:Produced by|Transcribed (?:by|from)|(?:This )?E-?(?:text|book) (?:was )?(?:prepared|produced) by)(?:.|\n(?![ \t]*\n)){0,600}\n/i;

/** A file may hold several books, each in its own wrapper. */
export function unwrapped(text: string, tally: Tally): string {
  if (!/gutenberg/i.test(text)) return text;
  const [header, ...rest] = text.split(START);
  const books = (rest.length > 0 ? rest.map((book) => book.replace(CREDITS, "")) : [header]).map(
    (book) => book.split(END, 1)[0],
  );
  if (books[0].length === text.length) return text;
  tally.add(rest.length > 0 ? header.trim() || text : text.slice(books[0].length));
  return books.join("\n\n").trim();
}
