import type { ReactNode } from "react";
import { formatValue, MEASURE, shortName, valueOf } from "../../core/measures/list.ts";
import type { TopicRow } from "../../core/model/results.ts";
import type { MeasureKey } from "../../core/model/scores.ts";
import { counted } from "../../core/text/counts.ts";
import { SHOWN_WORDS } from "../../core/text/search.ts";
import { useParam } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import type { Column } from "../../ui/DataTable.tsx";
import { firstWords, TopicLink, useTopicNames } from "../parts/namedLinks.tsx";
import { RouteCheck } from "../parts/routeControls.tsx";
import { numberColumn, Table } from "../parts/Table.tsx";
import {
  likenessColumn,
  useDirection,
  useOtherNames,
  usePairs,
  useSharedMeasures,
  type Direction,
  type Pair,
  type TabProps,
} from "./comparison.ts";

const USUAL: MeasureKey[] = ["coherence", "exclusivity", "p"];

const Side = ({ topic, partner, children }: { topic: TopicRow; partner: TopicRow; children: ReactNode }) => (
  <>
    <div className="line strong">{children}</div>
    <div className="line more-words" title={firstWords(topic)}>
      {topic.words.slice(0, SHOWN_WORDS).map((word, rank) => (
        <span key={rank}>{partner.words.slice(0, SHOWN_WORDS).includes(word) ? word : <mark>{word}</mark>} </span>
      ))}
    </div>
  </>
);

/** Between the values as displayed, so that a link's rounded numbers give the same. */
function changeColumn(key: MeasureKey, { from, to }: Direction): Column<Pair> {
  const { decimals } = MEASURE[key];
  const shown = (topic: TopicRow): number => Number(valueOf(topic, key)?.toFixed(decimals));
  function change({ a, b }: Pair): number | undefined {
    const values = { A: shown(a), B: shown(b) };
    const difference = values[to] - values[from];
    return Number.isNaN(difference) ? undefined : Number(difference.toFixed(decimals));
  }
  const signed = (value: number): string => (value > 0 ? "+" : "") + formatValue(key, value);
  return { ...numberColumn(`Change in ${shortName(key)} (${to}\u00a0−\u00a0${from})`, change, signed), key };
}

interface UnmatchedProps {
  side: string;
  topics: TopicRow[];
  /** How many of the pairs are weak. */
  weak: number;
  nameOf: (id: number) => string;
}

function Unmatched({ side, topics, weak, nameOf }: UnmatchedProps) {
  if (topics.length === 0)
    return (
      <h2>
        {weak > 0
          ? `${counted(weak, "topic")} of ${side} ${weak === 1 ? "has" : "have"} only a weak match`
          : `Every topic of ${side} has a firm match`}
      </h2>
    );
  const name: Column<TopicRow> = {
    key: "topic",
    name: "Topic",
    className: "name",
    value: ({ id }) => nameOf(id),
    cell: side === "A" ? ({ id }) => <TopicLink id={id} /> : undefined,
  };
  return (
    <Table
      label={`Unmatched in ${side}`}
      className="capped"
      rows={topics}
      columns={[name, { key: "words", name: "Top words", className: "one-line", value: firstWords }]}
    />
  );
}

export function Matches({ answer }: TabProps) {
  const { topics } = useSummary();
  const [pairs, measures] = [usePairs(answer), useSharedMeasures(answer)];
  const [nameOf, otherNameOf] = [useTopicNames(), useOtherNames(answer)];
  const direction = useDirection(answer);
  const showsAll = useParam("changes") === "all";
  const matched = new Set(pairs.flatMap(({ a, b }) => [a, b]));
  const unmatched = (all: TopicRow[]): TopicRow[] => all.filter((topic) => !matched.has(topic));
  const weak = pairs.filter(({ isWeak }) => isWeak).length;
  const columns: Column<Pair>[] = [
    {
      key: "a",
      name: "Topic in A",
      className: "words",
      value: ({ a }) => nameOf(a.id),
      cell: ({ a, b }) => (
        <Side topic={a} partner={b}>
          <TopicLink id={a.id} />
        </Side>
      ),
    },
    {
      key: "b",
      name: "Topic in B",
      className: "words",
      value: ({ b }) => otherNameOf(b.id),
      cell: ({ a, b }) => (
        <Side topic={b} partner={a}>
          {otherNameOf(b.id)}
        </Side>
      ),
    },
    likenessColumn(pairs),
    {
      key: "weak",
      name: "Match",
      value: ({ isWeak }) => (isWeak ? "weak" : "firm"),
      cell: ({ isWeak }) => isWeak && <span className="chip warning">weak</span>,
    },
    ...measures.filter((key) => showsAll || USUAL.includes(key)).map((key) => changeColumn(key, direction)),
  ];
  const heading = (
    <p className="soft">
      {counted(pairs.length, "pair")}, by{" "}
      {answer.usesTopWords ? "the overlap of their top words" : "the divergence of all their words"}. Marked words are
      in the first ten of only one. A match is weak if either topic has a closer partner, or if unmatched pairs are as
      alike. Each change is {direction.to} less {direction.from}
      {direction.isToRetrained && ": the run without the stop words, less the run that has them"}.
    </p>
  );
  return (
    <>
      <div className="controls tools">
        <RouteCheck label="Show the change in every measure" name="changes" value="all" />
      </div>
      <Table label="Matches" heading={heading} sortKey="order" className="matches" rows={pairs} columns={columns} />
      <div className="columns">
        <Unmatched weak={weak} side="A" topics={unmatched(topics)} nameOf={nameOf} />
        <Unmatched weak={weak} side="B" topics={unmatched(answer.other.topics)} nameOf={otherNameOf} />
      </div>
    </>
  );
}
