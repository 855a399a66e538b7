import { extent } from "d3";
import { estimatedMeasures } from "../../core/answers/summary.ts";
import { MEASURE, valueOf } from "../../core/measures/list.ts";
import type { MeasureKey } from "../../core/model/scores.ts";
import { sortedBy } from "../../core/model/sorting.ts";
import { counted } from "../../core/text/counts.ts";
import { useShownMeasures } from "../../state/answers.ts";
import { go, useChoice, useWhole } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { useVisibleTopics } from "../../state/topics.ts";
import { BarChart } from "../../ui/charts/BarChart.tsx";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Segments } from "../../ui/controls.tsx";
import type { LinkProps } from "../../ui/link.ts";
import { useRowsThatFit } from "../../ui/presenting.ts";
import { needsFile, Unavailable } from "./Answered.tsx";
import { measureTable, valueText } from "./measureParts.tsx";
import { firstWords, useTopicNames } from "./namedLinks.tsx";
import { useIsColouredByTheme, useThemeKeys } from "./showingThemes.tsx";

export const RATIOS: MeasureKey[] = ["r_over_w", "p", "rp_over_w"];

/** One bar at each end. */
const PAIR_HEIGHT = 48;

const useOrder = () => useChoice("order", ["sorted", "topic"]);

export function OrderChoice() {
  return (
    <Segments
      label="Order"
      value={useOrder()}
      options={[
        ["sorted", "Sorted"],
        ["topic", "In topic order"],
      ]}
      onChange={(order) => go({ order })}
    />
  );
}

export function MeasureBars({ measure, linkOf }: { measure: MeasureKey; linkOf: (id: number) => LinkProps }) {
  const { available, facts, advice } = useSummary();
  const visible = useVisibleTopics();
  const [order, selected, nameOf] = [useOrder(), useWhole("topic"), useTopicNames()];
  const atEachEnd = useRowsThatFit(PAIR_HEIGHT, 3);
  const { keys, keyOf } = useThemeKeys(useIsColouredByTheme());
  useShownMeasures([measure]);
  const { name, reference } = MEASURE[measure];
  if (!available.includes(measure)) return <Unavailable {...needsFile(name, measure, advice)} />;

  const scored = visible.filter((topic) => valueOf(topic, measure) !== undefined);
  const ordered = order === "sorted" ? sortedBy(scored, (topic) => valueOf(topic, measure), true) : scored;
  const isCut = ordered.length > 2 * atEachEnd;
  const topics = ordered.filter(
    ({ id }, rank) => !isCut || id === selected || Math.min(rank, ordered.length - 1 - rank) < atEachEnd,
  );
  const items = topics.map((topic) => ({
    name: nameOf(topic.id),
    hint: `${topic.id} ${firstWords(topic)}`,
    value: valueOf(topic, measure)!,
    text: valueText(topic, measure),
    isSelected: topic.id === selected,
    key: keyOf(topic.id),
    link: linkOf(topic.id),
  }));
  const [least = 0, most = 0] = extent(items, ({ value }) => Math.abs(value));
  const caption = [
    order === "sorted" ? "Highest first." : "In topic order.",
    isCut && `Shown are the first and last ${atEachEnd} of ${ordered.length}.`,
    reference !== undefined && `The dashed line marks ${reference}.`,
    scored.length < visible.length && `Not defined for ${counted(visible.length - scored.length, "topic")}.`,
  ];
  return (
    <Figure
      title={name}
      isExact={!estimatedMeasures(facts).includes(measure)}
      caption={caption}
      table={() => measureTable(topics, [measure], nameOf)}
    >
      {(width) => (
        <BarChart
          width={width}
          items={items}
          axis={name}
          reference={reference}
          keys={keys}
          asDots={!RATIOS.includes(measure) && least > most / 2 && least < most}
        />
      )}
    </Figure>
  );
}
