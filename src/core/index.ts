// The library's surface. It is a promise to programs that use it: add sparingly, and never rename or remove.

import { comparison } from "./answers/comparison.ts";
import { joinOneRun, type JoinedRun } from "./join/oneRun.ts";
import {
  checkedOptions,
  checkRepairs,
  checkSettings,
  checkTrainOptions,
  type RepairOptions,
  type TrainOptions,
} from "./library/options.ts";
import { runFiles } from "./library/runFiles.ts";
import { trainRun, type TrainedRun } from "./library/trainRun.ts";
import { analyse, type Analysis } from "./measures/analysis.ts";
import { checkEstimate } from "./measures/estimate.ts";
import { columnNamed, worksOf } from "./metadata/columns.ts";
import { isColumnType, type ColumnType } from "./model/columnTypes.ts";
import { NO_DECISIONS, overlay } from "./model/decisions.ts";
import { InputError, quote, Unavailable } from "./model/errors.ts";
import type { ChosenOptions } from "./model/readOptions.ts";
import type { Repair } from "./model/repairs.ts";
import { settingsOver, type Settings, type WorkRule } from "./model/settings.ts";
import { finish } from "./model/steps.ts";
import { themesOf } from "./model/themes.ts";
import { TEXTS_FILE } from "./model/training.ts";
import { readFiles } from "./read/files.ts";
import { fromBlob, fromBytes } from "./read/input.ts";
import type { ReadFiles } from "./read/platform.ts";
import { joinChild, textsTableOf } from "./repair/companions.ts";
import { outcomeOf, type Outcome } from "./repair/outcome.ts";
import { parentOf } from "./repair/parent.ts";
import { repairRun } from "./repair/repair.ts";
import { savedReader } from "./stored/savedReader.ts";
import { METRICS_FORMATS } from "./write/formats.ts";
import { compareGroups, warningsOfModel, type Groups } from "./write/groups.ts";
import { metricsOf } from "./write/metrics.ts";
import type { Comparison, Metrics } from "./write/outputShapes.ts";

export { InputError };
export type { Outcome, Repair, RepairOptions, TrainOptions };
export type { GroupDifference, Groups } from "./write/groups.ts";
export type { Comparison, Match, Metrics, TopicMetrics, TopicNote, WordMetrics } from "./write/outputShapes.ts";

/** A file's content in any form that the page opens. Its name appears in messages and matches texts to documents. */
export type Source = Uint8Array | Blob | { name: string; data: Uint8Array | Blob };

export interface ReadOptions extends ChosenOptions {
  onProgress?: (share: number) => void;
}

export interface MetricsOptions {
  /** 20 unless the files were scored with another number. */
  topWords?: number;
  /** For a state that lacks its priors: the sum of the alphas, or one for each topic. */
  alpha?: number | number[];
  beta?: number;
  /** Estimates MALLET's twelve from shares, word probabilities and texts. */
  estimate?: boolean;
}

export interface GroupsOptions {
  column: string;
  /** Two of its values, or ranges such as "1850..1859". */
  between: [string, string];
  /** Conditions such as "genre:novel". */
  where?: string[];
  /** "works", "documents" or a column. By default, what the groups were assigned to. */
  unit?: string;
  /** A column, or "decade". */
  within?: string;
  works?: WorkRule;
  /** By column, for dates whose order or century the cells leave open. */
  types?: Record<string, ColumnType>;
  /** Compares the themes of the model's labels, in place of their topics. */
  themes?: boolean;
}

/** A model that has been read or trained. Pass it to `metrics`, `groups` or `compare`. */
export interface Model {
  readonly topicIds: readonly number[];
}

export interface TrainedModel extends Model, TrainedRun {}

export interface RepairedModel extends Model, Pick<TrainedRun, "files"> {
  outcome: Outcome;
}

type ReadModel = Model & JoinedRun;

function analysisOf(read: Model, chosen: Settings = {}): Analysis {
  const { model, saved } = read as ReadModel;
  if (chosen.estimate) checkEstimate(model);
  return analyse(model, settingsOver(saved?.settings, chosen));
}

/** A question that the model cannot answer is the caller's bad input. */
function answered<Answer>(ask: () => Answer, warnings: string[] = []): Answer {
  try {
    return ask();
  } catch (error) {
    throw error instanceof Unavailable ? new InputError([error.message, ...warnings].join("\n")) : error;
  }
}

function readSources(sources: Source | Source[], options: ReadOptions, skipsDamage = false): Promise<ReadFiles> {
  const chosen = checkedOptions(options);
  const files = [sources].flat().map((source, index) => {
    const data = "data" in source ? source.data : source;
    const name = "name" in source ? source.name : `file ${index + 1}`;
    return { file: data instanceof Blob ? fromBlob(name, data) : fromBytes(name, data), options: chosen };
  });
  return readFiles(files, { saved: savedReader, skipsDamage, onProgress: options.onProgress });
}

/** Reads the files of one run. Rejects with an `InputError` whose message names the file, the cause and what to do. */
export async function readModel(sources: Source | Source[], options: ReadOptions = {}): Promise<Model> {
  const joined = joinOneRun(await readSources(sources, options));
  const model: ReadModel = { ...joined, topicIds: joined.model.topicIds };
  return model;
}

/** Trains one run on texts, or on the tokens of a state. With the same seed, its state is that of `topicscope train`. */
export async function train(sources: Source | Source[], options: TrainOptions): Promise<TrainedModel> {
  checkTrainOptions(options);
  const { encoding, ...choices } = options;
  const run = await trainRun(await readSources(sources, { encoding }, true), choices);
  return { ...(await readModel(run.files)), ...run };
}

/** Makes a child run from a state's assignments. With the same seed, its state is that of `topicscope train`. */
export async function repair(model: Model, repairs: Repair[], options: RepairOptions = {}): Promise<RepairedModel> {
  checkRepairs(repairs, options);
  const parent = model as ReadModel;
  const analysis = analysisOf(model);
  const { seed = 1, iterations: sweeps, signal } = options;
  // The caller's other work gets a turn after each sweep.
  const onProgress = (share: number): Promise<void> => {
    options.onProgress?.(share);
    return new Promise((resolve) => setTimeout(resolve));
  };
  const repaired = await repairRun(parentOf(analysis, repairs), repairs, { seed, sweeps, signal, onProgress });
  const files = await runFiles(repaired, textsTableOf(parent));
  const own = files.filter(({ name }) => name !== TEXTS_FILE);
  const child = joinChild(await readSources(own, {}), parent);
  const outcome = outcomeOf(analysis, analyse(child.model, analysis.settings));
  return { ...child, topicIds: child.model.topicIds, files, outcome };
}

/** How each topic's share differs between two groups of documents: what `topicscope groups --format json` prints. */
export function groups(model: Model, { works, types = {}, themes: hasThemes, ...choice }: GroupsOptions): Groups {
  if (choice.between?.length !== 2) throw new InputError("groups needs a column and two of its values in “between”.");
  const unknown = Object.values<string>(types).find((type): boolean => !isColumnType(type));
  if (unknown !== undefined) throw new InputError(`${quote(unknown)} is no type of a column.`);
  const decisions = (model as ReadModel).codings.reduce(overlay, NO_DECISIONS);
  const themes = hasThemes ? themesOf(decisions) : [];
  if (hasThemes && themes.length === 0) throw new InputError("This model has no labels with themes.");
  const analysis = analysisOf(model, { works, columnTypes: Object.keys(types).length > 0 ? types : undefined });
  const warnings = warningsOfModel(analysis);
  return answered(() => {
    for (const name of Object.keys(types)) columnNamed(analysis, name);
    if (works && works !== "none" && !worksOf(analysis))
      throw new InputError(`The rule ${quote(works)} does not gather the documents into works.`);
    return compareGroups(analysis, { ...choice, between: choice.between.map(String) }, decisions, themes, warnings);
  }, warnings);
}

/** Every measure of every topic and top word: what `topicscope metrics --format json` prints. */
export function metrics(model: Model, { topWords, alpha, beta, estimate }: MetricsOptions = {}): Metrics {
  const settings = checkSettings({ topWords, alpha: alpha === undefined ? undefined : [alpha].flat(), beta, estimate });
  return metricsOf(analysisOf(model, settings), [], (model as ReadModel).labels);
}

/** Metrics as the command line prints them. */
export const format = (result: Metrics, as: "table" | "csv" | "json" | "xml" = "table"): string =>
  METRICS_FORMATS[as](result);

/** Matches the topics of two models one to one. */
export function compare(a: Model, b: Model): Comparison {
  const { matches, warnings } = answered(() => finish(comparison(analysisOf(a), {}, { other: analysisOf(b) })));
  return { matches, warnings };
}
