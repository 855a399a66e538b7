import { quote } from "../model/errors.ts";
import { counted, listed } from "../text/numbers.ts";
import type { Searched } from "./documentSearch.ts";

function shortenedText({ typed, kept, dropped }: Searched["shortened"][number]): string {
  if (kept.length === 0) return `${quote(typed)} is not among those words.`;
  const lacking = [...new Set(dropped)].map(quote);
  return `${quote(typed)} was searched as ${quote(kept.join(" "))}, since ${listed(lacking)} ${lacking.length === 1 ? "is" : "are"} not among those words.`;
}

/** Tells what was searched where texts are lacking. */
export function searchedText({ textless, isEveryDocument, hasKeptWords, shortened }: Searched): string {
  const where = isEveryDocument ? "Without the texts" : `For ${counted(textless, "document")} with no text`;
  if (!hasKeptWords) return `${where}, only names and metadata were searched.`;
  return [
    `${where}, names, metadata and the words kept on import were searched.`,
    ...shortened.map(shortenedText),
    "Any words that the import dropped may stand between those of a phrase.",
  ].join(" ");
}
