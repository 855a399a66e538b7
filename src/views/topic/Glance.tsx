// The evidence on a topic's first screen.
import { MEASURES, shortName } from "../../core/measures/list.ts";
import type { TopicRow } from "../../core/model/results.ts";
import { thinBins } from "../../core/model/claims.ts";
import { percent } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { useAnswer } from "../../state/answers.ts";
import { linkTo } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { Multiples } from "../../ui/charts/Multiples.tsx";
import { useRowsThatFit } from "../../ui/presenting.ts";
import { useWidth } from "../../ui/useWidth.ts";
import { Answered } from "../parts/Answered.tsx";
import { valueText } from "../parts/measureParts.tsx";
import { type MetadataColumn } from "../parts/metadataColumns.tsx";
import { DocumentEntry } from "../parts/namedLinks.tsx";
import { formatTrend, sizesOf, tickOf, TREND_NAMES, useTrendChoice } from "../parts/trendChoice.tsx";

const SHOWN_DOCUMENTS = 3;
/** With its part of the trend, which stands below. */
const DOCUMENT_HEIGHT = 180;
/** Links of version 1 to Triage recorded four, and their answer is found only by the same question. */
const ASKED_DOCUMENTS = 4;

export function BestDocuments({ topic }: { topic: number }) {
  const { has } = useSummary();
  const shown = Math.min(SHOWN_DOCUMENTS, useRowsThatFit(DOCUMENT_HEIGHT, 1));
  return (
    <section className="best-documents" aria-label="Best documents">
      <div className="heading">
        <h2>Best documents</h2>
        <a className="tools" {...linkTo({ tab: "documents", show: undefined })}>
          All documents
        </a>
      </div>
      <Answered isBrief asked={useAnswer("topicDocuments", { topic, count: ASKED_DOCUMENTS })}>
        {({ rows }) => (
          <ul>
            {rows.slice(0, shown).map(({ document, share }) => (
              <li key={document.number}>
                <span className="number">{percent(share)}</span>
                <DocumentEntry document={document} list={{ rankBy: topic, isolate: topic }} />
              </li>
            ))}
          </ul>
        )}
      </Answered>
      {has.state && !has.texts && (
        <p className="soft tools">These are the words kept on import. Drop the texts here to read them whole.</p>
      )}
    </section>
  );
}

function SmallTrend({ topic, columns }: { topic: number; columns: MetadataColumn[] }) {
  const { column, measure, bins: wanted } = useTrendChoice(columns);
  const [frame, width] = useWidth<HTMLDivElement>();
  const link = linkTo({ tab: "trend", column, show: undefined });
  return (
    <div ref={frame} className="chart">
      <Answered isBrief asked={useAnswer("trends", { column, measure, bins: wanted, topic })}>
        {(answer) =>
          width > 0 && (
            <Multiples
              width={width}
              panels={answer.series.map(({ values }) => ({
                name: `${TREND_NAMES[measure]}, by ${column}`,
                values,
                link,
              }))}
              ticks={answer.bins.map(({ label, title }) => tickOf(title ?? label, answer.isOrdered))}
              thin={thinBins(sizesOf(answer))}
              format={formatTrend(measure)}
              isShared
              isAlone
            />
          )
        }
      </Answered>
    </div>
  );
}

export function TrendGlance({ topic }: { topic: number }) {
  const { answer, unavailable } = useAnswer("metadata", {});
  const columns = answer?.columns ?? [];
  return (
    <section aria-label="Trend">
      <h2>Trend</h2>
      {columns.length > 0 && <SmallTrend topic={topic} columns={columns} />}
      {(unavailable ?? answer) && columns.length === 0 && (
        <p className="soft">A table of the documents’ dates or authors would show it.</p>
      )}
    </section>
  );
}

export function Returns({ topic }: { topic: number }) {
  const { available } = useSummary();
  const { answer } = useAnswer("counterparts", available.includes("stability") ? { topic } : undefined);
  if (!answer?.length) return null;
  return (
    <p>
      <a {...linkTo({ tab: "runs", show: undefined })}>
        Comes back in {answer.filter(({ comesBack }) => comesBack).length} of {counted(answer.length, "run")}
      </a>
    </p>
  );
}

/** A short link has no other topic to compare with. */
export function OwnMeasures({ topic }: { topic: TopicRow }) {
  return (
    <section aria-label="Measures">
      <h2>Measures</h2>
      <dl className="own-measures">
        {MEASURES.filter(({ key }) => key in topic.values).map(({ key }) => (
          <div key={key}>
            <dt>{shortName(key)}</dt>
            <dd>{valueText(topic, key)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
