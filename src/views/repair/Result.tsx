import { useEffect, useRef } from "react";
import { MOST_READ_AT_ONCE } from "../../core/model/repairs.ts";
import { isUndecided, parentRun } from "../../core/study/repaired.ts";
import type { Repaired } from "../../core/study/study.ts";
import { routeToRun } from "../../session/route.ts";
import { discardRepaired, keepRepaired } from "../../state/repairs.ts";
import { linkTo } from "../../state/route.ts";
import { usePlacedRun, useSummary } from "../../state/study.ts";
import { byId } from "../../state/topics.ts";
import { once } from "../../ui/secondClick.ts";
import { firstWords, topicLink } from "../parts/namedLinks.tsx";

/** Whether the repair that made the open run helped. It stays until the run is kept or discarded. */
export function Result({ repaired: { repairs, sentences, helped, newIds, drifted } }: { repaired: Repaired }) {
  const parent = parentRun(usePlacedRun());
  const topics = byId(useSummary().topics);
  const ref = useRef<HTMLElement>(null);
  // The button that ordered it is gone, and a screen reader must hear the result.
  useEffect(() => ref.current!.focus({ preventScroll: true }), []);
  const paragraphs = sentences.map((sentence, index) => <p key={index}>{sentence}</p>);
  const newTopics = (
    <ul aria-label="New topics">
      {newIds
        .flatMap((id) => topics.get(id) ?? [])
        .map((topic) => (
          <li key={topic.id} className="repair-words">
            <a {...topicLink(topic.id)}>
              <span className="id">{topic.id}</span> <bdi>{firstWords(topic)}</bdi>
            </a>
          </li>
        ))}
    </ul>
  );
  return (
    <section
      ref={ref}
      tabIndex={-1}
      className={`notice tools repair-result ${helped === false ? "warning" : ""}`}
      aria-label="Result of the repair"
    >
      <div>
        {repairs.length > MOST_READ_AT_ONCE ? (
          <>
            {paragraphs.slice(repairs.length)}
            <details>
              <summary>Each repair, and the new topics</summary>
              {paragraphs.slice(0, repairs.length)}
              {newTopics}
            </details>
          </>
        ) : (
          <>
            {paragraphs}
            {newTopics}
          </>
        )}
        {drifted.length > 0 && (
          <p>
            <a {...linkTo({ view: "topics", ids: drifted.join(), q: undefined, note: undefined })}>
              Show the topics that are marked for another look
            </a>
          </p>
        )}
      </div>
      <button className={helped ? "primary" : undefined} onClick={once(keepRepaired)}>
        Keep
      </button>
      {parent && (
        <button
          className={helped === false ? "primary" : undefined}
          title={`Return to “${parent.run.name}”`}
          onClick={once(discardRepaired)}
        >
          Discard
        </button>
      )}
    </section>
  );
}

/** On a parent: the way to its children that are neither kept nor discarded. */
export function Undecided() {
  const { study, run } = usePlacedRun();
  return study.runs
    .filter((each) => isUndecided(each) && each.repaired!.parent === run.id)
    .map((child) => (
      <p key={child.id} className="notice tools">
        <span>The repaired run “{child.name}” waits to be kept or discarded.</span>
        <a {...linkTo({ ...routeToRun(child), view: "topics", with: undefined })}>See the result</a>
      </p>
    ));
}
