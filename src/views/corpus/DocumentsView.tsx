import { longerNumbersText, searchedText } from "../../core/answers/searchedText.ts";
import type { Answers } from "../../core/answers/types.ts";
import { counted } from "../../core/text/counts.ts";
import { useAnswer, useAskOnce } from "../../state/answers.ts";
import { go, linkTo, useParam, useWhole } from "../../state/route.ts";
import { Search } from "../../ui/controls.tsx";
import { Answered, Empty } from "../parts/Answered.tsx";
import { TopicLink, useTopicNames } from "../parts/namedLinks.tsx";
import { FilterChips, OnePerWork } from "../parts/Narrowing.tsx";
import { documentColumns, PagedTable, shareColumn, topicColumn } from "../parts/Table.tsx";
import { Titled, TitleSource } from "../parts/workNames.tsx";
import { useListChoice } from "./useListChoice.ts";

type Row = Answers["documents"]["rows"][number];

export default function DocumentsView() {
  const askOnce = useAskOnce();
  const nameOf = useTopicNames();
  const list = useListChoice();
  const { text, column, bins, split, line, topic } = list;
  const page = useWhole("page") ?? 0;
  const asked = useAnswer("documents", { ...list, page });
  const searched = asked.answer?.searched;
  const remarks = [searched && searchedText(searched), longerNumbersText(text ?? "")].filter(Boolean).join(" ");
  const one = useParam("one");
  const keys = { find: text, column, bins, bin: list.bin, split, line, rankBy: topic, isolate: topic, one };
  return (
    <>
      <h1>Documents</h1>
      <div className="controls">
        <Search
          label="Search names, metadata and text"
          value={text}
          onChange={(find) => go({ find: find || undefined, page: undefined }, "replace")}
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
            <PagedTable
              total={total}
              allRows={async () => (await askOnce("documents", { ...list, isWhole: true }))?.rows}
              label="Documents"
              heading={
                <p className="soft" role="status">
                  {counted(total, "document")}
                  {bin !== undefined && <Titled lead="with" column={column!} value={bin} />}
                  {split !== undefined && line !== undefined && <Titled lead="and" column={split} value={line} />}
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
                shareColumn(topic === undefined ? "Its share" : `Share of topic ${topic}`, rows),
              ]}
            />
          )
        }
      </Answered>
    </>
  );
}
