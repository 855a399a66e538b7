import { useState } from "react";
import { located, type Remedy } from "../../core/model/errors.ts";
import type { ReadOptions } from "../../core/model/readOptions.ts";
import type { Arrival, Placement, PlacementQuestion } from "../../core/study/arrival.ts";
import { counted } from "../../core/text/counts.ts";
import { filesAskedAbout } from "../../session/dropping.ts";
import { dispatch, useSession } from "../../state/session.ts";
import { Check } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { ColumnChoice, EncodingChoice, LayoutChoice, NormaliseOffer } from "./Remedies.tsx";

const decline = (): void => dispatch({ type: "declined" });

const Choice = ({ placement, isFirst, children }: { placement: Placement; isFirst?: boolean; children: string }) => (
  <button className={isFirst ? "primary" : undefined} onClick={() => dispatch({ type: "placed", placement })}>
    {children}
  </button>
);

function AboutPlacement({ question }: { question: PlacementQuestion }) {
  if (question.kind === "known elsewhere") {
    return (
      <Dialog title="This file is of a run that you have" onClose={decline}>
        <p role="alert">
          {question.file} belongs to the run “{question.run}” in the study “{question.study}”. Nothing shows that it is
          of the run that is open. Whichever you choose, each run keeps its own labels.
        </p>
        <div className="controls">
          <Choice placement="its run" isFirst>
            Open that run
          </Choice>
          <Choice placement="this run">Add it here anyway</Choice>
        </div>
      </Dialog>
    );
  }
  const { runs, difference, sameDocuments } = question;
  return (
    <Dialog title={runs === 1 ? "This is from another run" : `These are ${runs} other runs`} onClose={decline}>
      {difference && <p role="alert">{difference}</p>}
      <p>
        {sameDocuments !== undefined && `It seems to be trained on ${sameDocuments ? "the same" : "other"} documents. `}
        In this study it would share the stoplist, and take the texts and metadata that fit it. Each run has its own
        labels.
      </p>
      <div className="controls">
        <Choice placement="this study" isFirst={sameDocuments !== false}>
          Add to this study
        </Choice>
        <Choice placement="compare">Compare the two</Choice>
        <Choice placement="new study" isFirst={sameDocuments === false}>
          Begin a new study
        </Choice>
      </div>
    </Dialog>
  );
}

const TITLES: Record<Remedy["kind"], string> = {
  encoding: "Which encoding is it in?",
  columns: "Which columns are topics?",
  layout: "What does this table hold?",
  normalise: "Turn these weights into shares?",
};

const SAMPLED_WORDS = 8;

/** `files` are all that one answer may serve, and the question is about the first. */
function AboutReading({ files }: { files: Arrival["skipped"] }) {
  const [file] = files;
  const [isForAll, setForAll] = useState(true);
  const remedy = file.remedy!;
  const retry = (options: ReadOptions): void => dispatch({ type: "remedied", options, isForAll });
  // A word from each file in turn, so that one in another encoding shows.
  const words = (isForAll ? files : [file])
    .flatMap((each) =>
      each.remedy?.kind === "encoding" ? each.remedy.samples.map((bytes, turn) => ({ bytes, turn })) : [],
    )
    .sort((a, b) => a.turn - b.turn);
  const samples = [...new Map(words.map(({ bytes }) => [bytes.join(), bytes])).values()].slice(0, SAMPLED_WORDS);
  return (
    <Dialog title={TITLES[remedy.kind]} onClose={() => dispatch({ type: "declined", isForAll })}>
      <p role="alert">{located(file.reason, file)}</p>
      {files.length > 1 && (
        <Check checked={isForAll} onChange={setForAll}>
          Use the answer for all of these {counted(files.length, "file")}, none of which is UTF-8
        </Check>
      )}
      {remedy.kind === "encoding" && <EncodingChoice remedy={{ ...remedy, samples }} retry={retry} />}
      {remedy.kind === "columns" && <ColumnChoice remedy={remedy} retry={retry} />}
      {remedy.kind === "layout" && <LayoutChoice remedy={remedy} retry={retry} />}
      {remedy.kind === "normalise" && <NormaliseOffer remedy={remedy} retry={retry} />}
      {file.isOffer && <button onClick={decline}>Open it as it is</button>}
    </Dialog>
  );
}

/** What only the user can say about their files, one question at a time. */
export default function Questions() {
  const questions = useSession((session) => session.questions);
  const [first] = questions;
  if (!first) return null;
  return first.kind === "placement" ? (
    <AboutPlacement key={first.arrival.id} question={first.question} />
  ) : (
    <AboutReading key={first.file.source.id + first.file.file} files={filesAskedAbout(questions)} />
  );
}
