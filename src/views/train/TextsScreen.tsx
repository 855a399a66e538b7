import { useEffect, useMemo } from "react";
import { messageOf } from "../../core/model/errors.ts";
import type { Preparation } from "../../core/model/training.ts";
import { findRun } from "../../core/study/types.ts";
import { counted, whole } from "../../core/text/numbers.ts";
import { listOfWords, wordsOfList } from "../../core/text/wordLists.ts";
import { DEFAULT_ITERATIONS } from "../../core/train/samplings.ts";
import type { Preview } from "../../core/train/texts/texts.ts";
import { isBusy, waitingTexts } from "../../session/select.ts";
import type { WaitingTexts } from "../../session/trainingTypes.ts";
import { dispatch, showError, useSession } from "../../state/session.ts";
import { usePreview } from "../../state/training.ts";
import { FOR_OTHER_TEXTS, useLeftOut, useTrainingForm } from "../../state/trainingForm.ts";
import { Check, NumberField, Select } from "../../ui/controls.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { stoplistInFile } from "../../state/lists.ts";
import { OpenButton } from "../parts/OpenButton.tsx";
import { Brand } from "../shell/Brand.tsx";
import { SamplingForm } from "./SamplingForm.tsx";
import { TextChoice } from "./TextChoice.tsx";
import { Trainings } from "./Trainings.tsx";

const change = (changes: Partial<Preparation>): void =>
  useTrainingForm.setState((form) => ({ changes: { ...form.changes, ...changes } }));

const PASSAGE_LENGTHS = [100, 200, 300, 500, 1000, 2000];

function Preparing({ preview, files }: { preview: Preview } & WaitingTexts) {
  const { preparation, textColumns, languages, all } = preview;
  const { ownWords, changes } = useTrainingForm();
  const { textColumn, passageWords, language, leastLength, leastCount } = { ...preparation, ...changes };
  const lengths = [...new Set([...PASSAGE_LENGTHS, passageWords])].filter(Boolean).sort((a, b) => a - b);
  async function addWords(files: File[]): Promise<void> {
    const lists = await Promise.all(files.map(stoplistInFile));
    useTrainingForm.setState((form) => ({ ownWords: `${form.ownWords}\n${listOfWords(lists.flat())}`.trim() }));
  }
  return (
    <div className="stack preparing">
      {textColumns.length > 1 && (
        <Select
          label="Column with the texts"
          value={textColumn ?? ""}
          options={textColumns.map((name) => [name, name])}
          onChange={(name) => change({ textColumn: name })}
        />
      )}
      <Select
        label="Long texts"
        value={String(passageWords)}
        options={[
          ["0", "Keep them whole"],
          ...lengths.map((length) => [String(length), `Cut into passages of ${whole(length)} words`] as const),
        ]}
        onChange={(length) => change({ passageWords: Number(length) })}
      />
      <Select
        label="Stoplist"
        value={language}
        options={[["", "None"], ...languages.map(({ code, name }) => [code, name] as const)]}
        onChange={(code) => change({ language: code })}
      />
      <NumberField
        label="Fewest letters in a word"
        value={leastLength}
        min={1}
        max={20}
        onChange={(value) => change({ leastLength: value })}
      />
      <NumberField
        label="Fewest uses of a word"
        value={leastCount}
        min={1}
        max={10_000}
        onChange={(value) => change({ leastCount: value })}
      />
      <label className="stack tight">
        More words to leave out
        <textarea
          rows={3}
          value={ownWords}
          spellCheck={false}
          onChange={({ target }) => useTrainingForm.setState({ ownWords: target.value })}
        />
      </label>
      <div>
        <FileButton onFiles={(files) => void addWords(files).catch((error: unknown) => showError(messageOf(error)))}>
          Add words from a file
        </FileButton>
      </div>
      {all.length > 1 && <TextChoice all={all} files={files} />}
    </div>
  );
}

function Tokens({ preview: { sample, commonest, passages } }: { preview: Preview }) {
  const leaveOut = (word: string): void =>
    useTrainingForm.setState(({ ownWords }) => ({ ownWords: `${ownWords} ${word}`.trim() }));
  const next = (): void =>
    useTrainingForm.setState(({ passage }) => ({ passage: (passage + Math.ceil(passages / 7.3)) % passages }));
  return (
    <section className="stack" aria-label="Preview">
      <div className="heading">
        <strong>What the model sees of {sample.name}</strong>
        {passages > 1 && (
          <button className="quiet" onClick={next}>
            Show another
          </button>
        )}
      </div>
      <p className="tokens" tabIndex={0} dir="auto">
        {sample.pieces.map(({ text, isKept }, index) => (isKept ? <mark key={index}>{text}</mark> : text))}
      </p>
      <p className="soft">These are the commonest words that remain. Click one to leave it out.</p>
      <div className="chips">
        {commonest.map((word) => (
          <button key={word} className="chip" aria-label={`Leave out ${word}`} onClick={() => leaveOut(word)}>
            {word}
          </button>
        ))}
      </div>
    </section>
  );
}

/** About the square root of the number of documents, as a round number. */
const topicsFor = (documents: number): number => [10, 20, 30].find((topics) => documents <= 2 * topics ** 2) ?? 50;

function Form({ files, from }: WaitingTexts) {
  const { changes, ownWords, passage, isApart } = useTrainingForm();
  const leftOut = useLeftOut(files);
  const choice = useMemo(
    () => ({ changes, stoplist: wordsOfList(ownWords), passage, leftOut }),
    [changes, ownWords, passage, leftOut],
  );
  const study = useSession(({ studies }) => findRun(studies, from)?.study);
  const home = study && !isApart ? { study: study.id, from } : {};
  const { reply: preview, failure, isStale } = usePreview(files, choice);
  function startAgain(): void {
    useTrainingForm.setState(FOR_OTHER_TEXTS);
    dispatch({ type: "texts-removed" });
  }
  const { texts = 0, passages = 0, tokens = 0, words = 0 } = preview ?? {};
  return (
    <div aria-busy={isStale}>
      <div className="controls apart">
        <p className="lead" role="status">
          {preview
            ? `${counted(texts, "text")}${passages > texts ? `, cut into ${counted(passages, "passage")},` : ""} ${texts === 1 ? "gives" : "give"} ${counted(tokens, "token")} of ${counted(words, "different word")}.`
            : !failure && "The texts are being split into words."}
        </p>
        <span className="controls">
          <OpenButton purpose="texts">Add texts</OpenButton>
          <button onClick={startAgain}>Remove these texts</button>
        </span>
      </div>
      {failure && (
        <p className="notice warning" role="alert">
          {failure}
        </p>
      )}
      {preview && (
        <>
          <SamplingForm
            source={{
              kind: "texts",
              files,
              preparation: preview.preparation,
              stoplist: choice.stoplist,
              leftOut,
              ...home,
            }}
            size={isStale || failure ? undefined : { tokens, words, documents: passages }}
            defaults={{ topics: topicsFor(passages), seed: 1, iterations: DEFAULT_ITERATIONS }}
          />
          {study && (
            <Check checked={!isApart} onChange={(isOn) => useTrainingForm.setState({ isApart: !isOn })}>
              Add the new runs to the study “{study.name}”, whose earlier runs keep their texts and labels
            </Check>
          )}
          {preview.warnings.map((warning) => (
            <p key={warning} className="notice warning">
              {warning}
            </p>
          ))}
          <div className="texts-form">
            <Preparing preview={preview} files={files} />
            <Tokens preview={preview} />
          </div>
        </>
      )}
    </div>
  );
}

/** The way from texts to a first run. It stands alone, since there may be no study yet. */
export default function TextsScreen() {
  const texts = useSession(waitingTexts);
  const isTraining = useSession(({ trainings }) => trainings.length > 0);
  const isWaiting = useSession(isBusy);
  useEffect(() => void (document.title = "Train a model · topicscope"), []);
  return (
    <div className="explorer">
      <header className="masthead">
        <Brand />
      </header>
      <main aria-busy={isWaiting}>
        <h1>{isTraining ? "The topics are forming" : "Train a model on your texts"}</h1>
        <Trainings />
        {texts ? (
          <Form key={texts.files[0].id} {...texts} />
        ) : (
          <div className="empty">
            <p>
              Drop a folder or a zip of text files, MALLET’s import file, or a CSV or xlsx table with a column of texts.
              They stay on your computer.
            </p>
            <div className="controls">
              <OpenButton purpose="texts" isFolder className="primary">
                Choose a folder
              </OpenButton>
              <OpenButton purpose="texts">Choose files</OpenButton>
            </div>
          </div>
        )}
      </main>
    </div>
  );
}
