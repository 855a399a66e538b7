// What the user has typed into the forms for training. It outlasts a look elsewhere, and a reload.
import { create } from "zustand";
import { messageOf } from "../core/model/errors.ts";
import { NO_LISTS } from "../core/model/recipe.ts";
import { TEXTS_FILE, type Preparation, type PreparedTexts } from "../core/model/training.ts";
import { shownDecisions } from "../core/study/codings.ts";
import type { StudyFile } from "../core/study/study.ts";
import { listed } from "../core/text/counts.ts";
import { iterationsAfter } from "../core/train/samplings.ts";
import type { Sampled } from "../core/train/texts/preview.ts";
import { dispatch, runtime, showError } from "./session.ts";
import { ifAllowed } from "./storage/ifAllowed.ts";
import { placedRun } from "./study.ts";

export type SamplingField = "topics" | "seedCount" | "seed" | "iterations";

interface Choices {
  /** What the user has changed. The rest suits the texts. */
  changes: Partial<Preparation>;
  ownWords: string;
  /** A phrase to a line. */
  ownPhrases: string;
  /** A word and its replacement to a line. */
  ownReplacements: string;
}

interface TrainingForm extends Choices {
  /** The files that the choices were made for, by name. Without them, they are for the next that come. */
  madeFor?: string[];
  /** Those that were made for other texts, until the user takes them over. */
  earlier?: Choices;
  /** The names of texts, which hold only for the files with these ids: a row's number means another text after a sort. */
  leftOut: { names: string[]; files: string[] };
  sampled?: Sampled;
  /** The runs begin a study of their own, although the texts seem to be those of another. */
  isApart: boolean;
  /** By the id of the run that is trained from, or under `texts`. */
  typed: Record<string, Partial<Record<SamplingField, string>>>;
}

const KEY = "topicscope-training-form-1";
const NO_CHOICES = { changes: {}, ownWords: "", ownPhrases: "", ownReplacements: "" };
export const FOR_OTHER_TEXTS = { leftOut: { names: [], files: [] }, sampled: undefined, isApart: false };

const kept = ifAllowed(() => JSON.parse(sessionStorage.getItem(KEY) ?? "{}") as Partial<TrainingForm>);

export const useTrainingForm = create<TrainingForm>(() => ({ ...FOR_OTHER_TEXTS, ...NO_CHOICES, typed: {}, ...kept }));

useTrainingForm.subscribe((form) => ifAllowed(() => sessionStorage.setItem(KEY, JSON.stringify(form))));

export const change = (changes: Partial<Preparation>): void =>
  useTrainingForm.setState((form) => ({ changes: { ...form.changes, ...changes } }));

const NAMES_KEPT = 200;

/** Choices go on to a corrected or enlarged corpus. Other texts start afresh, since a stoplist or a stemmer seldom suits two. */
export function suitFormTo(files: StudyFile[]): void {
  const names = files.map(({ name }) => name);
  const given = new Set(names);
  useTrainingForm.setState(({ madeFor, changes, ownWords, ownPhrases, ownReplacements, earlier, typed }) => {
    const claimed = { madeFor: names.slice(0, NAMES_KEPT) };
    if (!madeFor || madeFor.some((name) => given.has(name))) return claimed;
    const { textColumn: _column, pathColumns: _paths, areCounts: _counts, ...general } = changes;
    const hadChoices = Object.keys(general).length > 0 || ownWords + ownPhrases + ownReplacements !== "";
    return {
      ...claimed,
      ...NO_CHOICES,
      ...FOR_OTHER_TEXTS,
      earlier: hadChoices ? { changes: general, ownWords, ownPhrases, ownReplacements } : earlier,
      typed: { ...typed, texts: {} },
    };
  });
}

export const takeEarlierChoices = (): void =>
  useTrainingForm.setState(({ earlier }) => ({ ...earlier, earlier: undefined }));

export function leaveOut(names: string[], files: StudyFile[]): void {
  useTrainingForm.setState({ leftOut: { names, files: files.map(({ id }) => id) } });
}

export const replacementLines = (replacements: Preparation["replacements"]): string =>
  replacements.map((pair) => pair.join("\t")).join("\n");

const NO_NAMES: string[] = [];

export function useLeftOut(files: StudyFile[]): string[] {
  const leftOut = useTrainingForm((form) => form.leftOut);
  const held = new Set(files.map(({ id }) => id));
  return leftOut.files.every((id) => held.has(id)) ? leftOut.names : NO_NAMES;
}

/** A run that records no steps had no phrases, and kept its names. */
function choicesOf(prepared: PreparedTexts): Partial<Preparation> {
  const { passageWords, language, leastLength, leastCount, texts, steps } = prepared;
  const { cleaning, keeps, stems, leastWorks, mostShare, findsPhrases = false, removesNames = "none" } = steps ?? {};
  const chosen = steps && { cleaning, keeps, stems, leastWorks, mostShare, areCounts: steps.fromCounts === texts };
  return { passageWords, language, leastLength, leastCount, findsPhrases, removesNames, ...chosen };
}

async function openRunsTexts(): Promise<void> {
  const placed = placedRun();
  const { handle, summary } = runtime.session.opened.get(placed.run.id)!;
  const { table, lost, stoplist, prepared, lexicon } = await runtime.ports.engine("textsOfRun", handle);
  const { addedPhrases, replacements, ...ticked } = lexicon?.own ?? NO_LISTS;
  useTrainingForm.setState(({ typed }) => ({
    ...FOR_OTHER_TEXTS,
    madeFor: undefined,
    earlier: undefined,
    changes: { textColumn: "text", ...(prepared && choicesOf(prepared)), ...ticked },
    ownPhrases: addedPhrases.join("\n"),
    ownReplacements: replacementLines(replacements),
    ownWords: [...new Set([...stoplist, ...shownDecisions(placed).stoplist])].join(" "),
    typed: {
      ...typed,
      texts: {
        topics: String(summary!.topics.length),
        iterations: String(iterationsAfter(summary!.facts, placed.run.name) ?? ""),
      },
    },
  }));
  runtime.drop([{ name: TEXTS_FILE, blob: new Blob(table) }], "texts", placed.run.id);
  if (lost.length > 0) {
    const text = `These columns differ within a text, and so do not go along: ${listed(lost)}.`;
    dispatch({ type: "notified", notice: { tone: "warning", text } });
  }
}

/** Opens the form with the open run's texts, metadata, recipe and stoplist. */
export const reviseTexts = (): void => void openRunsTexts().catch((error: unknown) => showError(messageOf(error)));

export type OwnList = "ownWords" | "ownPhrases" | "ownReplacements";

/** Adds entries, as they would be typed, to one of the user's own lists. */
export const addToList = (field: OwnList, entries: string): void =>
  useTrainingForm.setState((form) => ({ [field]: `${form[field]}\n${entries}`.trim() }));
