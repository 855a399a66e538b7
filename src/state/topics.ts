import { useMemo } from "react";
import { create } from "zustand";
import { folded, matchingWord } from "../core/answers/filter.ts";
import type { TopicRow } from "../core/answers/shapes.ts";
import { isMeasureKey, valueOf } from "../core/measures/list.ts";
import { hasWarning } from "../core/measures/notes.ts";
import { memo } from "../core/model/memo.ts";
import { parseSort, sortedBy, type SortValue } from "../core/model/sorting.ts";
import { FIELDS, topicTitle, type Work } from "../core/work/work.ts";
import { useSummary } from "./models.ts";
import { useParam } from "./route.ts";
import { useWork, useWorkState } from "./work.ts";

export const byId = memo((topics: TopicRow[]) => new Map(topics.map((topic) => [topic.id, topic])));

export const listIn = (text: string | undefined): string[] => text?.split(",").filter(Boolean) ?? [];

/** All topics but those whose verdict is hidden. */
export function useVisibleTopics(): TopicRow[] {
  const { topics } = useSummary();
  const work = useWork();
  const hide = useParam("hide");
  return useMemo(
    () => (hide ? topics.filter(({ id }) => !listIn(hide).includes(work.topics[id]?.verdict ?? "")) : topics),
    [topics, work, hide],
  );
}

function sortValue(topic: TopicRow, key: string, work: Work): SortValue {
  if (isMeasureKey(key)) return valueOf(topic, key);
  const field = FIELDS.find((each) => each === key);
  if (field) return work.topics[topic.id]?.[field] || undefined;
  return key === "words" ? topicTitle(topic, work) || undefined : topic.id;
}

function matches(topic: TopicRow, text: string, work: Work): boolean {
  if (/^\d+$/.test(text)) return topic.id === Number(text) || topic.words.includes(text);
  return matchingWord(topic.words, text) >= 0 || folded(work.topics[topic.id]?.label ?? "").includes(folded(text));
}

const useHeld = create<{ work?: Work }>(() => ({}));

/** Keeps the rows where they are while a label is typed, until the function that it returns is called. */
export function holdOrder(): () => void {
  useHeld.setState({ work: useWorkState.getState().main.work });
  return () => useHeld.setState({ work: undefined });
}

/** The table's rows, in its order. */
export function useTableOrder(topics: TopicRow[]): TopicRow[] {
  const latest = useWork();
  const work = useHeld((held) => held.work) ?? latest;
  const [sort, text, note, ids] = [useParam("sort"), useParam("q")?.trim(), useParam("note"), useParam("ids")];
  return useMemo(() => {
    const chosen = new Set(listIn(ids).map(Number));
    const { key, isDescending } = parseSort(sort ?? "id");
    const found = topics.filter(
      (topic) =>
        (!text || matches(topic, text, work)) &&
        (!note || (note === "any" ? hasWarning(topic) : topic.notes.some((kind) => kind === note))) &&
        (!ids || chosen.has(topic.id)),
    );
    return sortedBy(found, (topic) => sortValue(topic, key, work), isDescending);
  }, [topics, work, sort, text, note, ids]);
}
