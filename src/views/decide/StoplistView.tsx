import { useMemo, useState } from "react";
import type { Answers } from "../../core/answers/types.ts";
import { percent, whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { holding } from "../../core/text/search.ts";
import { listOfWords, wordsOfList } from "../../core/text/wordLists.ts";
import { holdsSpace, STOPLIST_FILE, STOPLIST_OPTION, stoplistFile } from "../../core/write/stoplist.ts";
import { useAnswer } from "../../state/answers.ts";
import { setStopped, useDecisions } from "../../state/decisions.ts";
import { useSummary } from "../../state/study.ts";
import { CopyButton, Form, Search } from "../../ui/controls.tsx";
import { save } from "../../ui/download.ts";
import { Answered } from "../parts/Answered.tsx";
import { useTopicNames } from "../parts/namedLinks.tsx";
import { numberColumn, shareColumn, Table, topicColumn } from "../parts/Table.tsx";
import { RetrainButton } from "../train/trainingButtons.tsx";
import { ReviewButton } from "./ReviewButton.tsx";
import { StopSuggestions } from "./StopSuggestions.tsx";

function AddWords() {
  const [text, setText] = useState("");
  const words = wordsOfList(text);
  function add(): void {
    setStopped(words, true);
    setText("");
  }
  return (
    <Form className="controls tools" onSubmit={add}>
      <input
        className="grow"
        aria-label="Words to add"
        placeholder="Type or paste words"
        onPaste={(event) => {
          const pasted = event.clipboardData.getData("text");
          if (!pasted.includes("\n")) return;
          // The field would join the lines, and a comment would then swallow all that follows it.
          event.preventDefault();
          const { value, selectionStart, selectionEnd } = event.currentTarget;
          const words = listOfWords(wordsOfList(pasted));
          setText([value.slice(0, selectionStart!), words, value.slice(selectionEnd!)].join(" ").trim());
        }}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button disabled={words.length === 0}>Add</button>
    </Form>
  );
}

function Effect({ answer: { tokens, topics } }: { answer: Answers["stoplistEffect"] }) {
  const { facts } = useSummary();
  const nameOf = useTopicNames();
  type Row = (typeof topics)[number];
  return (
    <Table
      label="Topics that it touches"
      heading={
        <h2>
          It would remove {counted(tokens, "token")} ({percent(tokens / facts.tokens!)}) from{" "}
          {counted(topics.length, "topic")}
        </h2>
      }
      className="capped"
      rows={topics}
      columns={[
        topicColumn("Topic", ({ id }: Row) => id, nameOf),
        numberColumn("Tokens", (row: Row) => row.tokens),
        shareColumn("Share of the topic", topics),
      ]}
    />
  );
}

const SHOWN_WORDS = 40;

function Chips({ words, counts }: { words: string[]; counts?: number[] }) {
  const [search, setSearch] = useState("");
  const holdsSearch = holding(search);
  const found = [...words.entries()].filter(([, word]) => words.length <= SHOWN_WORDS || holdsSearch(word));
  return (
    <>
      {words.length > SHOWN_WORDS && (
        <div className="controls tools">
          <Search label="Find a word in your list" className="grow" value={search} onChange={setSearch} />
          <button onClick={() => setStopped(words, false)}>Clear the list</button>
        </div>
      )}
      <p className="chips">
        {found.slice(0, SHOWN_WORDS).map(([index, word]) => (
          <button key={word} className="chip" aria-label={`Remove ${word}`} onClick={() => setStopped([word], false)}>
            <bdi>{word}</bdi>{" "}
            {counts?.length === words.length && <b>{counts[index] ? whole(counts[index]) : "not in the model"}</b>} ×
          </button>
        ))}
        {found.length > SHOWN_WORDS && <span className="soft">and {whole(found.length - SHOWN_WORDS)} more</span>}
      </p>
    </>
  );
}

/** Shows that the list was read as it was meant: a misspelt word removes nothing. */
function Proof({ words, counts }: { words: string[]; counts: number[] }) {
  const rows = useMemo(
    () =>
      words.map((word, index) => ({
        word,
        count: counts[index],
        note: counts[index] ? undefined : "not in the model",
      })),
    [words, counts],
  );
  const absent = words.filter((_, index) => counts[index] === 0);
  const present = words.length - absent.length;
  return (
    <div className="stack tight proof">
      <div className="heading">
        <p role="status">
          {whole(present)} of the list’s {counted(words.length, "word")} {present === 1 ? "is" : "are"} in this model.
        </p>
        {words.length > SHOWN_WORDS && <ReviewButton title="Your list" words={rows} startsTicked />}
      </div>
      {absent.length > 0 && (
        <details>
          <summary>
            {whole(absent.length)} never {absent.length === 1 ? "occurs" : "occur"} in it
          </summary>
          <p className="soft">Such a word is misspelt, is not in the texts, or was left out before this run.</p>
          <p className="tokens" dir="auto" tabIndex={0}>
            {absent.join(", ")}
          </p>
        </details>
      )}
    </div>
  );
}

function OwnList({ words }: { words: string[] }) {
  const effect = useAnswer("stoplistEffect", { words });
  const counts = effect.answer?.counts;
  // The last answer stays until the next has come, and so must the words that it is about.
  const [proved, setProved] = useState({ words, counts });
  if (counts !== proved.counts) setProved({ words, counts });
  const spaced = words.filter(holdsSpace);
  return (
    <>
      <RetrainButton />
      <Chips words={words} counts={counts} />
      {proved.counts?.length === proved.words.length && <Proof words={proved.words} counts={proved.counts} />}
      {spaced.length > 0 && (
        <p className="notice warning" role="status">
          MALLET splits its stoplist on white space, so it cannot stop a word that holds a space. Left out of the file:{" "}
          {spaced.map((word) => `“${word}”`).join(", ")}.
        </p>
      )}
      <h2>To train again in MALLET</h2>
      <p className="soft">
        Add <code>{STOPLIST_OPTION}</code> to your own import command, and change nothing else in it. If it has neither{" "}
        <code>--remove-stopwords</code> nor <code>--stoplist-file</code>, MALLET silently ignores that option: add{" "}
        <code>--stoplist-file {STOPLIST_FILE}</code> instead.
      </p>
      <div className="controls tools">
        <button onClick={() => save(STOPLIST_FILE, stoplistFile(words))}>Download {STOPLIST_FILE}</button>
        <CopyButton text={STOPLIST_OPTION}>Copy the option</CopyButton>
      </div>
      <Answered asked={effect}>{(answer) => <Effect answer={answer} />}</Answered>
    </>
  );
}

export default function StoplistView() {
  const { stoplist } = useDecisions();
  return (
    <>
      <h1>A stoplist for the next run</h1>
      <div className="columns">
        <section aria-label="Your stoplist">
          <h2>Your list: {counted(stoplist.length, "word")}</h2>
          <AddWords />
          {stoplist.length > 0 ? (
            <OwnList words={stoplist} />
          ) : (
            <p className="soft">
              Add words here, from the suggestions, or with the Stoplist button beside any word. The open model does not
              change.
            </p>
          )}
        </section>
        <StopSuggestions />
      </div>
    </>
  );
}
