import { applyChanges, type Change } from "./changes.ts";
import { receive, sealedCodings } from "./codings.ts";
import { findRun, type PlacedRun } from "./study.ts";

/** The changes that show the sealed codings, as if they arrived now. That freezes the user's own. */
export function unseal({ study, run }: PlacedRun): Change[] {
  const changes = run.received
    .filter(({ isSealed }) => isSealed)
    .map(({ id }): Change => ({ type: "remove-coding", study: study.id, run: run.id, id }));
  for (const { isSealed: _, ...coding } of sealedCodings(run))
    changes.push(...receive(findRun(applyChanges([study], changes), run.id)!, [coding], false));
  return changes;
}
