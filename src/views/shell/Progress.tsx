import { counted } from "../../core/text/counts.ts";
import { isTrained, visibleRun } from "../../session/select.ts";
import type { TaskProgress } from "../../session/progress.ts";
import { linkTo, useParam } from "../../state/route.ts";
import { dispatch, useSession } from "../../state/session.ts";
import { timeLeft } from "../../ui/timeLeft.ts";

function Bar({ progress, onCancel }: { progress: TaskProgress; onCancel: () => void }) {
  return (
    <section className="progress" aria-label="Progress" aria-busy>
      <div className="heading">
        <strong role="status">{progress.label}</strong>
        <button onClick={onCancel}>Cancel</button>
      </div>
      <progress aria-label={progress.label} value={progress.share} />
      <span className="soft">
        {Math.floor(progress.share * 100)}%{timeLeft(progress)}
      </span>
    </section>
  );
}

/** All the work that goes on beside the user's own is one line: training, then opening and comparing what was trained. */
function SideWork() {
  const trainings = useSession((session) => session.trainings);
  const isOpening = useSession(({ task, drops, repairing }) => !repairing && [task?.job, ...drops].some(isTrained));
  const scoringProgress = useSession(({ scoring }) => scoring?.progress);
  const view = useSession((session) => (visibleRun(session) ? "train" : "texts"));
  const isWatching = useParam("view") === view;
  const isTraining = trainings.length > 0;
  if (isTraining ? isWatching : !isOpening && !scoringProgress) return null;
  const done = trainings.reduce((total, { progress }) => total + (progress?.share ?? 0), 0);
  const [label, share] = isTraining
    ? [`Training ${counted(trainings.length, "run")}`, done / trainings.length]
    : isOpening
      ? ["Opening the new run"]
      : [scoringProgress!.label, scoringProgress!.share];
  return (
    <section className="controls side-work" aria-label={isTraining ? "Training" : "Progress"}>
      <strong role="status">{label}</strong>
      <progress className="grow" aria-label={label} value={share} />
      {isTraining ? (
        <a {...linkTo({ view })}>Watch</a>
      ) : (
        !isOpening && <button onClick={() => dispatch({ type: "scoring-cancelled" })}>Cancel</button>
      )}
    </section>
  );
}

export function Progress() {
  const loading = useSession(({ task }) => (isTrained(task?.job) ? undefined : task?.progress));
  const isBusy = useSession(({ task, scoring }) => Boolean(task?.progress ?? scoring));
  const repairing = useSession((session) => session.repairing);
  return (
    <>
      {repairing && (
        <Bar
          progress={repairing.progress}
          onCancel={() => dispatch({ type: "repair-ended", order: repairing.order })}
        />
      )}
      {loading && <Bar progress={loading} onCancel={() => dispatch({ type: "cancelled" })} />}
      <SideWork />
      {isBusy && <span hidden aria-busy />}
    </>
  );
}
