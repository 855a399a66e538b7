import { HISTOGRAM_BINS } from "../../core/answers/sizes.ts";
import type { Answers } from "../../core/answers/types.ts";
import type { TopicRow } from "../../core/model/results.ts";
import { percent } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { useAnswer, useAskOnce } from "../../state/answers.ts";
import { go, linkTo, useParam, useWhole } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Histogram } from "../../ui/charts/Histogram.tsx";
import { NumberField } from "../../ui/controls.tsx";
import { Answered, Unavailable } from "../parts/Answered.tsx";
import { DocumentEntry, TopicLink, useTopicNames } from "../parts/namedLinks.tsx";
import { OnePerWork } from "../parts/Narrowing.tsx";
import { documentColumns, PagedTable, shareColumn } from "../parts/Table.tsx";
import { LargestWorks } from "../parts/workNames.tsx";

const EXEMPLARS = [
  ["surest", "The surest in the topic"],
  ["leastSure", "The least sure in the topic"],
  ["outside", "The strongest outside it"],
] as const;
const THRESHOLD_NAMES = ["Allocation count: at least", "Ratio: at least", "over at least"];

const Exemplars = ({ topic, answer }: { topic: number; answer: Answers["exemplars"] }) => (
  <div className="columns three">
    {EXEMPLARS.map(([key, title]) => (
      <section key={key} aria-label={title} className="exemplar">
        <h2>{title}</h2>
        {answer[key] ? (
          <DocumentEntry document={answer[key].document} list={{ rankBy: topic, isolate: topic }} />
        ) : (
          <p className="soft">There is no such document.</p>
        )}
        <ul>
          {answer[key]?.topics.map(({ id, share }) => (
            <li key={id} className={id === topic ? "strong" : undefined}>
              <span>{percent(share)}</span> <TopicLink id={id} more={{ tab: "documents" }} />
            </li>
          ))}
        </ul>
      </section>
    ))}
  </div>
);

function Shares({ topic, answer: { inside, outside } }: { topic: number; answer: Answers["histogram"] }) {
  const { facts, has } = useSummary();
  const selected = useWhole("bin");
  return (
    <div className="block">
      <Figure
        isExact
        title={`Topic ${topic}’s share of each document`}
        caption="A document is in the topic if no other has a larger share of it. Dashed lines mark the allocation thresholds."
        table={() => [
          ["from", "to", "in the topic", "in another topic"],
          ...inside.map((count, bin) => [bin / inside.length, (bin + 1) / inside.length, count, outside[bin]]),
        ]}
      >
        {(width) => (
          <Histogram
            width={width}
            inside={inside}
            outside={outside}
            thresholds={facts.thresholds}
            selected={selected}
            linkOf={(bin) => linkTo({ bin: bin === selected ? undefined : bin, page: undefined })}
          />
        )}
      </Figure>
      {has.state && (
        <div className="controls tools" role="group" aria-label="Allocation thresholds">
          {facts.thresholds.map((value, index) => (
            <NumberField
              key={index}
              label={THRESHOLD_NAMES[index]}
              value={value}
              min={0.001}
              max={1}
              step="any"
              onChange={(share) => go({ thresholds: facts.thresholds.with(index, share).join() })}
            />
          ))}
        </div>
      )}
    </div>
  );
}

export default function DocumentsTab({ topic: { id: topic } }: { topic: TopicRow }) {
  const askOnce = useAskOnce();
  const { has } = useSummary();
  const nameOf = useTopicNames();
  const [minLength, page, asked] = [useWhole("min"), useWhole("page") ?? 0, useWhole("bin")];
  const bin = asked !== undefined && asked < HISTOGRAM_BINS ? asked : undefined;
  const exemplars = useAnswer("exemplars", { topic, minLength });
  const histogram = useAnswer("histogram", { topic, minLength });
  const one = useParam("one");
  const onePerWork = one ? true : undefined;
  const listing = useAnswer("topicDocuments", { topic, minLength, page, bin, onePerWork });
  if (exemplars.unavailable) return <Unavailable {...exemplars.unavailable} />;

  const range =
    bin === undefined ? "" : ` with ${percent(bin / HISTOGRAM_BINS)} to ${percent((bin + 1) / HISTOGRAM_BINS)}`;
  return (
    <>
      {has.state && (
        <div className="controls tools">
          <NumberField
            label="Minimum length in tokens"
            value={minLength ?? 1}
            min={1}
            onChange={(min) => go({ min, page: undefined })}
          />
        </div>
      )}
      <Answered asked={exemplars}>{(answer) => <Exemplars topic={topic} answer={answer} />}</Answered>
      <Answered asked={histogram}>{(answer) => <Shares topic={topic} answer={answer} />}</Answered>
      <LargestWorks topic={topic} />
      <div className="controls tools">
        <OnePerWork />
      </div>
      <Answered asked={listing}>
        {({ rows, total }) => (
          <PagedTable
            total={total}
            allRows={async () =>
              (await askOnce("topicDocuments", { topic, minLength, bin, onePerWork, isWhole: true }))?.rows
            }
            label={`Documents of topic ${topic}`}
            heading={
              <h2>
                {counted(total, "document")}
                {range}, by share{" "}
                {range && (
                  <a className="tools" {...linkTo({ bin: undefined, page: undefined })}>
                    Show all
                  </a>
                )}
              </h2>
            }
            rows={rows}
            columns={[
              ...documentColumns(rows, { rankBy: topic, min: minLength, band: bin, isolate: topic, one }),
              shareColumn("Share θ", rows),
              {
                key: "in",
                name: "In the topic",
                className: "name",
                value: ({ document }) => (document.topic === topic ? "Yes" : `No, in ${nameOf(document.topic)}`),
                cell: ({ document }) =>
                  document.topic === topic ? (
                    "Yes"
                  ) : (
                    <>
                      No, in <TopicLink id={document.topic} />
                    </>
                  ),
              },
            ]}
          />
        )}
      </Answered>
    </>
  );
}
