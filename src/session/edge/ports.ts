import type { Arrival } from "../../core/study/arrival.ts";
import type { Change } from "../../core/study/changes.ts";
import type { Source, Study, StudyId } from "../../core/study/study.ts";
import type { SourceToRead } from "../../worker/protocol.ts";
import type { repairOnThread } from "../../worker/repairerClient.ts";
import type { RemoteTrainer, Workers } from "../../worker/workers.ts";
import type { WaitingTexts } from "../trainingOrders.ts";
import type { DropPurpose, Effect, FileOrigin } from "../types.ts";
import type { CheckpointStorage } from "./keptRuns.ts";

/** Tells how far a task has come, and whether it is still wanted. */
export interface Watch {
  signal: AbortSignal;
  show: (label: string, share: number) => void;
}

export interface Gathered extends Pick<Arrival, "address" | "names" | "among"> {
  sources: SourceToRead[];
}

export interface StudyStorage {
  /** Applies changes to what is stored and gives all of it back, in one step that no other tab can interrupt. */
  sync(changes: Change[], blobs: Map<string, Blob>): Promise<{ studies: Study[]; unkept: Source[] }>;
  /** For a source that `sync` left unkept. It fails if the file is too large, or there is no room. */
  keepLargeFile(id: string, blob: Blob): Promise<void>;
  blob(id: string): Promise<Blob | undefined>;
  keptSources(): Promise<string[]>;
  /** What the scoring of runs found. It can be worked out again, so a failure to read or keep it is none of the user's concern. */
  findings(study: StudyId): Promise<unknown>;
  keepFindings(study: StudyId, findings: unknown): Promise<void>;
}

/** Files that no study holds yet, kept so that a reload loses none. A browser that refuses them only keeps nothing. */
export interface UnfiledStorage {
  keepTexts(texts: WaitingTexts | undefined, blobs: Map<string, Blob>): void;
  keepDrop(drop: LastDrop | undefined, blobs: Map<string, Blob>): void;
  /** It puts their bytes into `blobs`. */
  restore(blobs: Map<string, Blob>): Promise<{ texts?: WaitingTexts; drop?: LastDrop }>;
}

export interface LastDrop {
  purpose: DropPurpose;
  sources: Source[];
}

/** All that the session needs from the world. A test gives it a world of its own. */
export interface Ports extends Workers {
  storage: StudyStorage;
  /** Threads of their own, for long work that the views must not wait for. */
  moreWorkers(): Workers;
  /** For one of so many runs that share the cores. */
  newTrainer(runs: number): Promise<RemoteTrainer>;
  checkpoints(): Promise<CheckpointStorage>;
  /** The files of any origin but the user's own drop. */
  gather(origin: Exclude<FileOrigin, { kind: "sources" | "held" }>, watch: Watch, isBlind?: boolean): Promise<Gathered>;
  download(url: string, watch: Watch): Promise<Blob>;
  navigate(effect: Effect & { type: "navigate" }): void;
  repair: typeof repairOnThread;
  persist(): void;
  author(): string;
  unfiled: UnfiledStorage;
  newId(): string;
  now(): number;
}

export const UNWATCHED: Watch = { signal: new AbortController().signal, show() {} };
