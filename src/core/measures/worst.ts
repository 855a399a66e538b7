// A warning that is on most topics tells none from another. Each keeps its note, so that counts stay true, but only the worst are marked.
import { sort } from "d3";
import { NOTE_KINDS, type NoteKind } from "../model/scores.ts";
import type { Facts, TopicRow, Worst } from "../model/results.ts";
import { hasWarning, NOTES } from "./notes.ts";

/** Fewer can be read one by one. */
const FEWEST_TOPICS = 10;
/** The topics that are marked with one kind, and with any. */
const MARKED = { share: 0.05, least: 3, inAll: 1 / 3 };

const isMost = (topics: TopicRow[], applies: (topic: TopicRow) => boolean): boolean =>
  topics.length >= FEWEST_TOPICS && 2 * topics.filter(applies).length > topics.length;

export const warnsOfMost = (topics: TopicRow[]): boolean => isMost(topics, hasWarning);

export const withKind = (topics: TopicRow[], kind: NoteKind): TopicRow[] =>
  topics.filter(({ notes }) => notes.includes(kind));

/** The kinds of warning that some topic has, the commonest first. */
export const commonestWarnings = (topics: TopicRow[]): NoteKind[] =>
  sort(
    NOTE_KINDS.filter((kind) => NOTES[kind].isWarning && withKind(topics, kind).length > 0),
    (kind) => -withKind(topics, kind).length,
  );

export const markedNotes = ({ id, notes }: TopicRow, { worst }: Pick<Facts, "worst">): NoteKind[] =>
  notes.filter((note) => worst?.find(({ kind }) => kind === note)?.ids.includes(id) ?? true);

export const hasMarkedWarning = (topic: TopicRow, facts: Pick<Facts, "worst">): boolean =>
  markedNotes(topic, facts).some((kind) => NOTES[kind].isWarning);

/** One kind after another is narrowed to its worst topics, until few enough are marked. */
export function worstOf(topics: TopicRow[]): Worst[] | undefined {
  const most = Math.max(MARKED.least, Math.ceil(MARKED.share * topics.length));
  const worst: Worst[] = [];
  const isMarked = (topic: TopicRow): boolean => markedNotes(topic, { worst }).some((kind) => NOTES[kind].worst);
  if (!isMost(topics, isMarked)) return;
  for (const kind of commonestWarnings(topics)) {
    if (topics.filter(isMarked).length <= MARKED.inAll * topics.length) break;
    const [by, noted] = [NOTES[kind].worst, withKind(topics, kind)];
    if (!by || noted.length <= most) continue;
    const key = by.keys.find((each) => each in noted[0].values) ?? by.keys[0];
    const worstFirst = sort(noted, ({ values }) => (by.end === "lowest" ? 1 : -1) * (values[key] ?? NaN));
    worst.push({ kind, ids: sort(worstFirst.slice(0, most).map(({ id }) => id)) });
  }
  return worst.length > 0 ? worst : undefined;
}
