import type { Analysis } from "../core/measures/analysis.ts";
import type { Repair } from "../core/model/repairs.ts";
import { repairsToCollect, withoutConflicts } from "../core/repair/suggest.ts";
import { repairKey } from "../core/study/repaired.ts";

/** Those that the notes call for, and that can be made together with what the user has collected. */
export function furtherRepairs(analysis: Analysis, collected: Repair[]): Repair[] {
  const known = new Set(collected.map(repairKey));
  const suggested = repairsToCollect(analysis);
  return withoutConflicts([...collected, ...suggested]).filter((repair) => !known.has(repairKey(repair)));
}
