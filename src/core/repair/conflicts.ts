// Which repairs cannot be applied together.
import { quote } from "../model/errors.ts";
import { leavingWords, retiredBy, topicsOf, wordsOf, type Repair } from "../model/repairs.ts";

const gist = (repair: Repair): string =>
  JSON.stringify([repair.kind, topicsOf(repair), wordsOf(repair).toSorted(), repair.kind === "thin" && repair.column]);

/** What a repair does to the topics that it names. */
const DOES: Partial<Record<Repair["kind"], string>> = {
  split: "splits",
  merge: "merges",
  dissolve: "dissolves",
  takeOut: "takes a word out of",
};

function harmTo(other: Repair, repair: Repair): string | undefined {
  const topic = retiredBy(repair).find((id) => topicsOf(other).includes(id));
  if (topic !== undefined)
    return `One repair ${DOES[repair.kind]} topic ${topic}, and another ${DOES[other.kind]} it. Leave one of them out, or apply one and then repair the result.`;
  const word = leavingWords(repair).find((each) => wordsOf(other).includes(each));
  return word && `One repair takes ${quote(word)} out of the corpus, and another needs it. Leave one of them out.`;
}

/** Why two repairs cannot be applied together, if they cannot. */
export const conflictOf = (a: Repair, b: Repair): string | undefined =>
  gist(a) === gist(b) ? "The same repair is asked for twice. Give it once." : (harmTo(b, a) ?? harmTo(a, b));

/** Of two that conflict, the earlier stays. */
export function withoutConflicts(repairs: Repair[]): Repair[] {
  const kept: Repair[] = [];
  for (const repair of repairs) if (!kept.some((other) => conflictOf(other, repair))) kept.push(repair);
  return kept;
}
