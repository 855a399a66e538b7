import type { Answers } from "../../core/answers/types.ts";
import type { TopicRow } from "../../core/model/results.ts";
import { whole } from "../../core/text/numbers.ts";
import { seedsSentence } from "../../core/write/inSeeds.ts";
import { useAnswer } from "../../state/answers.ts";
import { useInSeeds } from "../../state/inSeeds.ts";
import { linkTo } from "../../state/route.ts";
import { BarChart } from "../../ui/charts/BarChart.tsx";
import { Columns } from "../../ui/charts/Columns.tsx";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Answered } from "../parts/Answered.tsx";
import { WithColumns, type MetadataColumn } from "../parts/metadataColumns.tsx";
import { useTopicNames, workLink } from "../parts/namedLinks.tsx";
import { OtherSeeds } from "../parts/OtherSeeds.tsx";
import {
  areWorks,
  binLink,
  formatTrend,
  sizesOf,
  tickOf,
  TREND_NAMES,
  TrendControls,
  unitOf,
  useTrendChoice,
  useTrendNote,
  type TrendChoice,
} from "../parts/trendChoice.tsx";

interface Props {
  topic: number;
  choice: TrendChoice;
  answer: Answers["trends"];
  /** What the other seeds say. */
  remark: string;
}

function Chart({ topic, choice, answer, remark }: Props) {
  const nameOf = useTopicNames();
  const { bins, isOrdered, series } = answer;
  const { values = [], weighted } = series.at(0) ?? {};
  const name = TREND_NAMES[choice.measure];
  const specifier = choice.measure === "r" ? ",d" : "~%";
  const note = useTrendNote(answer, choice);
  const isCounted = !isOrdered && !areWorks(answer);
  const items = bins.map(({ label, title, work }, bin) => ({
    name: title ?? label,
    tick: tickOf(label, isOrdered),
    value: values[bin],
    text: typeof values[bin] === "number" ? formatTrend(choice.measure)(values[bin]) : "no value",
    size: sizesOf(answer)[bin],
    link: work === undefined ? binLink(choice, bin, topic) : workLink(work, topic),
  }));
  const tabled: [header: string, numbers: (number | null)[]][] = [[name, values]];
  if (weighted) tabled.push(["Weighted count w", weighted]);
  if (answer.works) tabled.push(["works", answer.works]);
  return (
    <Figure
      isExact={choice.measure !== "tokens"}
      title={`${nameOf(topic)}, by ${choice.column}`}
      caption={[isCounted && `In brackets: the number of ${unitOf(answer)}s.`, note, remark]}
      table={() => [
        [choice.column, "documents", ...tabled.map(([header]) => header)],
        ...bins.map(({ label, documents }, bin) => [label, documents, ...tabled.map(([, numbers]) => numbers[bin])]),
      ]}
    >
      {(width) =>
        isOrdered ? (
          <Columns
            width={width}
            items={items}
            names={{ x: choice.column, y: name }}
            specifier={specifier}
            unit={unitOf(answer)}
            beside={weighted && { name: "Weighted count w", values: weighted }}
          />
        ) : (
          <BarChart
            width={Math.min(width, 820)}
            axis={name}
            specifier={specifier}
            items={items.map((item) => ({
              ...item,
              name: isCounted ? `${item.name} (${whole(item.size)})` : item.name,
              value: item.value ?? 0,
            }))}
          />
        )
      }
    </Figure>
  );
}

function Trend({ topic, columns }: { topic: number; columns: MetadataColumn[] }) {
  const choice = useTrendChoice(columns);
  const inSeeds = useInSeeds("trendInSeeds", { ...choice, topics: [topic] });
  const asked = useAnswer("trends", { ...choice, topic });
  return (
    <>
      <TrendControls columns={columns} choice={choice} />
      <Answered asked={asked}>
        {(answer) => (
          <Chart topic={topic} choice={choice} answer={answer} remark={seedsSentence(inSeeds.answer, topic, "trend")} />
        )}
      </Answered>
      <p className="soft tools">
        A bar opens its {asked.answer && areWorks(asked.answer) ? "work" : "documents"}.{" "}
        <a {...linkTo({ view: "trends", lines: topic, column: choice.column })}>
          Draw it with a dot for each text, or with other topics
        </a>
        .
      </p>
      <OtherSeeds asked={inSeeds} />
    </>
  );
}

export default function TrendTab({ topic }: { topic: TopicRow }) {
  return <WithColumns>{(columns) => <Trend topic={topic.id} columns={columns} />}</WithColumns>;
}
