// The remedy that each note calls for.
import { sort } from "d3";
import { likenessOf } from "../answers/likeness.ts";
import { resultsOf } from "../answers/summary.ts";
import type { Analysis } from "../measures/analysis.ts";
import { memo } from "../model/memo.ts";
import type { NoteKind } from "../model/noteKinds.ts";
import type { Repair } from "../model/repairs.ts";
import type { TopicRow } from "../model/results.ts";

export { withoutConflicts } from "./conflicts.ts";

export interface Suggestion {
  topic: number;
  /** Two topics that say the same have no note of their own, and are "doubled". */
  note: NoteKind | "doubled";
  repair: Repair;
}

/** Two topics are doubled if they share half of their first ten words, and are this alike. */
const DOUBLED = { words: 10, shared: 5, likeness: 0.4 };

function remedyOf(note: NoteKind, { id: topic, wordsAtFault }: TopicRow): Repair | undefined {
  if (note === "mixed") return { kind: "split", topic };
  if (note === "empty" || note === "few-words" || note === "few-tokens") return { kind: "dissolve", topic };
  if (note === "incoherent" && wordsAtFault?.length) return { kind: "takeOut", word: wordsAtFault[0], topic };
  return note === "one-work" ? { kind: "thin" } : undefined;
}

/** Each pair is suggested for both of its topics, the likest pair first. */
function doubled(analysis: Analysis, topics: TopicRow[]): Suggestion[] {
  const leading = topics.map(({ words, size }) => (size === "full" ? words.slice(0, DOUBLED.words) : []));
  const pairs = leading.flatMap((words, a) => {
    const own = new Set(words);
    return leading.slice(0, a).flatMap((others, b) => {
      if (others.filter((word) => own.has(word)).length < DOUBLED.shared) return [];
      const likeness = likenessOf(analysis, analysis).of(a)(b);
      return likeness >= DOUBLED.likeness ? [{ ids: [topics[b].id, topics[a].id], likeness }] : [];
    });
  });
  return sort(pairs, ({ likeness }) => -likeness).flatMap(({ ids }) =>
    ids.map((topic): Suggestion => ({ topic, note: "doubled", repair: { kind: "merge", topics: ids } })),
  );
}

/** Only a state can be repaired. Some of these conflict or repeat one another, which `withoutConflicts` settles. */
export const repairsFor = memo((analysis: Analysis): Suggestion[] => {
  if (!analysis.given.tokens) return [];
  const { topics } = resultsOf(analysis);
  const noted = topics.flatMap((row) =>
    row.notes.flatMap((note): Suggestion[] => {
      const repair = remedyOf(note, row);
      return repair ? [{ topic: row.id, note, repair }] : [];
    }),
  );
  // Where two conflict, the earlier is taken, and one word is the least of a topic's faults.
  return sort([...noted, ...doubled(analysis, topics)], ({ repair }) => Number(repair.kind === "takeOut"));
});

/** The halves of a smaller topic mostly wither, or are as mixed as it was. */
const FEWEST_TOKENS_TO_SPLIT = 500;

/** Those that are worth making without a look at each. */
export function repairsToCollect(analysis: Analysis): Repair[] {
  const sizes = new Map(resultsOf(analysis).topics.map(({ id, values }) => [id, values.tokens!]));
  return repairsFor(analysis)
    .map(({ repair }) => repair)
    .filter((repair) => repair.kind !== "split" || sizes.get(repair.topic)! >= FEWEST_TOKENS_TO_SPLIT);
}
