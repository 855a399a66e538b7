// Gives each topic its notes, by the rules in notes.ts.
import { MEASURE_KEYS, NOTE_KINDS, type MeasureKey, type NoteKind, type ScoredWord } from "../model/scores.ts";
import type { Noted, TopicRow } from "../model/results.ts";
import { pairTable, subjectsOf } from "./blocks.ts";
import { wordsAtFault } from "./harm.ts";
import { comparableValues, NOTES } from "./notes.ts";
import type { Returns } from "./stability.ts";
import { FEWEST_COMPARABLE, standingAmong, type Standing } from "./standing.ts";
import type { Pairs } from "./textPairs.ts";

/** What the files tell of a topic's words, by its position. */
interface WordEvidence {
  pairs?: (topic: number) => Pairs;
  scoredWords?: (topic: number) => ScoredWord[];
  /** From a link or a project, whose sender may have had the pairs. */
  recorded?: Noted[];
}

function withoutRuledOut(kinds: NoteKind[]): NoteKind[] {
  const kept = new Set(kinds);
  // A note that was itself ruled out rules out nothing.
  for (const kind of ["mixed" as const, ...kinds])
    if (kept.has(kind)) for (const other of NOTES[kind].rulesOut ?? []) kept.delete(other);
  return [...kept];
}

/** The notes on each topic, judged against the model's own topics. */
export function notesOn(topics: TopicRow[], { pairs, scoredWords, recorded }: WordEvidence = {}): Noted[] {
  const tables = topics.map(({ size }, index) => {
    const own = size === "full" ? pairs?.(index) : undefined;
    return own && own.words.length > 1 ? pairTable(own) : undefined;
  });
  // NPMI falls as words are added, so the rules take it over the first words alone.
  const judged = topics.map((topic, index) => ({
    ...topic,
    values: { ...topic.values, npmi: tables[index]?.cohesion ?? topic.values.npmi },
  }));
  const standings = new Map(MEASURE_KEYS.map((key) => [key, standingAmong(comparableValues(judged, key))]));
  const isComparable = topics.filter(({ size }) => size === "full").length >= FEWEST_COMPARABLE;

  return judged.map(({ size, values }, index): Noted => {
    if (size === "empty") return { notes: ["empty"] };
    const standing = (key: MeasureKey): Standing => standings.get(key)!(values[key] ?? undefined);
    const table = tables[index];
    const sent = table ? undefined : recorded?.[index];
    const subjects = table && isComparable ? subjectsOf(table) : sent?.subjects;
    const leadingNpmi = isComparable ? (table?.leadingCohesion ?? values.npmi ?? NaN) : NaN;
    const kinds = NOTE_KINDS.filter((kind) =>
      kind === "mixed" ? subjects : NOTES[kind].applies?.(standing, leadingNpmi),
    );
    // Entropy does not depend on the top words, and tells a stray file from a topic that is merely starved.
    if (size === "short") return { notes: ["few-words", ...kinds.filter((kind) => kind === "concentrated")] };

    const notes = withoutRuledOut(kinds);
    const isIncoherent = notes.includes("incoherent");
    const atFault = sent?.wordsAtFault ?? wordsAtFault(table ?? scoredWords?.(index) ?? [], isIncoherent);
    return { notes, ...(subjects && { subjects }), ...(atFault.length > 0 && { wordsAtFault: atFault }) };
  });
}

export const withNote = (notes: NoteKind[], note: NoteKind, applies: boolean): NoteKind[] =>
  NOTE_KINDS.filter((kind) => (kind === note ? applies : notes.includes(kind)));

/** The study's other runs have the last word on whether a topic comes back, whatever a link recorded. */
export const withReturns = (notes: NoteKind[], { likenesses, returns }: Returns): NoteKind[] =>
  withNote(notes, "unstable", 2 * returns < likenesses.length);
