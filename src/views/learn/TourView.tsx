import { go, linkTo } from "../../state/route.ts";
import { usePlacedRun, useSummary } from "../../state/study.ts";
import { routeToStep, stepsOf } from "./tourSteps.ts";

export default function TourView() {
  const summary = useSummary();
  const steps = stepsOf(summary);
  const { run } = usePlacedRun();
  const reached = steps.findIndex(({ number }) => number === run.step);
  return (
    <div className="measure-wide">
      <h1>A tour in {steps.length} steps</h1>
      <p className="lead">
        Learn to tell good topics from bad on this model. Each step is a real view, so you can explore at any point.
      </p>
      <div className="controls">
        {reached > 0 && (
          <button className="primary" onClick={() => go(routeToStep(steps[reached]))}>
            Resume at step {reached + 1}
          </button>
        )}
        <button className={reached > 0 ? undefined : "primary"} onClick={() => go(routeToStep(steps[0]))}>
          Start the tour
        </button>
      </div>
      <ol className="bullets">
        {steps.map((step) => (
          <li key={step.number}>
            <a {...linkTo(routeToStep(step))}>{step.title}</a>
          </li>
        ))}
      </ol>
      <p className="soft">
        The topics are chosen by their notes. A step is left out if this model has no such topic, or if its files cannot
        show one.
      </p>
    </div>
  );
}
