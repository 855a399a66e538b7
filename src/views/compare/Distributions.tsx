import { extent } from "d3";
import { formatValue, shortName, valueOf } from "../../core/measures/list.ts";
import { medians } from "../../core/measures/notes.ts";
import { linkTo } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Strips, type Strip } from "../../ui/charts/Strips.tsx";
import { Empty } from "../parts/Answered.tsx";
import { numberColumn, Table } from "../parts/Table.tsx";
import { useSharedMeasures, type TabProps } from "./comparison.ts";

const KEYS = [
  { name: "A, above", fill: "var(--accent)" },
  { name: "B, below", fill: "var(--warm)" },
];

export function Distributions({ answer }: TabProps) {
  const both = [useSummary().topics, answer.other.topics];
  const measures = useSharedMeasures(answer);
  if (measures.length === 0) return <Empty>The files of the two runs have no measure in common.</Empty>;
  const strips = measures.map((key): Strip => {
    const series = both.map((topics) => topics.flatMap((topic) => valueOf(topic, key) ?? []));
    const [low = 0, high = 0] = extent(series.flat());
    return {
      name: shortName(key),
      text: "",
      series,
      feet: [formatValue(key, low), formatValue(key, high)],
      link: linkTo({ view: "charts", measure: key }),
    };
  });
  type Key = (typeof measures)[number];
  const medianColumns = both.map(medians).map((middle, side) => ({
    ...numberColumn(`Median in ${"AB"[side]}`, (key: Key) => middle[key]),
    cell: (key: Key) => middle[key] !== undefined && formatValue(key, middle[key]),
  }));
  return (
    <>
      <Figure
        title="Each measure in the two runs"
        caption="Each tick is a topic."
        table={() => [
          ["run", "topic", ...measures],
          ...both.flatMap((topics, side) =>
            topics.map(({ id, values }) => ["AB"[side], id, ...measures.map((key) => values[key])]),
          ),
        ]}
      >
        {(width) => <Strips width={width} strips={strips} keys={KEYS} />}
      </Figure>
      <div className="measure-wide">
        <Table
          label="Medians"
          rows={measures}
          columns={[{ key: "measure", name: "Measure", value: shortName }, ...medianColumns]}
        />
      </div>
    </>
  );
}
