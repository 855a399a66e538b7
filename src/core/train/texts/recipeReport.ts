// What the recipe did, in sentences that the form and the command both say.
import type { Removal } from "../../model/documentFormats.ts";
import { quote } from "../../model/errors.ts";
import type { ListUse, Sifted } from "../../recipe/sift.ts";
import { whole } from "../../text/numbers.ts";
import { counted, listed } from "../../text/counts.ts";

/** The first few, and how many more there are. */
export const some = (names: string[], shown = 3): string => someOf(names, String, shown);

/** The same for things that are slow to name. */
export function someOf<Item>(items: Item[], nameOf: (item: Item) => string, shown = 3): string {
  const more = items.length - shown;
  return listed([...items.slice(0, shown).map(nameOf), ...(more > 0 ? [`${whole(more)} more`] : [])]);
}

export const removalSentence = ({ what, count, example }: Removal): string =>
  `${what[0].toUpperCase()}${what.slice(1)}: ${whole(count)}, such as “${example}”.`;

export const UNUSED_SHOWN = 12;

const neverOccurred = ({ unused }: ListUse, shown: number): string =>
  unused.length > 0 ? ` Not in the texts: ${some(unused.map(quote), shown)}.` : "";

const occurred = ({ listed: all, unused }: ListUse, what: string): string =>
  `${whole(all - unused.length)} of your ${counted(all, what)} ${all - unused.length === 1 ? "occurs" : "occur"} in the texts`;

export const stoplistSentence = (use: Sifted["stoplist"], shown = UNUSED_SHOWN): string =>
  `${occurred(use, "stop word")}, which takes out ${counted(use.tokens, "more token")}.${neverOccurred(use, shown)}`;

export const addedPhrasesSentence = (use: ListUse): string =>
  `${occurred(use, "phrase")}.${neverOccurred(use, UNUSED_SHOWN)}`;

/** `names` are the commonest first. */
export const namesSentence = (names: string[]): string =>
  `${counted(names.length, "name")} ${names.length === 1 ? "is" : "are"} left out: ${some(names, 6)}.`;
