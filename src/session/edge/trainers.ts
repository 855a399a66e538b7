import { messageOf } from "../../core/model/errors.ts";
import { TEXTS_FILE, TRAINING_FILE } from "../../core/model/training.ts";
import type { Material } from "../../core/train/corpus.ts";
import type { SourceChoice } from "../../worker/protocol.ts";
import type { RemoteTrainer } from "../../worker/workers.ts";
import {
  choiceOf,
  type RunInTraining,
  type TrainingEffect,
  type TrainingEvent,
  type TrainingOrder,
  type TrainingSource,
} from "../trainingTypes.ts";
import { FileLoader } from "./files.ts";
import { UNWATCHED, type Ports } from "./ports.ts";

/** Tokens are gathered when they are ordered, since their run may be closed before a core is free. */
export class Trainers {
  private readonly ports: Ports;
  private readonly loader: FileLoader;
  private readonly dispatch: (event: TrainingEvent) => void;
  private readonly gathered = new WeakMap<TrainingOrder, Promise<Material & { companions: SourceChoice[] }>>();
  private readonly threads = new Map<number, Promise<RemoteTrainer>>();

  constructor(ports: Ports, loader: FileLoader, dispatch: (event: TrainingEvent) => void) {
    this.ports = ports;
    this.loader = loader;
    this.dispatch = dispatch;
  }

  run(effect: TrainingEffect): void {
    if (effect.type === "gather-tokens") {
      const gathering = this.gather(effect.order.source);
      // Each of the order's runs reports a failure when its turn comes.
      gathering.catch(() => {});
      return void this.gathered.set(effect.order, gathering);
    }
    const { id } = effect.run;
    if (effect.type === "stop-training") return void this.threads.get(id)?.then((thread) => thread.stop());
    if (effect.type !== "train") return this.end(id);
    this.train(effect.run, effect.among)
      .catch((error: unknown) => this.dispatch({ type: "training-failed", id, message: messageOf(error) }))
      .finally(() => this.end(id));
  }

  private end(id: number): void {
    this.threads.get(id)?.then(
      (thread) => thread.end(),
      () => {},
    );
    this.threads.delete(id);
  }

  private keep(name: string, content: BlobPart): SourceChoice {
    const id = this.ports.newId();
    this.loader.blobs.set(id, new Blob([content]));
    return { source: { kind: "file", id, name }, options: {} };
  }

  private async gather(source: TrainingSource): Promise<Material & { companions: SourceChoice[] }> {
    const { ports } = this;
    if (source.kind === "state")
      return { ...(await ports.engine("tokensOfState", source.handle, source.stoplist)), companions: [] };
    await this.loader.load(source.files, UNWATCHED);
    const { table, ...material } = await ports.engine("tokensOfTexts", source.files, choiceOf(source));
    return { ...material, companions: [this.keep(TEXTS_FILE, new Blob(table))] };
  }

  private async train({ id, order, sampling }: RunInTraining, among: number): Promise<void> {
    const { ports } = this;
    this.threads.set(id, ports.newTrainer(among));
    const [thread, { corpus, prepared, lexicon, stoplist, isThinned, companions }] = await Promise.all([
      this.threads.get(id)!,
      this.gathered.get(order)!,
    ]);
    if (!this.threads.has(id)) return;
    const { state, settings, ...end } = await thread.train(
      corpus,
      { ...sampling, prepared, lexicon, stoplist, isThinned },
      (glimpse, share) => this.dispatch({ type: "training-glimpsed", id, glimpse, share, time: ports.now() }),
    );

    const sources = [this.keep("state.gz", state), this.keep(TRAINING_FILE, settings), ...companions];
    this.dispatch({ type: "training-finished", id, sources, ...end });
  }
}
