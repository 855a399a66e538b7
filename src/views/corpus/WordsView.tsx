import type { Answers } from "../../core/answers/types.ts";
import { whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { useAnswer, useAskOnce } from "../../state/answers.ts";
import { go, useParam } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { Search } from "../../ui/controls.tsx";
import { Found } from "../../ui/Marked.tsx";
import { Answered, Empty } from "../parts/Answered.tsx";
import { stopColumn } from "../parts/decisionFields.tsx";
import { useTopicNames, wordLink } from "../parts/namedLinks.tsx";
import { numberColumn, Table, topicColumn, wordColumn } from "../parts/Table.tsx";

function FoundWords({ text, answer: { words, total, isWhole } }: { text: string; answer: Answers["wordSearch"] }) {
  const askOnce = useAskOnce();
  const nameOf = useTopicNames();
  const { advice } = useSummary();
  const limit = isWhole
    ? ""
    : ` Only the topics’ top words are known: the whole vocabulary needs ${advice.wordWeights}.`;
  if (total === 0)
    return <Empty>No word holds that. Stopwords were removed on import, and are not in the model.{limit}</Empty>;
  type Row = (typeof words)[number];
  return (
    <Table
      label="Words"
      allRows={async () =>
        (await askOnce("wordSearch", { text, isWhole: true }))?.words ?? (total === words.length ? words : undefined)
      }
      heading={
        <p
          className="soft"
          role="status"
        >{`${counted(total, "word")}${total > words.length ? `, of which the first ${words.length} are shown` : ""}.${limit}`}</p>
      }
      rows={words}
      columns={[
        {
          ...wordColumn<Row>(),
          cell: ({ word }) => (
            <a {...wordLink(word)} dir="auto">
              <Found text={word} search={text} isWithin />
            </a>
          ),
        },
        ...(words[0].count === undefined ? [] : [numberColumn("Tokens", ({ count }: Row) => count, whole, words)]),
        topicColumn("Most in topic", ({ topic }: Row) => topic, nameOf),
        stopColumn(),
      ]}
    />
  );
}

export default function WordsView() {
  const text = useParam("find");
  return (
    <div className="measure-wide">
      <h1>Words</h1>
      <div className="controls">
        <Search
          label="Search the vocabulary"
          value={text}
          onChange={(find) => go({ find: find || undefined }, "replace")}
        />
      </div>
      <Answered asked={useAnswer("wordSearch", { text: text ?? "" })}>
        {(answer) => <FoundWords text={text ?? ""} answer={answer} />}
      </Answered>
    </div>
  );
}
