// A thread that trains one run and writes its state.
import { createWriteStream, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { parentPort, workerData } from "node:worker_threads";
import { createGzip } from "node:zlib";
import { STATE_FILE, TRAINING_FILE, type Training } from "../core/model/training.ts";
import type { TrainingCorpus } from "../core/train/corpus.ts";
import { train } from "../core/train/train.ts";
import { filesOfRun } from "../core/write/trainedRun.ts";

export interface TrainerJob {
  corpus: TrainingCorpus;
  training: Omit<Training, "release">;
  folder: string;
}

const TOLD_EVERY = 100;

const { corpus, training, folder } = workerData as TrainerJob;
for await (const step of train(corpus, training)) {
  const { iteration, end } = step;
  if (iteration % TOLD_EVERY === 0) parentPort!.postMessage(iteration);
  if (!end) continue;
  const { state, settings } = filesOfRun(corpus, training, step);
  // Until now nothing is on the disk, so even a process that is killed outright leaves nothing.
  mkdirSync(folder, { recursive: true });
  await pipeline(state, createGzip(), createWriteStream(join(folder, STATE_FILE), { flags: "wx" }));
  writeFileSync(join(folder, TRAINING_FILE), settings);
}
