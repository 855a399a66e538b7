import { group } from "d3";
import { MEASURES, shortName, valueOf, whatAdds, whyUndefined } from "../../core/measures/list.ts";
import type { TopicRow } from "../../core/model/results.ts";
import { ordinal } from "../../core/text/numbers.ts";
import { listed } from "../../core/text/counts.ts";
import { useSummary } from "../../state/study.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Strips, type Strip } from "../../ui/charts/Strips.tsx";
import { evidenceLink, valueText } from "../parts/measureParts.tsx";

function rankText(value: number, all: number[]): string {
  const [above, below] = [all.filter((other) => other > value).length, all.filter((other) => other < value).length];
  const [count, end] = above <= below ? [above, "highest"] : [below, "lowest"];
  return above + below === 0
    ? "the same for all"
    : `${count === 0 ? "the" : ordinal(count + 1)} ${end} of ${all.length}`;
}

/** Where a topic stands among all the others, on each measure. */
export function Standing({ topic }: { topic: TopicRow }) {
  const { topics, available, advice } = useSummary();
  const strips = available.map((key): Strip => {
    const all = topics.flatMap((other) => valueOf(other, key) ?? []);
    const value = valueOf(topic, key);
    return {
      name: shortName(key),
      text: valueText(topic, key),
      series: [all],
      marked: value,
      feet: [value === undefined ? whyUndefined(topic, key) : rankText(value, all), ""],
      link: evidenceLink(topic.id, key),
    };
  });
  const lacking = MEASURES.map(({ key }) => key).filter((key) => key !== "stability" && !available.includes(key));
  const needs = Array.from(
    group(lacking, (key) => whatAdds(key, advice)),
    ([files, keys]) =>
      `${keys.length > 6 ? `${keys.length} other measures` : listed(keys.map(shortName))} ${keys.length === 1 ? "needs" : "need"} ${files}.`,
  ).join(" ");
  if (strips.length === 0) return <p className="soft">{needs}</p>;
  return (
    <Figure
      title={`Topic ${topic.id} among the others`}
      caption={`Each tick is a topic, from low to high, and the dot is this one. ${needs}`}
      table={() => [
        ["measure", "value", "standing"],
        ...available.map((key, index) => [key, topic.values[key], strips[index].feet[0]]),
      ]}
    >
      {(width) => <Strips width={width} strips={strips} />}
    </Figure>
  );
}
