// Which topics a route shows, and in what order. A link's sender works these out for its recipient too.
import { isMeasureKey, valueOf } from "../core/measures/list.ts";
import { FIELDS, topicTitle, type Decisions } from "../core/model/decisions.ts";
import type { TopicRow } from "../core/model/results.ts";
import { parseSort, sortedBy, type SortValue } from "../core/model/sorting.ts";

/** `hide` lists verdicts, or the ids of topics. */
export function visibleTopics(topics: TopicRow[], hide: string | undefined, decisions: Decisions): TopicRow[] {
  if (!hide) return topics;
  const hidden = new Set(hide.split(",").filter(Boolean));
  return topics.filter(
    ({ id, theme }) => theme || !(hidden.has(String(id)) || hidden.has(decisions.topics[id]?.verdict ?? "")),
  );
}

function sortValue(topic: TopicRow, key: string, decisions: Decisions): SortValue {
  if (isMeasureKey(key)) return valueOf(topic, key);
  const field = FIELDS.find((each) => each === key);
  if (field && topic.theme) return field === "theme" || field === "label" ? topic.theme : undefined;
  if (field) return decisions.topics[topic.id]?.[field] || undefined;
  return key === "words" ? topicTitle(topic, decisions) || undefined : topic.id;
}

export const isListedOrder = (sort: string): boolean => /^\d/.test(sort);

/** `sort` names a column, or lists the ids of topics in their order. */
export function sortedTopics(topics: TopicRow[], sort: string, decisions: Decisions): TopicRow[] {
  if (isListedOrder(sort)) {
    const places = new Map(sort.split(",").map((id, place) => [Number(id), place]));
    return sortedBy(topics, ({ id }) => places.get(id), false);
  }
  const { key, isDescending } = parseSort(sort);
  return sortedBy(topics, (topic) => sortValue(topic, key, decisions), isDescending);
}
