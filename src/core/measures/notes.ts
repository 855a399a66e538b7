import { median } from "d3";
import type { MeasureKey, NoteKind } from "../model/scores.ts";
import type { Noted, TopicRow } from "../model/results.ts";
import { formatValue, MEASURE, valueOf } from "./list.ts";
import type { EvidenceTab } from "./measure.ts";
import type { Standing } from "./standing.ts";

interface Note {
  title: string;
  text: string;
  isWarning: boolean;
  /** The measures that are shown as its grounds. */
  figures: MeasureKey[];
  evidence: EvidenceTab;
  applies?(standing: (key: MeasureKey) => Standing, leadingNpmi: number): boolean;
  /** Notes that would contradict it, or say the same less well. */
  rulesOut?: NoteKind[];
  /**
   * Where most topics have the note, only those at this end of the first of these measures that the files give are marked.
   * A note that explains missing scores has none, and is always marked.
   */
  worst?: { end: "lowest" | "highest"; keys: MeasureKey[] };
}

/** The upper quartile stands for the model's sound topics, even where half of the others are mixed. False without NPMI. */
const belongTogether = (npmi: Standing): boolean => npmi.timesUpperQuartile > 0.55;

function isBackground(of: (key: MeasureKey) => Standing): boolean {
  const [tokens, entropy, npmi] = [of("tokens"), of("document_entropy"), of("npmi")];
  if (!entropy.atLeast(0.75) || !tokens.atLeast(0.5)) return false;
  // Hardly any one subject is so large and so widely spread, unless its words are among those that meet most.
  const isEverywhere = tokens.timesMedian >= 5 && entropy.atLeast(0.9) && !(npmi.timesUpperQuartile > 1);
  // Common words meet about as often as chance has it. Words that avoid each other are another fault.
  const meetByChance = npmi.value >= 0 && npmi.timesUpperQuartile <= 0.3;
  const seldomLeads =
    of("rank_1_docs").timesMedian <= 0.6 &&
    (Number.isNaN(npmi.value) || (entropy.atLeast(0.9) && !belongTogether(npmi)));
  return isEverywhere || meetByChance || seldomLeads;
}

// docs/reference/notes.md states these rules.
export const NOTES: Record<NoteKind, Note> = {
  empty: {
    title: "Empty",
    text: "no token is assigned to it, so it has no scores.",
    isWarning: true,
    figures: [],
    evidence: "words",
  },
  "few-words": {
    title: "Too few words",
    text: "it has fewer words than the others are scored on, so its scores cannot be compared.",
    isWarning: true,
    figures: ["tokens"],
    evidence: "words",
  },
  "few-tokens": {
    title: "Little evidence",
    text: "so few tokens that its word list is unreliable.",
    isWarning: true,
    figures: ["tokens"],
    evidence: "words",
    applies: (of) => of("tokens").timesMedian <= 0.15,
    worst: { end: "lowest", keys: ["tokens"] },
  },
  "near-stopwords": {
    title: "Near-stopwords",
    text: "a very large topic of common words that other topics share.",
    isWarning: true,
    figures: ["tokens", "corpus_dist", "exclusivity", "document_entropy"],
    evidence: "words",
    applies: (of) =>
      of("tokens").timesMedian >= 2 &&
      of("corpus_dist").timesMedian <= 0.6 &&
      of("document_entropy").deviations >= 1.5 &&
      !(of("exclusivity").overMedian > 0) &&
      !belongTogether(of("npmi")),
    rulesOut: ["specialised"],
    worst: { end: "highest", keys: ["tokens"] },
  },
  boilerplate: {
    title: "Boilerplate",
    text: "the same words appear together in a great many documents, like a header or footer.",
    isWarning: true,
    figures: ["coherence", "document_entropy"],
    evidence: "pairs",
    applies: (of) => of("coherence").timesMedian <= 0.25 && of("document_entropy").atLeast(0.75),
    worst: { end: "highest", keys: ["coherence"] },
  },
  background: {
    title: "Background language",
    text: "present in many documents, as their way of talking rather than their subject.",
    isWarning: true,
    figures: ["document_entropy", "tokens", "rank_1_docs", "allocation_count", "r_over_w", "npmi"],
    evidence: "documents",
    applies: isBackground,
    rulesOut: ["specialised"],
    worst: { end: "highest", keys: ["document_entropy"] },
  },
  // Half of such topics are sound, so it describes them and does not warn.
  "side-discourse": {
    title: "Side discourse",
    text: "a small topic that is seldom a document's subject, such as dates or units.",
    isWarning: false,
    figures: ["tokens", "rank_1_docs"],
    evidence: "documents",
    applies: (of) => of("tokens").atMost(0.25) && of("rank_1_docs").timesMedian <= 0.6,
  },
  concentrated: {
    title: "Few documents",
    text: "concentrated in a few documents: a niche, a stray file or another language.",
    isWarning: true,
    figures: ["document_entropy"],
    evidence: "documents",
    applies: (of) => of("document_entropy").deviations <= -2 && of("document_entropy").overMedian <= -1,
    worst: { end: "lowest", keys: ["document_entropy"] },
  },
  "short-words": {
    title: "Short words",
    text: "its top words are unusually short: vague, or another language's function words.",
    isWarning: true,
    figures: ["word-length"],
    evidence: "words",
    applies: (of) => of("word-length").deviations <= -2.5 && of("word-length").timesMedian <= 0.75,
    worst: { end: "lowest", keys: ["word-length"] },
  },
  // Given where blocks.ts finds several subjects.
  mixed: {
    title: "Mixed",
    text: "its top words fall into subjects that seldom meet.",
    isWarning: true,
    figures: ["npmi"],
    evidence: "pairs",
    rulesOut: ["near-stopwords", "background", "side-discourse", "incoherent", "specific"],
    worst: { end: "lowest", keys: ["npmi"] },
  },
  incoherent: {
    title: "Incoherent",
    text: "its top words seldom occur together.",
    isWarning: true,
    figures: ["coherence", "npmi"],
    evidence: "pairs",
    // A pair that never meets counts as −1, and in a small corpus the later words do so by chance.
    applies: (of, leadingNpmi) =>
      leadingNpmi < 0 ||
      // Coherence is low for any topic of rare words, also where they do meet.
      (of("coherence").deviations <= -2 && of("coherence").timesMedian >= 1.15 && !(leadingNpmi >= 0.06)),
    worst: { end: "lowest", keys: ["npmi", "coherence"] },
  },
  bursty: {
    title: "Bursty words",
    text: "some top words come from a few documents that repeat them.",
    isWarning: true,
    figures: ["token-doc-diff"],
    evidence: "words",
    // A novel's characters are repeated too, but they make a sound topic.
    applies: (of) =>
      of("token-doc-diff").deviations >= 3.5 && of("token-doc-diff").timesMedian >= 2 && !of("npmi").atLeast(0.5),
    worst: { end: "highest", keys: ["token-doc-diff"] },
  },
  // Given where the documents are passages of works.
  "one-work": {
    title: "Mostly one work",
    text: "more than half of it lies in a single work, so it says little about the others.",
    isWarning: true,
    figures: [],
    evidence: "documents",
    worst: { end: "highest", keys: ["tokens", "w", "r"] },
  },
  // Given where the study's other runs are known.
  unstable: {
    title: "Does not come back",
    text: "most other seeds of this run have no firm match for it, so it may be an accident of this seed.",
    isWarning: true,
    figures: ["stability"],
    evidence: "runs",
    worst: { end: "lowest", keys: ["stability"] },
  },
  specific: {
    title: "Specific",
    text: "its weight lies on few words.",
    isWarning: false,
    figures: ["uniform_dist", "eff_num_words"],
    evidence: "words",
    applies: (of) =>
      of("uniform_dist").atLeast(0.85) && of("eff_num_words").atMost(0.25) && of("eff_num_words").timesMedian <= 0.8,
  },
  specialised: {
    title: "Specialised",
    text: "the documents that are about it are about little else.",
    isWarning: false,
    figures: ["p", "r"],
    evidence: "documents",
    applies: (of) => of("p").atLeast(0.9) && of("p").deviations >= 1,
  },
};

export const comparableValues = (topics: TopicRow[], key: MeasureKey): number[] =>
  topics.flatMap((topic) => (topic.size === "full" ? (valueOf(topic, key) ?? []) : []));

/** The words that a note names: “sinatra, singer / schulz, snoopy”. Older links and projects have none. */
export function namedWords(
  kind: NoteKind,
  { subjects, wordsAtFault }: Noted,
): { lead: string; words: string } | undefined {
  if (kind === "mixed" && subjects?.length)
    return { lead: "Subjects", words: subjects.map((words) => words.join(", ")).join(" / ") };
  if (kind === "incoherent" && wordsAtFault?.length) return { lead: "Most at fault", words: wordsAtFault.join(", ") };
  return undefined;
}

/** Only a run that has other seeds can be noted as unstable, so that note would make a comparison unfair. */
export const isComparableWarning = (kind: NoteKind): boolean => NOTES[kind].isWarning && kind !== "unstable";

export const hasWarning = (topic: TopicRow): boolean => topic.notes.some((kind) => NOTES[kind].isWarning);

export type Medians = Partial<Record<MeasureKey, number>>;

/** Taken from the values as displayed, so that a link's rounded numbers give the same figure. */
export const medians = (topics: TopicRow[]): Medians =>
  Object.fromEntries(
    Object.values(MEASURE).map(({ key, decimals }) => [
      key,
      median(comparableValues(topics, key), (value) => Number(value.toFixed(decimals))),
    ]),
  );

interface Figure {
  key: MeasureKey;
  value: number;
  median?: number;
}

export const figuresOf = (kind: NoteKind, topic: TopicRow, middle: Medians): Figure[] =>
  NOTES[kind].figures.flatMap((key) => {
    const value = valueOf(topic, key);
    return value === undefined ? [] : [{ key, value, median: middle[key] }];
  });

export const describeFigure = ({ key, value, median: middle }: Figure): string =>
  `${MEASURE[key].name} ${formatValue(key, value)}${middle === undefined ? "" : ` (median ${formatValue(key, middle)})`}`;
