import { SHOWN_WORDS } from "../../core/answers/filter.ts";
import type { TopicRow } from "../../core/answers/shapes.ts";
import { topicTitle } from "../../core/work/work.ts";
import { useWork } from "../../state/work.ts";
import { WordLink } from "../parts/names.tsx";

export function TopicHeading({ topic }: { topic: TopicRow }) {
  const title = topicTitle(topic, useWork());
  return (
    <div>
      <h1>
        <span className="id">Topic {topic.id}</span> <bdi>{title}</bdi>
      </h1>
      <p className="word-run">
        {topic.words.slice(0, SHOWN_WORDS).map((word, rank) => (
          <span key={rank}>
            <WordLink word={word} />{" "}
          </span>
        ))}
      </p>
    </div>
  );
}
