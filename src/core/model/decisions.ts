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
}

/** By topic id: a coder's own verdict, or a blank, from before they took another person's. Agreement counts these. */
export type FirstVerdicts = Record<string, Verdict | "">;

export const independentVerdicts = ({
  topics,
  firstVerdicts,
}: Pick<Coding, "topics" | "firstVerdicts">): FirstVerdicts => ({
  ...Object.fromEntries(Object.entries(topics).map(([id, { verdict = "" }]) => [id, verdict])),
  ...firstVerdicts,
});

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
export const renumbered = <Some extends Decisions>(decisions: Some, shift: number): Some => ({
  ...decisions,
  topics: Object.fromEntries(Object.entries(decisions.topics).map(([id, decision]) => [Number(id) + shift, decision])),
});
