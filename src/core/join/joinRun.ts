import { sum } from "d3";
import { NO_CORPUS } from "../model/corpus.ts";
import { indexByNumber } from "../model/theta.ts";
import { noteFiles } from "../model/fileNotes.ts";
import { memo } from "../model/memo.ts";
import type { Model, Part, SkippedFile, TopicWords } from "../model/contents.ts";
import { numberingOf, type RunParts } from "./runs.ts";

/** The same object at every joining, so that what was computed from it is remembered. */
const withTopics = memo((words: TopicWords, topicCount: number): TopicWords => {
  // A file that shows only some of the topics leaves the last rows empty.
  const offsets = new Uint32Array(topicCount + 1).fill(words.rows.columns.length);
  offsets.set(words.rows.offsets);
  return { ...words, rows: { ...words.rows, offsets } };
});

/** Takes from a file whatever no better one has supplied, and says what that was. */
function takeContents(model: Model, part: Part): string[] {
  const added: string[] = [];
  const topicCount = model.topicIds.length;
  const reported = part.recording ? undefined : part.reported;
  const hasMoreKeys = sum(part.keys ?? [], (list) => list.length) > sum(model.keys ?? [], (list) => list.length);
  const hadWords = model.words ?? model.reported ?? (model.keys && !hasMoreKeys);
  if (part.tokens && !model.tokens) added.push("every measure and token");
  else {
    if (reported && !model.reported && !model.tokens) added.push("MALLET's twelve measures");
    if (part.recording && !model.tokens) added.push("saved measures");
    if (part.clusterSizes && !model.clusterSizes && !model.documents) added.push("r");
    if (part.documents && !part.documents.isClustered && !model.documents)
      added.push(part.documents.complete ? "r, w, p and their ratios" : "r and p");
    if (part.words && !model.words) added.push(`word ${part.words.kind}`);
    if (part.keys && !hadWords) added.push("top words");
  }
  model.tokens ??= part.tokens;
  // Two files of one clustering have the same documents.
  const hasSameDocuments = !model.documents || (model.documents.isClustered && part.documents?.isClustered);
  if (part.texts && part.documents && !model.texts && hasSameDocuments) {
    model.texts = part.texts;
    added.push("texts");
  }
  model.clusterSizes ??= part.clusterSizes;
  if (!model.keys) model.keyValues = part.keyValues;
  model.documents ??= part.documents;
  model.words ??= part.words && withTopics(part.words, topicCount);
  if (hasMoreKeys) model.keys = undefined;
  model.keys ??= part.keys && model.topicIds.map((_, topic) => part.keys![topic] ?? []);
  model.reported ??= reported;
  if (part.recording) model.recordings.push(part.recording);
  model.alpha ??= part.alpha;
  model.beta ??= part.beta;
  if (part.training && !model.training) added.push("the settings of its training");
  model.training ??= part.training;
  if (part.lineage && !model.lineage) added.push("its repairs");
  model.lineage ??= part.lineage;
  model.software ??= part.software;
  model.tool ??= part.tool;

  if (part.names && part.documents && !model.names) {
    const { names, documents } = part;
    const rowFor = (number: number): number => indexByNumber(documents).get(number) ?? -1;
    model.names =
      documents === model.documents
        ? names
        : Array.from(model.documents!.numbers, (number) => names[rowFor(number)] ?? "");
    added.push("document names");
  }
  if (part.metadata) {
    model.metadata.push({ ...part.metadata, file: part.file });
    added.push("metadata");
  }
  return added;
}

/** One model from the run's own files. */
export function joinRun({ parts, unchecked, firstTopic }: RunParts, skipped: SkippedFile[] = []): Model {
  const { topicIds, notices: renumbered } = numberingOf(parts, firstTopic);
  const doubts = unchecked.map(
    ({ file }) =>
      `${file} has as many topics as ${parts[0].file}, but the two share nothing else: that they come from one run could not be checked.`,
  );
  const empty = { corpus: NO_CORPUS, metadata: [], recordings: [], files: [] };
  const model: Model = { ...empty, topicIds, skipped: [...skipped], notices: [...doubts, ...renumbered] };
  for (const part of parts) noteFiles(model, [part], part.kind, takeContents(model, part), unchecked.includes(part));
  return model;
}
