import { transfer } from "comlink";
import type { Repair } from "../core/model/repairs.ts";
import { concat } from "../core/read/input.ts";
import type { Parent } from "../core/repair/parent.ts";
import { repairRun } from "../core/repair/repair.ts";
import { gzipped } from "../core/write/gzip.ts";

export interface RepairTerms {
  repairs: Repair[];
  seed: number;
}

/** The child's state, and the text of its training.json. */
export interface ChildFiles {
  state: ArrayBuffer;
  settings: string;
}

/** A state takes about 30 bytes for each token, so a larger one is never whole in memory. */
const MOST_UNPACKED_TOKENS = 2_000_000;

/** Its state is a gzip file. Packing takes as long as reading and measuring, so `onUnpacked` first gets a small one as it is. */
export async function repairToFiles(
  parent: Parent,
  { repairs, seed }: RepairTerms,
  onProgress: (share: number) => void,
  onUnpacked: (files: ChildFiles) => unknown,
): Promise<ChildFiles> {
  const { state, settings } = await repairRun(parent, repairs, { seed, onProgress });
  if (parent.topics.length > MOST_UNPACKED_TOKENS) return { state: await gzipped(state), settings };
  const pieces = [...state];
  const { buffer } = concat(pieces);
  await onUnpacked(transfer({ state: buffer, settings }, [buffer]));
  return { state: await gzipped(pieces.values()), settings };
}
