import type { Answers, TopicRow } from "../../core/answers/shapes.ts";
import type { MeasureKey } from "../../core/model/scores.ts";
import { NO_WORK, topicName, type Work } from "../../core/work/work.ts";
import { useModels, useSummary } from "../../state/models.ts";
import { byId } from "../../state/topics.ts";
import { useWorkState } from "../../state/work.ts";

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

export function useOtherWork(): Work {
  const isOpen = useModels(({ other }) => other !== undefined);
  return useWorkState(({ other }) => (isOpen ? other.work : NO_WORK));
}

export function useOtherNames({ other }: Answers["comparison"]): (id: number) => string {
  const work = useOtherWork();
  return (id) => topicName(byId(other.topics).get(id) ?? { id, words: [] }, work);
}

export const useSharedMeasures = ({ other }: Answers["comparison"]): MeasureKey[] =>
  useSummary().available.filter((key) => other.topics[0].values[key] !== undefined);
