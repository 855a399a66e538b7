import { PAGE_SIZE } from "../../core/answers/sizes.ts";
import type { Answers } from "../../core/answers/types.ts";
import { WORD_KEYS } from "../../core/model/scores.ts";
import type { Cell } from "../../core/text/csv.ts";
import { counted } from "../../core/text/counts.ts";
import { useAnswer, useAskOnce } from "../../state/answers.ts";
import { go, useParam, useWhole } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { Pager, Select } from "../../ui/controls.tsx";
import { Answered } from "../parts/Answered.tsx";
import { StopButton } from "../parts/decisionFields.tsx";
import { DocumentLink, documentName, useTopicNames } from "../parts/namedLinks.tsx";
import { CsvButton, numberColumn, shareColumn, Table, topicColumn } from "../parts/Table.tsx";
import { wordMeasureColumns } from "../topic/WordTable.tsx";

function Concordance({ word, within, answer }: { word: string; within?: number; answer: Answers["wordUses"] }) {
  const askOnce = useAskOnce();
  const { rows, documents, tokens, about } = answer;

  const page = useWhole("page") ?? 0;
  const isText = about?.some(({ spelling }) => spelling !== undefined);
  async function table(): Promise<Cell[][] | undefined> {
    const all = await askOnce("wordUses", { word, topic: within, isWhole: true });
    return all && [["Document", "Uses"], ...all.rows.map(({ document, count }) => [documentName(document), count])];
  }
  return (
    <section aria-label="In context" data-paged>
      <div className="heading">
        <h2>
          {counted(tokens, "use")} in {counted(documents, "document")}
        </h2>
        <CsvButton label={`Documents that use ${word}`} table={table} />
      </div>
      {!isText && (
        <p className="soft">
          {about
            ? "Among the words kept on import. Drop the texts here to read the real sentences."
            : "The documents’ text was not shared."}
        </p>
      )}
      <ul className="concordance">
        {rows.map(({ document, count }) => (
          <li key={document.number}>
            <DocumentLink document={document} list={{ word, within }} />{" "}
            <span className="soft">{counted(count, "use")}</span>
            {about
              ?.filter((line) => line.document.number === document.number)
              .map(({ before, after, spelling }, index) => (
                <p key={index} dir="auto">
                  <span>
                    <span>{before}</span>
                  </span>{" "}
                  <mark>{spelling ?? word}</mark> <span>{after}</span>
                </p>
              ))}
          </li>
        ))}
      </ul>
      <Pager page={page} pages={Math.ceil(documents / PAGE_SIZE)} onChange={(to) => go({ page: to || undefined })} />
    </section>
  );
}

function Word({ word, answer: { topics, isWhole } }: { word: string; answer: Answers["word"] }) {
  const nameOf = useTopicNames();
  const within = useWhole("within");
  const order = useParam("order")?.replace(/^-/, "");
  const uses = useAnswer("wordUses", { word, topic: within, page: useWhole("page") });
  type Row = (typeof topics)[number];
  const options = topics.map(({ id }) => [String(id), nameOf(id)] as const);
  const keys = WORD_KEYS.filter(
    (key) => key === order || key === (topics[0]?.values.count === undefined ? "prob" : "count"),
  );
  return (
    <div className="columns leading word">
      <div>
        {useSummary().has.state && (
          <div className="controls tools">
            <Select
              label="Uses in"
              value={String(within ?? "")}
              options={[["", "All topics"], ...options]}
              onChange={(id) => go({ within: id || undefined, page: undefined })}
            />
          </div>
        )}
        <Answered asked={uses}>{(answer) => <Concordance word={word} within={within} answer={answer} />}</Answered>
      </div>
      <Table
        label={isWhole ? "How it divides among topics" : "Topics in which it is a top word"}
        sortKey="order"
        rows={topics}
        isSelected={({ id }) => id === within}
        className="capped"
        columns={[
          topicColumn("Topic", ({ id }: Row) => id, nameOf),
          ...(isWhole ? [shareColumn("Share of the word", topics)] : []),
          numberColumn("Rank", ({ rank }: Row) => rank),
          ...wordMeasureColumns(topics, keys),
        ]}
      />
    </div>
  );
}

export default function WordView() {
  const word = useParam("word") ?? "";
  return (
    <>
      <div className="controls">
        <h1>
          <span className="id">Word</span> <bdi>{word}</bdi>
        </h1>
        <StopButton word={word} />
      </div>
      <Answered asked={useAnswer("word", { word })}>{(answer) => <Word word={word} answer={answer} />}</Answered>
    </>
  );
}
