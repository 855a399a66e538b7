import { max } from "d3";
import type { TopicRow } from "../../core/model/results.ts";
import type { ScoredWord } from "../../core/model/scores.ts";
import { percent, whole } from "../../core/text/numbers.ts";
import { useAnswer } from "../../state/answers.ts";
import { useSummary } from "../../state/study.ts";
import { useRowsThatFit } from "../../ui/presenting.ts";
import { StopButton } from "./decisionFields.tsx";
import { WordLink } from "./namedLinks.tsx";

const MOST_BARS = 20;
const BAR_HEIGHT = 24;

/** A topic's top words, each with a bar as long as its weight. */
export function WordBars({ topic }: { topic: TopicRow }) {
  const { advice } = useSummary();
  const scored = useAnswer("topicWords", { topic: topic.id }).answer;
  const most = Math.min(MOST_BARS, useRowsThatFit(BAR_HEIGHT, 10));
  const words = (scored ?? topic.words.map((word): ScoredWord => ({ word, values: {} }))).slice(0, most);
  const weightOf = ({ values }: ScoredWord): number | undefined => values.count ?? values.prob ?? undefined;
  const largest = max(words, weightOf) ?? 0;
  if (words.length === 0) {
    return (
      <p className="soft">
        {topic.size === "empty" ? "This topic has no tokens, and so no words." : `The words need ${advice.topWords}.`}
      </p>
    );
  }
  return (
    <ol className="word-bars" aria-label={`Words of topic ${topic.id}`}>
      {words.map((each, rank) => {
        const weight = weightOf(each);
        return (
          <li key={rank}>
            <WordLink word={each.word} within={topic.id} />
            <span className="track">
              {weight !== undefined && <span style={{ width: `${(100 * weight) / largest}%` }} />}
            </span>
            <span className="number">
              {weight !== undefined && (typeof each.values.count === "number" ? whole(weight) : percent(weight))}
            </span>
            <StopButton word={each.word} />
          </li>
        );
      })}
    </ol>
  );
}
