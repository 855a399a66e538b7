import { isUndecided } from "../../core/study/repaired.ts";
import { useDraft, useHasState } from "../../state/repairs.ts";
import { useParam } from "../../state/route.ts";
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
  const isOnTopics = ["topics", "topic", "triage"].includes(useParam("view") ?? "topics");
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
