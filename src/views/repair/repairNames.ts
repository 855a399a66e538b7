import { topicTitle } from "../../core/model/decisions.ts";
import type { Repair } from "../../core/model/repairs.ts";
import { listed } from "../../core/text/counts.ts";
import { useDecisions } from "../../state/decisions.ts";
import { useSummary } from "../../state/study.ts";
import { byId } from "../../state/topics.ts";

export const VERBS: Record<Repair["kind"], string> = {
  split: "Split",
  merge: "Merge",
  dissolve: "Dissolve",
  takeOut: "Take a word out",
  start: "Start a topic",
  thin: "Thin out",
};

export const THINNING_IS_SLOW = "Thinning takes about as long as training, and any topic may change.";

/** Such as “topic 4 (gold silver coin)”. */
export function useTopicPhrases(): (id: number) => string {
  const topics = byId(useSummary().topics);
  const decisions = useDecisions();
  return (id) => `topic ${id} (${topicTitle(topics.get(id) ?? { id, words: [] }, decisions) || "empty"})`;
}

export function useRepairNames(): (repair: Repair) => string {
  const nameOf = useTopicPhrases();
  return (repair) => {
    switch (repair.kind) {
      case "split":
      case "dissolve":
        return `${VERBS[repair.kind]} ${nameOf(repair.topic)}`;
      case "merge":
        return `Merge ${listed(repair.topics.map(nameOf))}`;
      case "takeOut":
        return `Take “${repair.word}” out of ${repair.topic === undefined ? "the corpus" : nameOf(repair.topic)}`;
      case "start":
        return `Start a topic from “${repair.words.join(" ")}”`;
      case "thin":
        return `Thin out the words that are peculiar to one ${repair.column === undefined ? "work" : `value of “${repair.column}”`}`;
    }
  };
}
