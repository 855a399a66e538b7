import { median } from "d3";
import type { NoteKind } from "../model/noteKinds.ts";
import type { Noted, TopicRow } from "../model/results.ts";
import type { MeasureKey } from "../model/scores.ts";
import { formatValue, MEASURE, valueOf } from "./list.ts";
import type { EvidenceTab } from "./measure.ts";
import type { Standing } from "./standing.ts";

export { FEWEST_COMPARABLE } from "./standing.ts";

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
}

const warning = (
  title: string,
  text: string,
  figures: MeasureKey[],
  evidence: EvidenceTab,
  applies?: Note["applies"],
  rulesOut?: NoteKind[],
): Note => ({ title, text, isWarning: true, figures, evidence, applies, rulesOut });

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
  empty: warning("Empty", "no token is assigned to it, so it has no scores.", [], "words"),
  "few-words": warning(
    "Too few words",
    "it has fewer words than the others are scored on, so its scores cannot be compared.",
    ["tokens"],
    "words",
  ),
  "few-tokens": warning(
    "Little evidence",
    "so few tokens that its word list is unreliable.",
    ["tokens"],
    "words",
    (of) => of("tokens").timesMedian <= 0.15,
  ),
  "near-stopwords": warning(
    "Near-stopwords",
    "a very large topic of common words that other topics share.",
    ["tokens", "corpus_dist", "exclusivity", "document_entropy"],
    "words",
    (of) =>
      of("tokens").timesMedian >= 2 &&
      of("corpus_dist").timesMedian <= 0.6 &&
      of("document_entropy").deviations >= 1.5 &&
      !(of("exclusivity").overMedian > 0) &&
      !belongTogether(of("npmi")),
    ["specialised"],
  ),
  boilerplate: warning(
    "Boilerplate",
    "the same words appear together in a great many documents, like a header or footer.",
    ["coherence", "document_entropy"],
    "pairs",
    (of) => of("coherence").timesMedian <= 0.25 && of("document_entropy").atLeast(0.75),
  ),
  background: warning(
    "Background language",
    "present in many documents, as their way of talking rather than their subject.",
    ["document_entropy", "tokens", "rank_1_docs", "allocation_count", "r_over_w", "npmi"],
    "documents",
    isBackground,
    ["specialised"],
  ),
  // Half of such topics are sound, so it describes them and does not warn.
  "side-discourse": {
    title: "Side discourse",
    text: "a small topic that is seldom a document's subject, such as dates or units.",
    isWarning: false,
    figures: ["tokens", "rank_1_docs"],
    evidence: "documents",
    applies: (of) => of("tokens").atMost(0.25) && of("rank_1_docs").timesMedian <= 0.6,
  },
  concentrated: warning(
    "Few documents",
    "concentrated in a few documents: a niche, a stray file or another language.",
    ["document_entropy"],
    "documents",
    (of) => of("document_entropy").deviations <= -2 && of("document_entropy").overMedian <= -1,
  ),
  "short-words": warning(
    "Short words",
    "its top words are unusually short: vague, or another language's function words.",
    ["word-length"],
    "words",
    (of) => of("word-length").deviations <= -2.5 && of("word-length").timesMedian <= 0.75,
  ),
  // Given where blocks.ts finds several subjects.
  mixed: {
    title: "Mixed",
    text: "its top words fall into subjects that seldom meet.",
    isWarning: true,
    figures: ["npmi"],
    evidence: "pairs",
    rulesOut: ["near-stopwords", "background", "side-discourse", "incoherent", "specific"],
  },
  incoherent: warning(
    "Incoherent",
    "its top words seldom occur together.",
    ["coherence", "npmi"],
    "pairs",
    // A pair that never meets counts as −1, and in a small corpus the later words do so by chance.
    (of, leadingNpmi) =>
      leadingNpmi < 0 ||
      // Coherence is low for any topic of rare words, also where they do meet.
      (of("coherence").deviations <= -2 && of("coherence").timesMedian >= 1.15 && !(leadingNpmi >= 0.06)),
  ),
  bursty: warning(
    "Bursty words",
    "some top words come from a few documents that repeat them.",
    ["token-doc-diff"],
    "words",
    // A novel's characters are repeated too, but they make a sound topic.
    (of) => of("token-doc-diff").deviations >= 3.5 && of("token-doc-diff").timesMedian >= 2 && !of("npmi").atLeast(0.5),
  ),
  // Given where the documents are passages of works.
  "one-work": warning(
    "Mostly one work",
    "more than half of it lies in a single work, so it says little about the others.",
    [],
    "documents",
  ),
  // Given where the study's other runs are known.
  unstable: warning(
    "Does not come back",
    "most other seeds of this run have no firm match for it, so it may be an accident of this seed.",
    ["stability"],
    "runs",
  ),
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

export interface Figure {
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
