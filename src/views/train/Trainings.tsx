import { extent, line, scaleLinear } from "d3";
import { useState } from "react";
import { whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import type { RunInTraining } from "../../session/trainingOrders.ts";
import { dispatch, useSession } from "../../state/session.ts";
import { ticksOf, XAxis, YAxis } from "../../ui/charts/axes.tsx";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Canvas } from "../../ui/charts/marks.tsx";
import { timeLeft } from "../../ui/timeLeft.ts";

const HEIGHT = 200;
const MARGIN = { top: 10, right: 16, bottom: 38, left: 46 };

function Curve({ run: { curve, sampling, progress }, width }: { run: RunInTraining; width: number }) {
  const [low = -10, high = -8] = extent(curve, ({ logLikelihood }) => logLikelihood);
  const x = scaleLinear(
    [0, progress?.share ? curve.at(-1)!.iteration / progress.share : sampling.iterations],
    [MARGIN.left, width - MARGIN.right],
  );
  const y = scaleLinear([low, Math.max(high, low + 0.1)], [HEIGHT - MARGIN.bottom, MARGIN.top]).nice();
  const points = curve.map(({ iteration, logLikelihood }): [number, number] => [x(iteration), y(logLikelihood)]);
  const last = points.at(-1);
  return (
    <Canvas width={width} height={HEIGHT} role="img" aria-label="The log-likelihood at each iteration">
      <XAxis ticks={ticksOf(x, 70)} from={HEIGHT - MARGIN.bottom} to={MARGIN.top} />
      <YAxis ticks={ticksOf(y, 36)} from={MARGIN.left} to={width - MARGIN.right} />
      <text x={(MARGIN.left + width) / 2} y={HEIGHT - 4} textAnchor="middle" fill="var(--soft)">
        Iteration
      </text>
      <path d={line()(points) ?? ""} fill="none" stroke="var(--accent)" strokeWidth={2} />
      {last && <circle cx={last[0]} cy={last[1]} r={3.5} fill="var(--accent)" />}
    </Canvas>
  );
}

function statusOf({ stage, curve, sampling, progress, firstShare = 0 }: RunInTraining): string {
  if (stage === "waiting") return "Waits for a free core";
  if (stage === "stopping" || progress?.share === 1) return "Writing the state";
  if (!progress) return "Gathering the tokens";
  // A run that was interrupted has done only the rest in the time that was measured.
  const share = (progress.share - firstShare) / (1 - firstShare);
  const goal = sampling.settles ? ", until the fit has settled" : ` of ${whole(sampling.iterations)}`;
  return `Iteration ${whole(curve.at(-1)!.iteration)}${goal}${timeLeft({ ...progress, share })}`;
}

function Line({ run, onWatch }: { run: RunInTraining; onWatch?: () => void }) {
  const { id, name, stage, progress } = run;
  return (
    <li>
      <div className="heading">
        {onWatch ? (
          <button className="quiet" onClick={onWatch} aria-label={`Watch ${name}`}>
            {name}
          </button>
        ) : (
          <strong>{name}</strong>
        )}
        <span className="controls">
          {stage === "training" && progress && (
            <button onClick={() => dispatch({ type: "training-stopped", id })}>Stop and keep</button>
          )}
          <button onClick={() => dispatch({ type: "training-cancelled", id })}>Cancel</button>
        </span>
      </div>
      <progress aria-label={name} value={progress?.share ?? 0} />
      <span className="soft">{statusOf(run)}</span>
    </li>
  );
}

/** The runs that are being trained, and one of them as it takes shape. */
export function Trainings() {
  const trainings = useSession((session) => session.trainings);
  const [chosen, setChosen] = useState<number>();
  const watched = trainings.find(({ id }) => id === chosen) ?? trainings.at(0);
  if (!watched) return null;
  const { words, curve, sampling } = watched;
  return (
    <section className="trainings" aria-label="Training">
      <div>
        <ul className="stack">
          {trainings.map((run) => (
            <Line
              key={run.id}
              run={run}
              onWatch={run === watched || run.stage === "waiting" ? undefined : () => setChosen(run.id)}
            />
          ))}
        </ul>
        {trainings.some(({ isKept }) => isKept === false) && (
          <p className="notice warning">
            This browser cannot keep the training’s progress, so leave this tab open until it is done.
          </p>
        )}
        <Figure
          title="Log-likelihood per token"
          caption="It rises as the topics come to fit the texts. Once it is level, more iterations change little."
          isExact
          table={() => [
            ["iteration", "log_likelihood"],
            ...curve.map(({ iteration, logLikelihood }) => [iteration, logLikelihood]),
          ]}
        >
          {(width) => <Curve run={watched} width={width} />}
        </Figure>
      </div>
      <div>
        <ol className="forming" aria-label={`Top words of ${watched.name}`}>
          {words.slice(0, sampling.topics).map((list, topic) => (
            <li key={topic}>
              <span className="soft">{topic}</span> {list.join(" ")}
            </li>
          ))}
        </ol>
        {words.length > 0 && words.length < sampling.topics && (
          <p className="soft">And {counted(sampling.topics - words.length, "more topic")}.</p>
        )}
        {words.length > sampling.topics && (
          <p className="soft">
            The run warms up with spare topics, and will keep the {whole(sampling.topics)} largest.
          </p>
        )}
      </div>
    </section>
  );
}
