import type { Answers } from "../../core/answers/types.ts";
import { grainOf } from "../../core/model/course.ts";
import { quote } from "../../core/model/errors.ts";
import { counted, wholeIn } from "../../core/text/counts.ts";
import { percent, whole } from "../../core/text/numbers.ts";
import { useAnswer, useAskOnce } from "../../state/answers.ts";
import { go, linkTo, useParam, useWhole } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { rowOfTopic } from "../../state/topics.ts";
import { Courses } from "../../ui/charts/Courses.tsx";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Select } from "../../ui/controls.tsx";
import { Answered, Empty } from "../parts/Answered.tsx";
import { topicLink, useTopicNames, workLink } from "../parts/namedLinks.tsx";
import { documentColumns, numberColumn, PagedTable, shareColumn, Table, topicColumn } from "../parts/Table.tsx";
import { TitleSource } from "../parts/workNames.tsx";

type Work = Answers["work"];

interface Props {
  work: Work;
  /** The topic that the user asked to see. */
  topic?: number;
}

const titleOf = ({ about, place }: Work): string => about?.title ?? `Work ${place}`;

function orderSentence({ order: { column, unnumbered }, passages }: Work): string {
  if (passages.length === 1) return "";
  if (column !== undefined) return `The passages are in the order of the column ${quote(column)}.`;
  if (unnumbered === passages.length)
    return "Nothing numbers the passages, so they are in the order of the model’s files.";
  const rest = unnumbered > 0 ? `, followed by ${whole(unnumbered)} with no such number` : "";
  return `The passages are in the order of the numbers in their names${rest}.`;
}

function Chart({ work, topic }: Props) {
  const nameOf = useTopicNames();
  const { passages } = work;
  const { perBar, reach } = grainOf(passages.length);
  const courses = work.topics.flatMap(({ id, share, course }) =>
    course ? { name: nameOf(id), share, shares: course, isSelected: id === topic, link: topicLink(id) } : [],
  );
  return (
    <Figure
      isExact
      title={`${titleOf(work)}, from first passage to last`}
      caption={[
        perBar > 1
          ? `A bar is a topic’s mean share of ${perBar} passages${passages.length % perBar ? " (the last, of fewer)" : ""}.`
          : "A bar is a topic’s share of one passage.",
        reach > 0 && `The line is the mean over a passage and up to ${whole(reach)} on each side.`,
        "All rows have one scale. At the right is the share of the whole work.",
        orderSentence(work),
      ]}
      table={() => [
        ["passage", "document", ...courses.map(({ name }) => name)],
        ...passages.map((number, passage) => [passage + 1, number, ...courses.map(({ shares }) => shares[passage])]),
      ]}
    >
      {(width) => (
        <Courses
          key={passages[0]}
          width={width}
          courses={courses}
          passages={passages.length}
          linkOf={(passage) =>
            linkTo({ view: "document", document: passages[passage], work: passages[0], isolate: topic })
          }
        />
      )}
    </Figure>
  );
}

function Topics({ work: { topics, passages }, topic }: Props) {
  const { topics: all, has } = useSummary();
  const nameOf = useTopicNames();
  type Row = Work["topics"][number];
  return (
    <div>
      <Table
        label="Its main topics"
        rows={topics}
        isSelected={({ id }) => id === topic}
        columns={[
          topicColumn("Topic", ({ id }: Row) => id, nameOf),
          shareColumn("Share", topics),
          numberColumn("Elsewhere", ({ elsewhere }: Row) => elsewhere, percent),
        ]}
      />
      <p className="soft">Elsewhere is the topic’s share of all the other works together.</p>
      {has.documents && (
        <div className="controls tools">
          <Select
            label="Draw also"
            value={String(topic ?? "")}
            options={[["", "No other topic"], ...all.map(({ id }) => [String(id), nameOf(id)] as const)]}
            onChange={(id) => go({ document: passages[0], isolate: id || undefined })}
          />
        </div>
      )}
    </div>
  );
}

function Passages({ work: { passages }, topic }: Props) {
  const [askOnce, nameOf, page] = [useAskOnce(), useTopicNames(), useWhole("page") ?? 0];
  const [work] = passages;
  const places = new Map(passages.map((number, index) => [number, index + 1]));
  type Row = Answers["documents"]["rows"][number];
  return (
    <Answered asked={useAnswer("documents", { work, page })}>
      {({ rows, total }) => (
        <PagedTable
          total={total}
          label="Its passages"
          rows={rows}
          allRows={async () => (await askOnce("documents", { work, isWhole: true }))?.rows}
          columns={[
            {
              ...numberColumn("Passage", ({ document }: Row) => places.get(document.number)),
              className: "wide-only",
            },
            ...documentColumns(rows, { work, isolate: topic }),
            topicColumn("Largest topic", ({ document }: Row) => document.topic, nameOf),
            shareColumn("Its share", rows),
          ]}
        />
      )}
    </Answered>
  );
}

function Page({ work, topic }: Props) {
  const { about, passages, tokens, previous, next } = work;
  const metadata = about?.metadata.filter(([, value]) => value !== about.title) ?? [];
  const isNameSaid = !about || [about.title, ...metadata.map(([, value]) => value)].includes(about.name);
  const facts = [
    `Work ${whole(work.place)} of ${whole(work.works)}`,
    counted(passages.length, "passage"),
    tokens !== undefined && counted(tokens, "token"),
    !isNameSaid && `name: ${about.name}`,
    ...metadata.map((pair) => pair.join(": ")),
  ];
  return (
    <>
      <nav className="steps apart tools" aria-label="Works in order">
        {previous === undefined ? <span /> : <a {...workLink(previous, topic)}>← Previous work</a>}
        {next !== undefined && <a {...workLink(next, topic)}>Next work →</a>}
      </nav>
      <h1>
        <bdi>{titleOf(work)}</bdi>
      </h1>
      <ul className="facts">{facts.map((fact, index) => fact && <li key={index}>{fact}</li>)}</ul>
      {!about && <p className="soft">The work’s name and metadata were not shared.</p>}
      <div className="columns leading">
        <Chart work={work} topic={topic} />
        <Topics work={work} topic={topic} />
      </div>
      <TitleSource />
      <Passages work={work} topic={topic} />
    </>
  );
}

export default function WorkView() {
  const named = useParam("document");
  const document = wholeIn(named);
  const isolated = useWhole("isolate");
  const { topics } = useSummary();
  const topic = isolated === undefined ? undefined : rowOfTopic(topics, isolated)?.id;
  const isUnknown = named !== undefined && document === undefined;
  const asked = useAnswer("work", isUnknown ? undefined : { document, topic });
  if (isUnknown) return <Empty>There is no document {named.slice(0, 20)}, and so no work that holds it.</Empty>;
  return <Answered asked={asked}>{(work) => <Page work={work} topic={topic} />}</Answered>;
}
