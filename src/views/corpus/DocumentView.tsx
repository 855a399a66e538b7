import type { CSSProperties } from "react";
import { groupedByHits } from "../../core/answers/foundSpans.ts";
import type { Answers, Span } from "../../core/answers/types.ts";
import { counted, wholeIn } from "../../core/text/counts.ts";
import { hitsOf, patternsOf } from "../../core/text/search.ts";
import { SCREENS } from "../../session/screens.ts";
import { useAnswer } from "../../state/answers.ts";
import { currentParams, go, linkTo, useParam, useWhole } from "../../state/route.ts";
import { useSession } from "../../state/session.ts";
import { useSummary } from "../../state/study.ts";
import { CATEGORY_COLOURS } from "../../ui/charts/Legend.tsx";
import { Answered, Empty, Unavailable } from "../parts/Answered.tsx";
import { documentName, documentTitle, TopicLink, useTopicNames, WholeWork, wordLink } from "../parts/namedLinks.tsx";
import { RoutePager } from "../parts/routeControls.tsx";
import { shareColumn, Table, topicColumn } from "../parts/Table.tsx";
import { useListChoice } from "./useListChoice.ts";

type Document = Answers["document"];
/** Those of the list that the user came from. A page of one document means nothing for the next. */
const LIST_KEYS = Object.values(SCREENS.document.keys!)
  .flat()
  .filter((key) => key !== "page");

type Tint = (topic: number) => CSSProperties;

type TextProps = Pick<Document, "marksTopWords" | "hits"> & { about: NonNullable<Document["about"]>; tint: Tint };

function Text({ about, marksTopWords, hits, tint }: TextProps) {
  const { has, advice } = useSummary();
  const [nameOf, isolated] = [useTopicNames(), useWhole("isolate")];
  const hasMarks = about.spans.some(([, topic]) => topic !== null);
  const unmatched = about.unmatched > 0 ? ` ${counted(about.unmatched, "token")} could not be found in the text.` : "";
  const offer = has.state ? ` To read that, add ${advice.texts}.` : "";
  const search = useSession(({ params }) => params.get("find") ?? params.get("word") ?? "");
  const found = hits ?? hitsOf(about.spans.map(([text]) => text).join(""), patternsOf(search));
  const drawn = ([text, topic, word]: Span, index: number) =>
    topic === null ? (
      text
    ) : (
      <a
        key={index}
        {...wordLink(word || text, topic)}
        tabIndex={-1}
        title={nameOf(topic)}
        className={isolated === undefined || isolated === topic ? "token" : undefined}
        style={tint(topic)}
      >
        {text}
      </a>
    );
  return (
    <div data-paged>
      <p className="text" dir="auto">
        {groupedByHits(about.spans, found).map(({ spans, isFound }, index) =>
          isFound ? <mark key={index}>{spans.map(drawn)}</mark> : spans.map(drawn),
        )}
      </p>
      <p className="soft">
        {!about.isText
          ? `These are the tokens kept on import, in order and coloured by assigned topic: not the original text.${offer}`
          : hasMarks && marksTopWords
            ? "Marked are the top words of the document’s main topics."
            : hasMarks
              ? `Marked are the tokens kept on import, coloured by assigned topic.${unmatched}`
              : "None of its topics’ top words is known, or stands in this text."}
      </p>
      <RoutePager pages={about.pages} />
    </div>
  );
}

function Page({ answer: { document, topics, previous, next, about, marksTopWords, hits } }: { answer: Document }) {
  const { has, advice } = useSummary();
  const [nameOf, isolated] = [useTopicNames(), useWhole("isolate")];
  const colours = new Map(topics.map(({ id }, rank) => [id, CATEGORY_COLOURS[rank]]));
  const tint: Tint = (topic) => ({ "--tint": colours.get(topic) ?? "var(--mark)" }) as CSSProperties;
  const listKeys = Object.fromEntries([...currentParams()].filter(([key]) => LIST_KEYS.includes(key)));
  const to = (number: number) => linkTo({ ...listKeys, view: "document", document: number, isolate: isolated });
  type Row = Document["topics"][number];
  const swatch = ({ id }: Row) => (
    <button
      className="swatch"
      style={tint(id)}
      aria-pressed={id === isolated}
      aria-label={`Isolate topic ${id}`}
      onClick={() => go({ isolate: id === isolated ? undefined : id })}
    />
  );
  const facts = [
    `Number ${document.number}`,
    documentTitle(document) !== documentName(document) && document.about?.name,
    document.length !== undefined && counted(document.length, "token"),
    ...(document.about?.metadata ?? []).map((pair) => pair.join(": ")),
  ];
  return (
    <>
      <nav className="steps apart tools" aria-label="Documents in order">
        {previous === undefined ? <span /> : <a {...to(previous)}>← Previous document</a>}
        <WholeWork document={document.number} topic={isolated} />
        {next === undefined ? <span /> : <a {...to(next)}>Next document →</a>}
      </nav>
      <h1>{documentTitle(document)}</h1>
      <ul className="facts">{facts.map((fact, index) => fact && <li key={index}>{fact}</li>)}</ul>
      {about && isolated !== undefined && (
        <p className="notice">
          <span>
            Only the words of <TopicLink id={isolated} /> are coloured.
          </span>
          <button className="tools" onClick={() => go({ isolate: undefined })}>
            Show every topic
          </button>
        </p>
      )}
      <div className="columns leading document">
        {about ? (
          <Text about={about} marksTopWords={marksTopWords} hits={hits} tint={tint} />
        ) : has.documents ? (
          <Unavailable message={`The document’s words need ${advice.texts}.`} needs={["texts"]} />
        ) : (
          <Empty>The document’s name and text were not shared.</Empty>
        )}
        <div>
          <Table
            label="Its topics of 2% or more"
            rows={topics}
            isSelected={({ id }) => id === isolated}
            columns={[
              ...(about ? [{ key: "swatch", name: "Isolate", cell: swatch, className: "id" }] : []),
              topicColumn("Topic", ({ id }: Row) => id, nameOf),
              shareColumn("Share θ", topics),
            ]}
          />
          {about && <p className="soft tools">A colour isolates its topic. Smaller topics are grey.</p>}
        </div>
      </div>
    </>
  );
}

export default function DocumentView() {
  const named = useParam("document");
  const number = named === undefined ? 0 : wholeIn(named);
  const list = {
    ...useListChoice(),
    minLength: useWhole("min"),
    band: useWhole("band"),
    word: useParam("word"),
    within: useWhole("within"),
    work: useWhole("work"),
  };
  const page = useWhole("page");
  const asked = useAnswer("document", number === undefined ? undefined : { number, page, ...list });
  if (number === undefined) return <Empty>There is no document {named!.slice(0, 20)}.</Empty>;
  return <Answered asked={asked}>{(answer) => <Page answer={answer} />}</Answered>;
}
