import type { TopicRow } from "../../core/model/results.ts";
import type { Changes } from "../../session/route.ts";
import { useSummary } from "../../state/study.ts";
import { useDecisionsOnEntry, useTableOrder, useVisibleTopics } from "../../state/topics.ts";

/** The open tab and its choices stay. A page or a bar of one topic's documents means nothing for the next. */
export const stepTo = (topic: number | string): Changes => ({ topic, page: undefined, bin: undefined });

interface Stepping {
  order: TopicRow[];
  previous?: TopicRow;
  next?: TopicRow;
}

/** The neighbours of a topic in the table's order, also when it has just been hidden or filtered out. */
export function useStepping(id: number | undefined): Stepping {
  const { topics } = useSummary();
  const fixed = useDecisionsOnEntry();
  const all = useTableOrder(topics, fixed);
  const order = useTableOrder(useVisibleTopics(), fixed);
  const shown = new Set(order);
  const among = all.some((topic) => topic.id === id) ? all : topics;
  const at = among.findIndex((topic) => topic.id === id);
  return {
    order,
    previous: among.findLast((topic, index) => index < at && shown.has(topic)),
    next: among.find((topic, index) => index > at && shown.has(topic)),
  };
}
