import type { Summary } from "../core/answers/summary.ts";
import type { Repair } from "../core/model/repairs.ts";
import type { ReadOptions } from "../core/model/readOptions.ts";
import type { ScoredRuns } from "../core/model/scoredRuns.ts";
import type { SkippedFile } from "../core/model/contents.ts";
import type { LinkedCodings } from "../core/stored/linkedCodings.ts";
import type { Arrival, Intent, Notice, NoticeAction, Placement, PlacementQuestion } from "../core/study/arrival.ts";
import type { Change } from "../core/study/changes.ts";
import type { fileArrival } from "../core/study/filing.ts";
import type { questionAbout } from "../core/study/placing.ts";
import type { PlacedRun, Run, RunId, Study, StudyFile } from "../core/study/study.ts";
import type { Handle, SourceChoice } from "../worker/protocol.ts";
import type { Report, TaskProgress } from "./progress.ts";
import type { Changes, HistoryStep } from "./route.ts";
import type { RunInTraining, TrainingEffect, TrainingEvent, TrainingOrder, WaitingTexts } from "./trainingOrders.ts";

/** It brings the code that places and files it, which is no part of the start page's script. */
export interface Examined extends Arrival {
  questionAbout: typeof questionAbout;
  fileArrival: typeof fileArrival;
  /** For a repaired run: gives it what it inherits once it is filed, and shows it. */
  show?: (session: Session, placed: PlacedRun, isNew: boolean) => Session;
}

export interface RepairOrder {
  run: RunId;
  handle: Handle;
  repairs: Repair[];
  seed: number;
  /** The address at which it was ordered. A user who is still there is taken to the result. */
  fragment: string;
}

export type RepairEvent = { order: RepairOrder } & (
  | { type: "repair-ordered" | "repair-progressed"; share: number; time: number }
  /** With neither, it was cancelled. */
  | { type: "repair-ended"; job?: ArrivalJob; failure?: string }
);

/** Where arriving files come from. */
export type FileOrigin =
  | { kind: "sources"; sources: SourceChoice[]; among?: string[]; names?: Arrival["names"]; replaces?: string }
  /** Files that have been read before, which the user asks to be used. `keys` are by their ids. */
  | { kind: "held"; files: StudyFile[]; keys?: Record<string, string> }
  | { kind: "embedded" }
  | { kind: "second run" }
  | { kind: "example runs" }
  | NonNullable<Run["unread"]>;

export interface ArrivalJob {
  kind: "arrive";
  origin: FileOrigin;
  intent: Intent;
  /** The run that is open, which the files may be of. */
  current?: RunId;
  /** The keys that the route gives for the open run's tables. */
  joinBy?: string[];
  /** Decisions that are published with the run are left alone. */
  isBlind?: boolean;
  /** The run whose texts these are, to be trained on in another way. */
  revises?: RunId;
  /** What the route calls the run that they make. */
  alias?: string;
  /** The first of many runs, read ahead of the whole drop so that it can be used meanwhile. */
  isHeadStart?: boolean;
  /** The order that these files were trained for. There is no other copy of them. */
  order?: TrainingOrder;
  /** Why their training ended where it did. */
  ending?: string;
  /** Likewise, for a repair. */
  repair?: RepairOrder;
}

export interface OpenJob {
  kind: "open";
  run: RunId;
  handle: Handle;
  scoredRuns?: ScoredRuns;
}

export type Job = ArrivalJob | OpenJob | { kind: "codings"; run: RunId; payload: string };

/** The one job that is under way. */
export interface Task {
  id: number;
  job: Job;
  /** Names what the route needs it for. The user's own drops have none. */
  need?: string;
  progress?: TaskProgress;
}

export interface OpenRun {
  handle: Handle;
  /** Absent if the browser holds none of the run's files. */
  summary?: Summary;
  /** The files that the browser does not hold. */
  missing: StudyFile[];
}

/** What the user must answer before some files can open. */
export type UserQuestion =
  | { kind: "placement"; question: PlacementQuestion; arrival: Examined; job: ArrivalJob }
  /** `waiting` is the rest of the drop, where the file is a model's and the rest depends on it. */
  | { kind: "remedy"; file: Arrival["skipped"][number]; waiting?: { arrival: Examined; job: ArrivalJob } };

export interface UndoStep {
  changes: Change[];
  /** Steps in a row with the same key are one, such as the letters of a label. */
  key?: string;
}

export interface Session {
  params: URLSearchParams;
  /** The page is an exported one, with a study inside. */
  isExported: boolean;

  /** As storage last gave them, and absent until it has. */
  stored?: Study[];
  unsaved: Change[];
  /** The stored studies with the unsaved changes. */
  studies: Study[];
  storage: {
    /** How many of the unsaved changes are being written, if an exchange with storage is under way. */
    writing?: number;
    isDue: boolean;
    hasFailed: boolean;
    hasAskedToPersist: boolean;
  };

  /** The runs that sources and other people's ids have turned out to be. */
  aliases: Map<string, RunId>;
  opened: Map<RunId, OpenRun>;
  /** The run on the screen, and what the route called it. It stays while another is being opened. */
  shown?: { run: RunId; source: string };
  /** The route's needs that have been met once or have failed, and are not tried again. */
  triedNeeds: string[];
  task?: Task;
  lastTask: number;
  /** The scoring that is under way, and the last that ended. One that was cancelled or failed has only its key. */
  scoring?: { key: string; progress?: TaskProgress };
  scored?: { key: string; scoredRuns?: ScoredRuns };
  texts?: WaitingTexts;
  trainings: RunInTraining[];
  lastTraining: number;
  repairing?: { order: RepairOrder; progress: TaskProgress };
  /** Drops that wait for their turn. */
  drops: ArrivalJob[];
  /** The worker may hold what nothing needs any more. */
  hasLeftovers: boolean;
  /** How many pieces of work, such as making a file, need the worker to keep all that they have opened. */
  holding: number;
  /** Why the worker ended, until the user starts it again. */
  workerEnded?: string;

  questions: UserQuestion[];
  notices: Notice[];
  /** The files that were skipped since this study was opened. */
  skipped: SkippedFile[];
  undos: UndoStep[];
  redos: UndoStep[];
  /** Gathered while an event is handled. */
  effects: Effect[];
}

export type TaskResult =
  | { type: "examined"; arrival: Examined }
  | { type: "opened"; run: OpenRun }
  | ({ type: "codings-read" } & LinkedCodings)
  | { type: "failed"; message: string; isOfSettings?: boolean };

export type DropPurpose = "open" | "compare" | "texts";

export type SessionEvent =
  | TrainingEvent
  | RepairEvent
  | { type: "texts-removed" }
  | { type: "navigated"; fragment: string }
  | { type: "go"; changes: Changes; how: HistoryStep }
  | { type: "dropped"; sources: SourceChoice[]; purpose: DropPurpose; revises?: RunId }
  /** The user has changed a reading, or taken up an offer of files. */
  | { type: "asked"; run: RunId; origin: FileOrigin }
  | { type: "texts-restored"; texts: WaitingTexts }
  | { type: "placed"; placement: Placement }
  | { type: "remedied"; options: ReadOptions; isForAll?: boolean }
  | { type: "declined"; isForAll?: boolean }
  | { type: "cancelled" }
  | ({ type: "progressed"; task: number } & Report)
  | { type: "finished"; task: number; result: TaskResult }
  | ({ type: "scoring-progressed"; key: string } & Report)
  | { type: "scoring-finished"; key: string; scoredRuns?: ScoredRuns; failure?: string }
  | { type: "scoring-cancelled" }
  | { type: "scoring-resumed" }
  /** `notice` tells the user of it, and offers to undo it. */
  | { type: "edited"; changes: Change[]; key?: string; notice?: string }
  /** A change that is not on the undo stack. */
  | { type: "changed"; changes: Change[] }
  | { type: "undo" | "redo" }
  | { type: "notice-undone"; notice: Notice }
  | { type: "notice-acted"; notice: Notice; action: NoticeAction }
  | { type: "notified"; notice: Notice }
  | { type: "dismissed" }
  | { type: "holding"; change: 1 | -1 }
  | { type: "synced"; studies: Study[] }
  | { type: "sync-failed" }
  | { type: "changed-elsewhere" }
  | { type: "worker-ended"; message: string }
  | { type: "resumed" };

export type Effect =
  | TrainingEffect
  | { type: "navigate"; fragment: string; how: HistoryStep; isNewView: boolean }
  | { type: "sync"; changes: Change[] }
  | { type: "persist" }
  | { type: "start"; task: Task; studies: Study[] }
  | { type: "abort" }
  | { type: "score-runs"; key: string; study: Study }
  | { type: "stop-scoring" }
  /** Stops any repair that is under way, and starts the one that is ordered. */
  | { type: "repair"; order?: RepairOrder }
  | { type: "release"; files: string[]; models: string[] };

export const newSession = (fragment: string, isExported: boolean): Session => ({
  params: new URLSearchParams(fragment.slice(1)),
  isExported,
  unsaved: [],
  studies: [],
  storage: { isDue: true, hasFailed: false, hasAskedToPersist: false },
  aliases: new Map(),
  opened: new Map(),
  triedNeeds: [],
  lastTask: 0,
  trainings: [],
  lastTraining: 0,
  drops: [],
  hasLeftovers: false,
  holding: 0,
  questions: [],
  notices: [],
  skipped: [],
  undos: [],
  redos: [],
  effects: [],
});
