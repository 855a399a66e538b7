import { proxy, wrap } from "comlink";
import type { Parent } from "../core/repair/parent.ts";
import { cancellation, failureIn } from "./client.ts";
import type { ChildFiles, RepairTerms, repairToFiles } from "./repairer.ts";
import RepairerThread from "./repairer.worker.ts?worker&inline";

/** Repairs on a thread of its own, so that the views go on getting answers. */
export async function repairOnThread(
  parent: Parent,
  { repairs, seed }: RepairTerms,
  signal: AbortSignal,
  onProgress: (share: number) => void,
  onUnpacked: (files: ChildFiles) => unknown,
): ReturnType<typeof repairToFiles> {
  signal.throwIfAborted();
  const thread = new RepairerThread({ name: "repairer" });
  try {
    const repair = wrap<typeof repairToFiles>(thread);
    const repairing = repair(parent, { repairs, seed }, proxy(onProgress), proxy(onUnpacked));
    return await Promise.race([repairing, failureIn(thread), cancellation(signal)]);
  } finally {
    thread.terminate();
  }
}
