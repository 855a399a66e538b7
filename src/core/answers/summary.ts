import { max, mean, min, sum } from "d3";
import { fingerprints } from "../join/fingerprint.ts";
import { adviceFor, toolOf, type Advice } from "../measures/advice.ts";
import { canEstimate, type Analysis } from "../measures/analysis.ts";
import { sourcesOf } from "../measures/evidence.ts";
import { MEASURES } from "../measures/list.ts";
import { notesOn, withNote, withReturns } from "../measures/noting.ts";
import { scoredWords, topicValues, topicWordLists } from "../measures/score.ts";
import { textWordsOf } from "../measures/textPairs.ts";
import { worstOf } from "../measures/worst.ts";
import { worksOf } from "../metadata/columns.ts";
import { advised } from "../model/errors.ts";
import { memo } from "../model/memo.ts";
import { lineOf, type ToldReading } from "../model/readingKinds.ts";
import type { Facts, Noted, Results, TopicRow } from "../model/results.ts";
import { MALLET_KEYS, type MeasureKey } from "../model/scores.ts";
import { lineageFacts } from "../model/repairs.ts";
import type { Training, TrainingFacts } from "../model/training.ts";
import { hasOwnFiles, type FileNote, type Model, type SkippedFile, type Tool } from "../model/contents.ts";
import { percent } from "../text/numbers.ts";
import { counted, listed } from "../text/counts.ts";
import { offersOf } from "./furtherFiles.ts";
import { doubtful, readingsOf } from "./toldReadings.ts";
import { areOfOneWork } from "./works.ts";

/** What every view needs. */
export interface Summary extends Results {
  available: MeasureKey[];
  files: FileNote[];
  skipped: SkippedFile[];
  notices: string[];
  /** The tables of metadata that wait for the run to have documents. */
  unjoined: string[];
  readings: ToldReading[];
  /** What further files would add. */
  offers: string[];
  tool: Tool;
  advice: Advice;
  /** How much of the model's words the texts hold, where they stand in for a state. */
  found?: { share: number; of: "vocabulary" | "top words" };
  canEstimate: boolean;
  has: Record<
    "state" | "texts" | "words" | "documents" | "freeTopWords" | "suppliedPriors" | "recording" | "everyTopic",
    boolean
  >;
}

function trainingFacts(training: Training): TrainingFacts {
  const { stoplist, lexicon: _lexicon, ...rest } = training;
  return { ...rest, stopWords: stoplist.length };
}

/** A state skips the number of a document that kept no token. Any at the very end are known only for a run trained here. */
function droppedDocuments({ tokens, documents, training }: Model): number | undefined {
  const given = training?.prepared?.passages ?? documents!.numbers.at(-1)! + 1;
  return (tokens && given - documents!.numbers.length) || undefined;
}

function factsOf(analysis: Analysis, topics: TopicRow[]): Facts {
  const { model, topWords, thresholds, alpha, beta, supplied, settings, theta, recording, given } = analysis;
  const saved = recording?.results.facts;
  const own = model.files.find(({ kind }) => kind !== "saved results")?.files[0];
  return {
    name: own ?? saved?.name ?? "",
    topWords,
    thresholds,
    documents: theta?.size ?? saved?.documents,
    works: theta ? worksOf(analysis)?.names.length : saved?.works,
    tokens: topics.every(({ values }) => "tokens" in values)
      ? sum(topics, ({ values }) => values.tokens)
      : saved?.tokens,
    vocabulary: model.words?.vocabulary.length ?? saved?.vocabulary,
    alpha: alpha ? { sum: sum(alpha), least: min(alpha)!, most: max(alpha)! } : saved?.alpha,
    beta: (given.tokens ? beta : (given.beta ?? settings.beta)) ?? saved?.beta,
    assumed: model.tokens ? supplied.filter((prior) => settings[prior] === undefined) : (saved?.assumed ?? []),
    ties: theta?.leaders.ties ?? saved?.ties,
    isEstimated: (model.tokens ? !given.tokens : saved?.isEstimated) || undefined,
    software: given.software ?? saved?.software,
    dropped: theta ? droppedDocuments(given) : saved?.dropped,
    training: given.training ? trainingFacts(given.training) : saved?.training,
    lineage: given.lineage ? lineageFacts(given.lineage) : saved?.lineage,
    excerpt: saved?.excerpt,
  };
}

/** Rounded numbers could give other notes than the sender saw, so the sender's stand unless a file adds a measure. */
function recordedNotes({ model, recording, topWords }: Analysis, topics: TopicRow[]): Noted[] | undefined {
  if (model.tokens || recording?.results.facts.topWords !== topWords) return;
  const recorded = recording.results.topics;
  const coversAll = Object.keys(topics[0].values).every((key) => key === "stability" || key in recorded[0].values);
  if (!coversAll) return;
  return topics.map((_, topic) => {
    const { notes = [], subjects, wordsAtFault } = recorded.at(topic) ?? {};
    return { notes, ...(subjects && { subjects }), ...(wordsAtFault && { wordsAtFault }) };
  });
}

export const resultsOf = memo((analysis: Analysis): Results => {
  const { model, recording } = analysis;
  const lists = topicWordLists(analysis);
  const topics = topicValues(analysis).map((values, topic): TopicRow => {
    const isScored = Boolean(values.tokens && (model.words ?? analysis.reported?.topics[topic].words.length));
    const isShort = isScored && lists[topic].length < analysis.topWords;
    const saved = model.words ? undefined : recording?.results.topics[topic]?.size;
    return {
      id: model.topicIds[topic],
      words: lists[topic],
      values,
      size: saved ?? (values.tokens === 0 ? "empty" : isShort ? "short" : "full"),
      notes: [],
    };
  });
  const sent = recordedNotes(analysis, topics);
  const noted =
    sent ??
    notesOn(topics, {
      pairs: sourcesOf(analysis).pairs,
      scoredWords: (topic) => scoredWords(analysis, topic),
      recorded: recording?.results.facts.topWords === analysis.topWords ? recording.results.topics : undefined,
    });
  const { counterparts } = sourcesOf(analysis);
  const isOfOneWork = areOfOneWork(analysis);
  topics.forEach((topic, index) => {
    Object.assign(topic, noted[index]);
    const hadOneWork = !analysis.theta && recording?.results.topics[index]?.notes.includes("one-work");
    topic.notes = withNote(topic.notes, "one-work", Boolean(isOfOneWork?.[index] ?? hadOneWork));
    if (counterparts) topic.notes = withReturns(topic.notes, counterparts(index));
  });
  const worst = sent ? recording!.results.facts.worst : worstOf(topics);
  return {
    facts: { ...factsOf(analysis, topics), ...(worst && { worst }) },
    fingerprints: fingerprints(analysis.given),
    topics,
  };
});

/** The measures whose values rest on priors that had to be assumed. */
export const assumedMeasures = ({ assumed }: Facts): MeasureKey[] =>
  MEASURES.filter(({ priors }) => priors?.some((prior) => assumed.includes(prior))).map(({ key }) => key);

export const ESTIMATED =
  "MALLET’s twelve measures and all counts of words are estimates, from a topic drawn for each word of the texts.";

/** NPMI is counted in the texts themselves, and r, w and p are those of the table. */
export const estimatedMeasures = ({ isEstimated }: Facts): MeasureKey[] => (isEstimated ? [...MALLET_KEYS] : []);

const LOW_SHARE_FOUND = 0.9;

/** The share of the vocabulary, or of the top words where there is no more, that the texts hold. */
function vocabularyFound({ given }: Analysis): Summary["found"] {
  const inTexts = given.tokens ? undefined : textWordsOf(given);
  return inTexts && { share: mean(inTexts.isFound)!, of: given.words ? "vocabulary" : "top words" };
}

function noticesOf(analysis: Analysis, facts: Facts): string[] {
  const { model, settings, isFixed, topWords } = analysis;
  const notices = [...model.notices];
  const found = vocabularyFound(analysis);
  if (found && found.share < LOW_SHARE_FOUND) {
    notices.push(
      `Only ${percent(found.share)} of the model’s ${found.of} was found in the texts, perhaps because the words were stemmed or joined into phrases. ` +
        "What is counted in the texts leaves the rest out. Give the texts as the model saw them, after that step.",
    );
  }
  if (facts.assumed.length > 0) {
    const older = facts.assumed.includes("alpha")
      ? "The program that wrote it may have had a default sum of 50, not 5. "
      : "";
    notices.push(
      `The state lacks its priors (${listed(facts.assumed)}), so MALLET's defaults were assumed: alphas that sum to 5, beta 0.01. ${older}` +
        `${listed(assumedMeasures(facts))} depend on them. Set the priors if you know them (--alpha, --beta).`,
    );
  }
  if (isFixed && settings.topWords !== undefined && settings.topWords !== topWords) {
    notices.push(
      `These scores were computed for ${counted(topWords, "top word")}. Another number needs ${toolOf(model) === "mallet" ? "the state file" : "the model’s own files"}.`,
    );
  }
  for (const prior of ["alpha", "beta"] as const) {
    if (settings[prior] !== undefined && model[prior] !== undefined)
      notices.push(`The files give ${prior}, so the value that was set is not used.`);
  }
  return notices;
}

const unjoinedTables = (model: Model): string[] =>
  (model.documents ? [] : model.metadata).map(
    ({ file }) => `${file} was taken for metadata, but matches no document. That needs ${adviceFor(model).documents}.`,
  );

export const availableIn = (topics: TopicRow[]): MeasureKey[] =>
  MEASURES.map(({ key }) => key).filter((key) => topics.every(({ values }) => values[key] !== undefined));

export const withoutNotes = (topics: TopicRow[]): TopicRow[] => topics.map((topic) => ({ ...topic, notes: [] }));

export function summarise(analysis: Analysis): Summary {
  const { model } = analysis;
  const results = resultsOf(analysis);
  return {
    ...results,
    topics: analysis.settings.isBlind ? withoutNotes(results.topics) : results.topics,
    available: availableIn(results.topics),
    files: model.files,
    skipped: model.skipped,
    notices: noticesOf(analysis, results.facts),
    unjoined: unjoinedTables(analysis.given),
    readings: readingsOf(analysis),
    offers: offersOf(analysis.given, results),
    tool: toolOf(analysis.given),
    advice: adviceFor(analysis.given),
    found: vocabularyFound(analysis),
    canEstimate: canEstimate(analysis.given),
    has: {
      state: Boolean(model.tokens),
      texts: Boolean(model.texts),
      words: Boolean(model.words),
      documents: Boolean(model.documents),
      freeTopWords: !analysis.isFixed && Boolean(model.words ?? model.keys),
      suppliedPriors: analysis.supplied.length > 0,
      recording: analysis.recording !== undefined,
      // A link has the evidence of only the topic that it shows.
      everyTopic: !analysis.recording?.isRounded || hasOwnFiles(model),
    },
  };
}

export const warningsOf = (
  { skipped, notices, unjoined, readings, facts, found }: Summary,
  countsDocuments = false,
): string[] => [
  ...(facts.isEstimated ? [ESTIMATED] : []),
  ...(found && found.share >= LOW_SHARE_FOUND
    ? [`The texts hold ${percent(found.share)} of the model’s ${found.of}.`]
    : []),
  ...skipped.map((each) => `Skipped ${each.file}: ${advised(each.reason, each)}`),
  ...notices,
  ...unjoined,
  ...doubtful(readings, countsDocuments).map(lineOf),
];
