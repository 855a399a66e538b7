import { counted } from "../../core/text/counts.ts";
import { EXAMPLE, lacksExampleRuns } from "../../session/example.ts";
import { isSingleFile } from "../../state/embedded.ts";
import type { AskedOfSeeds } from "../../state/inSeeds.ts";
import { go } from "../../state/route.ts";
import { useSession } from "../../state/session.ts";
import { usePlacedRun, useSummary } from "../../state/study.ts";
import { MoreSeeds } from "../train/trainingButtons.tsx";

function Offer() {
  const placed = usePlacedRun();
  const { has } = useSummary();
  const isTraining = useSession(({ trainings, drops }) => trainings.length + drops.length > 0);
  if (isTraining) return <span>The chart will say, once other seeds are in.</span>;
  if (lacksExampleRuns(placed) && !isSingleFile)
    return <button onClick={() => go({ runs: EXAMPLE })}>Check it in the example’s other seeds</button>;
  return has.state ? <MoreSeeds stays /> : <span>Drop runs with other seeds here to find out.</span>;
}

/** Why a claim has not been checked in other seeds, or the way to get some. */
export function OtherSeeds({ asked }: { asked: AskedOfSeeds }) {
  const { answer, unavailable, hasSeeds } = asked;
  const isScoring = useSession(({ scoring }) => scoring !== undefined);
  if (answer)
    return (
      answer.unchecked > 0 && (
        <p className="soft">
          {counted(answer.unchecked, "other seed")} could not be checked, for want of the shares of the same documents
          in the same order.
        </p>
      )
    );
  if (hasSeeds || isScoring)
    return (
      <p className="soft tools">
        {unavailable && !isScoring ? unavailable.message : "The other seeds are being checked."}
      </p>
    );
  return (
    <div className="controls soft tools">
      <span>This is one run. Would another seed show the same?</span>
      <Offer />
    </div>
  );
}
