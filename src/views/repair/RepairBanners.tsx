import { isUndecided } from "../../core/study/repaired.ts";
import { screenOf } from "../../session/screens.ts";
import { useDraft, useHasState } from "../../state/repairs.ts";
import { useView } from "../../state/route.ts";
import { usePlacedRun } from "../../state/study.ts";
import { onDemand } from "../../ui/onDemand.tsx";
import { Boundary } from "../shell/Boundary.tsx";
import { Collected } from "./Collected.tsx";
import { useOffersRepairs } from "./RepairButton.tsx";
import { Result, Undecided } from "./Result.tsx";

const RepairDialog = onDemand(() => import("./RepairDialog.tsx"));

export function RepairBanners() {
  const { run } = usePlacedRun();
  const { draft } = useDraft();
  const hasState = useHasState();
  const isOnTopics = screenOf(useView())?.section === "Topics";
  if (!useOffersRepairs()) return null;
  return (
    <>
      {isUndecided(run) && <Result key={run.id} repaired={run.repaired!} />}
      {isOnTopics && <Undecided />}
      {isOnTopics && hasState && <Collected />}
      {draft?.run === run.id && (
        <Boundary>
          <RepairDialog draft={draft} />
        </Boundary>
      )}
    </>
  );
}
