import type { Preparation, Sampling } from "../core/model/training.ts";
import { filesKey, type RunId, type StudyFile, type StudyId } from "../core/study/study.ts";
import { hash } from "../core/text/hash.ts";
import type { Glimpse } from "../core/train/glimpse.ts";
import type { TextsChoice } from "../core/train/texts/prepared.ts";
import type { Handle, SourceChoice } from "../worker/protocol.ts";
import type { TaskProgress } from "./progress.ts";

/** Texts that came without a model, and wait for the form to be filled in. */
export interface WaitingTexts {
  files: StudyFile[];
  /** The run whose texts they seem to be a version of. */
  from?: RunId;
  /** A run has them now, so they need not be kept apart. */
  isTrained?: boolean;
}

/** What the runs of one order are trained on. */
export type TrainingSource = { stoplist: string[] } & (
  | { kind: "state"; run: RunId; study: StudyId; handle: Handle }
  | { kind: "texts"; files: StudyFile[]; preparation: Preparation; leftOut?: string[]; study?: StudyId; from?: RunId }
);

/** What remains of a source once its tokens are kept. Its key tells it from others. */
export type KeptSource = { key: string } & (
  | { kind: "state"; run: RunId; study: StudyId }
  | { kind: "texts"; files: StudyFile[]; study?: StudyId; from?: RunId }
);

export const choiceOf = ({ preparation, stoplist, leftOut }: TrainingSource & { kind: "texts" }): TextsChoice => ({
  changes: preparation,
  stoplist,
  leftOut,
});

/** One press of a button, which may ask for several runs. */
export interface TrainingOrder {
  source: TrainingSource | KeptSource;
  samplings: Sampling[];
  /** Of its runs, if an earlier page left it unfinished. */
  names?: string[];
  /** How many runs the computer has cores and memory for. */
  atOnce: number;
  /** Where the user is taken when a run is done. */
  opens: "topics" | "compare" | "runs" | "sizes";
}

/** The same for sources that give the same tokens. */
export function sourceKey(source: TrainingOrder["source"]): string {
  if ("key" in source) return source.key;
  const tokens = source.kind === "state" ? source.run : [filesKey(source.files), source.preparation, source.leftOut];
  return hash(JSON.stringify([tokens, source.stoplist]));
}

export interface RunInTraining {
  id: number;
  name: string;
  order: TrainingOrder;
  sampling: Sampling;
  stage: "waiting" | "training" | "stopping";
  progress?: TaskProgress;
  /** The share that was done when this page first saw it. */
  firstShare?: number;
  /** Whether another page could go on with it. That is not known at first. */
  isKept?: boolean;
  curve: Omit<Glimpse, "words">[];
  words: Glimpse["words"];
}

export type TrainingEvent =
  | { type: "training-ordered"; order: TrainingOrder }
  | { type: "training-glimpsed"; id: number; glimpse: Glimpse; share: number; time: number }
  | { type: "training-stopped" | "training-cancelled"; id: number }
  | { type: "training-kept"; id: number; isKept: boolean }
  | { type: "training-failed"; id: number; message: string }
  | { type: "training-finished"; id: number; sources: SourceChoice[]; stoppedAt?: number; ending?: string };

export type TrainingEffect =
  | { type: "gather-tokens"; order: TrainingOrder; runs: RunInTraining[] }
  | { type: "train"; run: RunInTraining; among: number }
  | { type: "stop-training" | "cancel-training"; run: RunInTraining };
