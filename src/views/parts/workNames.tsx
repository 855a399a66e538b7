// How other views name works, and lead to their pages.
import { Fragment } from "react";
import type { Answers } from "../../core/answers/types.ts";
import { sentenceOf } from "../../core/model/readingKinds.ts";
import { conditionOf, splitCondition } from "../../core/text/conditions.ts";
import { percent } from "../../core/text/numbers.ts";
import { useAnswer } from "../../state/answers.ts";
import { useSummary } from "../../state/study.ts";
import { workLink } from "./namedLinks.tsx";

export function TitleSource() {
  const reading = useSummary().readings.find(({ about }) => about === "titles");
  return reading && <p className="soft tools">{sentenceOf(reading)}</p>;
}

/** For showing only: a filter itself keeps the values of its column. */
export function useTitled(where: string[] | undefined): string[] | undefined {
  return useAnswer("titledConditions", where && { where }, { isStrict: true }).answer?.about ?? where;
}

/** Such as “ with work Emma”. */
export function Titled({ lead, column, value }: { lead: string; column: string; value: string }) {
  const [condition] = useTitled([conditionOf(column, value)])!;
  return ` ${lead} ${column} ${splitCondition(condition, [column])[1]}`;
}

function useTopicWorks(topic: number): Answers["topicWorks"] {
  const { facts } = useSummary();
  return useAnswer("topicWorks", facts.works ? { topic } : undefined, { isStrict: true }).answer ?? [];
}

/** Older links do not say which work it is. */
const WorkName = ({ name, document, topic }: { name: string; document?: number; topic: number }) =>
  document === undefined ? (
    <bdi>{name}</bdi>
  ) : (
    <a {...workLink(document, topic)}>
      <bdi>{name}</bdi>
    </a>
  );

/** Ends the note “Mostly one work”. */
export function LargestWork({ topic }: { topic: number }) {
  const largest = useTopicWorks(topic).at(0);
  return (
    largest && (
      <>
        {" "}
        <WorkName name={largest.about ?? "That work"} document={largest.document} topic={topic} /> holds{" "}
        {percent(largest.share)} of it.
      </>
    )
  );
}

export function LargestWorks({ topic }: { topic: number }) {
  const works = useTopicWorks(topic);
  if (works.length === 0) return null;
  return (
    <p className="soft">
      The works that hold the most of it are{" "}
      {works.map(({ about, document, share }, rank) => (
        <Fragment key={rank}>
          {rank > 0 && (rank === works.length - 1 ? " and " : ", ")}
          <WorkName name={about ?? "an unnamed work"} document={document} topic={topic} /> ({percent(share)})
        </Fragment>
      ))}
      .
    </p>
  );
}
