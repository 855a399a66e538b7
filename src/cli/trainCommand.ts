import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker, type Transferable } from "node:worker_threads";
import { range } from "d3";
import { InputError } from "../core/model/errors.ts";
import { checkLimit } from "../core/model/limits.ts";
import { STATE_FILE, TEXTS_FILE, type Sampling } from "../core/model/training.ts";
import { stoplistIn } from "../core/read/stoplist.ts";
import { counted, listed } from "../core/text/counts.ts";
import { helperCountOf } from "../core/train/cost.ts";
import { samplingsOf, tooManyTopics } from "../core/train/samplings.ts";
import type { Call } from "./call.ts";
import { readList } from "./disk.ts";
import { UsageError } from "./flag.ts";
import { checkOutputFolder, isTaken, removeIfEmpty, runFolderName, writeRunFolder } from "./runFolders.ts";
import { withSignals } from "./signals.ts";
import type { HelperJob, TrainerJob } from "./trainer.ts";
import { materialOf, type TrainingMaterial } from "./trainingMaterial.ts";

const NOT_OVERWRITTEN = "no run is overwritten. Choose another seed or folder.";

/** What the runs of one command share. */
interface Batch {
  output: string;
  material: TrainingMaterial;
  samplings: Sampling[];
  threads: number;
  say: Call["say"];
}

const startThread = (workerData: TrainerJob | HelperJob, ports: MessagePort[]): Worker =>
  new Worker(join(import.meta.dirname, "trainer.js"), { workerData, transferList: ports as unknown as Transferable[] });

async function trainInto(folder: string, sampling: Sampling, batch: Batch, signal: AbortSignal): Promise<void> {
  const { corpus, prepared, lexicon, stoplist, isThinned, table } = batch.material;
  const helperCount = helperCountOf(corpus.words.length, batch.threads, batch.samplings.length);
  const channels = range(helperCount).map(() => new MessageChannel());
  const helpers = channels.map(({ port1 }) => startThread({ port: port1 }, [port1]));
  const ports = channels.map(({ port2 }) => port2);
  const thread = startThread(
    { corpus, training: { ...sampling, prepared, lexicon, stoplist, isThinned }, folder, ports },
    ports,
  );
  const threads = [thread, ...helpers];
  thread.on("message", (news: string) => batch.say(`${runFolderName(sampling)}: ${news}`));
  try {
    // Each of these fails if its thread does.
    await Promise.all(threads.map((each) => once(each, "exit", { signal })));
  } finally {
    await Promise.all(threads.map((each) => each.terminate()));
  }
  if (table) await writeFile(join(folder, TEXTS_FILE), table, { signal });
}

/** It returns only when no thread is left that could write. */
async function trainAll(batch: Batch, interruption: AbortSignal): Promise<void> {
  const { output, samplings, threads, say } = batch;
  const waiting = [...samplings];
  const taken: string[] = [];
  const failure = new AbortController();
  let written = 0;
  async function takeTurns(): Promise<void> {
    const signal = AbortSignal.any([interruption, failure.signal]);
    while (waiting.length > 0 && !signal.aborted) {
      const sampling = waiting.shift()!;
      const target = join(output, runFolderName(sampling));
      if (await writeRunFolder(target, (folder) => trainInto(folder, sampling, batch, signal))) {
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
  const { flags, say } = call;
  const { output, topics, seed = [1], iterations, threads = availableParallelism() } = flags;
  if (!topics) throw new UsageError("train needs the number of topics: --topics 50.");
  if (!output) throw new UsageError("train needs a folder to write the runs in: -o runs.");
  const samplings = samplingsOf([...new Set(topics)], [...new Set(seed)], iterations);
  checkLimit("runs", samplings.length);
  const newFolders = await checkOutputFolder(output);
  for (const target of samplings.map((sampling) => join(output, runFolderName(sampling))))
    if (await isTaken(target)) throw new UsageError(`“${target}” exists, and ${NOT_OVERWRITTEN}`);

  const material = await materialOf(call, (await readList(flags.stoplist, stoplistIn, call)) ?? []);
  const { words, numbers } = material.corpus;
  const tooMany = tooManyTopics({ tokens: words.length, documents: numbers.length }, samplings);
  if (tooMany) say(tooMany);
  await withSignals(async (interruption) => {
    say(`Training ${counted(samplings.length, "run")} on ${counted(words.length, "token")}.`);
    await trainAll({ output, material, samplings, threads, say }, interruption).finally(() =>
      removeIfEmpty(newFolders),
    );
  });
}
