import { useMemo } from "react";
import { create } from "zustand";
import { hasMarkedWarning } from "../core/measures/worst.ts";
import { NO_DECISIONS, type Decisions } from "../core/model/decisions.ts";
import { memo } from "../core/model/memo.ts";
import type { TopicRow } from "../core/model/results.ts";
import { parseSort, sortedBy } from "../core/model/sorting.ts";
import { matchesSearch } from "../core/model/topicSearch.ts";
import { shownRun } from "../session/select.ts";
import { sortedTopics, visibleTopics } from "../session/topicRows.ts";
import { useShownMeasures } from "./answers.ts";
import { decisionsIn, useDecisions } from "./decisions.ts";
import { useParam } from "./route.ts";
import { useSession } from "./session.ts";
import { useSummary } from "./study.ts";

export const byId = memo((topics: TopicRow[]) => new Map(topics.map((topic) => [topic.id, topic])));

export const listIn = (text: string | undefined): string[] => text?.split(",").filter(Boolean) ?? [];

/** All topics but those whose verdict is hidden. */
export function useVisibleTopics(): TopicRow[] {
  const { topics } = useSummary();
  const decisions = useDecisions();
  const hide = useParam("hide");
  return useMemo(() => visibleTopics(topics, hide, decisions), [topics, decisions, hide]);
}

const useHeld = create<{ decisions?: Decisions }>(() => ({}));

/** Keeps the rows where they are while a label is typed, until the function that it returns is called. */
export function holdOrder(): () => void {
  useHeld.setState({ decisions: decisionsIn(useSession.getState()) });
  return () => useHeld.setState({ decisions: undefined });
}

/** The table's rows, in its order. With `fixed`, in the order that those decisions gave. */
export function useTableOrder(topics: TopicRow[], fixed?: Decisions): TopicRow[] {
  const latest = useDecisions();
  const { facts } = useSummary();
  const typing = useHeld((held) => held.decisions);
  const decisions = fixed ?? typing ?? latest;
  const [sort, text, note, ids] = [useParam("sort"), useParam("q")?.trim(), useParam("note"), useParam("ids")];
  return useMemo(() => {
    const chosen = new Set(listIn(ids).map(Number));
    const found = topics.filter(
      (topic) =>
        (!text || matchesSearch(topic, text, decisions)) &&
        (!note || (note === "any" ? hasMarkedWarning(topic, facts) : topic.notes.some((kind) => kind === note))) &&
        (!ids || chosen.has(topic.id)),
    );
    const sorted = sortedTopics(found, sort ?? "id", decisions);
    return sort ? sorted : sortedBy(sorted, ({ members }) => (members ? 0 : 1), false);
  }, [topics, facts, decisions, sort, text, note, ids]);
}

/** Whether a view shows other topics, or another order, to someone who lacks the decisions. */
export function useDependsOnDecisions(): boolean {
  const { topics } = useSummary();
  const shown = useTableOrder(useVisibleTopics());
  const bare = useTableOrder(topics, NO_DECISIONS);
  return shown.length !== bare.length || shown.some((topic, index) => topic !== bare[index]);
}

const useEntry = create<{ key?: string; decisions?: Decisions }>(() => ({}));

// The order is fixed on leaving the table, or labelling a topic would move it and bring labelled ones round again.
useSession.subscribe((session) => {
  const { params, shown } = session;
  const isOnTable = (params.get("view") ?? "topics") === "topics";
  const key =
    shown && !isOnTable && shownRun(session) ? [shown.run, params.get("sort"), params.get("q")].join() : undefined;
  if (key !== useEntry.getState().key)
    useEntry.setState({ key, decisions: key === undefined ? undefined : decisionsIn(session) });
});

export const useDecisionsOnEntry = (): Decisions | undefined => useEntry(({ decisions }) => decisions);

/** Some topics in the table's order, whatever its filters leave out. */
export function useSorted(topics: TopicRow[]): TopicRow[] {
  const latest = useDecisions();
  const decisions = useHeld((held) => held.decisions) ?? latest;
  const sort = useParam("sort") ?? "id";
  useShownMeasures(topics.length > 1 ? [parseSort(sort).key] : []);
  return sortedTopics(topics, sort, decisions);
}

/** A topic's own row or, where rows are by theme, its theme's. */
export const rowOfTopic = (topics: TopicRow[], id: number): TopicRow | undefined =>
  byId(topics).get(id) ?? topics.find(({ members }) => members?.includes(id));
