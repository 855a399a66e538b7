import { greatestIndex } from "d3";
import type { Answers } from "../../core/answers/types.ts";
import { sortedBy } from "../../core/model/sorting.ts";
import { thinBins } from "../../core/model/claims.ts";
import { whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { seedsTally, tallySentence } from "../../core/write/inSeeds.ts";
import { useAnswer } from "../../state/answers.ts";
import { useInSeeds } from "../../state/inSeeds.ts";
import { linkTo, useParam, useWhole } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { byId, useVisibleTopics } from "../../state/topics.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Multiples } from "../../ui/charts/Multiples.tsx";
import { useRowsThatFit } from "../../ui/presenting.ts";
import { ReadingEntry } from "../files/Readings.tsx";
import { Answered } from "../parts/Answered.tsx";
import { type MetadataColumn } from "../parts/metadataColumns.tsx";
import { MethodsLink } from "../parts/MethodsLink.tsx";
import { topicLink, useTopicNames, workLink } from "../parts/namedLinks.tsx";
import { OtherSeeds } from "../parts/OtherSeeds.tsx";
import { RouteCheck } from "../parts/routeControls.tsx";
import {
  areWorks,
  binLink,
  formatTrend,
  sizesOf,
  tickOf,
  TREND_NAMES,
  TrendControls,
  unitOf,
  useTrendChoice,
  useTrendNote,
  type TrendChoice,
} from "../parts/trendChoice.tsx";
import { TitleSource } from "../parts/workNames.tsx";
import { DifferenceChart } from "./DifferenceChart.tsx";
import { OverTime } from "./OverTime.tsx";

/** A slide has room for three panels in a row of this height. */
const PANEL_HEIGHT = 114;
/** About a line. The names of more categories than fit in it are folded away. */
const OPEN_KEY_LENGTH = 140;
const OPEN_BINS = 60;

/** Results that were shared have only the counts of a join. */
const RecordedJoin = ({ join: { file, rows, matched, isByWork } }: { join: Answers["metadata"]["joins"][number] }) => (
  <p className="soft tools">
    {file}: {whole(matched)} of {counted(rows, "row")} {matched === 1 ? "matches" : "match"} a{" "}
    {isByWork ? "work" : "document"}.
  </p>
);

function Joins({ isOpen }: { isOpen: boolean }) {
  const joins = useSummary().readings.filter(
    ({ about, footing }) => about === "key" && (footing === "open") === isOpen,
  );
  return (
    joins.length > 0 && (
      <ul className="readings tools" aria-label={isOpen ? "Tables that are not joined" : "Joins"}>
        {joins.map((reading) => (
          <ReadingEntry key={reading.id} reading={reading} />
        ))}
      </ul>
    )
  );
}

/** A link to each bin. For categories it is also the key to the numbers under the bars. */
function BinList({ choice, answer }: { choice: TrendChoice; answer: Answers["trends"] }) {
  const { bins, isOrdered } = answer;
  const names = bins.map(({ label, title }) => title ?? label);
  const counts = `${answer.works ? "Works" : "Documents"} in each bin`;
  const key = areWorks(answer)
    ? "The work that each bar stands for"
    : `The bars’ names, and the ${unitOf(answer)}s in each`;
  return (
    <details
      className={isOrdered ? "tools" : undefined}
      open={isOrdered ? bins.length <= OPEN_BINS : names.join().length <= OPEN_KEY_LENGTH}
    >
      <summary>{isOrdered ? counts : key}</summary>
      <p className="bins">
        {bins.map(({ work }, bin) => (
          <a key={bin} {...(work === undefined ? binLink(choice, bin) : workLink(work))}>
            {!isOrdered && <b>{bin + 1} </b>}
            <bdi>{names[bin]}</bdi> {!areWorks(answer) && <span className="soft">{whole(sizesOf(answer)[bin])}</span>}
          </a>
        ))}
      </p>
    </details>
  );
}

function Panels({ choice, answer }: { choice: TrendChoice; answer: Answers["trends"] }) {
  const { bins, isOrdered } = answer;
  const fitting = 3 * useRowsThatFit(PANEL_HEIGHT, 1);
  const visible = byId(useVisibleTopics());
  const [nameOf, selected] = [useTopicNames(), useWhole("topic")];
  const [isShared, byPeak] = [useParam("scale") === "shared", useParam("order") === "peak"];
  const inSeeds = useInSeeds("trendInSeeds", choice);
  const series = sortedBy(
    answer.series.filter(({ id }) => visible.has(id)),
    ({ id, values }) => (byPeak ? greatestIndex(values, (value) => value ?? -1) : id),
    false,
  );
  // A small chart has no room for the names of categories.
  const key = isOrdered
    ? ""
    : `Bars: ${bins.map(({ label, title }, bin) => `${bin + 1} ${title ?? label}`).join(", ")}.`;
  const note = useTrendNote(answer, choice);
  const panels = series.map(({ id, values }) => ({
    name: nameOf(id),
    values,
    remark: seedsTally(inSeeds.answer, id),
    isSelected: id === selected,
    link: topicLink(id, { tab: "trend", column: choice.column, by: choice.measure, bins: choice.bins }),
  }));
  return (
    <>
      <div className="controls tools">
        <RouteCheck label="One scale for all" name="scale" value="shared" />
        <RouteCheck label="Order by peak" name="order" value="peak" />
      </div>
      <BinList choice={choice} answer={answer} />
      <Figure
        isExact={choice.measure !== "tokens"}
        title={`${TREND_NAMES[choice.measure]} of each topic, by ${choice.column}`}
        caption={[
          isShared ? "All topics share one scale." : "Each topic has its own scale, whose top is marked.",
          note,
          tallySentence(inSeeds.answer, "trend", series),
          panels.length > fitting && `Shown are the first ${fitting} of ${panels.length}.`,
        ]}
        savedCaption={key}
        table={() => [
          [choice.column, "documents", ...panels.map(({ name }) => name), ...(answer.works ? ["works"] : [])],
          ...bins.map(({ label, documents }, bin) => [
            label,
            documents,
            ...panels.map(({ values }) => values[bin]),
            ...(answer.works ? [answer.works[bin]] : []),
          ]),
        ]}
      >
        {(width) => (
          <Multiples
            width={width}
            panels={panels.slice(0, fitting)}
            ticks={bins.map(({ label }, bin) => (isOrdered ? tickOf(label, isOrdered) : String(bin + 1)))}
            format={formatTrend(choice.measure)}
            isShared={isShared}
            thin={thinBins(sizesOf(answer))}
          />
        )}
      </Figure>
      <OtherSeeds asked={inSeeds} />
      <MethodsLink of="trends" keys={{ column: choice.column, by: choice.measure, bins: choice.bins }} />
    </>
  );
}

/** Two categories are better told as one chart of differences. Links from before it existed have only the bars. */
function ByCategory({ choice, answer }: { choice: TrendChoice; answer: Answers["trends"] }) {
  const { column, where, measure } = choice;
  const between = answer.bins.map(({ label }) => label);
  const isPair = between.length === 2 && measure === "theta";
  const asked = useAnswer("differences", isPair ? { column, between, where } : undefined);
  if (isPair && !asked.unavailable)
    return (
      <Answered asked={asked}>
        {(found) => <DifferenceChart choice={{ column, between, where }} answer={found} />}
      </Answered>
    );
  return (
    <>
      <Panels choice={choice} answer={answer} />
      <p className="tools">
        <a {...linkTo({ view: "differences", column })}>Which topics differ between two of these groups?</a>
      </p>
    </>
  );
}

function Trends({ columns }: { columns: MetadataColumn[] }) {
  const choice = useTrendChoice(columns);
  const asked = useAnswer("trends", choice);
  const { isUnclear, type } = columns.find(({ name }) => name === choice.column)!;
  const Chart = asked.answer?.isOrdered ? Panels : ByCategory;
  return (
    <>
      <TrendControls columns={columns} choice={choice} />
      {!isUnclear && type !== "category" && <OverTime columns={columns} choice={choice} />}
      {!isUnclear && <Answered asked={asked}>{(answer) => <Chart choice={choice} answer={answer} />}</Answered>}
    </>
  );
}

export default function TrendsView() {
  const { has } = useSummary();
  return (
    <>
      <h1>When, and by whom?</h1>
      <Answered asked={useAnswer("metadata", {})}>
        {({ columns, joins }) => (
          <>
            <Joins isOpen />
            {columns.length > 0 && <Trends columns={columns} />}
            <TitleSource />
            <Joins isOpen={false} />
            {!has.documents && joins.map((join) => <RecordedJoin key={join.file} join={join} />)}
          </>
        )}
      </Answered>
    </>
  );
}
