import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker, type Transferable } from "node:worker_threads";
import { range } from "d3";
import { InputError } from "../core/model/errors.ts";
import { checkLimit, LIMITS } from "../core/model/limits.ts";
import { STATE_FILE, TEXTS_FILE, type Sampling } from "../core/model/training.ts";
import { stoplistIn } from "../core/read/stoplist.ts";
import { counted, listed } from "../core/text/numbers.ts";
import { helperCountOf } from "../core/train/cost.ts";
import { LARGEST_SEED, MOST_ITERATIONS, samplingsOf, tooManyTopics } from "../core/train/samplings.ts";
import { UsageError, wholeNumber, type Call } from "./arguments.ts";
import { readList } from "./lists.ts";
import { say } from "./messages.ts";
import { checkOutputFolder, isTaken, removeIfEmpty, runFolderName, writeRunFolder } from "./runFolders.ts";
import { withSignals } from "./signals.ts";
import type { HelperJob, TrainerJob } from "./trainer.ts";
import { materialOf, type TrainingMaterial } from "./trainingMaterial.ts";

const MOST_THREADS = 1_024;
const NOT_OVERWRITTEN = "no run is overwritten. Choose another seed or folder.";

const wholeNumbers = (flag: string, text: string, least: number, most: number): number[] => [
  ...new Set(text.split(",").map((each) => wholeNumber(flag, each.trim(), least, most)!)),
];

const startThread = (workerData: TrainerJob | HelperJob, ports: MessagePort[]): Worker =>
  new Worker(join(import.meta.dirname, "trainer.js"), { workerData, transferList: ports as unknown as Transferable[] });

async function trainInto(
  folder: string,
  { corpus, prepared, lexicon, stoplist, isThinned, table }: TrainingMaterial,
  sampling: Sampling,
  helperCount: number,
  signal: AbortSignal,
): Promise<void> {
  const channels = range(helperCount).map(() => new MessageChannel());
  const helpers = channels.map(({ port1 }) => startThread({ port: port1 }, [port1]));
  const ports = channels.map(({ port2 }) => port2);
  const thread = startThread(
    { corpus, training: { ...sampling, prepared, lexicon, stoplist, isThinned }, folder, ports },
    ports,
  );
  const threads = [thread, ...helpers];
  thread.on("message", (news: string) => say(`${runFolderName(sampling)}: ${news}`));
  try {
    // Each of these fails if its thread does.
    await Promise.all(threads.map((each) => once(each, "exit", { signal })));
  } finally {
    await Promise.all(threads.map((each) => each.terminate()));
  }
  if (table) await writeFile(join(folder, TEXTS_FILE), table, { signal });
}

/** It returns only when no thread is left that could write. */
async function trainAll(
  output: string,
  material: TrainingMaterial,
  samplings: Sampling[],
  threads: number,
  interruption: AbortSignal,
): Promise<void> {
  const waiting = [...samplings];
  const taken: string[] = [];
  const failure = new AbortController();
  const helpers = helperCountOf(material.corpus.words.length, threads, samplings.length);
  let written = 0;
  async function takeTurns(): Promise<void> {
    const signal = AbortSignal.any([interruption, failure.signal]);
    while (waiting.length > 0 && !signal.aborted) {
      const sampling = waiting.shift()!;
      const target = join(output, runFolderName(sampling));
      if (await writeRunFolder(target, (folder) => trainInto(folder, material, sampling, helpers, signal))) {
        written++;
        say(`Wrote ${join(target, STATE_FILE)}.`);
      } else taken.push(`“${target}”`);
    }
  }
  await Promise.all(range(threads).map(() => takeTurns().catch((error: unknown) => failure.abort(error))));
  if (interruption.aborted)
    return say(`Stopped with ${written} of ${counted(samplings.length, "run")} written. Nothing is kept of the rest.`);
  failure.signal.throwIfAborted();
  if (taken.length > 0)
    throw new InputError(
      `Another training, or another program, wrote ${listed(taken)} meanwhile, and ${NOT_OVERWRITTEN}`,
    );
}

export async function run(call: Call): Promise<void> {
  const { output, topics, seed = "1", stoplist } = call.flags;
  if (!topics) throw new UsageError("train needs the number of topics: --topics 50.");
  if (!output) throw new UsageError("train needs a folder to write the runs in: -o runs.");
  const iterations = wholeNumber("iterations", call.flags.iterations, 1, MOST_ITERATIONS);
  const threads = wholeNumber("threads", call.flags.threads, 1, MOST_THREADS) ?? availableParallelism();
  const samplings = samplingsOf(
    wholeNumbers("topics", topics, 2, LIMITS.topics.most),
    wholeNumbers("seed", seed, 0, LARGEST_SEED),
    iterations,
  );
  checkLimit("runs", samplings.length);
  const newFolders = await checkOutputFolder(output);
  for (const target of samplings.map((sampling) => join(output, runFolderName(sampling))))
    if (await isTaken(target)) throw new UsageError(`“${target}” exists, and ${NOT_OVERWRITTEN}`);

  const material = await materialOf(call, stoplist === undefined ? [] : await readList(stoplist, stoplistIn));
  const { words, numbers } = material.corpus;
  const tooMany = tooManyTopics({ tokens: words.length, documents: numbers.length }, samplings);
  if (tooMany) say(tooMany);
  await withSignals(async (interruption) => {
    say(`Training ${counted(samplings.length, "run")} on ${counted(words.length, "token")}.`);
    await trainAll(output, material, samplings, threads, interruption).finally(() => removeIfEmpty(newFolders));
  });
}
