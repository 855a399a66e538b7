import { estimatedMeasures, summarise, warningsOf } from "../answers/summary.ts";
import { agreementOf } from "../measures/agreement.ts";
import type { Analysis } from "../measures/analysis.ts";
import { describeFigure, figuresOf, medians, namedWords, NOTES, type Medians } from "../measures/notes.ts";
import { runFault } from "../measures/runFault.ts";
import { scoredWords } from "../measures/score.ts";
import { withThemesMerged } from "../measures/mergedThemes.ts";
import { markedNotes } from "../measures/worst.ts";
import type { Coding } from "../model/decisions.ts";
import { personsAmong } from "../model/persons.ts";
import type { Facts, TopicRow } from "../model/results.ts";
import { MEASURE_KEYS, WORD_KEYS, type Values } from "../model/scores.ts";
import { withThemes, type Theme } from "../model/themes.ts";
import { baseName } from "../text/paths.ts";
import type { Metrics, TopicMetrics } from "./outputShapes.ts";

const filled = <Key extends string>(keys: readonly Key[], values: Values<Key>): Record<Key, number | null> =>
  Object.fromEntries(keys.map((key) => [key, values[key] ?? null])) as Record<Key, number | null>;

/** Each file is one coder, named after it, unless it is a copy. Its folder is left out unless that tells it from another. */
function agreementAmong(labels: Map<string, Coding>): Pick<Metrics, "agreement" | "warnings"> {
  const paths = [...labels.keys()].map((path) => path.replace(/\.\w+$/, ""));
  const names = new Set(paths.map(baseName)).size === paths.length ? paths.map(baseName) : paths;
  const persons = personsAmong(Array.from(labels.values(), (coding, index) => ({ ...coding, name: names[index] })));
  const warnings = persons.flatMap(({ coding, copies }) =>
    copies.map(
      ({ name }) => `The labels in ${name} are a copy of those in ${coding.name}, so they count as one coder.`,
    ),
  );
  if (persons.length < 2) return { warnings };
  const { alpha, share, topics, low, high } = agreementOf(persons.map(({ verdicts }) => verdicts));
  return { warnings, agreement: { coders: persons.map(({ coding }) => coding.name), alpha, share, topics, low, high } };
}

function notesOf(topic: TopicRow, facts: Facts, middle: Medians): Pick<TopicMetrics, "notes" | "commonNotes"> {
  const all = topic.notes.map((kind) => {
    const { title, text, isWarning } = NOTES[kind];
    const figures = figuresOf(kind, topic, middle).map(describeFigure).join("; ");
    const named = namedWords(kind, topic);
    const words = named ? ` ${named.lead}: ${named.words}.` : "";
    return { kind, isWarning, text: `${title}: ${text}${words}${figures && ` ${figures}.`}` };
  });
  const marked = markedNotes(topic, facts);
  const commonNotes = all.filter(({ kind }) => !marked.includes(kind));
  return { notes: all.filter(({ kind }) => marked.includes(kind)), ...(commonNotes.length > 0 && { commonNotes }) };
}

export function metricsOf(run: Analysis, themes: Theme[] = [], labels = new Map<string, Coding>()): Metrics {
  const analysis = withThemesMerged(run, themes);
  const summary = summarise(analysis);
  const { facts, topics, files, available } = summary;
  const middle = medians(topics);
  const { agreement, warnings } = agreementAmong(labels);
  const fault = runFault(summary);
  return {
    model: {
      files: files.flatMap((note) => note.files),
      topWords: facts.topWords,
      documents: facts.documents ?? null,
      tokens: facts.tokens ?? null,
      vocabulary: facts.vocabulary ?? null,
      alphaSum: facts.alpha?.sum ?? null,
      beta: facts.beta ?? null,
      measures: available,
      estimated: estimatedMeasures(facts),
    },
    warnings: [
      ...warningsOf(summarise(run)),
      ...(fault ? [[fault.finding, ...fault.causes].join(" ")] : []),
      ...warnings,
    ],
    topics: withThemes(topics, themes).map((topic, index) => ({
      id: topic.id,
      ...(topic.members && { theme: topic.theme, members: topic.members }),
      ...filled(MEASURE_KEYS, topic.values),
      ...notesOf(topic, facts, middle),
      words: scoredWords(analysis, index).map(({ word, values }, rank) => ({
        word,
        rank: rank + 1,
        ...filled(WORD_KEYS, values),
      })),
    })),
    ...(agreement && { agreement }),
  };
}
