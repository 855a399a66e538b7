import { counted } from "../../core/text/counts.ts";
import { isTrained, visibleRun } from "../../session/select.ts";
import type { TaskProgress } from "../../session/types.ts";
import { linkTo, useParam } from "../../state/route.ts";
import { dispatch, useSession } from "../../state/session.ts";
import { timeLeft } from "../../ui/timeLeft.ts";

function Bar({ progress, onCancel }: { progress: TaskProgress; onCancel?: () => void }) {
  return (
    <section className="progress" aria-label="Progress" aria-busy>
      <div className="heading">
        <strong role="status">{progress.label}</strong>
        {onCancel && <button onClick={onCancel}>Cancel</button>}
      </div>
      <progress aria-label={progress.label} value={progress.share} />
      <span className="soft">
        {Math.floor(progress.share * 100)}%{timeLeft(progress)}
      </span>
    </section>
  );
}

/** Away from the view that shows it, training is one line. */
function TrainingLine() {
  const trainings = useSession((session) => session.trainings);
  const view = useSession((session) => (visibleRun(session) ? "train" : "texts"));
  if (useParam("view") === view || trainings.length === 0) return null;
  const share = trainings.reduce((total, { progress }) => total + (progress?.share ?? 0), 0) / trainings.length;
  return (
    <section className="controls training-line" aria-label="Training">
      <strong>Training {counted(trainings.length, "run")}</strong>
      <progress className="grow" aria-label="Training" value={share} />
      <a {...linkTo({ view })}>Watch</a>
    </section>
  );
}

export function Progress() {
  const canCancel = useSession(({ task }) => !isTrained(task?.job));
  const loading = useSession(({ task }) => task?.progress);
  const surveying = useSession((session) => session.surveying);
  const repairing = useSession((session) => session.repairing);
  return (
    <>
      {repairing && (
        <Bar
          progress={repairing.progress}
          onCancel={() => dispatch({ type: "repair-ended", order: repairing.order })}
        />
      )}
      {loading && <Bar progress={loading} onCancel={canCancel ? () => dispatch({ type: "cancelled" }) : undefined} />}
      <TrainingLine />
      {surveying?.progress && (
        <Bar progress={surveying.progress} onCancel={() => dispatch({ type: "survey-cancelled" })} />
      )}
      {surveying && !surveying.progress && <span hidden aria-busy />}
    </>
  );
}
