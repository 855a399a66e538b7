import { useState } from "react";
import { messageOf } from "../../core/model/errors.ts";
import { LIMITS } from "../../core/model/limits.ts";
import { TEXTS_FILE, type Sampling } from "../../core/model/training.ts";
import { counted } from "../../core/text/counts.ts";
import type { CorpusSize } from "../../core/train/trainingCorpus.ts";
import { malletCommands, seedInPlaceOfZero, TOKENS_FILE } from "../../core/write/malletCommands.ts";
import { UNWATCHED } from "../../session/edge/ports.ts";
import { choiceOf, type TrainingSource } from "../../session/trainingOrders.ts";
import { runtime, showError } from "../../state/session.ts";
import { CopyButton } from "../../ui/controls.tsx";
import { save } from "../../ui/download.ts";

type PreparedFile = typeof TOKENS_FILE | typeof TEXTS_FILE;

async function piecesOf(source: TrainingSource, file: PreparedFile): Promise<string[]> {
  const { ports, loader } = runtime;
  if (source.kind === "state") return ports.engine("tokensFileOfState", source.handle, source.stoplist);
  await loader.load(source.files, UNWATCHED);
  return ports.engine("preparedFile", file, source.files, choiceOf(source));
}

interface Props {
  size: CorpusSize;
  samplings: Sampling[];
  source: TrainingSource;
}

/** Hands a job that is too large for a browser to MALLET. */
export function Refusal({ size, samplings, source }: Props) {
  const [isWriting, setIsWriting] = useState(false);
  const commands = malletCommands(samplings);
  const files: PreparedFile[] = source.kind === "texts" ? [TOKENS_FILE, TEXTS_FILE] : [TOKENS_FILE];
  function download(file: PreparedFile): void {
    setIsWriting(true);
    piecesOf(source, file)
      .then((pieces) => save(file, new Blob(pieces)))
      .catch((error: unknown) => showError(`${file} could not be made. ${messageOf(error)}`))
      .finally(() => setIsWriting(false));
  }
  return (
    <div className="notice warning stack" role="alert">
      <p>
        This is too large to train in a browser: {counted(size.tokens, "token")} and{" "}
        {counted(Math.max(...samplings.map(({ topics }) => topics)), "topic")}. The limit is{" "}
        {counted(LIMITS.trainedTokens.most, "token")}, and 3 GB of memory for a run.
      </p>
      <p>
        MALLET can do the same job. Download {TOKENS_FILE}, which holds exactly these tokens, and run the commands below
        in its folder. First raise <code>MEMORY=1g</code> in MALLET’s <code>bin/mallet</code> to what your computer can
        spare. Then drop the folders that they write on this page
        {source.kind === "texts" && `, with ${TEXTS_FILE}, which holds the documents’ texts and metadata`}.
        {samplings[0].settles &&
          ` MALLET does not stop when the fit has settled, so each run has ${counted(samplings[0].iterations, "iteration")}.`}
        {samplings.some(({ seed }) => seed === 0) &&
          ` To MALLET the seed 0 means “by the clock”, so ${seedInPlaceOfZero(samplings)} takes its place.`}
      </p>
      <pre tabIndex={0}>{commands}</pre>
      <div className="controls">
        {files.map((file) => (
          <button key={file} type="button" disabled={isWriting} onClick={() => download(file)}>
            Download {file}
          </button>
        ))}
        <CopyButton text={commands}>Copy the commands</CopyButton>
      </div>
    </div>
  );
}
