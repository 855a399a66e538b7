import type { Answers } from "../../core/answers/types.ts";
import { quote } from "../../core/model/errors.ts";
import { sortedBy } from "../../core/model/sorting.ts";
import { FEWEST_FOR_BAND, FEWEST_IN_BIN, thinBins } from "../../core/model/claims.ts";
import { ordinal, percent } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { coursesSentence } from "../../core/write/inSeeds.ts";
import { useAnswer } from "../../state/answers.ts";
import { useInSeeds } from "../../state/inSeeds.ts";
import { go, linkTo, useChoice, useParam } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { listIn, rowOfTopic, useVisibleTopics } from "../../state/topics.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Timeline, type TimeLine } from "../../ui/charts/Timeline.tsx";
import { Check, Select } from "../../ui/controls.tsx";
import { Answered } from "../parts/Answered.tsx";
import { type MetadataColumn } from "../parts/metadataColumns.tsx";
import { MethodsLink } from "../parts/MethodsLink.tsx";
import { useTopicNames } from "../parts/namedLinks.tsx";
import { RangeFilter, useFilterSentence } from "../parts/Narrowing.tsx";
import { RouteCheck } from "../parts/routeControls.tsx";
import { binLink, type TrendChoice } from "../parts/trendChoice.tsx";
import { ValueNotices } from "../parts/ValueNotices.tsx";

type Timed = Answers["timeline"];

const MOST_TOPICS = 6;

/** Says which peaks would be gone without one work. */
function peakSentence({ lines, bins, unit }: Timed, nameOf: (line: Timed["lines"][number]) => string): string {
  const peaks = lines.flatMap((line) =>
    line.peak?.restsOnOne
      ? [`${nameOf(line)} in ${bins[line.peak.bin].label}${line.peak.about ? ` (${quote(line.peak.about)})` : ""}`]
      : [],
  );
  if (peaks.length === 0) return "";
  return `${peaks.length === 1 ? "This peak rests" : "These peaks each rest"} on one ${unit}: ${peaks.join("; ")}.`;
}

/** Earlier releases recorded Student's intervals, which cover the true mean too seldom. */
const withTrueBands = (answer: Timed): Timed =>
  answer.bands
    ? answer
    : {
        ...answer,
        lines: answer.lines.map((line) => ({
          ...line,
          points: line.points.map((point) => point && { n: point.n, mean: point.mean }),
        })),
      };

const drawsBands = ({ lines }: Pick<Timed, "lines">): boolean =>
  lines.some(({ points }) => points.some((point) => point?.low !== undefined));

function bandSentence({ bands, lines, unit }: Timed): string {
  if (!bands) return "The bands that were recorded with these results were too narrow, and are left out.";
  const { inBin, inCorpus } = FEWEST_FOR_BAND;
  return drawsBands({ lines })
    ? `Bands are cautious 95% intervals of the mean: each allows for one more ${unit} with the largest share in the corpus. They take the topics as given and the ${unit}s as independent. A bin of fewer than ${inBin}, or of over half the corpus, has none.`
    : `There are no bands, since those need a corpus of ${inCorpus} ${unit}s or more, and a bin with at least ${inBin} and at most half of them.`;
}

const dotSentence = ({ unit, dotStep = 1 }: Timed): string =>
  dotStep === 1
    ? `Each small dot is one ${unit}.`
    : `Small dots are the ${unit} with the largest share in each bin, and every ${ordinal(dotStep)} below it.`;

interface ChartProps {
  answer: Timed;
  choice: TrendChoice;
  split?: string;
  hasDots: boolean;
  hasBands: boolean;
}

function Chart({ answer, choice, split, hasDots, hasBands }: ChartProps) {
  const { bins, unit, isDate, leftOut } = answer;
  const topicName = useTopicNames();
  const nameOf = ({ id, group, title }: Timed["lines"][number]): string =>
    topicName(id) + (group === undefined ? "" : `: ${title ?? group}`);
  // A bin of whole numbers ends one short of the next.
  const isWhole = !isDate && bins.every(({ label }) => !label.includes("under"));
  const end = isWhole ? 1 : 0;
  const middles = bins.map(({ from, to }) => (from + to - end) / 2);
  const lines = answer.lines.map((line): TimeLine => {
    const thin = thinBins(line.points.map((point) => point?.n ?? 0));
    const points = line.points.map((point, bin) =>
      point
        ? {
            ...(hasBands && { low: point.low, high: point.high }),
            at: middles[bin],
            value: point.mean,
            isThin: thin[bin],
            hint: `${nameOf(line)}, ${bins[bin].label}: ${percent(point.mean)}, from ${counted(point.n, unit)}`,
            link: binLink(choice, bin, line.id, { split, line: line.group }),
          }
        : undefined,
    );
    const dots = (hasDots ? (line.dots ?? []) : []).map(({ bin, share, document, about }) => ({
      // Results that were shared without their documents tell only the bin.
      at: about?.at ?? middles[bin],
      value: share,
      hint: `${about?.name ?? `A ${unit} of ${bins[bin].label}`}: ${percent(share)}`,
      link: linkTo({ view: "document", document, isolate: line.id }),
    }));
    return { name: nameOf(line), points, dots };
  });
  const topics = [...new Set(answer.lines.map(({ id }) => id))];
  const seeds = useInSeeds("trendInSeeds", { ...choice, measure: "theta", topics, split }).answer;
  const filter = useFilterSentence(choice.where);
  const caption = [
    lines.some(({ dots }) => dots.length > 0) && dotSentence(answer),
    hasBands && bandSentence(answer),
    lines.some(({ points }) => points.some((point) => point?.isThin)) &&
      `Hollow marks rest on fewer than ${counted(FEWEST_IN_BIN, unit)}.`,
    leftOut > 0 && `Not drawn: ${counted(leftOut, "smaller group")}.`,
    split !== undefined && `Any ${unit} with no value of ${split} is on no line.`,
    filter,
    peakSentence(answer, nameOf),
    coursesSentence(seeds, topicName, split !== undefined),
  ];
  return (
    <Figure
      isExact
      title={`Mean share of each ${unit}, by ${choice.column}${split ? ` and ${split}` : ""}`}
      caption={caption}
      table={() => [
        ["topic", "group", choice.column, `${unit}s`, "mean", "low", "high"],
        ...answer.lines.flatMap(({ id, group, points }) =>
          points.flatMap((point, bin) =>
            point ? [[topicName(id), group, bins[bin].label, point.n, point.mean, point.low, point.high]] : [],
          ),
        ),
      ]}
    >
      {(width) => (
        <Timeline
          width={width}
          lines={lines}
          isDate={isDate}
          isWhole={isWhole}
          domain={[bins[0].from - end / 2, bins.at(-1)!.to - end / 2]}
          names={{ x: choice.column, y: lines.some(({ dots }) => dots.length > 0) ? "Share" : "Mean share" }}
        />
      )}
    </Figure>
  );
}

/** The topics that the user chose, in one chart. */
export function OverTime({ columns, choice }: { columns: MetadataColumn[]; choice: TrendChoice }) {
  const { topics: all } = useSummary();
  const visible = useVisibleTopics();
  const nameOf = useTopicNames();
  const named = listIn(useParam("lines")).flatMap((id) => rowOfTopic(all, Number(id))?.id ?? []);
  const topics = [...new Set(named)].slice(0, MOST_TOPICS);
  const categories = columns.filter(({ type }) => type === "category").map(({ name }) => name);
  const split = useChoice("split", ["", ...categories]) || undefined;
  const [hasDots, hasBands] = [useParam("dots") !== "0", useParam("bands") === "1"];
  const { column, bins, where } = choice;
  const asked = useAnswer("timeline", topics.length > 0 ? { column, bins, where, topics, split } : undefined);
  const draw = (ids: number[]): void => go({ lines: ids.join() || undefined });
  const offered = sortedBy(visible, ({ theme }) => theme, false).filter(({ id }) => !topics.includes(id));
  return (
    <section aria-label="In one chart" className="over-time">
      <div className="controls tools">
        {topics.length < MOST_TOPICS && (
          <Select
            label="Draw in one chart"
            value=""
            options={[
              ["", topics.length > 0 ? "Add another…" : "Choose a topic…"],
              ...offered.map(({ id }) => [String(id), nameOf(id)] as const),
            ]}
            onChange={(id) => draw([...topics, Number(id)])}
          />
        )}
        <RangeFilter column={column} columns={columns} />
        {topics.length > 0 && categories.length > 0 && (
          <Select
            label="Split by"
            value={split ?? ""}
            options={[["", "Nothing"], ...categories]}
            onChange={(name) => go({ split: name || undefined })}
          />
        )}
        {topics.length > 0 && (
          <>
            <Check checked={hasDots} onChange={(isOn) => go({ dots: isOn ? undefined : 0 })}>
              A dot for each text
            </Check>
            <RouteCheck label="95% bands" name="bands" value="1" />
          </>
        )}
        {topics.map((id) => (
          <button
            key={id}
            className="chip"
            aria-label={`Remove ${nameOf(id)}`}
            onClick={() => draw(topics.filter((other) => other !== id))}
          >
            {nameOf(id)} ×
          </button>
        ))}
      </div>
      {topics.length > 0 && <ValueNotices columns={columns} column={split} />}
      {topics.length > 0 && (
        <Answered asked={asked}>
          {(answer) => (
            <Chart answer={withTrueBands(answer)} choice={choice} split={split} hasDots={hasDots} hasBands={hasBands} />
          )}
        </Answered>
      )}
      {asked.answer && (
        <MethodsLink
          of="trends"
          keys={{ column, bins, split, bands: hasBands && drawsBands(withTrueBands(asked.answer)) ? 1 : undefined }}
        />
      )}
    </section>
  );
}
