import type { TopicRow } from "../../core/model/results.ts";
import { fixed } from "../../core/text/numbers.ts";
import { SHOWN_WORDS } from "../../core/text/search.ts";
import { useAnswer } from "../../state/answers.ts";
import { useTopicNames } from "../parts/namedLinks.tsx";
import { CsvButton } from "../parts/Table.tsx";
import { RunLink, useNamesInRuns } from "../runs/runLinks.tsx";
import { WhenScored } from "../runs/WhenScored.tsx";

/** A topic beside its closest counterpart under each other seed. */
export default function RunsTab({ topic }: { topic: TopicRow }) {
  const nameOf = useTopicNames();
  const namesIn = useNamesInRuns();
  const own = topic.words.slice(0, SHOWN_WORDS);
  return (
    <WhenScored asked={useAnswer("counterparts", { topic: topic.id })}>
      {(counterparts) => (
        <>
          <div className="heading">
            <p className="soft">
              The closest topic under each other seed of this run. Marked words are not among this topic’s first ten. It
              comes back where each is the other’s closest, and they are more alike than unmatched pairs.
            </p>
            <CsvButton
              label={`Counterparts of topic ${topic.id}`}
              table={() => [
                ["run", "topic", "likeness", "comes back", "words"],
                ...counterparts.map((each) => [
                  each.name,
                  each.topic,
                  each.likeness,
                  String(each.comesBack),
                  each.words.join(" "),
                ]),
              ]}
            />
          </div>
          <ul className="counterparts" aria-label="Counterparts">
            <li>
              <p className="soft">This run</p>
              <h3>{nameOf(topic.id)}</h3>
              <p className="soft">Its first words</p>
              {own.map((word, rank) => (
                <bdi key={rank}>{word}</bdi>
              ))}
            </li>
            {counterparts.map(({ run, name, topic: id, words, likeness, comesBack }) => (
              <li key={run}>
                <p className="soft">{name}</p>
                <h3>
                  <RunLink run={run} more={{ view: "topic", topic: id }}>
                    {namesIn(run)({ id, words })}
                  </RunLink>
                </h3>
                <p className={comesBack ? "soft" : "harms"}>
                  {comesBack ? "Comes back" : "Weak match"}, {fixed(likeness, 3)}
                </p>
                {words.map((word, rank) => (
                  <bdi key={rank}>{own.includes(word) ? word : <mark>{word}</mark>}</bdi>
                ))}
              </li>
            ))}
          </ul>
        </>
      )}
    </WhenScored>
  );
}
