import { sort } from "d3";
import { useRef } from "react";
import type { DifferenceChoice, Differences } from "../../core/answers/differenceTypes.ts";
import { topicTitle } from "../../core/model/decisions.ts";
import { quote } from "../../core/model/errors.ts";
import { FALSE_DISCOVERIES, type InSeeds } from "../../core/model/claims.ts";

import { whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import {
  assumptionSentence,
  claimSentence,
  differenceSentence,
  dominanceSentence,
  findingSentence,
  finerUnitSentence,
  groupName,
  groupsOf,
  independenceSentence,
  mentionSentence,
  points,
  scopeSentence,
  sentences,
  smallnessSentence,
  TOO_NARROW,
  unitNoun,
} from "../../core/write/differences.ts";
import { seedsCells, seedsColumns, seedsSentence, seedsTally, tallySentence } from "../../core/write/inSeeds.ts";
import { useDecisions } from "../../state/decisions.ts";
import { useInSeeds } from "../../state/inSeeds.ts";
import { go, linkTo, useChoice, useParam, useWhole } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { byId, rowOfTopic, useVisibleTopics } from "../../state/topics.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Intervals, type Interval } from "../../ui/charts/Intervals.tsx";
import { CopyButton, Select } from "../../ui/controls.tsx";
import { MethodsLink } from "../parts/MethodsLink.tsx";
import { TopicLink, useTopicNames } from "../parts/namedLinks.tsx";
import { OtherSeeds } from "../parts/OtherSeeds.tsx";
import { RouteCheck } from "../parts/routeControls.tsx";
import { useTitled } from "../parts/workNames.tsx";
import { DifferenceEvidence } from "./DifferenceEvidence.tsx";

interface Props {
  choice: DifferenceChoice;
  answer: Differences;
}

/** The first is the default, which fits a page at the width of a column. */
const ROWS = ["15", "5", "10", "25", "all"] as const;

const isClear = ({ q }: { q: number }): boolean => q < FALSE_DISCOVERIES;

function useChosen(answer: Differences) {
  const topic = rowOfTopic(useSummary().topics, useWhole("topic") ?? -1);
  const row = answer.topics.find(({ id }) => id === topic?.id);
  return topic && row && { topic, row };
}

function Chosen({ choice, answer, seeds, onShowDots }: Props & { seeds?: InSeeds; onShowDots: () => void }) {
  const chosen = useChosen(answer);
  const decisions = useDecisions();
  const where = useTitled(choice.where);
  if (!chosen)
    return (
      <aside aria-label="The chosen topic" className="tools">
        <p className="soft">Choose a row to read it as a sentence, and to see the texts behind it.</p>
      </aside>
    );
  const { topic, row } = chosen;
  const sentence = sentences(
    claimSentence(row, answer, `“${topicTitle(topic, decisions) || topic.id}”`, where),
    seedsSentence(seeds, row.id, "difference"),
  );
  return (
    <aside aria-label="The chosen topic">
      <h2>
        <TopicLink id={topic.id} />
      </h2>
      <p>{sentence}</p>
      <div className="controls tools">
        {answer.design && <button onClick={onShowDots}>See the {unitNoun(answer).many}</button>}
        <CopyButton text={sentence}>Copy the sentence</CopyButton>
      </div>
    </aside>
  );
}

function Rows({ choice, answer, seeds, most }: Props & { seeds?: InSeeds; most: number }) {
  const visible = byId(useVisibleTopics());
  const nameOf = useTopicNames();
  const selected = useWhole("topic");
  const where = useTitled(choice.where);
  const isOnlyClear = useParam("clear") !== undefined;
  const eligible = answer.topics.filter((row) => visible.has(row.id) && (!isOnlyClear || isClear(row)));
  const largest = sort(
    eligible,
    (row) => !isClear(row),
    ({ difference }) => -Math.abs(difference),
  ).filter(({ id }, rank) => rank < most || id === selected);
  const rows = sort(largest, ({ difference }) => -difference);
  const [a, b] = groupsOf(answer).map((group) => `More in ${group}`);
  const sole = rows.filter((row) => row.restsOnOne && isClear(row));
  const caption = sentences(
    assumptionSentence(answer),
    independenceSentence(answer),
    smallnessSentence(answer),
    `Solid dots stay clear of chance after correcting for ${counted(answer.topics.length, "topic")} (q < ${FALSE_DISCOVERIES}).`,
    rows.length < answer.topics.length && `Shown are ${whole(rows.length)} of them.`,
    rows.length < eligible.length && "Those with a solid dot were taken first, and then the largest.",
    rows.some(({ restsOnOne }) => restsOnOne) &&
      `†\u00a0Leaving out one ${unitNoun(answer).one} would halve the difference or turn it round.`,
    rows.some(({ isTooNarrow }) => isTooNarrow) && `‡\u00a0${TOO_NARROW}`,
    ...sole.map(({ id, about, title }) => about && `For ${nameOf(id)} that is ${quote(title ?? about)}.`),
    tallySentence(seeds, "difference", rows.filter(isClear)),
    scopeSentence(answer, where),
    mentionSentence(answer),
  );
  const items = rows.map((row): Interval => ({
    name: nameOf(row.id),
    value: 100 * row.difference,
    low: 100 * row.low,
    high: 100 * row.high,
    text: [
      row.restsOnOne && "†",
      row.isTooNarrow && "‡",
      points(row.difference),
      isClear(row) && seeds?.seeds && `· ${seedsTally(seeds, row.id)}`,
    ]
      .filter(Boolean)
      .join(" "),
    hint: differenceSentence(row, answer, nameOf(row.id)),
    isClear: isClear(row),
    isSelected: row.id === selected,
    link: linkTo({ topic: row.id }),
  }));
  const names = answer.groups.map(({ name }) => name);
  return (
    <Figure
      isExact
      title={`Differences by ${choice.column}: ${answer.groups.map(({ name, title }) => title ?? groupName(name)).join(" against ")}`}
      caption={caption}
      table={() => [
        [
          "topic",
          "name",
          ...names.map((name) => `mean ${name}`),
          "difference",
          "low",
          "high",
          "q",
          "rests on",
          ...seedsColumns(seeds),
        ],
        ...sort(eligible, ({ difference }) => -difference).map(({ id, means, difference, low, high, q, about }) => [
          id,
          nameOf(id),
          ...means,
          difference,
          low,
          high,
          q,
          about,
          ...seedsCells(seeds, id),
        ]),
      ]}
    >
      {(width) => (
        <Intervals width={width} items={items} sides={[b, a]} axis="Difference in mean share, in percentage points" />
      )}
    </Figure>
  );
}

export function DifferenceChart({ choice, answer }: Props) {
  const rows = useChoice("rows", ROWS);
  const chosen = useChosen(answer);
  const inSeeds = useInSeeds("differenceInSeeds", choice);
  const { column, unit, within } = choice;
  const [a, b] = choice.between;
  const evidence = useRef<HTMLDivElement>(null);
  const warning = sentences(finerUnitSentence(answer), dominanceSentence(answer));
  return (
    <>
      <div className="controls">
        <p className="lead" role="status">
          {findingSentence(answer)}
        </p>
        <span className="tools">
          <RouteCheck label="Show only those that differ" name="clear" />
        </span>
        <span className="tools">
          <Select
            label="Rows"
            value={rows}
            options={sort(ROWS, (each) => Number(each) || Infinity)}
            onChange={(count) => go({ rows: count })}
          />
        </span>
      </div>
      {warning && <p className="notice">{warning}</p>}
      <div className="with-aside">
        <div>
          <Rows choice={choice} answer={answer} seeds={inSeeds.answer} most={Number(rows) || Infinity} />
          <OtherSeeds asked={inSeeds} />
          {chosen && answer.design && (
            <div ref={evidence}>
              <DifferenceEvidence choice={choice} answer={answer} topic={chosen.row.id} />
              <p className="soft tools">A dot opens its document with the most of this topic.</p>
            </div>
          )}
          <MethodsLink of="differences" keys={{ column, a, b, unit, within }} />
        </div>
        <Chosen
          choice={choice}
          answer={answer}
          seeds={inSeeds.answer}
          onShowDots={() => evidence.current?.scrollIntoView()}
        />
      </div>
    </>
  );
}
