import { matchingWords, termsOf } from "../text/search.ts";
import type { Decisions } from "./decisions.ts";
import type { TopicRow } from "./results.ts";

/** Every term must be in its words or its label. Numbers alone name topics. */
export function matchesSearch(topic: TopicRow, text: string, decisions: Decisions): boolean {
  const terms = termsOf(text);
  if (terms.every((term) => /^\d+$/.test(term)))
    return terms.some((term) => topic.id === Number(term) || topic.words.includes(term));
  return !matchingWords(
    [...topic.words, topic.theme ?? decisions.topics[topic.id]?.label ?? "", decisions.topics[topic.id]?.theme ?? ""],
    text,
  ).includes(-1);
}
