import { useIsBusy } from "../../state/answers.ts";
import { useParam } from "../../state/route.ts";
import { dispatch, useSession } from "../../state/session.ts";
import { usePlacedRun, useSummary } from "../../state/study.ts";
import { Answered, type AnsweredProps } from "../parts/Answered.tsx";
import { OpenButton } from "../parts/OpenButton.tsx";
import { MoreSeeds, MoreSizes } from "../train/trainingButtons.tsx";

/** An answer that rests on the study's other runs, or what stands in its place until they are compared. */
export function WhenScored<Answer>({ asked, children }: AnsweredProps<Answer>) {
  const { study } = usePlacedRun();
  const isBusy = useIsBusy();
  const { has } = useSummary();
  const Offer = useParam("view") === "sizes" ? MoreSizes : MoreSeeds;
  const isScoring = useSession(({ scoring }) => scoring !== undefined);
  const wasStopped = useSession(({ scored }) => scored !== undefined && !scored.scoredRuns);
  if (!asked.unavailable) return <Answered asked={asked}>{children}</Answered>;
  if (isBusy || isScoring) return <p className="soft waiting">The runs are being read and compared.</p>;
  if (wasStopped && study.runs.length > 1) {
    return (
      <div className="empty">
        <p>The comparison of the runs was stopped.</p>
        <button onClick={() => dispatch({ type: "scoring-resumed" })}>Go on comparing</button>
      </div>
    );
  }
  return (
    <div className="empty">
      <p>
        {asked.unavailable.message}{" "}
        {has.state ? "Train them here, or drop runs that you have" : "Train other seeds and sizes, and drop them here"},
        one by one or as a folder.
      </p>
      {has.state && <Offer className="primary" />}
      <div className="controls tools">
        <OpenButton isFolder className={has.state ? undefined : "primary"}>
          Add a folder of runs
        </OpenButton>
        <OpenButton>Add runs</OpenButton>
      </div>
    </div>
  );
}
