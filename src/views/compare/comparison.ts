import type { Answers } from "../../core/answers/types.ts";
import { NO_DECISIONS, topicName, withoutBlanks, type Decisions } from "../../core/model/decisions.ts";
import type { Facts, TopicRow } from "../../core/model/results.ts";
import type { MeasureKey } from "../../core/model/scores.ts";
import { shownDecisions } from "../../core/study/codings.ts";
import { useComparedRun, useSummary } from "../../state/study.ts";
import { byId } from "../../state/topics.ts";
import { numberColumn, withDecimals } from "../parts/Table.tsx";

export interface TabProps {
  answer: Answers["comparison"];
}

export interface Pair {
  a: TopicRow;
  b: TopicRow;
  likeness: number;
  isWeak: boolean;
}

/** The matches with their topics, the closest first. */
export function usePairs({ matches, other }: Answers["comparison"]): Pair[] {
  const [ours, theirs] = [byId(useSummary().topics), byId(other.topics)];
  return matches
    .flatMap(({ a, b, ...rest }) =>
      ours.has(a) && theirs.has(b) ? [{ ...rest, a: ours.get(a)!, b: theirs.get(b)! }] : [],
    )
    .sort((x, y) => Number(y.likeness.toFixed(3)) - Number(x.likeness.toFixed(3)));
}

/** It records more stop words than the other, and has fewer tokens. */
const isRetrained = (child: Facts, parent: Facts): boolean =>
  (child.training?.stopWords ?? 0) > (parent.training?.stopWords ?? 0) && (child.tokens ?? 0) < (parent.tokens ?? 0);

export interface Direction {
  /** A change is the value in `to` less that in `from`. */
  from: "A" | "B";
  to: "A" | "B";
  isToRetrained: boolean;
}

/** Towards the run that left words out, on whichever side it stands, and otherwise towards A. */
export function useDirection({ other }: Answers["comparison"]): Direction {
  const { facts } = useSummary();
  if (isRetrained(other.facts, facts)) return { from: "A", to: "B", isToRetrained: true };
  return { from: "B", to: "A", isToRetrained: isRetrained(facts, other.facts) };
}

export function useOtherDecisions(): Decisions {
  const other = useComparedRun();
  return other ? shownDecisions(other) : NO_DECISIONS;
}

export function useOtherNames({ other }: Answers["comparison"]): (id: number) => string {
  const decisions = useOtherDecisions();
  return (id) => topicName(byId(other.topics).get(id) ?? { id, words: [] }, decisions);
}

export const useSharedMeasures = ({ other }: Answers["comparison"]): MeasureKey[] =>
  useSummary().available.filter((key) => other.topics[0].values[key] !== undefined);

export const likenessColumn = <Row extends Pick<Pair, "likeness">>(rows: Row[]) =>
  numberColumn("Likeness", ({ likeness }) => likeness, withDecimals(3), rows);

export const decidedIn = (decisions: Decisions): number => Object.keys(withoutBlanks(decisions).topics).length;
