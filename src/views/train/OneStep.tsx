import type { ReactNode } from "react";
import type { Sampling } from "../../core/model/training.ts";
import { counted } from "../../core/text/counts.ts";
import type { TrainingOrder } from "../../session/trainingOrders.ts";
import { go } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { isPastLimit, orderTraining, useIsOrdered, useStateSource } from "../../state/training.ts";
import { onFirstClick } from "../../ui/secondClick.ts";
import { Cost } from "./Cost.tsx";
import { Refusal } from "./Refusal.tsx";

interface Props {
  stoplist: string[];
  samplings: Sampling[];
  opens: TrainingOrder["opens"];
  /** The user stays in the view, which will show what the runs add. */
  stays?: boolean;
  className?: string;
  children: ReactNode;
}

/** A button that trains from the open state, with what that will cost. */
export function OneStep({ stoplist, samplings, opens, stays, className, children }: Props) {
  const { facts } = useSummary();
  const { source, size } = useStateSource(stoplist);
  const isOrdered = useIsOrdered(source, samplings);
  const isEmpty = size?.tokens === 0;
  const isUnchanged = stoplist.length > 0 && size?.tokens === facts.tokens;
  if (size && isPastLimit(size, samplings)) return <Refusal size={size} samplings={samplings} source={source} />;
  const [{ iterations, settles, fixedPriors }] = samplings;
  const canTrain = size && !isEmpty && !isUnchanged && !isOrdered;
  // Each press brings new seeds, so a double click would order twice.
  const train = onFirstClick(() => {
    if (!stays) go({ view: "train" });
    orderTraining({ source, samplings, opens }, size!);
  });
  return (
    <span className="controls one-step">
      <button className={className} disabled={!canTrain} onClick={train}>
        {children}
      </button>
      {isEmpty && <span className="soft">The stoplist leaves no token to train on.</span>}
      {isUnchanged && <span className="soft">This run has none of the stoplist’s words.</span>}
      {isOrdered && <span className="soft">This is being trained.</span>}
      {canTrain && <Cost size={size} samplings={samplings} />}
      {canTrain && (
        <span className="soft">
          {settles ? "Each goes on until its fit has settled" : `Each has ${counted(iterations, "iteration")}`}
          {fixedPriors && ", with this run’s fixed priors"}.
        </span>
      )}
    </span>
  );
}
