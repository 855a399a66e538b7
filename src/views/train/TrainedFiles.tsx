import { messageOf } from "../../core/model/errors.ts";
import { TEXTS_FILE } from "../../core/model/training.ts";
import { corpusFilesOf, placesOf, type Source } from "../../core/study/study.ts";
import { counted } from "../../core/text/counts.ts";
import { baseName } from "../../core/text/paths.ts";
import { endingOf } from "../../core/train/samplings.ts";
import { UNWATCHED } from "../../session/edge/ports.ts";
import { runtime, showError } from "../../state/session.ts";
import { usePlacedRun, useSummary } from "../../state/study.ts";
import { save } from "../../ui/download.ts";

/** The files of a run that was trained or repaired here exist nowhere else. */
export function TrainedFiles() {
  const { study, run } = usePlacedRun();
  const { facts, has } = useSummary();
  const { training, lineage } = facts;
  if (!(training ?? lineage) || !has.state) return null;
  const files = [...run.files, ...corpusFilesOf({ study, run }).filter(({ name }) => baseName(name) === TEXTS_FILE)];
  const sources = new Map(files.flatMap(placesOf).map(({ source }) => [source.id, source]));
  async function download(source: Source): Promise<void> {
    const blob = await runtime.loader.blobOf(source, UNWATCHED);
    if (blob) save(baseName(source.name), blob, "application/octet-stream");
    else showError(`This browser no longer holds ${source.name}.`);
  }
  const repairs = lineage?.rounds.flatMap((round) => round.repairs);
  const origin = repairs
    ? `was made from another run by ${counted(repairs.length, "repair")}, which training.json records.`
    : `was trained by topicscope, with seed ${training!.seed}, for ${counted(training!.iterations, "iteration")}. ${endingOf(training!) ?? ""}`;
  return (
    <>
      <p className="soft">
        “{run.name}” {origin} Its state is an ordinary MALLET state.
      </p>
      <div className="controls tools">
        {[...sources.values()].map((source) => (
          <button
            key={source.id}
            onClick={() => void download(source).catch((error: unknown) => showError(messageOf(error)))}
          >
            Download {baseName(source.name)}
          </button>
        ))}
      </div>
    </>
  );
}
