import { longerNumbersText, searchedText } from "../../core/answers/searchedText.ts";
import { PAGE_SIZE } from "../../core/answers/sizes.ts";
import type { Answers } from "../../core/answers/types.ts";
import { counted, percent } from "../../core/text/numbers.ts";
import { useAnswer, useAskOnce } from "../../state/answers.ts";
import { go, linkTo, useAll, useParam, useWhole } from "../../state/route.ts";
import { Pager, Search } from "../../ui/controls.tsx";
import { Answered, Empty } from "../parts/Answered.tsx";
import { TopicLink, useTopicNames } from "../parts/names.tsx";
import { FilterChips, OnePerWork } from "../parts/Narrowing.tsx";
import { documentColumns, numberColumn, Table, topicColumn } from "../parts/Table.tsx";
import { Titled, TitleSource } from "../parts/works.tsx";

type Row = Answers["documents"]["rows"][number];

export default function DocumentsView() {
  const askOnce = useAskOnce();
  const nameOf = useTopicNames();
  const [text, column, page, topic] = [useParam("find"), useParam("column"), useWhole("page") ?? 0, useWhole("rankBy")];
  const list = {
    text,
    column,
    bins: useWhole("bins"),
    bin: useWhole("bin"),
    split: useParam("split"),
    line: useParam("line"),
    topic,
    where: useAll("where"),
    onePerWork: useParam("one") ? true : undefined,
  };
  const asked = useAnswer("documents", { ...list, page });
  const searched = asked.answer?.searched;
  const remarks = [searched && searchedText(searched), longerNumbersText(text ?? "")].filter(Boolean).join(" ");
  const keys = {
    find: text,
    column,
    bins: list.bins,
    bin: list.bin,
    split: list.split,
    line: list.line,
    rankBy: topic,
    isolate: topic,
    one: useParam("one"),
  };
  return (
    <>
      <h1>Documents</h1>
      <div className="controls">
        <Search
          label="Search names, metadata and text"
          value={text}
          onChange={(find) => go({ find, page: undefined }, "replace")}
        />
        <span className="tools">
          <OnePerWork />
        </span>
        {column !== undefined && <a {...linkTo({ view: "documents" })}>Show all documents</a>}
      </div>
      <FilterChips />
      {remarks && <p className="soft">{remarks}</p>}
      <TitleSource />
      <Answered asked={asked}>
        {({ rows, total, bin }) =>
          total === 0 ? (
            <Empty>No document was found. A search wants all of its words, and a phrase goes in quotation marks.</Empty>
          ) : (
            <div data-paged>
              <Table
                allRows={async () => (await askOnce("documents", { ...list, isWhole: true }))?.rows}
                label="Documents"
                heading={
                  <p className="soft" role="status">
                    {counted(total, "document")}
                    {bin !== undefined && <Titled lead="with" column={column!} value={bin} />}
                    {list.split !== undefined && list.line !== undefined && (
                      <Titled lead="and" column={list.split} value={list.line} />
                    )}
                    {topic !== undefined && (
                      <>
                        , by their share of <TopicLink id={topic} />
                      </>
                    )}
                  </p>
                }
                rows={rows}
                columns={[
                  ...documentColumns(rows, keys),
                  topicColumn("Largest topic", ({ document }: Row) => document.topic, nameOf),
                  numberColumn(
                    topic === undefined ? "Its share" : `Share of topic ${topic}`,
                    ({ share }: Row) => share,
                    percent,
                    rows,
                  ),
                ]}
              />
              <Pager page={page} pages={Math.ceil(total / PAGE_SIZE)} onChange={(to) => go({ page: to })} />
            </div>
          )
        }
      </Answered>
    </>
  );
}
