import { create } from "zustand";
import type { Summary } from "../core/answers/summary.ts";
import type { ReadOptions } from "../core/read/input.ts";
import type { Handle } from "../worker/model.worker.ts";
import type { Failure, RunChoice, SourceFile } from "../worker/protocol.ts";

/** The model being explored, or the one that it is compared with. */
export type Slot = "main" | "other";

export interface OpenModel extends Handle {
  summary: Summary;
  files: SourceFile[];
  /** The files within those that are in use. */
  only: string[];
  /** What the route calls it. */
  source: string;
  /** Where it was fetched from, if that is another site. */
  hosts: string[];
}

export interface Loading {
  label: string;
  share: number;
  startedAt: number;
  shownAt: number;
  cancel: () => void;
}

/** Something that the user must read or decide before files can open. */
export type Problem =
  | { kind: "failure"; failure: Failure; retry?: (options: ReadOptions) => void }
  | { kind: "runs"; difference: string; runs: RunChoice[]; choose: (run: RunChoice) => void }
  | { kind: "conflict"; difference: string; openIn: (slot: Slot) => void };

interface Models {
  main?: OpenModel;
  other?: OpenModel;
  loading?: Loading;
  problem?: Problem & { dismiss?: () => void };
  /** The route names a model whose files this browser does not hold. */
  missing?: { name?: string };
  /** Questions and changes of settings that the worker has yet to answer. */
  pending: number;
}

export const useModels = create<Models>(() => ({ pending: 0 }));

/** For views, which are shown only while a model is open. */
export const useSummary = (): Summary => useModels(({ main }) => main!.summary);

export const handleOf = ({ id, settings }: Handle): Handle => ({ id, settings });

/** The second model is scored on as many top words as the first, where its files allow that. */
export function comparedHandle(): Handle | undefined {
  const { main, other } = useModels.getState();
  return other && { id: other.id, settings: { ...other.settings, topWords: main!.summary.facts.topWords } };
}

export const report = (message: string): void =>
  useModels.setState({ problem: { kind: "failure", failure: { message } } });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export async function whilePending<T>(work: Promise<T>): Promise<T> {
  useModels.setState(({ pending }) => ({ pending: pending + 1 }));
  try {
    return await work;
  } finally {
    useModels.setState(({ pending }) => ({ pending: pending - 1 }));
  }
}
