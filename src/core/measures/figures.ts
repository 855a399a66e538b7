// The figures by which two runs are weighed against each other.
import { mean } from "d3";
import type { NoteKind } from "../model/scores.ts";
import type { TopicRow } from "../model/results.ts";
import type { FigureKey, Figures } from "../model/scoredRuns.ts";
import { whole } from "../text/numbers.ts";
import { formatValue, valueOf } from "./list.ts";
import { isComparableWarning } from "./notes.ts";

interface Figure {
  key: FigureKey;
  name: string;
  of(topics: TopicRow[]): number | undefined;
  text(value: number, topicCount: number): string;
  /** For a difference between two values. */
  distance(value: number, topicCount: number): string;
  isMoreBetter: boolean;
}

const shareWith = (key: FigureKey, name: string, applies: (kind: NoteKind) => boolean): Figure => ({
  key,
  name,
  of: (topics) => mean(topics, ({ notes }) => Number(notes.some(applies))),
  text: (share, topicCount) => `${whole(share * topicCount)} of ${whole(topicCount)}`,
  distance: (share, topicCount) => whole(share * topicCount),
  isMoreBetter: false,
});

const meanOf = (key: "npmi" | "coherence" | "exclusivity", name: string): Figure => ({
  key,
  name,
  of: (topics) => mean(topics, (topic) => valueOf(topic, key)),
  text: (value) => formatValue(key, value),
  distance: (value) => formatValue(key, value),
  isMoreBetter: true,
});

export const FIGURES: Figure[] = [
  shareWith("mixed", "Mixed topics", (kind) => kind === "mixed"),
  shareWith("warned", "Topics with a warning", isComparableWarning),
  meanOf("npmi", "Mean NPMI"),
  meanOf("coherence", "Mean coherence"),
  meanOf("exclusivity", "Mean exclusivity"),
];

/** None without NPMI, on which the notes rest. */
export const figuresOf = (topics: TopicRow[]): Figures =>
  topics.some(({ values }) => values.npmi !== undefined)
    ? Object.fromEntries(FIGURES.map((figure) => [figure.key, figure.of(topics)]))
    : {};
