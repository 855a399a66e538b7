// What the user is told when a run's corpus changes, and when files that were meant for it are left out.
import { fileIdsOf, NO_CORPUS } from "../model/corpus.ts";
import { unmatchedIdsOf } from "../model/corpusVersions.ts";
import { counted } from "../text/counts.ts";
import { baseName } from "../text/paths.ts";
import type { Arrival, Fitting, Notice, RunFitting } from "./arrival.ts";
import { pointedAsIn } from "./changes.ts";
import { filesNamed } from "./arrivalReport.ts";
import { corpusFilesOf, corpusOf, findRun, type PlacedRun, type RunId, type Study, type StudyFile } from "./study.ts";
import { offerToFollow, withoutCorpusFiles } from "./versions.ts";

interface Filed {
  before: Study[];
  after: Study[];
  /** The runs that the files were tried on. */
  homes: RunId[];
  arrival: Arrival;
  fitting: Fitting;
  isOwnDrop: boolean;
  isTrained: boolean;
}

const without = (files: StudyFile[], others: StudyFile[]): StudyFile[] => {
  const ids = new Set(others.map(({ id }) => id));
  return files.filter(({ id }) => !ids.has(id));
};

function unmatchedIn(placed: PlacedRun): StudyFile[] {
  const ids = new Set(unmatchedIdsOf(corpusOf(placed) ?? NO_CORPUS));
  return corpusFilesOf(placed).filter(({ id }) => ids.has(id));
}

const matchedIn = (placed: PlacedRun): StudyFile[] => without(corpusFilesOf(placed), unmatchedIn(placed));

function changeText(before: PlacedRun, after: PlacedRun, runs: string): string | undefined {
  const added = without(matchedIn(after), matchedIn(before));
  const gone = without(matchedIn(before), matchedIn(after));
  const replaced = filesNamed(gone) === filesNamed(added) && gone.length === 1 ? "the earlier one" : filesNamed(gone);
  if (added.length > 0)
    return `${runs} now has ${filesNamed(added)}${gone.length > 0 ? ` in place of ${replaced}` : ""}.`;
  if (gone.length > 0) return `${runs} no longer has ${filesNamed(gone)}.`;
  const isReadOtherwise = without(corpusFilesOf(after), corpusFilesOf(before)).length === 0;
  return isReadOtherwise ? `${runs} now reads its texts and metadata in that way.` : undefined;
}

/** The files that begin a run need no report: the run shows them. */
function changeNotices({ before, after, homes, fitting, isOwnDrop }: Filed): Notice[] {
  const moved = homes.filter(
    (id) => findRun(before, id) && findRun(before, id)!.run.corpus !== findRun(after, id)!.run.corpus,
  );
  if (moved.length === 0 || !isOwnDrop) return [];
  const [was, now] = [before, after].map((studies) => findRun(studies, moved[0])!);
  const runs = moved.length === 1 ? `The run “${now.run.name}”` : `Each of ${counted(moved.length, "run")}`;
  const text = changeText(was, now, runs);
  if (!text) return [];
  const used = new Set(fileIdsOf(corpusOf(now) ?? NO_CORPUS));
  const held = new Set(corpusFilesOf(was).map(({ id }) => id));
  const details = (fitting.runs.at(homes.indexOf(moved[0]))?.rivalries ?? [])
    .filter(({ kept, lost }) => used.has(kept) && held.has(lost))
    .flatMap(({ differences }) => differences);
  const [undo, actions] = [pointedAsIn(was.study, moved), offerToFollow(was, now.study, homes)];
  return [{ tone: "plain", text, differences: details, undo, actions }];
}

function unmatchedNotices({ before, after, homes, arrival }: Filed): Notice[] {
  const placed = homes.map((id) => findRun(after, id)!);
  const known = homes.flatMap((id) => [findRun(before, id) ?? []].flat().flatMap(corpusFilesOf));
  const matched = placed.flatMap(matchedIn);
  const waiting = new Set(placed.flatMap(unmatchedIn).map(({ id }) => id));
  const files = without(arrival.companions, [...known, ...matched]).filter(({ id }) => waiting.has(id));
  if (files.length === 0) return [];
  const hasQuestion = placed.some((each) =>
    corpusOf(each)?.metadata.some(({ footing, alternatives }) => footing === "open" && alternatives.length > 0),
  );
  const [is, matches] = files.length === 1 ? ["is", "matches"] : ["are", "match"];
  const text = `${filesNamed(files)} ${hasQuestion ? `${is} not joined to the documents` : `${matches} no document`} so far.`;
  const advice = hasQuestion
    ? "Files says why, and lets you choose."
    : "A file of the model that names its documents, such as a document-topic table, would let them be matched.";
  const offer = hasQuestion ? { name: "Go to Files", route: { view: "files" } } : undefined;
  const ids = files.map(({ id }) => id);
  const undo = placed.filter(corpusOf).map((each) => withoutCorpusFiles(each, ids));
  return [{ tone: "warning", text: `${text} ${advice}`, undo, offer }];
}

/** A table that came, and differs from the one that the run keeps. */
function rivalNotices({ after, homes, arrival, fitting, before }: Filed): Notice[] {
  const rivalries = new Map<string, RunFitting["rivalries"][number] & { run: RunId }>();
  homes.forEach((run, index) => {
    const was = findRun(before, run);
    const held = new Set((was ? corpusFilesOf(was) : []).map(({ id }) => id));
    for (const each of fitting.runs.at(index)?.rivalries ?? [])
      if (!held.has(each.lost) && each.differences.length > 0 && !rivalries.has(each.lost))
        rivalries.set(each.lost, { ...each, run });
  });
  return [...rivalries.values()].flatMap(({ kept, lost, differences, run }): Notice[] => {
    const placed = findRun(after, run)!;
    const other = arrival.companions.find(({ id }) => id === lost);
    const own = corpusFilesOf(placed).find(({ id }) => id === kept);
    if (!other || !own) return [];
    const origin =
      other.source.name === other.name ? other.name : `${baseName(other.name)} in ${baseName(other.source.name)}`;
    const text = `The run “${placed.run.name}” keeps its ${baseName(own.name)}. ${origin} is another version, and is not used.`;
    return [{ tone: "warning", text, differences, actions: [{ name: "Use the other", use: [other], run }] }];
  });
}

function trainingNotices({ arrival, fitting, homes, after }: Filed): Notice[] {
  const ids = new Set(fitting.toTrain);
  const files = arrival.companions.filter(({ id }) => ids.has(id));
  const placed = findRun(after, homes.at(0));
  if (files.length === 0 || !placed) return [];
  const isTrained = corpusOf(placed)?.recipe !== undefined;
  const asTable =
    isTrained && files.length === 1 && files[0].kind === "metadata"
      ? [{ name: "Use its rows for this run", use: files, run: placed.run.id }]
      : [];
  const reasons = fitting.skipped.filter(({ id }) => ids.has(id));
  return [
    {
      tone: "plain",
      text: isTrained
        ? `The run “${placed.run.name}” keeps the texts that it was trained on. A new run can be trained on ${filesNamed(files)}.`
        : `The run “${placed.run.name}” does not take ${filesNamed(files)} for its texts.`,
      details: reasons.map(({ file, reason }) => `${file}: ${reason}`),
      actions: [{ name: "Train on them", trainOn: files }, ...asTable],
    },
  ];
}

/** The same tokens and seed give the same run again, although the texts' punctuation or their rows may be new. */
function repeatNotices({ before, homes: [run], arrival, fitting, isTrained }: Filed): Notice[] {
  const earlier = isTrained ? findRun(before, run) : undefined;
  if (!earlier) return [];
  const text = `That gave exactly the run “${earlier.run.name}” again, since the tokens and the seed are the same.`;
  if (fitting.skipped.length === 0) return [{ tone: "plain", text }];
  const actions = [{ name: "Give it the new texts and rows", use: arrival.companions, run }];
  return [{ tone: "warning", text: `${text} It still has its earlier texts and their rows.`, actions }];
}

/** What a new run took from the study's other runs. */
function inheritedNotices({ before, after, homes, arrival, isOwnDrop }: Filed): Notice[] {
  const placed = homes.filter((id) => !findRun(before, id)).map((id) => findRun(after, id)!);
  const taken = placed.map((each) => without(matchedIn(each), arrival.companions));
  const files = [...new Set(taken.flat())];
  if (files.length === 0 || !isOwnDrop) return [];
  const takers = placed.filter((_, index) => taken[index].length > 0);
  const runs = takers.length === 1 ? `“${takers[0].run.name}” has` : `${counted(takers.length, "run")} have`;
  const text = `${runs} the study’s ${filesNamed(files)}, which ${files.length === 1 ? "fits" : "fit"} the documents.`;
  return [{ tone: "plain", text, offer: { name: "Change", route: { view: "files" } } }];
}

export const corpusNotices = (filed: Filed): Notice[] =>
  [changeNotices, inheritedNotices, unmatchedNotices, rivalNotices, trainingNotices, repeatNotices].flatMap((notices) =>
    notices(filed),
  );
