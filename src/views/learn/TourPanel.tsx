import { useEffect } from "react";
import { viewIn } from "../../session/route.ts";
import { remember } from "../../state/learning.ts";
import { go, linkTo, useParams, useWhole } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { useKeys } from "../../ui/useKeys.ts";
import { routeOutOf, routeToStep, stepsOf, type Step } from "./tourSteps.ts";

function Panel({ steps, index }: { steps: Step[]; index: number }) {
  const { number, title, text, route } = steps[index];
  const params = useParams();
  const isAway = viewIn(params) !== route.view;
  const isLast = index === steps.length - 1;
  const back = index > 0 ? () => go(routeToStep(steps[index - 1])) : undefined;
  const onward = isLast ? undefined : () => go(routeToStep(steps[index + 1]));
  const isElsewhere = isAway || (route.view === "topic" && params.get("topic") !== String(route.topic));
  const leave = (): void => go(routeOutOf(steps[index], params));
  function finish(): void {
    remember({ step: 0 });
    leave();
  }
  useKeys(isAway ? {} : { ArrowLeft: back, ArrowRight: onward ?? finish });
  useEffect(() => remember({ step: number }), [number]);
  return (
    <section className="tour" aria-label="Tour">
      <div aria-live="polite">
        <h2>
          <span className="id">
            {index + 1} of {steps.length}
          </span>{" "}
          {title}
        </h2>
        <p>
          {isElsewhere ? (
            <>
              Look around as long as you like. <a {...linkTo(routeToStep(steps[index]))}>Return to this step</a>
            </>
          ) : (
            text
          )}
        </p>
      </div>
      <div className="controls">
        <button disabled={!back} onClick={back}>
          Back
        </button>
        <button className="primary" autoFocus onClick={onward ?? finish}>
          {isLast ? "Finish" : "Next"}
        </button>
        <button className="quiet" onClick={leave}>
          Leave the tour
        </button>
      </div>
    </section>
  );
}

export default function TourPanel() {
  const steps = stepsOf(useSummary());
  const wanted = useWhole("step");
  const index = steps.findIndex(({ number }) => number === wanted);
  return index >= 0 && <Panel steps={steps} index={index} />;
}
