import { InputError } from "../core/model/errors.ts";
import type { Training } from "../core/model/training.ts";
import type { TrainingCorpus } from "../core/train/trainingCorpus.ts";
import { shareDone } from "../core/train/cost.ts";
import { glimpseOf, type Glimpse } from "../core/train/glimpse.ts";
import { helpAt, helperAt } from "../core/train/helpers.ts";
import type { Helper } from "../core/train/sampler.ts";
import { train, type Checkpoint } from "../core/train/train.ts";
import { gzipped } from "../core/write/gzip.ts";
import { filesOfRun } from "../core/write/trainedRun.ts";

/** The time between two glimpses, and how many times their own cost it is at least. */
const GLIMPSE_MS = 300;
const GLIMPSE_COSTS = 40;

/** The time between two checkpoints, which is longer for a larger corpus, since each holds every token's topic. */
const checkpointMs = (tokens: number): number => Math.min(20_000, 5_000 + tokens / 1_000);

/** The curve is steepest at first, so these iterations have a glimpse however fast they come. */
const EARLY = new Set([2, 4, 8, 15, 25, 40, 60]);

interface TrainerJob {
  corpus: TrainingCorpus;
  training: Omit<Training, "release">;
  from?: Checkpoint;
}

interface Trained {
  /** As a gzip file. */
  state: ArrayBuffer;
  /** The text of training.json. */
  settings: string;
  /** The iteration, if the user ended the run. */
  stoppedAt?: number;
  ending?: string;
}

/** Trains one run, or helps another thread to. */
export class Trainer {
  private isStopped = false;
  private helpers: Helper[] = [];

  help(port: MessagePort): void {
    helpAt(port);
  }

  takeHelpers(ports: MessagePort[]): void {
    this.helpers = ports.map(helperAt);
  }

  /** Ends the run after the iteration that is under way, and keeps it. */
  stop(): void {
    this.isStopped = true;
  }

  async train(
    { corpus, training, from }: TrainerJob,
    onGlimpse: (glimpse: Glimpse, share: number) => unknown,
    onCheckpoint: (checkpoint: Checkpoint) => unknown,
  ): Promise<Trained> {
    let due = 0;
    let checkpointDue = 0;
    for await (const step of train(corpus, training, { from, helpers: this.helpers })) {
      const { iteration, sampler, end } = step;
      const time = performance.now();
      if (time >= due || end || EARLY.has(iteration)) {
        const glimpse = await glimpseOf(corpus, sampler);
        due = time + Math.max(GLIMPSE_MS, GLIMPSE_COSTS * (performance.now() - time));
        // While the page answers, a call to stop can arrive.
        await onGlimpse(glimpse, shareDone(training, step));
      }
      if (step.checkpoint && time >= checkpointDue) {
        checkpointDue = time + checkpointMs(corpus.words.length);
        await onCheckpoint(step.checkpoint());
      }
      if (!this.isStopped && !end) continue;
      const { state, settings, ending } = filesOfRun(corpus, training, step);
      return { state: await gzipped(state), settings, ending, stoppedAt: end ? undefined : iteration };
    }
    throw new InputError("Training needs at least one iteration.");
  }
}
