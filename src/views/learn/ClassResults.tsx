import { useContext } from "react";
import { formatValue, MEASURE, valueOf } from "../../core/measures/list.ts";
import { rankCorrelation } from "../../core/measures/statistics.ts";
import { VERDICTS } from "../../core/model/decisions.ts";
import type { HandIn } from "../../core/model/handIn.ts";
import { sortedBy } from "../../core/model/sorting.ts";
import { topicTallies, type GameTally, type IntruderTally, type TopicTally } from "../../core/study/classWork.ts";
import { fixed } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { useSummary } from "../../state/study.ts";
import { byId } from "../../state/topics.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Scatter } from "../../ui/charts/Scatter.tsx";
import { SlideRoom } from "../../ui/presenting.ts";
import { topicLink, useTopicNames } from "../parts/namedLinks.tsx";
import { numberColumn, shareColumn, Table, topicColumn } from "../parts/Table.tsx";

const labelText = ([label, students]: TopicTally["labels"][number]): string =>
  students > 1 ? `${label} (${students})` : label;

export function ClassDecisions({ handIns }: { handIns: HandIn[] }) {
  const nameOf = useTopicNames();
  const rows = topicTallies(handIns);
  if (rows.length === 0) return null;
  return (
    <Table
      label="Labels and verdicts"
      sortKey="order"
      rows={rows}
      columns={[
        topicColumn("Topic", ({ topic }: TopicTally) => topic, nameOf),
        ...VERDICTS.map((verdict) =>
          numberColumn(
            verdict,
            ({ verdicts }: TopicTally) => verdicts[verdict],
            (count) => (count > 0 ? String(count) : "·"),
          ),
        ),
        {
          key: "labels",
          name: "Labels",
          className: "prose",
          value: ({ labels }) => labels.map(labelText).join("; "),
          cell: ({ labels }) =>
            labels.map((label, index) => (
              <span key={index}>
                {index > 0 && " · "}
                <bdi>{labelText(label)}</bdi>
              </span>
            )),
        },
      ]}
    />
  );
}

type Intruder = IntruderTally & { share: number; coherence?: number };

function FoundByCoherence({ title, rows }: { title: string; rows: Required<Intruder>[] }) {
  const height = useContext(SlideRoom) ?? 380;
  const nameOf = useTopicNames();
  const correlation = rankCorrelation(
    rows.map(({ coherence }) => coherence),
    rows.map(({ share }) => share),
  );
  const dots = rows.map(({ topic, intruder, coherence, share, found, asked }) => ({
    id: topic,
    key: `${topic} ${intruder}`,
    x: coherence,
    y: 100 * share,
    name: nameOf(topic),
    hint: `“${intruder}” was found by ${found} of ${asked}`,
    label: "if room" as const,
    link: topicLink(topic),
  }));
  return (
    <Figure
      title={`Intruders found in ${title}, against coherence`}
      caption={`Guessing finds 17%.${Number.isFinite(correlation) ? ` The rank correlation is ${fixed(correlation, 2)}.` : ""}`}
      table={() => [
        ["topic", "intruder", "coherence", "share found"],
        ...rows.map(({ topic, intruder, coherence, share }) => [topic, intruder, coherence, share]),
      ]}
    >
      {(width) => (
        <Scatter
          width={width}
          height={height}
          dots={dots}
          x={{ name: MEASURE.coherence.name }}
          y={{ name: "Found by (%)" }}
        />
      )}
    </Figure>
  );
}

/** A slide has room for `only` one of the two. */
export function ClassGame({ game, only }: { game: GameTally; only?: "table" | "chart" }) {
  const { title, players, intruders } = game;
  const topics = byId(useSummary().topics);
  const nameOf = useTopicNames();
  const tallies = intruders.map((tally): Intruder => {
    const topic = topics.get(tally.topic);
    return { ...tally, share: tally.found / tally.asked, coherence: topic && valueOf(topic, "coherence") };
  });
  const rows = sortedBy(tallies, ({ coherence }) => coherence, true);
  const scored = rows.filter((row): row is Required<Intruder> => row.coherence !== undefined);
  return (
    <div className="columns">
      {(only !== "chart" || scored.length < 2) && (
        <Table
          label={`Intruders in ${title}`}
          heading={
            <h2>
              Intruders in {title} <span className="soft">({counted(players.length, "student")})</span>
            </h2>
          }
          sortKey="by"
          rows={rows}
          columns={[
            topicColumn("Topic", ({ topic }: Intruder) => topic, nameOf),
            { key: "intruder", name: "Intruder", value: ({ intruder }) => intruder },
            numberColumn("Asked", ({ asked }: Intruder) => asked),
            shareColumn("Found", rows),
            numberColumn(
              "Coherence",
              ({ coherence }: Intruder) => coherence,
              (value) => formatValue("coherence", value),
            ),
          ]}
        />
      )}
      {only !== "table" && scored.length > 1 && <FoundByCoherence title={title} rows={scored} />}
    </div>
  );
}
