// A short link holds only what one view shows.
import type { Question } from "../answers/questions.ts";
import type { Results, TopicRow } from "../model/results.ts";
import type { MeasureKey } from "../model/scores.ts";
import { wordsNeeded } from "../model/topicSearch.ts";

export interface Excerpt {
  view: string;
  /** The one topic that the view is about. It has all its measures, and the other topics have nothing. */
  topic?: number;
  measures: MeasureKey[];
  /** How many words each topic keeps. */
  words: number;
  /** The topics whose labels stand in place of their words. */
  labelled: number[];
  hasNotes: boolean;
}

/** How `Facts.excerpt` lists a view. */
export const heldView = ({ view, topic }: Pick<Excerpt, "view" | "topic">): string =>
  topic === undefined ? view : `${view} ${topic}`;

export const blankTopic = (id: number): TopicRow => ({ id, words: [], values: {}, size: "full", notes: [] });

function shownOf(topic: TopicRow, { measures, words, labelled, hasNotes }: Excerpt, filter: string): TopicRow {
  return {
    ...(hasNotes ? topic : blankTopic(topic.id)),
    size: topic.size,
    // Outside the topic's own page, only the note “incoherent” shows these words.
    wordsAtFault: hasNotes && topic.notes.includes("incoherent") ? topic.wordsAtFault : undefined,
    words: labelled.includes(topic.id) ? [] : topic.words.slice(0, Math.max(words, wordsNeeded(topic.words, filter))),
    values: Object.fromEntries(measures.flatMap((key) => (key in topic.values ? [[key, topic.values[key]]] : []))),
  };
}

/** `filter` is the table's, which may match a word beyond those that are shown. */
export function excerptOf({ facts, fingerprints, topics }: Results, excerpt: Excerpt, filter = ""): Results {
  const { name, topWords, thresholds, assumed, documents, tokens, ties, isEstimated } = facts;
  const one = topics.find(({ id }) => id === excerpt.topic);
  const worst = one || excerpt.hasNotes ? facts.worst : undefined;
  return {
    facts: {
      name,
      topWords,
      thresholds,
      assumed,
      documents,
      tokens,
      ties,
      isEstimated,
      worst,
      excerpt: [heldView(excerpt)],
    },
    fingerprints,
    topics: one
      ? [{ ...one, words: one.words.slice(0, excerpt.words) }]
      : topics.map((each) => shownOf(each, excerpt, excerpt.view === "topics" ? filter : "")),
  };
}

/** The lines that are fitted below the sorted charts are drawn again from the values, since they would cost a sixth of the link. */
export const isInExcerpt = ({ name }: Question, { view, topic }: Excerpt): boolean =>
  topic === undefined ? view !== "charts" : name === "topicWords" || name === "rankedWords";
