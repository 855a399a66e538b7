import { useContext } from "react";
import type { TopicRow } from "../../core/model/results.ts";
import { useParam } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { IsPresenting } from "../../ui/presenting.ts";
import { Standing } from "./Standing.tsx";
import { useScrollTo } from "./useScrollTo.ts";
import { WordPairs } from "./WordPairs.tsx";
import { WordTable } from "./WordTable.tsx";

/** The word pairs, the measures and the per-word table. A projector shows the one that the link asks for. */
export default function MeasuresTab({ topic }: { topic: TopicRow }) {
  const { has, facts } = useSummary();
  const wordMeasure = useParam("show");
  const asksForPairs = useParam("tab") === "pairs";
  const isPresenting = useContext(IsPresenting);
  const words = useScrollTo(wordMeasure);
  if (facts.excerpt) return <WordTable topic={topic} />;
  return (
    <>
      {!(isPresenting && wordMeasure) && <WordPairs topic={topic.id} isBrief={!asksForPairs && !has.state} />}
      {!isPresenting && <Standing topic={topic} />}
      {(!isPresenting || wordMeasure) && (
        <div ref={words} className="word-evidence">
          <WordTable topic={topic} />
        </div>
      )}
    </>
  );
}
