// Trains one run on the caller's thread, and gives the files that the command writes.
import { joinOneRun } from "../join/oneRun.ts";
import { InputError, quote } from "../model/errors.ts";
import type { Preparation } from "../model/training.ts";
import type { ReadFiles } from "../read/platform.ts";
import { materialOfState, type Material } from "../train/trainingCorpus.ts";
import { shareDone } from "../train/cost.ts";
import { skippedAmongTexts, suitsTexts, trainingInputs } from "../train/inputs.ts";
import { samplingOf, tooManyTopics } from "../train/samplings.ts";
import { textColumnsOf } from "../train/texts/collection.ts";
import { Texts } from "../train/texts/texts.ts";
import { train } from "../train/train.ts";
import { filesOfRun } from "../write/trainedRun.ts";
import type { TrainOptions } from "./options.ts";
import { runFiles, type RunFile } from "./runFiles.ts";

export interface TrainedRun {
  /** state.gz and training.json, and from texts also texts.csv. Together in a folder, they open as a run. */
  files: RunFile[];
  /** How the files were read, what was taken out of the texts, and why the training ended. */
  report: string[];
  warnings: string[];
}

/** The longest that the caller's other work waits, unless one iteration takes longer. */
const TURN_MS = 50;

async function materialOf(
  read: ReadFiles,
  changes: Partial<Preparation>,
  stoplist: string[],
): Promise<Material & Omit<TrainedRun, "files"> & { table?: string[] }> {
  const inputs = trainingInputs(read);
  if (!suitsTexts(inputs)) {
    const material = materialOfState(joinOneRun(read).model, stoplist);
    const [stray] = Object.entries(changes).find(([, value]) => value !== undefined) ?? [];
    if (stray) throw new InputError(`The option ${quote(stray)} goes with texts, and not with a state.`);
    return { ...material, report: [`Took the tokens of ${inputs.state!.file}.`], warnings: [] };
  }
  const skipped = skippedAmongTexts(inputs);
  if (changes.textColumn !== undefined && !textColumnsOf(inputs.corpus).includes(changes.textColumn))
    throw new InputError(`No table has a column of texts called ${quote(changes.textColumn)}.`);
  const material = await new Texts(inputs.corpus).material({ changes, stoplist });
  return { ...material, warnings: [...skipped, ...material.warnings] };
}

export async function trainRun(read: ReadFiles, options: Omit<TrainOptions, "encoding">): Promise<TrainedRun> {
  const { topics, seed = 1, iterations, stoplist: own = [], onProgress, signal, ...changes } = options;
  const sampling = samplingOf(topics, seed, iterations);
  const material = await materialOf(read, changes, own);
  const { corpus, prepared, lexicon, stoplist, isThinned, table, report, warnings } = material;
  const training = { ...sampling, prepared, lexicon, stoplist, isThinned };
  const tooMany = tooManyTopics({ tokens: corpus.words.length, documents: corpus.numbers.length }, [sampling]);

  let files: RunFile[] = [];
  let turnEnds = 0;
  for await (const step of train(corpus, sampling)) {
    onProgress?.(shareDone(sampling, step));
    if (performance.now() > turnEnds) {
      await new Promise((resolve) => setTimeout(resolve));
      turnEnds = performance.now() + TURN_MS;
    }
    signal?.throwIfAborted();
    if (!step.end) continue;
    const run = filesOfRun(corpus, training, step);
    if (run.ending) report.push(run.ending);
    files = await runFiles(run, table);
  }
  return { files, report, warnings: tooMany ? [...warnings, tooMany] : warnings };
}
