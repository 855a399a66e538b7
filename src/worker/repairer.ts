import type { Repair } from "../core/model/repairs.ts";
import type { Parent } from "../core/repair/parent.ts";
import { repairRun } from "../core/repair/repair.ts";
import { gzipped } from "../core/write/gzip.ts";

export interface RepairTerms {
  repairs: Repair[];
  seed: number;
}

/** The child's state as a gzip file, and the text of its training.json. */
export async function repairToFiles(
  parent: Parent,
  { repairs, seed }: RepairTerms,
  onProgress: (share: number) => void,
): Promise<{ state: ArrayBuffer; settings: string }> {
  const { state, settings } = await repairRun(parent, repairs, { seed, onProgress });
  return { state: await gzipped(state), settings };
}
