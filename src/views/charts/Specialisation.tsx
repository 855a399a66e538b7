import { extremes } from "../../core/answers/points.ts";
import type { TopicRow } from "../../core/model/results.ts";
import type { MeasureKey } from "../../core/model/scores.ts";
import { fixed, percent, whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { useAnswer } from "../../state/answers.ts";
import { go, linkTo, useWhole } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { byId, useVisibleTopics } from "../../state/topics.ts";
import { valueText } from "../parts/measureParts.tsx";
import { MeasureScatter } from "../parts/MeasureScatter.tsx";
import { TopicLink } from "../parts/namedLinks.tsx";

const PAIRS: [MeasureKey, MeasureKey][] = [
  ["r_over_w", "p"],
  ["r_over_w", "rp_over_w"],
  ["p", "rp_over_w"],
];

const agreement = (correlation: number): string =>
  `${correlation >= 0.8 ? "agree closely" : correlation >= 0.4 ? "agree in part" : correlation > -0.4 ? "hardly agree" : "disagree"} (correlation ${fixed(correlation, 2)})`;

export function Story() {
  const { facts, available } = useSummary();
  const topics = useVisibleTopics();
  const ratios = useAnswer("fit", { x: "r_over_w", y: "rp_over_w" }).answer?.correlation;
  const withP = useAnswer("fit", { x: "r_over_w", y: "p" }).answer?.correlation;

  const [byP, byRatio] = [extremes(topics, "p"), extremes(topics, "r_over_w")];
  if (!byP || !byRatio) return null;
  const link = ({ id }: TopicRow) => <TopicLink id={id} more={{ tab: "documents" }} />;
  const share = ({ values }: TopicRow): string => percent(Number(values.p!.toFixed(3)));
  return (
    <div className="columns three story">
      <p>
        By <i>p</i>, the most specialised topic is {link(byP[0])}: it makes up {share(byP[0])} of its own documents. The
        least is {link(byP[1])}, at {share(byP[1])}.
      </p>
      {available.includes("w") && (
        <p>
          {link(byRatio[0])} leads {counted(byRatio[0].values.r ?? 0, "document")} on a weight of{" "}
          {valueText(byRatio[0], "w")}. {link(byRatio[1])} leads {valueText(byRatio[1], "r")} on{" "}
          {valueText(byRatio[1], "w")}
          {byRatio[1].values.r_over_w! < 0.8 && ", so it often comes second or third"}.
        </p>
      )}
      <p>
        {typeof ratios === "number" &&
          typeof withP === "number" &&
          `Here r/w and rp/w ${agreement(ratios)}, and r/w and p ${agreement(withP)}. `}
        Weatherson found <i>p</i> the best guide of the three.
        {Boolean(facts.ties) && ` Documents tied between topics count for the lowest id: ${whole(facts.ties!)} here.`}
      </p>
    </div>
  );
}

function Selection({ topic }: { topic?: TopicRow }) {
  if (!topic) return <span className="soft">Select a dot to follow its topic through every chart.</span>;
  return (
    <>
      <span role="status">
        <TopicLink id={topic.id} more={{ tab: "documents" }} />:{" "}
        {(["r", "w", "p"] as const)
          .filter((key) => key in topic.values)
          .map((key) => `${key} ${valueText(topic, key)}`)
          .join(", ")}
      </span>
      <button onClick={() => go({ topic: undefined })}>Clear selection</button>
    </>
  );
}

/** The three ratios against each other, as in Weatherson's book. */
export function RatioPairs() {
  const { topics } = useSummary();
  const selected = useWhole("topic");
  const select = (id: number) => linkTo({ topic: id === selected ? undefined : id });
  return (
    <section aria-label="The ratios in pairs">
      <h2>Do the three agree?</h2>
      <div className="controls tools">
        <Selection topic={byId(topics).get(selected ?? -1)} />
      </div>
      <div className="columns three">
        {PAIRS.map(([x, y]) => (
          <MeasureScatter key={x + y} axes={{ x, y }} linkOf={select} />
        ))}
      </div>
    </section>
  );
}
