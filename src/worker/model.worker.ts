// Holds the open models by id, and answers questions about them. The page only ever gets small, plain answers.

import { expose, transfer } from "comlink";
import { ask, type Question, type Reply } from "../core/answers/questions.ts";
import { summarise, type Summary } from "../core/answers/summary.ts";
import { analyse, type Analysis } from "../core/measures/analysis.ts";
import { InputError, type Place } from "../core/model/errors.ts";
import type { Settings } from "../core/model/settings.ts";
import type { Model } from "../core/model/types.ts";
import type { ReadFiles } from "../core/read/files.ts";
import type { LinkOptions } from "../core/stored/link.ts";
import type { ProjectOptions } from "../core/stored/project.ts";
import { joinRead, namesOf, type Selection } from "./joining.ts";
import { failureOf, toRead, type Failure, type Outcome, type SourceFile } from "./protocol.ts";

export interface Handle {
  id: number;
  settings: Settings;
}

const held = new Map<number, { read: ReadFiles; model?: Model }>();

function analysisOf({ id, settings }: Handle): Analysis {
  const model = held.get(id)?.model;
  if (!model) throw new InputError("The model has been closed.");
  return analyse(model, settings);
}

const modelWorker = {
  receive(id: number, read: ReadFiles, refusal?: { reason: string; place: Place }): void {
    held.set(id, { read: { ...read, refusal: refusal && new InputError(refusal.reason, refusal.place) } });
  },

  release(id: number): void {
    held.delete(id);
  },

  /** Makes a model of what was received under this id, together with the files of `base`, which stays as it is. */
  join({ id, settings }: Handle, selection: Selection, base?: number): Outcome {
    try {
      const fresh = held.get(id)?.read ?? { parts: [], skipped: [] };
      const joining = joinRead(fresh, base === undefined ? undefined : held.get(base)?.read, selection);
      if ("runs" in joining) return joining;
      const { model, read, labels } = joining;
      const summary = summarise(analyse(model, settings));
      held.set(id, { read, model });
      return { joined: { summary, labels, work: model.work, only: namesOf(read.parts) } };
    } catch (error) {
      return failureOf(error);
    }
  },

  summarise(handle: Handle): { summary?: Summary; failure?: Failure } {
    try {
      return { summary: summarise(analysisOf(handle)) };
    } catch (error) {
      return failureOf(error);
    }
  },

  ask(handle: Handle, question: Question, other?: Handle, onProgress?: (share: number) => void): Reply<unknown> {
    try {
      // The proxy would take any use of its properties, such as JSON's look for `toJSON`, for a call to the page.
      const context = { other: other && analysisOf(other), onProgress: (share: number) => onProgress?.(share) };
      return ask(analysisOf(handle), question, context);
    } catch (error) {
      return { unavailable: failureOf(error).failure.message };
    }
  },

  async link(handle: Handle, options: Omit<LinkOptions, "other">, other?: Handle): Promise<string> {
    const { writeLink } = await import("../core/stored/link.ts");
    return writeLink(analysisOf(handle), { ...options, other: other && analysisOf(other) });
  },

  async project(handle: Handle, options: Omit<ProjectOptions, "files" | "other">, files: SourceFile[], other?: Handle) {
    const { writeProject } = await import("../core/stored/project.ts");
    const bytes = await writeProject(analysisOf(handle), {
      ...options,
      files: toRead(files),
      other: other && analysisOf(other),
    });
    return transfer(bytes, [bytes.buffer]);
  },
};

export type ModelWorker = typeof modelWorker;
expose(modelWorker);
