import { type Repair } from "../../core/model/repairs.ts";
import { repairKey } from "../../core/study/repaired.ts";
import { counted } from "../../core/text/counts.ts";
import { isRepairing } from "../../session/repairing.ts";
import { collect, draftRepair, orderRepairs } from "../../state/repairs.ts";
import { useView } from "../../state/route.ts";
import { useSession } from "../../state/session.ts";
import { usePlacedRun } from "../../state/study.ts";
import { RemoveButton } from "../../ui/controls.tsx";
import { once } from "../../ui/secondClick.ts";
import { THINNING_IS_SLOW, useRepairNames } from "./repairNames.ts";

/** The open run's list of repairs. It is folded on a topic's screen, which has little room. */
export function Collected() {
  const { collected = [] } = usePlacedRun().run;
  const isWaiting = useSession(isRepairing);
  const isOnTable = useView() === "topics";
  const nameOf = useRepairNames();
  const remove = (repair: Repair): void => collect(collected.filter((each) => each !== repair));
  if (collected.length === 0) return null;
  return (
    <section className="notice tools collected" aria-label="Collected repairs">
      <div>
        <details open={isOnTable}>
          <summary>{counted(collected.length, "repair")} collected</summary>
          <ol>
            {collected.map((repair) => (
              <li key={repairKey(repair)}>
                <span>{nameOf(repair)}</span>
                <button
                  className="quiet"
                  aria-label={`Edit: ${nameOf(repair)}`}
                  onClick={() => draftRepair(repair, repair)}
                >
                  Edit
                </button>
                <RemoveButton label={`Remove: ${nameOf(repair)}`} onClick={once(() => remove(repair))} />
              </li>
            ))}
          </ol>
        </details>
        {collected.some(({ kind }) => kind === "thin") && <p className="soft">{THINNING_IS_SLOW}</p>}
      </div>
      <button className="primary" disabled={isWaiting} onClick={() => orderRepairs(collected)}>
        {collected.length === 1 ? "Apply it" : "Apply them together"}
      </button>
      <button onClick={() => collect([], "Cleared the list of repairs.")}>Clear</button>
    </section>
  );
}
