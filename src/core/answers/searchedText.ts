import { quote } from "../model/errors.ts";
import { counted, listed } from "../text/counts.ts";
import { termsOf } from "../text/search.ts";
import type { Searched } from "./types.ts";

function shortenedText({ typed, kept, dropped }: Searched["shortened"][number]): string {
  if (kept.length === 0) return `${quote(typed)} is not among those words.`;
  const lacking = [...new Set(dropped)].map(quote);
  return `${quote(typed)} was searched as ${quote(kept.join(" "))}, since ${listed(lacking)} ${lacking.length === 1 ? "is" : "are"} not among those words.`;
}

/** A count of the documents that hold a sum would mislead without this. */
export function longerNumbersText(search: string): string | undefined {
  const number = termsOf(search).find(({ plain, isQuoted }) => !isQuoted && /\d[.,]\d+$/.test(plain));
  return number && `Longer numbers that begin with ${number.typed} count too, unless you put it in quotation marks.`;
}

/** Tells what was searched where texts are lacking. */
export function searchedText({ textless, isEveryDocument, hasKeptWords, shortened }: Searched): string {
  const where = isEveryDocument
    ? "This run has no texts, so the search looked"
    : `For ${counted(textless, "document")} with no text, the search looked`;
  if (!hasKeptWords) return `${where} only in names and metadata.`;
  return [
    `${where} in names, metadata and the words kept on import.`,
    ...shortened.map(shortenedText),
    "Any words that the import dropped may stand between those of a phrase.",
  ].join(" ");
}
