import type { Answers } from "../../core/answers/types.ts";
import type { Results } from "../../core/model/results.ts";
import { counted } from "../../core/text/counts.ts";
import { EXAMPLE_FINGERPRINT } from "../../session/example.ts";
import { SECOND_RUN } from "../../session/route.ts";
import { useAnswer, useIsBusy } from "../../state/answers.ts";
import { isSingleFile } from "../../state/embedded.ts";
import { go, linkTo, useChoice, useParam } from "../../state/route.ts";
import { switchRun, useComparedRun, usePlacedRun, useSummary } from "../../state/study.ts";
import { Select, Tabs } from "../../ui/controls.tsx";
import { Answered } from "../parts/Answered.tsx";
import { OpenButton } from "../parts/OpenButton.tsx";
import { Balance } from "./Balance.tsx";
import { Carry } from "./Carry.tsx";
import { Distributions } from "./Distributions.tsx";
import { Flow } from "./Flow.tsx";
import { Matches } from "./Matches.tsx";

const TABS = {
  matches: { name: "Matches", Tab: Matches },
  flow: { name: "Splits and merges", Tab: Flow },
  measures: { name: "Measures", Tab: Distributions },
  carry: { name: "Carry labels", Tab: Carry },
};
const TAB_KEYS = Object.keys(TABS) as (keyof typeof TABS)[];

function RunChoice() {
  const { study, run } = usePlacedRun();
  const other = useComparedRun()?.run;
  const choices = [...new Set([...study.runs, other ?? run])].filter((each) => each !== run);
  const options = choices.map(({ id, name }) => [id, name] as const);
  return (
    options.length > 0 && (
      <Select
        label="Compare with"
        value={other?.id ?? ""}
        options={other ? options : [["", "Choose a run…"], ...options]}
        onChange={(id) => go({ with: id })}
      />
    )
  );
}

function Invitation() {
  const { fingerprints } = useSummary();
  const isLost = useParam("with") !== undefined;
  const isLoading = useIsBusy();
  return (
    <div className="empty">
      {isLost && !isLoading && <p>The second run is not held in this browser.</p>}
      <p>
        Drop the files of another run here: any kind, with any number of topics. Its topics are matched with these, and
        your labels can move across.
      </p>
      <div className="controls">
        <RunChoice />
        <OpenButton purpose="compare" className="primary">
          Choose the second run
        </OpenButton>
        <OpenButton purpose="compare" isFolder>
          Choose its folder
        </OpenButton>
        {fingerprints.includes(EXAMPLE_FINGERPRINT) && !isSingleFile && (
          <button onClick={() => go({ with: SECOND_RUN })}>Use the example’s second run</button>
        )}
      </div>
    </div>
  );
}

function Comparison({ answer }: { answer: Answers["comparison"] }) {
  const own = useSummary();
  const { run } = usePlacedRun();
  const other = useComparedRun();
  const describe = (name: string, { topics }: Results): string => `“${name}”, with ${counted(topics.length, "topic")}`;
  const tab = useChoice("tab", TAB_KEYS);
  const { Tab } = TABS[tab];
  return (
    <>
      <div className="controls apart">
        <p className="lead">
          <b>A</b> is {describe(run.name, own)}. <b>B</b> is{" "}
          {describe(other?.run.name ?? answer.other.facts.name, answer.other)}.
        </p>
        {other && (
          <span className="controls tools">
            <RunChoice />
            <button onClick={() => switchRun(other.run)}>Go on with B</button>
            <button onClick={() => go({ with: undefined })}>Close B</button>
          </span>
        )}
      </div>
      <Balance answer={answer} />
      {answer.warnings.length > 0 && <p className="notice warning">{answer.warnings.join(" ")}</p>}
      <Tabs
        label="Comparison"
        tabs={TAB_KEYS.map((key) => ({ name: TABS[key].name, isCurrent: key === tab, link: linkTo({ tab: key }) }))}
      />
      <Tab answer={answer} />
    </>
  );
}

export default function CompareView() {
  const hasOther = useComparedRun() !== undefined;
  const asked = useAnswer("comparison", {});
  return (
    <>
      <h1>Compare two runs</h1>
      {asked.unavailable && !hasOther ? (
        <Invitation />
      ) : (
        <Answered asked={asked}>{(answer) => <Comparison answer={answer} />}</Answered>
      )}
    </>
  );
}
