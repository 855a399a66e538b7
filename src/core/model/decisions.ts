import { counted } from "../text/counts.ts";
import type { TopicRow } from "./results.ts";

export const VERDICTS = ["keep", "background", "mixed", "junk", "unsure"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const FIELDS = ["label", "verdict", "note", "theme"] as const;
export type Field = (typeof FIELDS)[number];

/** A blank field was cleared on purpose, so that another person's does not show through. An absent one was never set. */
export interface Decision {
  label?: string;
  verdict?: Verdict | "";
  note?: string;
  theme?: string;
}

/** By topic id. */
export type TopicDecisions = Record<string, Decision>;

/** What a researcher has decided about a run. */
export interface Decisions {
  topics: TopicDecisions;
  stoplist: string[];
}

/** Decisions as they came from one link, project or file of labels. */
export interface Coding extends Decisions {
  /** The name of the file that brought them. */
  from: string;
  /** Tells one person's later decisions from another person's. A file of labels goes by its path, and version 1 had none. */
  coder?: string;
  /** When the coder sent them. */
  made?: number;
  /** The name that the coder gave. */
  author?: string;
  firstVerdicts?: FirstVerdicts;
  frozen?: Frozen;
  /** The coders whose verdicts it goes on from, because their saved copy was restored. */
  continues?: string[];
  /** What the recipient had counted from this coder's earlier versions. A later one does not change it. */
  earlierVerdicts?: FirstVerdicts;
  /** It repeats the work of the person who received it, and is no second coder's. */
  isCopy?: boolean;
  /** It is hidden, so that the person who received it can still judge alone. */
  isSealed?: boolean;
}

/**
 * By topic id: the verdicts that a coder reached alone. Once their coding is frozen, these are all of them.
 * Until then it has only the topics whose verdict was taken from elsewhere, with the coder's own or a blank.
 */
export type FirstVerdicts = Record<string, Verdict | "">;

/** When a coding was frozen: as its coder first saw another's, or later, by the upgrade of a version that froze none. */
export type Frozen = "on sight" | "late";

export const coderName = ({ author, from }: Coding): string => author || from;

/** Field by field, so that two tabs can edit without overwriting each other. `null` unsets a field. */
export type TopicEdits = Record<string, { [Each in Field]?: Decision[Each] | null }>;

export const NO_DECISIONS: Decisions = { topics: {}, stoplist: [] };

export function editTopics(before: TopicDecisions, edits: TopicEdits): TopicDecisions {
  const topics = { ...before };
  for (const [id, edit] of Object.entries(edits)) {
    const given = Object.entries(edit).filter(([, value]) => value !== undefined);
    const fields = Object.entries({ ...topics[id], ...Object.fromEntries(given) }).filter(
      ([, value]) => value !== null,
    );
    if (fields.length > 0) topics[id] = Object.fromEntries(fields);
    else delete topics[id];
  }
  return topics;
}

export const overlay = (below: Decisions, above: Decisions): Decisions => ({
  topics: editTopics(below.topics, above.topics),
  stoplist: [...new Set([...below.stoplist, ...above.stoplist])],
});

/** Only the fields that pass a test. */
export function someFields(topics: TopicDecisions, isKept: (id: string, field: Field) => unknown): TopicDecisions {
  const kept = Object.entries(topics).map(([id, decision]): [string, Decision] => [
    id,
    Object.fromEntries(FIELDS.filter((field) => isKept(id, field)).map((field) => [field, decision[field]])),
  ]);
  return editTopics({}, Object.fromEntries(kept));
}

export const withoutBlanks = ({ topics, stoplist }: Decisions): Decisions => ({
  topics: someFields(topics, (id, field) => topics[id][field]),
  stoplist,
});

export const isEmpty = ({ topics, stoplist }: Decisions): boolean => Object.keys(topics).length + stoplist.length === 0;

type Titled = Pick<TopicRow, "id" | "words" | "theme" | "members">;

/** What stands after a topic's id everywhere: its label, or else its first three words. A theme has its name. */
export const topicTitle = ({ id, words, theme }: Titled, decisions: Decisions): string =>
  theme ?? (decisions.topics[id]?.label || words.slice(0, 3).join(" "));

export const topicName = (topic: Titled, decisions: Decisions): string =>
  topic.members
    ? `${topic.theme} (${counted(topic.members.length, "topic")})`
    : `${topic.id} ${topicTitle(topic, decisions)}`.trim();

/** For a run that counts its topics from another number. */
export function renumbered<Some extends Decisions & Partial<Coding>>(coding: Some, shift: number): Some {
  const shifted = <Value>(byTopic?: Record<string, Value>): Record<string, Value> | undefined =>
    byTopic && Object.fromEntries(Object.entries(byTopic).map(([id, value]) => [Number(id) + shift, value]));
  const { topics, firstVerdicts, earlierVerdicts } = coding;
  return {
    ...coding,
    topics: shifted(topics),
    ...(firstVerdicts && { firstVerdicts: shifted(firstVerdicts) }),
    ...(earlierVerdicts && { earlierVerdicts: shifted(earlierVerdicts) }),
  };
}
