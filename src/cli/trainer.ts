// A thread that trains one run and writes its state.
import { createWriteStream, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { parentPort, workerData } from "node:worker_threads";
import { createGzip } from "node:zlib";
import { STATE_FILE, TRAINING_FILE, type Training } from "../core/model/training.ts";
import type { TrainingCorpus } from "../core/train/corpus.ts";
import { train } from "../core/train/train.ts";
import { stateText } from "../core/write/state.ts";
import { trainingJson } from "../core/write/training.ts";

export interface TrainerJob {
  corpus: TrainingCorpus;
  training: Omit<Training, "release">;
  folder: string;
}

const TOLD_EVERY = 100;

const { corpus, training, folder } = workerData as TrainerJob;
for (const { iteration, sampler } of train(corpus, training)) {
  if (iteration % TOLD_EVERY === 0) parentPort!.postMessage(iteration);
  if (iteration < training.iterations) continue;
  // Until now nothing is on the disk, so even a process that is killed outright leaves nothing.
  mkdirSync(folder, { recursive: true });
  await pipeline(
    stateText(corpus, sampler.topics, sampler.priors),
    createGzip(),
    createWriteStream(join(folder, STATE_FILE), { flags: "wx" }),
  );
  writeFileSync(join(folder, TRAINING_FILE), trainingJson({ ...training, isStopped: false }, sampler.topicSizes()));
}
