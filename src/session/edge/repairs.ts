import { STATE_FILE, TRAINING_FILE } from "../../core/model/training.ts";
import type { Parent } from "../../core/repair/parent.ts";
import type { FoundRun } from "../../core/study/arrival.ts";
import { repairedName } from "../../core/study/repaired.ts";
import { filesOfRun, findRun, type Study } from "../../core/study/study.ts";
import type { SourceChoice } from "../../worker/protocol.ts";
import type { ChildFiles } from "../../worker/repairer.ts";
import { inheritedSettings, showRepaired } from "../showRepaired.ts";
import type { ArrivalJob, Examined, RepairOrder } from "../types.ts";
import { runFilesOf, type Edge } from "./fileLoader.ts";
import type { Examining } from "./fitArrival.ts";
import type { Watch } from "./ports.ts";

/** A run is read while its state is still being packed. Each ends when the packed state has taken the other's place. */
const packings = new WeakMap<RepairOrder, Promise<void>>();

function repairedFiles(
  { ports, loader }: Edge,
  parent: Parent,
  order: RepairOrder,
  { signal, show }: Watch,
): Promise<SourceChoice[]> {
  const sources = [STATE_FILE, TRAINING_FILE].map((name) => loader.add(name, new Blob()));
  // The signal also comes when the files have arrived, and must not end their packing.
  const thread = new AbortController();
  const cancel = (): void => thread.abort();
  signal.throwIfAborted();
  signal.addEventListener("abort", cancel);
  return new Promise((resolve, reject) => {
    function hold({ state, settings }: ChildFiles): void {
      signal.removeEventListener("abort", cancel);
      [state, settings].forEach((content, at) => loader.blobs.set(sources[at].source.id, new Blob([content])));
      resolve(sources);
    }
    const packing = ports.repair(parent, order, thread.signal, (share) => show("Repairing", share), hold).then(hold);
    packings.set(order, packing);
    packing.catch(reject);
  });
}

export async function repairedRun(
  edge: Edge,
  studies: Study[],
  parent: Parent,
  order: RepairOrder,
  watch: Watch,
): Promise<ArrivalJob> {
  const study = findRun(studies, order.run)?.study.id;
  return {
    kind: "arrive",
    origin: { kind: "sources", sources: await repairedFiles(edge, parent, order, watch) },
    intent: { purpose: "trained", study, parent: order.run },
    repair: order,
  };
}

/** How the repair went is known before its run is filed, so that the run is stored with its labels in one step. */
export async function examineRepaired(
  order: RepairOrder,
  { files, topics, firstTopic }: FoundRun,
  { ports, loader, studies, watch }: Examining,
): Promise<Pick<Examined, "names" | "show">> {
  const parent = findRun(studies, order.run);
  if (!parent) throw new Error("The run was not repaired, since it has been removed.");
  // The user may have opened another run meanwhile.
  await loader.load(filesOfRun(parent), watch);
  const own = runFilesOf(parent);
  const { handle, repairs } = order;
  const child = { ...own, files, firstTopic };
  const outcome = await ports.engine("outcomeOfRepair", handle, own, child, inheritedSettings(handle.settings));
  await packings.get(order);
  return {
    names: { run: repairedName(topics, repairs) },
    show: (session, placed, isNew) =>
      showRepaired(session, placed, isNew, order, { ...outcome, parent: order.run, repairs }),
  };
}
