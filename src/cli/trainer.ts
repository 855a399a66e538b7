// A thread that trains one run and writes its state, or that samples some of its shards for such a thread.
import { parentPort, workerData } from "node:worker_threads";
import type { Training } from "../core/model/training.ts";
import type { TrainingCorpus } from "../core/train/trainingCorpus.ts";
import { helpAt, helperAt } from "../core/train/helpers.ts";
import { train } from "../core/train/train.ts";
import { filesOfRun } from "../core/write/trainedRun.ts";
import { writeStateAndSettings } from "./runFolders.ts";

export interface TrainerJob {
  corpus: TrainingCorpus;
  training: Omit<Training, "release">;
  folder: string;
  /** To its helpers. */
  ports: MessagePort[];
}

export interface HelperJob {
  port: MessagePort;
}

const TOLD_EVERY = 100;

const tell = (news: string): void => parentPort!.postMessage(news);

async function trainRun({ corpus, training, folder, ports }: TrainerJob): Promise<void> {
  for await (const step of train(corpus, training, { helpers: ports.map(helperAt) })) {
    const { iteration, end } = step;
    if (iteration % TOLD_EVERY === 0)
      tell(training.settles ? `iteration ${iteration}` : `iteration ${iteration} of ${training.iterations}`);
    if (!end) continue;
    const files = filesOfRun(corpus, training, step);
    if (files.ending) tell(files.ending);
    // Until now nothing is on the disk, so even a process that is killed outright leaves nothing.
    await writeStateAndSettings(folder, files);
  }
  for (const port of ports) port.close();
}

const job = workerData as TrainerJob | HelperJob;
if ("port" in job) helpAt(job.port);
else await trainRun(job);
