import { useContext } from "react";
import { pointsOn, type Axes } from "../../core/answers/points.ts";
import { estimatedMeasures } from "../../core/answers/summary.ts";
import type { Answers } from "../../core/answers/types.ts";
import { MEASURE, shortName } from "../../core/measures/list.ts";
import { fixed } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { useAnswer, useShownMeasures } from "../../state/answers.ts";
import { useParam, useWhole } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { listIn, useVisibleTopics } from "../../state/topics.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Scatter, type Dot } from "../../ui/charts/Scatter.tsx";
import type { LinkProps } from "../../ui/link.ts";
import { SlideRoom } from "../../ui/presenting.ts";
import { needsFile, Unavailable } from "./Answered.tsx";
import { measureTable, valueText } from "./measureParts.tsx";
import { firstWords, useTopicNames } from "./namedLinks.tsx";
import { useIsColouredByTheme, useThemeKeys } from "./showingThemes.tsx";

interface Props {
  axes: Axes;
  linkOf: (id: number) => LinkProps;
  /** Makes it the large plot, with dots sized by tokens. */
  onBrush?: (ids: number[]) => void;
}

function describe({ correlation, rankCorrelation }: Answers["fit"], hasLog: boolean): string {
  if (correlation === null) return "There is too little variation for a correlation.";
  const pearson = `Pearson’s correlation ${hasLog ? "as plotted " : ""}${fixed(correlation, 2)}`;
  return `${pearson}, rank correlation ${fixed(rankCorrelation ?? 0, 2)}. Named: the topics furthest from the fitted line.`;
}

export function MeasureScatter({ axes, linkOf, onBrush }: Props) {
  const { x, y, logX, logY } = axes;
  const { available, facts, advice } = useSummary();
  const visible = useVisibleTopics();
  const [selected, nameOf] = [useWhole("topic"), useTopicNames()];
  const room = useContext(SlideRoom);
  const brushed = new Set(listIn(useParam("ids")).map(Number));
  const { keys, keyOf } = useThemeKeys(useIsColouredByTheme());
  useShownMeasures(onBrush ? [x, y, "tokens"] : [x, y]);
  const lacking = [x, y].find((key) => !available.includes(key));
  const { answer: fit } = useAnswer("fit", lacking ? undefined : axes);
  if (lacking) return <Unavailable {...needsFile(MEASURE[lacking].name, lacking, advice)} />;

  const points = pointsOn(visible, axes);
  const plotted = points.map(({ topic }) => topic);
  const dots = points.map(({ topic, ...place }): Dot => ({
    ...keyOf(topic.id),
    ...place,
    id: topic.id,
    name: nameOf(topic.id),
    hint: `${firstWords(topic)}\n${shortName(x)} ${valueText(topic, x)}, ${shortName(y)} ${valueText(topic, y)}`,
    size: onBrush && (topic.values.tokens ?? undefined),
    label: fit?.outliers.includes(topic.id) ? "needed" : undefined,
    isSelected: topic.id === selected,
    isFaded: onBrush && brushed.size > 0 && !brushed.has(topic.id),
    link: linkOf(topic.id),
  }));
  const { slope = null, intercept = null } = fit ?? {};
  function line(value: number): number {
    const fitted = intercept! + slope! * (logX ? Math.log(value) : value);
    return logY ? Math.exp(fitted) : fitted;
  }
  const caption = [
    fit && describe(fit, Boolean(logX || logY)),
    onBrush && available.includes("tokens") && "Area shows tokens.",
    points.length < visible.length &&
      `Left out: ${counted(visible.length - points.length, "topic")} not defined${logX || logY ? ", or not above 0 on a log scale" : ""}.`,
  ];
  return (
    <Figure
      isExact={!onBrush && !estimatedMeasures(facts).some((key) => key === x || key === y)}
      title={`${shortName(y)} against ${/^\p{Lu}\p{Ll}/u.test(shortName(x)) ? shortName(x).toLowerCase() : shortName(x)}`}
      caption={caption}
      table={() => measureTable(plotted, [x, y], nameOf)}
    >
      {(width) => (
        <Scatter
          width={width}
          height={room ?? Math.round(Math.min(540, Math.max(340, 0.9 * width)))}
          dots={dots}
          keys={keys}
          x={{ name: MEASURE[x].name, isLog: logX }}
          y={{ name: MEASURE[y].name, isLog: logY }}
          line={slope === null ? undefined : line}
          onBrush={onBrush}
        />
      )}
    </Figure>
  );
}
