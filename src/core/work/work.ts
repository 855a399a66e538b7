export const VERDICTS = ["keep", "background", "junk", "unsure"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A blank field was cleared on purpose, so shared work does not show through it. An absent one was never set. */
export interface Decision {
  label?: string;
  verdict?: Verdict | "";
  note?: string;
}

/** What a researcher has decided about a model. */
export interface Work {
  /** By topic id. */
  topics: Record<string, Decision>;
  stoplist: string[];
}

/** A change, small enough that two tabs can make theirs without overwriting each other. `null` unsets a field. */
export interface Edit {
  topics?: Record<string, { [Field in keyof Decision]: Decision[Field] | null }>;
  add?: string[];
  remove?: string[];
}

export const NO_WORK: Work = { topics: {}, stoplist: [] };
export const FIELDS = ["label", "verdict", "note"] as const;

export function applyEdit(work: Work, { topics: changes = {}, add = [], remove = [] }: Edit): Work {
  const topics = { ...work.topics };
  for (const [id, change] of Object.entries(changes)) {
    const fields = Object.entries({ ...topics[id], ...change }).filter(([, value]) => typeof value === "string");
    if (fields.length > 0) topics[id] = Object.fromEntries(fields);
    else delete topics[id];
  }
  return { topics, stoplist: [...new Set([...work.stoplist, ...add])].filter((word) => !remove.includes(word)) };
}

/** The edit that undoes `edit` once it has been applied to `work`. */
export function inverseOf(work: Work, { topics = {}, add = [], remove = [] }: Edit): Edit {
  const restore = (id: string) =>
    Object.fromEntries(FIELDS.filter((f) => f in topics[id]).map((f) => [f, work.topics[id]?.[f] ?? null]));
  return {
    topics: Object.fromEntries(Object.keys(topics).map((id) => [id, restore(id)])),
    add: remove.filter((word) => work.stoplist.includes(word)),
    remove: add.filter((word) => !work.stoplist.includes(word)),
  };
}

/** The edit that takes over everything that `work` says. */
export function asEdit({ topics, stoplist }: Work): Edit {
  const said = Object.entries(topics).map(([id, decision]) => [
    id,
    Object.fromEntries(FIELDS.filter((field) => decision[field]).map((field) => [field, decision[field]])),
  ]);
  return { topics: Object.fromEntries(said) as Edit["topics"], add: stoplist };
}

export const overlay = (below: Work, above: Work): Work =>
  applyEdit(below, { topics: above.topics, add: above.stoplist });

/** Without its blanks, which mean nothing to anyone else. */
export const tidied = (work: Work): Work => applyEdit(NO_WORK, asEdit(work));

export const isEmpty = ({ topics, stoplist }: Work): boolean => Object.keys(topics).length + stoplist.length === 0;

/** The ids of the topics about which the two say different things. */
export const disagreements = (own: Work, other: Work): string[] =>
  Object.keys(other.topics).filter((id) =>
    FIELDS.some((field) => {
      const [ours, theirs] = [own.topics[id]?.[field], other.topics[id][field]];
      return Boolean(ours) && Boolean(theirs) && ours !== theirs;
    }),
  );

/** What stands after a topic's id everywhere: its label, or else its first three words. */
export const topicTitle = ({ id, words }: { id: number; words: string[] }, work: Work): string =>
  work.topics[id]?.label || words.slice(0, 3).join(" ");

export const topicName = (topic: { id: number; words: string[] }, work: Work): string =>
  `${topic.id} ${topicTitle(topic, work)}`.trim();
