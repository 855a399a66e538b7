// The engine's methods that suggest, prepare and judge repairs. The repair itself is made on another thread.
import { analyse } from "../core/measures/analysis.ts";
import type { Repair } from "../core/model/repairs.ts";
import type { Settings } from "../core/model/settings.ts";
import { withoutConflicts } from "../core/repair/conflicts.ts";
import { halvesOf, type Split } from "../core/repair/halves.ts";
import { outcomeOf } from "../core/repair/outcome.ts";
import { parentOf } from "../core/repair/parent.ts";
import { repairsFor, repairsToCollect } from "../core/repair/suggest.ts";
import { repairKey } from "../core/study/repaired.ts";
import type { Holdings, RunFiles } from "./holdings.ts";
import type { Handle } from "./protocol.ts";

export function repairMethods(held: Holdings) {
  const parentToRepair = (handle: Handle, repairs: Repair[]) => parentOf(held.analysisOf(handle), repairs);

  return {
    parentToRepair,
    /** Refuses what that would refuse, without sending all the tokens to the page. */
    checkRepairs: (handle: Handle, repairs: Repair[]): void => void parentToRepair(handle, repairs),
    halvesOfSplit: (handle: Handle, split: Split) => halvesOf(parentToRepair(handle, [split]), split),
    remediesOf: (handle: Handle, topic: number) => repairsFor(held.analysisOf(handle), topic),

    /** Those that the notes call for, and that can be made together with what the user has collected. */
    suggestRepairs(handle: Handle, collected: Repair[]): Repair[] {
      const known = new Set(collected.map(repairKey));
      const suggested = repairsToCollect(held.analysisOf(handle));
      return withoutConflicts([...collected, ...suggested]).filter((repair) => !known.has(repairKey(repair)));
    },

    /** The parent may have been closed since the repair began, and the child is not open yet. */
    outcomeOfRepair(handle: Handle, parent: RunFiles, child: RunFiles, settings: Settings) {
      const before = held.models.get(handle.model) ?? held.withCorpus(parent);
      held.repaired = { run: child, model: held.withCorpus(child) };
      return outcomeOf(analyse(before, handle.settings), analyse(held.repaired.model, settings));
    },
  };
}
