// What the methods text says of the topics: their measures, their stability and the user's verdicts.
import { median } from "d3";
import { version } from "../../../package.json";
import type { Decisions, Verdict } from "../model/decisions.ts";
import { shareOf, type Results, type TopicRow } from "../model/results.ts";
import { themesOf } from "../model/themes.ts";
import { fixed, percent, whole } from "../text/numbers.ts";
import { counted, listed } from "../text/counts.ts";
import { blank, cite, present, type Sentence } from "./methodsMarks.ts";

/** Nothing records which of the measures the user looked at. */
export function measures({ facts, topics }: Results): Sentence[] {
  const has = topics[0].values;
  const available = present([
    has.coherence !== undefined && `the diagnostics that MALLET defines ${cite("mccallum2002", "mimno2011")}`,
    has.npmi !== undefined && `NPMI over the documents of the same corpus ${cite("bouma2009", "lau2014")}`,
    has.r !== undefined &&
      `${has.w === undefined ? "raw" : "raw and weighted"} counts of documents ${cite("weatherson2020")}`,
  ]);
  return [
    `We opened the model in topicscope ${version}${available.length > 0 ? `, which reports ${listed(available)}` : ""}.`,
    (has.coherence ?? has.npmi) !== undefined && `Measures of top words use ${whole(facts.topWords)} for each topic.`,
    facts.isEstimated &&
      "The model’s files hold no topic assignments, so the diagnostics are estimates, from a topic drawn for each word of the texts.",
  ];
}

const BY_TOP_WORDS = "the Jaccard index of their lists of top words, averaged over the depths of those lists";
const BY_ALL_WORDS =
  "one less the Jensen–Shannon divergence, in bits, of their word distributions (or, where a run has only top words, the mean Jaccard index of those)";

/** The measure is topicscope's own, so it is defined and not cited. */
export function stability({ facts, topics }: Results, otherRuns?: number, isBlind?: boolean): Sentence[] {
  const middle = median(topics, ({ values }) => values.stability);
  if (middle === undefined) return [];
  const unstable = topics.filter(({ notes }) => notes.includes("unstable")).length;
  const runs = otherRuns === undefined ? `${blank("number")} other runs` : counted(otherRuns, "other run");
  return [
    `Against ${runs} of the same size, taken as other seeds, the median stability of a topic was ${fixed(middle, 2)}.`,
    `Stability is a topic’s likeness to the most alike topic of another run, averaged over those runs, and the likeness of two topics is ${facts.vocabulary === undefined ? BY_TOP_WORDS : BY_ALL_WORDS}.`,
    // A blind coder's results lack the notes that this counts.
    !isBlind &&
      `A topic comes back in a run if it and its match are each other’s most alike, and more alike than 99% of the unmatched pairs; ${counted(unstable, "topic")} came back in fewer than half of the runs.`,
  ];
}

/** A verdict takes a topic out of no measure and no test, so none is called excluded. */
export function judgement(topics: TopicRow[], own: Decisions): Sentence[] {
  const judged = (verdict: Verdict | ""): TopicRow[] =>
    topics.filter(({ id }) => (own.topics[id]?.verdict ?? "") === verdict);
  const [kept, unsure, undecided] = (["keep", "unsure", ""] as const).map((verdict) => judged(verdict).length);
  const faults = (["background", "mixed", "junk"] as const).filter((verdict) => judged(verdict).length > 0);
  const size = shareOf(faults.flatMap(judged), topics);
  const outcomes = present([
    kept > 0 && `kept ${whole(kept)}`,
    ...faults.map((verdict) => `marked ${whole(judged(verdict).length)} as ${verdict}`),
    unsure > 0 && `were unsure of ${whole(unsure)}`,
    undecided > 0 && `left ${whole(undecided)} undecided`,
  ]);
  const themes = themesOf(own);
  return [
    undecided < topics.length &&
      `Of the ${counted(topics.length, "topic")}, we ${listed(outcomes)}, judging by ${blank("the words, documents and measures that were consulted, and the criteria")}.`,
    faults.length > 0 &&
      size &&
      `What we marked as ${listed(faults, "or")} holds ${percent(size.share)} of ${size.of}.`,
    themes.length > 0 &&
      `We grouped ${counted(themes.flatMap(({ members }) => members).length, "topic")} into ${counted(themes.length, "theme")}.`,
  ];
}
