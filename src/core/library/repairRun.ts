// Repairs one run on the caller's thread, and gives the files that the command writes.
import * as v from "valibot";
import type { JoinedRun } from "../join/oneRun.ts";
import type { Analysis } from "../measures/analysis.ts";
import { InputError, quote } from "../model/errors.ts";
import type { Repair } from "../model/repairs.ts";
import { STATE_FILE, TEXTS_FILE, TRAINING_FILE } from "../model/training.ts";
import { concat } from "../read/input.ts";
import { textsTableOf } from "../repair/companions.ts";
import { parentOf } from "../repair/parent.ts";
import { repairRun } from "../repair/repair.ts";
import { LARGEST_SEED, MOST_ITERATIONS } from "../train/samplings.ts";
import { gzipped } from "../write/gzip.ts";
import type { RunFiles } from "./trainRun.ts";

export interface RepairOptions {
  /** 1 by default. */
  seed?: number;
  /** Of the whole model, after the repairs. By default, as many as they call for. */
  iterations?: number;
  /** Called with the share of the iterations that is done. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const [id, words] = [v.number(), v.array(v.string())];

/** A call may come from JavaScript, where a misspelt `topic` would otherwise take a word out of the whole corpus. */
const CALL = v.object({
  repairs: v.pipe(
    v.array(
      v.variant("kind", [
        v.strictObject({ kind: v.literal("split"), topic: id, first: v.optional(words), second: v.optional(words) }),
        v.strictObject({ kind: v.literal("merge"), topics: v.array(id) }),
        v.strictObject({ kind: v.literal("dissolve"), topic: id }),
        v.strictObject({ kind: v.literal("takeOut"), word: v.string(), topic: v.optional(id) }),
        v.strictObject({ kind: v.literal("start"), words }),
        v.strictObject({ kind: v.literal("thin"), column: v.optional(v.string()) }),
      ]),
    ),
    v.minLength(1),
  ),
  options: v.strictObject({
    seed: v.optional(whole(0, LARGEST_SEED)),
    iterations: v.optional(whole(1, MOST_ITERATIONS)),
    onProgress: v.optional(v.function()),
    signal: v.optional(v.instance(AbortSignal)),
  }),
});

export async function repairedFiles(
  run: JoinedRun,
  analysis: Analysis,
  repairs: Repair[],
  options: RepairOptions,
): Promise<RunFiles["files"]> {
  const issue = v.safeParse(CALL, { repairs, options }).issues?.[0];
  if (issue) throw new InputError(`${quote(v.getDotPath(issue)!)} is wrong. ${issue.message}.`);
  const { seed = 1, iterations: sweeps, signal } = options;
  // The caller's other work gets a turn after each sweep.
  const onProgress = (share: number): Promise<void> => {
    options.onProgress?.(share);
    return new Promise((resolve) => setTimeout(resolve));
  };
  const { state, settings } = await repairRun(parentOf(analysis, repairs), repairs, {
    seed,
    sweeps,
    signal,
    onProgress,
  });
  const encoder = new TextEncoder();
  const table = textsTableOf(run);
  return [
    { name: STATE_FILE, data: new Uint8Array(await gzipped(state)) },
    { name: TRAINING_FILE, data: encoder.encode(settings) },
    ...(table ? [{ name: TEXTS_FILE, data: concat(table.map((piece) => encoder.encode(piece))) }] : []),
  ];
}
