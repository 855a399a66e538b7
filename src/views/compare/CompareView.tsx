import type { Answers, Results } from "../../core/answers/shapes.ts";
import { NO_WORK, topicName } from "../../core/work/work.ts";
import { counted } from "../../core/write/numbers.ts";
import { useAnswer } from "../../state/answers.ts";
import { isSingleFile } from "../../state/embedded.ts";
import { EXAMPLE_FINGERPRINT } from "../../state/example.ts";
import { swapModels } from "../../state/following.ts";
import { useModels, useSummary } from "../../state/models.ts";
import { go, linkTo, useChoice, useParam } from "../../state/route.ts";
import { Tabs } from "../../ui/controls.tsx";
import { Answered } from "../parts/Answered.tsx";
import { OpenButton } from "../parts/OpenButton.tsx";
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

function Invitation() {
  const { fingerprints } = useSummary();
  const isLost = useParam("with") !== undefined;
  const isLoading = useModels(({ loading, pending }) => loading !== undefined || pending > 0);
  return (
    <div className="empty">
      {isLost && !isLoading && <p>The second model is not held in this browser.</p>}
      <p>
        Drop the files of another run here: any kind, with any number of topics. Its topics are matched with these, and
        your labels can move across.
      </p>
      <div className="controls">
        <OpenButton slot="other" className="primary">
          Choose the second model
        </OpenButton>
        <OpenButton slot="other" isFolder>
          Choose its folder
        </OpenButton>
        {fingerprints.includes(EXAMPLE_FINGERPRINT) && !isSingleFile && (
          <button onClick={() => go({ with: "example" })}>Use the example’s second run</button>
        )}
      </div>
    </div>
  );
}

function Comparison({ answer }: { answer: Answers["comparison"] }) {
  const own = useSummary();
  // Two runs' files often have the same name.
  const describe = ({ facts, topics }: Results): string =>
    `${facts.name}, with ${counted(topics.length, "topic")}` +
    (own.facts.name === answer.other.facts.name ? `, the first “${topicName(topics[0], NO_WORK)}”` : "");
  const isOpen = useModels(({ other }) => other !== undefined);
  const tab = useChoice("tab", TAB_KEYS);
  const { Tab } = TABS[tab];
  return (
    <>
      <div className="controls apart">
        <p className="lead">
          <b>A</b> is {describe(own)}. <b>B</b> is {describe(answer.other)}.
        </p>
        {isOpen && (
          <span className="controls tools">
            <button onClick={swapModels}>Go on with B</button>
            <button onClick={() => go({ with: undefined })}>Close B</button>
          </span>
        )}
      </div>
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
  const hasOther = useModels(({ other }) => other !== undefined);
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
