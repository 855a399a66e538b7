import { useContext, useRef, type ReactNode } from "react";
import { topicTitle, VERDICTS, type Verdict } from "../../core/model/decisions.ts";
import type { TopicRow } from "../../core/model/results.ts";
import { wholeIn } from "../../core/text/counts.ts";
import { without } from "../../session/route.ts";
import { useDecisions } from "../../state/decisions.ts";
import { go, linkTo, useChoice, useParam, useView } from "../../state/route.ts";
import { useSession } from "../../state/session.ts";
import { useSummary } from "../../state/study.ts";
import { rowOfTopic } from "../../state/topics.ts";
import { Tabs } from "../../ui/controls.tsx";
import { onDemand } from "../../ui/onDemand.tsx";
import { IsPresenting } from "../../ui/presenting.ts";
import { useKeys } from "../../ui/useKeys.ts";
import { Empty } from "../parts/Answered.tsx";
import { DecisionText, setVerdict, useDecision, type TextField } from "../parts/decisionFields.tsx";
import { Members } from "../parts/groupingThemes.tsx";
import { useTopicNames } from "../parts/namedLinks.tsx";
import { stepTo, useStepping } from "../parts/useStepping.ts";
import { WordBars } from "../parts/WordBars.tsx";
import { NotesAndRepairs } from "../repair/TopicRepairs.tsx";
import { Boundary } from "../shell/Boundary.tsx";
import { BestDocuments, OwnMeasures, Returns, TrendGlance } from "./Glance.tsx";
import { Triage } from "./Triage.tsx";
import { useScrollTo } from "./useScrollTo.ts";

const TABS = {
  words: { name: "Word pairs and measures", Tab: onDemand(() => import("./MeasuresTab.tsx")) },
  documents: { name: "Documents", Tab: onDemand(() => import("./DocumentsTab.tsx")) },
  related: { name: "Related topics", Tab: onDemand(() => import("./RelatedTab.tsx")) },
  trend: { name: "Trend", Tab: onDemand(() => import("./TrendTab.tsx")) },
  runs: { name: "Other runs", Tab: onDemand(() => import("./RunsTab.tsx")) },
};
const TAB_KEYS = Object.keys(TABS) as (keyof typeof TABS)[];

function Steps({ id, view, children }: { id: number; view: string; children: ReactNode }) {
  const { previous, next } = useStepping(id);
  const nameOf = useTopicNames();
  const isTouring = useParam("step") !== undefined;
  const takesKeys = useContext(IsPresenting) && !isTouring && view === "topic";
  useKeys(
    takesKeys
      ? {
          ArrowLeft: previous && (() => go(stepTo(previous.id))),
          ArrowRight: next && (() => go(stepTo(next.id))),
        }
      : {},
  );
  return (
    <nav className="steps tools" aria-label="Topics in the table’s order">
      {children}
      {previous && (
        <a {...linkTo(stepTo(previous.id))} rel="prev" title={nameOf(previous.id)}>
          ← Previous
        </a>
      )}
      {next && (
        <a {...linkTo(stepTo(next.id))} rel="next" title={nameOf(next.id)}>
          Next →
        </a>
      )}
    </nav>
  );
}

/** All that follows the first screen. A link to a part of it scrolls there, but a step to the next topic does not. */
function Evidence({ topic }: { topic: TopicRow }) {
  const tab = useChoice("tab", TAB_KEYS);
  const asked = useParam("tab");
  const hasOwnTarget = useParam("show") !== undefined;
  const ref = useScrollTo(hasOwnTarget ? undefined : asked);
  const { excerpt } = useSummary().facts;
  const { Tab } = TABS[excerpt ? "words" : tab];
  const tabs = TAB_KEYS.map((key) => ({
    name: TABS[key].name,
    isCurrent: key === tab,
    link: linkTo({ tab: key, ...without(["order", "page", "bin", "show"]) }),
  }));
  return (
    <div ref={ref} className="evidence">
      {!excerpt && <Tabs label="Evidence" tabs={tabs} />}
      <Boundary key={tab}>
        <Tab topic={topic} />
      </Boundary>
    </div>
  );
}

function Topic({ topic, view }: { topic: TopicRow; view: string }) {
  const { id } = topic;
  const { next } = useStepping(id);
  const { verdict } = useDecision(id);
  const title = topicTitle(topic, useDecisions());
  const label = useRef<TextField>(null);
  const note = useRef<TextField>(null);
  const { excerpt } = useSummary().facts;
  const isTriage = view === "triage";
  const hasThemeField = useParam("themes") === undefined && !isTriage;
  // A projector shows either the first screen or the evidence that the link asks for.
  const isPresenting = useContext(IsPresenting);
  const asksForEvidence = useSession(({ params }) => params.has("tab") || params.has("show"));
  function giveVerdict(chosen: Verdict): void {
    setVerdict(id, chosen === verdict && !isTriage ? "" : chosen);
    if (isTriage && next) go(stepTo(next.id), "replace");
  }
  return (
    <>
      <div className="topic-head">
        <h1 aria-live="polite">
          <span className="id">{topic.members ? "Theme" : `Topic ${id}`}</span> <bdi>{title}</bdi>
        </h1>
        {!excerpt && (
          <Steps id={id} view={view}>
            {isTriage ? (
              <Triage topic={topic} onVerdict={giveVerdict} fields={{ label, note }} />
            ) : (
              <a className="wide-only" {...linkTo({ view: "triage", topic: id })}>
                Triage with keys
              </a>
            )}
          </Steps>
        )}
      </div>
      {!(isPresenting && asksForEvidence) && (
        <div className="glance">
          <section aria-label="Top words">
            <h2>Top words</h2>
            <WordBars topic={topic} />
          </section>
          {excerpt ? (
            <OwnMeasures topic={topic} />
          ) : (
            <div>
              <BestDocuments topic={id} />
              <TrendGlance topic={id} />
            </div>
          )}
          <div>
            {topic.members ? (
              <Members name={title} members={topic.members} />
            ) : (
              <section key={id} className="decisions tools" aria-label="Your decision">
                <h2>Your decision</h2>
                <span className="segments" role="group" aria-label={`Verdict for topic ${id}`}>
                  {VERDICTS.map((each) => (
                    <button
                      key={each}
                      aria-pressed={verdict === each}
                      aria-keyshortcuts={isTriage ? each[0] : undefined}
                      onClick={() => giveVerdict(each)}
                    >
                      {isTriage ? (
                        <>
                          <u>{each[0]}</u>
                          {each.slice(1)}
                        </>
                      ) : (
                        each
                      )}
                    </button>
                  ))}
                </span>
                <DecisionText id={id} field="label" ref={label} />
                <DecisionText id={id} field="note" ref={note} />
                {hasThemeField && <DecisionText id={id} field="theme" />}
              </section>
            )}
            <Returns topic={id} />
            <NotesAndRepairs topic={topic} />
          </div>
        </div>
      )}
      {(!isPresenting || asksForEvidence) && <Evidence topic={topic} />}
    </>
  );
}

/** Triage is the same screen, with keys. */
export default function TopicView() {
  const { topics } = useSummary();
  const view = useView();
  const named = useParam("topic");
  const { order } = useStepping(undefined);
  const topic = named === undefined ? order.at(0) : rowOfTopic(topics, wholeIn(named) ?? -1);
  if (topic) return <Topic topic={topic} view={view} />;
  return (
    <Empty>
      {named === undefined ? "The table’s filters leave no topic." : `This run has no topic ${named.slice(0, 20)}.`}{" "}
      <a {...linkTo({ view: "topics", topic: undefined })}>See its topics</a>.
    </Empty>
  );
}
