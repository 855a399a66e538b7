import { messageOf } from "../../core/model/errors.ts";
import { STATE_FILE, TEXTS_FILE, TRAINING_FILE } from "../../core/model/training.ts";
import type { Material } from "../../core/train/corpus.ts";
import type { SourceChoice } from "../../worker/protocol.ts";
import type { RemoteTrainer } from "../../worker/workers.ts";
import { isBusy, isTrained } from "../select.ts";
import { choiceOf, type RunInTraining, type TrainingEffect, type TrainingOrder } from "../trainingTypes.ts";
import type { Session, SessionEvent } from "../types.ts";
import { FileLoader } from "./files.ts";
import { KeptRuns, type Gathered } from "./keptRuns.ts";
import { UNWATCHED, type Ports } from "./ports.ts";

/** Tokens are gathered when they are ordered, since their run may be closed before a core is free. */
export class Trainers {
  readonly kept: KeptRuns;
  private readonly ports: Ports;
  private readonly loader: FileLoader;
  private readonly dispatch: (event: SessionEvent) => void;
  private readonly gathered = new WeakMap<TrainingOrder, Promise<Material & { companions: SourceChoice[] }>>();
  private readonly threads = new Map<number, Promise<RemoteTrainer>>();
  /** The runs that are done, and not yet stored with their study. */
  private readonly arriving: number[] = [];

  constructor(ports: Ports, loader: FileLoader, dispatch: (event: SessionEvent) => void) {
    this.ports = ports;
    this.loader = loader;
    this.dispatch = dispatch;
    this.kept = new KeptRuns(ports.checkpoints(), dispatch);
  }

  run(effect: TrainingEffect): void {
    if (effect.type === "gather-tokens") return this.prepare(effect.order, effect.runs);
    const { id } = effect.run;
    if (effect.type === "stop-training") return void this.threads.get(id)?.then((thread) => thread.stop());
    if (effect.type !== "train") {
      this.kept.forget(id);
      return this.end(id);
    }
    this.train(effect.run, effect.among)
      .catch((error: unknown) => {
        this.kept.forget(id);
        this.dispatch({ type: "training-failed", id, message: messageOf(error) });
      })
      .finally(() => this.end(id));
  }

  /** After every event, unless large files are being stored. */
  follow(session: Session): void {
    if (isBusy(session) || session.drops.some(isTrained)) return;
    for (const id of this.arriving.splice(0)) this.kept.forget(id);
  }

  private end(id: number): void {
    this.threads.get(id)?.then(
      (thread) => thread.end(),
      () => {},
    );
    this.threads.delete(id);
  }

  private fileOf(name: string, content: BlobPart[]): SourceChoice {
    const id = this.ports.newId();
    this.loader.blobs.set(id, new Blob(content));
    return { source: { kind: "file", id, name }, options: {} };
  }

  private prepare(order: TrainingOrder, runs: RunInTraining[]): void {
    const gathering = this.gather(order);
    this.kept.add(order, runs, gathering);
    const gathered = gathering.then(({ table, ...material }) => ({
      ...material,
      companions: table ? [this.fileOf(TEXTS_FILE, table)] : [],
    }));
    // Each of the order's runs reports a failure when its turn comes.
    gathered.catch(() => {});
    this.gathered.set(order, gathered);
  }

  private async gather(order: TrainingOrder): Promise<Gathered> {
    const { source } = order;
    if ("key" in source) return this.kept.materialOf(order);
    if (source.kind === "state") return this.ports.engine("tokensOfState", source.handle, source.stoplist);
    await this.loader.load(source.files, UNWATCHED);
    return this.ports.engine("tokensOfTexts", source.files, choiceOf(source));
  }

  private async train({ id, order, sampling }: RunInTraining, among: number): Promise<void> {
    const { ports, kept } = this;
    this.threads.set(id, ports.newTrainer(among));
    const [thread, { corpus, prepared, lexicon, stoplist, isThinned, companions }] = await Promise.all([
      this.threads.get(id)!,
      this.gathered.get(order)!,
    ]);
    if (!this.threads.has(id)) return;
    const { state, settings, ...end } = await thread.train(
      { corpus, training: { ...sampling, prepared, lexicon, stoplist, isThinned }, from: kept.startOf(id) },
      (glimpse, share) => this.dispatch({ type: "training-glimpsed", id, glimpse, share, time: ports.now() }),
      (checkpoint) => kept.keep(id, checkpoint),
    );

    const sources = [this.fileOf(STATE_FILE, [state]), this.fileOf(TRAINING_FILE, [settings]), ...companions];
    this.arriving.push(id);
    this.dispatch({ type: "training-finished", id, sources, ...end });
  }
}
