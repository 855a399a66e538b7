import { matchingWords, termsOf } from "../text/search.ts";
import type { Decisions } from "./decisions.ts";
import type { TopicRow } from "./results.ts";

/** How many of a topic's words a search needs to find all that it finds among them. */
export const wordsNeeded = (words: string[], text: string): number =>
  1 + Math.max(-1, ...matchingWords(words, text), ...termsOf(text).map(({ plain }) => words.indexOf(plain)));

/** Every term must be in its words or its label. Numbers alone name topics. */
export function matchesSearch(topic: TopicRow, text: string, decisions: Decisions): boolean {
  if (/^[\d\s,]*$/.test(text)) {
    // 4,000 is one number, and 4,12 two topics.
    const isNamed = !/,0\d/.test(text) && text.match(/\d+/g)?.map(Number).includes(topic.id);
    return isNamed === true || termsOf(text).some(({ plain }) => topic.words.includes(plain));
  }
  return !matchingWords(
    [...topic.words, topic.theme ?? decisions.topics[topic.id]?.label ?? "", decisions.topics[topic.id]?.theme ?? ""],
    text,
  ).includes(-1);
}
