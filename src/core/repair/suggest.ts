// The remedy that each note calls for.
import { range, sort, sum } from "d3";
import { likenessToFew } from "../answers/likeness.ts";
import { resultsOf } from "../answers/summary.ts";
import type { Analysis } from "../measures/analysis.ts";
import { markedNotes } from "../measures/worst.ts";
import { memo } from "../model/memo.ts";
import type { NoteKind } from "../model/scores.ts";
import type { Repair } from "../model/repairs.ts";
import type { TopicRow } from "../model/results.ts";

interface Suggestion {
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

const leadingWords = memo((topics: TopicRow[]): string[][] =>
  topics.map(({ words, size }) => (size === "full" ? words.slice(0, DOUBLED.words) : [])),
);

/** The topics that say the same as this one, all by their places. */
function twinsOf(analysis: Analysis, topic: number, among: number[]): { pair: number[]; likeness: number }[] {
  const leading = leadingWords(resultsOf(analysis).topics);
  const own = new Set(leading[topic]);
  const near = among.filter(
    (other) => other !== topic && sum(leading[other], (word) => Number(own.has(word))) >= DOUBLED.shared,
  );
  return likenessToFew(analysis.givenPhi!, topic, near)
    .map((likeness, at) => ({ pair: sort([topic, near[at]]), likeness }))
    .filter(({ likeness }) => likeness >= DOUBLED.likeness);
}

/**
 * For all topics, or for the one of this id. Only a state can be repaired. Some of these conflict or repeat one another,
 * which `withoutConflicts` settles.
 */
export function repairsFor(analysis: Analysis, only?: number): Suggestion[] {
  if (!analysis.given.tokens) return [];
  const { topics } = resultsOf(analysis);
  const asked = range(topics.length).filter((topic) => only === undefined || topics[topic].id === only);
  const noted = asked.flatMap((topic) =>
    topics[topic].notes.flatMap((note): Suggestion[] => {
      const repair = remedyOf(note, topics[topic]);
      return repair ? [{ topic: topics[topic].id, note, repair }] : [];
    }),
  );
  const twins = asked.flatMap((topic) => twinsOf(analysis, topic, range(only === undefined ? topic : topics.length)));
  const doubled = sort(twins, ({ likeness }) => -likeness).map(({ pair }): Suggestion => {
    const ids = pair.map((topic) => topics[topic].id);
    return { topic: only ?? ids[0], note: "doubled", repair: { kind: "merge", topics: ids } };
  });
  // Where two conflict, the earlier is taken, and one word is the least of a topic's faults.
  return sort([...noted, ...doubled], ({ repair }) => Number(repair.kind === "takeOut"));
}

/** The halves of a smaller topic mostly wither, or are as mixed as it was. */
const FEWEST_TOKENS_TO_SPLIT = 500;

/** Those that are worth making without a look at each. */
export function repairsToCollect(analysis: Analysis): Repair[] {
  const { facts, topics } = resultsOf(analysis);
  const byId = new Map(topics.map((topic) => [topic.id, topic]));
  return (
    repairsFor(analysis)
      // A fault of most topics is one of the run, which mending them one by one does not cure.
      .filter(({ topic, note }) => note === "doubled" || markedNotes(byId.get(topic)!, facts).includes(note))
      .map(({ repair }) => repair)
      .filter((repair) => repair.kind !== "split" || byId.get(repair.topic)!.values.tokens! >= FEWEST_TOKENS_TO_SPLIT)
  );
}
