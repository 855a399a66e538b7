import { useState } from "react";
import { counted } from "../../core/text/counts.ts";
import { useDecisions } from "../../state/decisions.ts";
import { linkTo, useParam } from "../../state/route.ts";
import { useSession } from "../../state/session.ts";
import { usePlacedRun, useSummary } from "../../state/study.ts";
import { useSampling, useStateSource } from "../../state/training.ts";
import { Check } from "../../ui/controls.tsx";
import { Unavailable } from "../parts/Answered.tsx";
import { OpenButton } from "../parts/OpenButton.tsx";
import { SamplingForm } from "./SamplingForm.tsx";
import { MoreSeeds, MoreSizes, NO_WORDS, RetrainButton, ReviseTexts, useNextSeed } from "./trainingButtons.tsx";
import { Trainings } from "./Trainings.tsx";

function Choices() {
  const { stoplist } = useDecisions();
  const [isStopping, setIsStopping] = useState(false);
  const { source, size } = useStateSource(isStopping ? stoplist : NO_WORDS);
  const defaults = { ...useSampling(), seed: useNextSeed() };
  return (
    <>
      <div className="columns three offers">
        <section>
          <h2>Without some words</h2>
          <p>
            Names and words that say little make topics mixed. Put them on{" "}
            <a {...linkTo({ view: "stoplist" })}>the stoplist</a>, and see what gets better.
          </p>
          <RetrainButton />
        </section>
        <section>
          <h2>With other seeds</h2>
          <p>The seed sets the random start. A topic that comes back with every seed is one to trust.</p>
          <MoreSeeds />
        </section>
        <section>
          <h2>At other sizes</h2>
          <p>See which topics split when there are more of them, and which merge when there are fewer.</p>
          <MoreSizes />
        </section>
      </div>
      <h2>With settings of your own</h2>
      <p className="soft">Several numbers of topics, with commas between them, give a run for each size and seed.</p>
      <SamplingForm source={source} size={size} defaults={defaults} />
      {stoplist.length > 0 && (
        <Check checked={isStopping} onChange={setIsStopping}>
          Leave out the stoplist’s {counted(stoplist.length, "word")}
        </Check>
      )}
    </>
  );
}

export default function TrainView() {
  const { has, facts, advice } = useSummary();
  const { run } = usePlacedRun();
  const isTraining = useSession(({ trainings }) => trainings.length > 0);
  const isPresenting = useParam("present") !== undefined;
  return (
    <>
      <h1>{isTraining ? "The topics are forming" : "What would another run find?"}</h1>
      <Trainings />
      {!(isTraining && isPresenting) && (
        <>
          {has.state ? (
            <>
              <p className="lead">
                The state of “{run.name}” holds all its {counted(facts.tokens!, "token")}, so new runs can be trained on
                them here. They join this study.
              </p>
              <Choices key={run.id} />
            </>
          ) : (
            <Unavailable message={`Training again on the same tokens needs ${advice.state}.`} needs={["tokens"]} />
          )}
          <h2>On other texts</h2>
          <div className="controls tools">
            <ReviseTexts />
            <OpenButton purpose="texts" isFolder>
              Choose a folder of texts
            </OpenButton>
            <OpenButton purpose="texts">Choose text files, a zip or a table</OpenButton>
          </div>
        </>
      )}
    </>
  );
}
