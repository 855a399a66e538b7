// Says of each repair whether it helped.
import { mean, sum } from "d3";
import { isComparableWarning, NOTES } from "../measures/notes.ts";
import { quote } from "../model/errors.ts";
import type { NoteKind } from "../model/scores.ts";
import { topicsOf, type DoneRepair } from "../model/repairs.ts";
import type { TopicRow } from "../model/results.ts";
import { whole } from "../text/numbers.ts";
import { counted, listed } from "../text/counts.ts";

export interface Verdict {
  sentence: string;
  /** Nothing, where the measures do not tell. */
  helped: boolean | undefined;
}

/** The topics before and after, by id. */
export interface Change {
  before: Map<number, TopicRow>;
  after: Map<number, TopicRow>;
  /** How far sampling alone moves a topic's NPMI. */
  noise: number;
  /** The mean NPMI among some top words of one of the child's topics. */
  cohesionOf: (id: number, words: string[]) => number | undefined;
  /** The words were thinned in the same round, which changes most topics whatever else is done. */
  isThinned: boolean;
}

type Done<Kind> = Extract<DoneRepair, { kind: Kind }>;

const NAMED_WORDS = 3;

const warningsOn = (topics: TopicRow[]): NoteKind[] =>
  [...new Set(topics.flatMap(({ notes }) => notes))].filter(isComparableWarning);

const theNotes = (kinds: NoteKind[]): string =>
  `the ${kinds.length > 1 ? "notes" : "note"} ${listed(kinds.map((kind) => `“${NOTES[kind].title}”`))}`;
const named = ({ id, words }: TopicRow): string => `${id} (${words.slice(0, NAMED_WORDS).join(", ") || "empty"})`;
const npmiOf = ({ values, size }: TopicRow): number | undefined =>
  size === "full" ? (values.npmi ?? undefined) : undefined;
const figure = (value?: number): string => value?.toFixed(3).replace("-", "−") ?? "none";
const npmis = (topics: TopicRow[]): string => listed(topics.map((topic) => figure(npmiOf(topic))));
const idOf = ({ id }: TopicRow): string => String(id);
const topicList = (topics: TopicRow[]): string =>
  `${topics.length > 1 ? "topics" : "topic"} ${listed(topics.map(idOf))}`;
const rowsOf = (topics: Map<number, TopicRow>, ids: number[] = []): TopicRow[] => ids.map((id) => topics.get(id)!);

const FINDINGS = {
  helped: { words: "helped", helped: true },
  inPart: { words: "helped only in part", helped: undefined },
  unclear: { words: "made no clear difference", helped: undefined },
  failed: { words: "did not help", helped: false },
  confounded: { words: "cannot be judged apart from the thinning", helped: undefined },
};

type Finding = keyof typeof FINDINGS;

function verdictOf(action: string, finding: Finding, grounds: string): Verdict {
  const { words, helped } = FINDINGS[finding];
  return { sentence: `${action} ${words}: ${grounds}.`, helped };
}

/** 1 for a gain, -1 for a loss, and 0 for a change within the noise. */
const signOf = (change: number, noise: number): number => (Math.abs(change) > noise ? Math.sign(change) : 0);

function weightedNpmi(topics: TopicRow[]): number {
  const scored = topics.filter((topic) => npmiOf(topic) !== undefined);
  return sum(scored, (topic) => npmiOf(topic)! * topic.values.tokens!) / sum(scored, ({ values }) => values.tokens);
}

function npmiGround(old: TopicRow[], heirs: TopicRow[], isNoise: boolean): string {
  const figures = `NPMI went from ${npmis(old)} to ${npmis(heirs)}`;
  if (!isNoise) return figures;
  // One of several topics may have moved far.
  const subject = old.length + heirs.length > 2 ? "and their mean, weighted by size, stayed" : "which is";
  return `${figures}, ${subject} within the sampler’s noise`;
}

/** By the NPMI and the notes of some topics, and of those that took their place. */
function compared(action: string, old: TopicRow[], heirs: TopicRow[], { noise, isThinned }: Change): Verdict {
  const withered = heirs.filter(({ size }) => size !== "full");
  if (withered.length > 0 && old.some(({ size }) => size === "full") && !isThinned)
    return verdictOf(action, "failed", `it left ${topicList(withered)} with too few words to be scored`);
  const change = weightedNpmi(heirs) - weightedNpmi(old);
  const [had, has] = [warningsOn(old), warningsOn(heirs)];
  const gone = had.filter((kind) => !has.includes(kind));
  const stayed = had.filter((kind) => has.includes(kind));
  const added = has.filter((kind) => !had.includes(kind));
  const notes = (kinds: NoteKind[], one: string, many: string): string[] =>
    kinds.length === 0 ? [] : [`${theNotes(kinds)} ${kinds.length > 1 ? many : one}`];
  const grounds = [
    npmiGround(old, heirs, !isThinned && Math.abs(change) <= noise),
    ...notes(gone, "is gone", "are gone"),
    ...notes(stayed, "remains", "remain"),
    ...notes(added, "is new", "are new"),
  ].join("; ");
  if (isThinned) return verdictOf(action, "confounded", grounds);
  const signs = [signOf(change, noise), Math.sign(gone.length - added.length)];
  const isMixed = signs.includes(1) && (signs.includes(-1) || stayed.includes("mixed"));
  if (isMixed) return verdictOf(action, "inPart", grounds);
  return verdictOf(action, sum(signs) === 0 ? "unclear" : sum(signs) > 0 ? "helped" : "failed", grounds);
}

function dissolved({ topic }: Done<"dissolve">, { before, after, isThinned }: Change): Verdict {
  const old = before.get(topic)!;
  const action = `Dissolving topic ${named(old)}`;
  const spoilt = [...after.values()].filter(({ id, notes }) =>
    notes.some((kind) => (kind === "mixed" || kind === "incoherent") && before.get(id)?.notes.includes(kind) === false),
  );
  const had = warningsOn([old]);
  const grounds = [
    `it had ${had.length > 0 ? theNotes(had) : "no warning"} and an NPMI of ${npmis([old])}`,
    spoilt.length > 0 ? `${topicList(spoilt)} became mixed or incoherent` : "no other topic became mixed or incoherent",
  ].join("; ");
  if (isThinned) return verdictOf(action, "confounded", grounds);
  return verdictOf(action, had.length === 0 ? "failed" : spoilt.length === 0 ? "helped" : "inPart", grounds);
}

function droppedWord({ word, dropped = 0 }: Done<"takeOut">, change: Change): Verdict {
  const { before, after } = change;
  const action = `Taking ${quote(word)} out of the corpus (${counted(dropped, "token")})`;
  const led = [...before.values()].filter(({ id, words }) => words.includes(word) && after.has(id));
  if (led.length === 0) return verdictOf(action, "unclear", "it was a top word of no topic that remains");
  const heirs = led.map(({ id }) => after.get(id)!);
  return compared(`${action}, and so out of ${topicList(led)},`, led, heirs, change);
}

/** A small topic's later words are mostly chance, so it is judged by its first and by the user's. */
const CORE = { words: 5, leastNpmi: 0.12 };

/** The sampler was free to take a started topic's tokens back, so what is left of it is what the corpus supports. */
function started({ words, made }: Done<"start">, { before, after, cohesionOf }: Change): Verdict {
  const [topic] = rowsOf(after, made);
  const kept = words.filter((word) => topic.words.includes(word));
  const cohesion = cohesionOf(topic.id, [...topic.words.slice(0, CORE.words), ...kept]);
  const helped = 2 * kept.length > words.length && cohesion !== undefined && cohesion >= CORE.leastNpmi;
  const warnings = warningsOn([topic]);
  const rival = [...before.values()].find((old) => words.every((word) => old.words.includes(word)));
  const grounds = [
    `topic ${named(topic)} has ${counted(topic.values.tokens ?? 0, "token")}`,
    `its top words include ${kept.length > 0 ? listed(kept.map(quote)) : "none of those words"}`,
    cohesion !== undefined && `its leading words have an NPMI of ${figure(cohesion)}`,
    warnings.length > 0 && `it has ${theNotes(warnings)}`,
    rival && `topic ${rival.id} already had your words among its own`,
  ].filter(Boolean);
  const sentence = `The corpus ${helped ? "bears" : "does not bear"} out a topic of ${listed(words.map(quote))}: ${grounds.join("; ")}.`;
  return { sentence, helped };
}

/** `counts` are of the topics that lie mostly in one group, before and after. */
export function thinned(
  { column, dropped = 0 }: Done<"thin">,
  counts: number[] | undefined,
  { before, after }: Change,
): Verdict {
  const action = `Thinning by ${column === undefined ? "work" : quote(column)}, which dropped ${counted(dropped, "token")},`;
  const group = column === undefined ? "work" : "value";
  if (!counts) return { sentence: `${action} cannot be judged without each document’s ${group}.`, helped: undefined };
  const [had, has] = counts;
  // One topic more or less may be the sampler's doing.
  const finding = has >= had ? "failed" : had - has > 1 || has === 0 ? "helped" : "unclear";
  const [old, now] = [before, after].map((topics) => figure(mean(topics.values(), npmiOf)));
  const grounds = `the topics that are mostly one ${group} went from ${whole(had)} to ${whole(has)}; the mean NPMI went from ${old} to ${now}`;
  return verdictOf(action, finding, grounds);
}

export function judged(repair: Exclude<DoneRepair, { kind: "thin" }>, change: Change): Verdict {
  const { before, after } = change;
  const [old, heirs] = [rowsOf(before, topicsOf(repair)), rowsOf(after, repair.made ?? topicsOf(repair))];
  switch (repair.kind) {
    case "split":
      return compared(`Splitting topic ${repair.topic} into ${listed(heirs.map(named))}`, old, heirs, change);
    case "merge":
      return compared(`Merging topics ${listed(old.map(idOf))} into ${named(heirs[0])}`, old, heirs, change);
    case "dissolve":
      return dissolved(repair, change);
    case "start":
      return started(repair, change);
    case "takeOut":
      return repair.topic === undefined
        ? droppedWord(repair, change)
        : compared(`Taking ${quote(repair.word)} out of topic ${repair.topic}`, old, heirs, change);
  }
}
