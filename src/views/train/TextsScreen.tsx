import { useEffect, useLayoutEffect, useMemo } from "react";
import { messageOf } from "../../core/model/errors.ts";
import type { Preparation } from "../../core/model/training.ts";
import { replacementsOfList } from "../../core/read/replacementList.ts";
import { findRun } from "../../core/study/study.ts";
import { counted } from "../../core/text/counts.ts";
import { phrasesOfList, wordsOfList } from "../../core/text/wordLists.ts";
import { samplingOf } from "../../core/train/samplings.ts";
import { isBusy, waitingTexts } from "../../session/select.ts";
import type { WaitingTexts } from "../../session/trainingOrders.ts";
import { dispatch, useSession } from "../../state/session.ts";
import { usePreview } from "../../state/training.ts";
import {
  FOR_OTHER_TEXTS,
  leaveOut,
  suitFormTo,
  takeEarlierChoices,
  useLeftOut,
  useTrainingForm,
} from "../../state/trainingForm.ts";
import { Check } from "../../ui/controls.tsx";
import { ManualLink } from "../manual/ManualLink.tsx";
import { MANUAL_FOR } from "../manual/places.ts";
import { OpenButton } from "../parts/OpenButton.tsx";
import { Brand } from "../shell/Brand.tsx";
import { FirstChoices } from "./FirstChoices.tsx";
import { MoreChoices } from "./MoreChoices.tsx";
import { SamplingForm } from "./SamplingForm.tsx";
import { TokensPreview } from "./TokensPreview.tsx";
import { Trainings } from "./Trainings.tsx";

/** About the square root of the number of documents, as a round number. */
const topicsFor = (documents: number): number => [5, 10, 20, 30].find((topics) => documents <= 2 * topics ** 2) ?? 50;

function replacementsOf(typed: string): { replacements: Preparation["replacements"]; fault?: string } {
  try {
    return { replacements: replacementsOfList(typed) };
  } catch (error) {
    return { replacements: [], fault: `The replacements cannot be read. ${messageOf(error)}` };
  }
}

function Form({ files, from }: WaitingTexts) {
  const { changes, ownWords, ownPhrases, ownReplacements, sampled, isApart, earlier } = useTrainingForm();
  useLayoutEffect(() => suitFormTo(files), [files]);
  const leftOut = useLeftOut(files);
  const { replacements, fault } = useMemo(() => replacementsOf(ownReplacements), [ownReplacements]);
  const choice = useMemo(
    () => ({
      changes: { ...changes, replacements, addedPhrases: phrasesOfList(ownPhrases) },
      stoplist: wordsOfList(ownWords),
      sampled,
      leftOut,
    }),
    [changes, replacements, ownPhrases, ownWords, sampled, leftOut],
  );
  const study = useSession(({ studies }) => findRun(studies, from)?.study);
  const home = study && !isApart ? { study: study.id, from } : {};
  const { reply: preview, failure = fault, isStale } = usePreview(files, choice);
  function startAgain(): void {
    useTrainingForm.setState({ ...FOR_OTHER_TEXTS, changes: {} });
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
            defaults={samplingOf(topicsFor(passages), 1)}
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
          <div className="controls offered">
            {preview.copies.length > 0 && (
              <button disabled={isStale} onClick={() => leaveOut([...leftOut, ...preview.copies], files)}>
                Leave out the {counted(preview.copies.length, "text")} that others hold
              </button>
            )}
            {earlier && <button onClick={takeEarlierChoices}>Use the choices and lists of your last texts</button>}
          </div>
          <div className="texts-form">
            <FirstChoices preview={preview} preparation={{ ...preview.preparation, ...changes }} />
            <TokensPreview preview={preview} />
          </div>
          <MoreChoices preview={preview} preparation={{ ...preview.preparation, ...changes }} files={files} />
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
        <ManualLink place={MANUAL_FOR.texts} />
      </header>
      <main aria-busy={isWaiting}>
        <h1>{isTraining ? "The topics are forming" : "Train a model on your texts"}</h1>
        <Trainings />
        {texts ? (
          <Form key={texts.files[0].id} {...texts} />
        ) : (
          <div className="empty">
            <p>
              Drop a folder or a zip of documents (PDF, Word, web pages, TEI, EPUB or plain text), a table with a column
              of texts, or the export of a database. They stay on your computer.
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
