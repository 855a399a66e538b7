import { messageOf } from "../../core/model/errors.ts";
import { STATE_FILE, TEXTS_FILE, TRAINING_FILE } from "../../core/model/training.ts";
import type { Material } from "../../core/train/trainingCorpus.ts";
import type { SourceChoice } from "../../worker/protocol.ts";
import type { RemoteTrainer } from "../../worker/workers.ts";
import { isBusy, isTrained } from "../select.ts";
import { choiceOf, type RunInTraining, type TrainingEffect, type TrainingOrder } from "../trainingOrders.ts";
import type { Session } from "../types.ts";
import type { Edge } from "./fileLoader.ts";
import { KeptRuns, type GatheredTokens } from "./keptRuns.ts";
import { UNWATCHED } from "./ports.ts";

/** Tokens are gathered when they are ordered, since their run may be closed before a core is free. */
export class Trainers {
  readonly kept: KeptRuns;

  private readonly gathered = new WeakMap<TrainingOrder, Promise<Material & { companions: SourceChoice[] }>>();
  private readonly threads = new Map<number, Promise<RemoteTrainer>>();
  /** The runs that are done, and not yet stored with their study. */
  private readonly arriving: number[] = [];

  constructor(private readonly edge: Edge) {
    this.kept = new KeptRuns(edge.ports.checkpoints(), (event) => edge.dispatch(event));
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
        this.edge.dispatch({ type: "training-failed", id, message: messageOf(error) });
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

  private prepare(order: TrainingOrder, runs: RunInTraining[]): void {
    const gathering = this.gather(order);
    this.kept.add(order, runs, gathering);
    const gathered = gathering.then(({ table, ...material }) => ({
      ...material,
      companions: table ? [this.edge.loader.add(TEXTS_FILE, new Blob(table))] : [],
    }));
    // Each of the order's runs reports a failure when its turn comes.
    gathered.catch(() => {});
    this.gathered.set(order, gathered);
  }

  private async gather(order: TrainingOrder): Promise<GatheredTokens> {
    const { source } = order;
    const { ports, loader } = this.edge;
    if ("key" in source) return this.kept.materialOf(order);
    if (source.kind === "state") return ports.engine("tokensOfState", source.handle, source.stoplist);
    await loader.load(source.files, UNWATCHED);
    return ports.engine("tokensOfTexts", source.files, choiceOf(source));
  }

  private async train({ id, order, sampling }: RunInTraining, among: number): Promise<void> {
    const { ports, loader } = this.edge;
    const { kept } = this;
    this.threads.set(id, ports.newTrainer(among));
    const [thread, { corpus, prepared, lexicon, stoplist, isThinned, companions }] = await Promise.all([
      this.threads.get(id)!,
      this.gathered.get(order)!,
    ]);
    if (!this.threads.has(id)) return;
    const { state, settings, ...end } = await thread.train(
      { corpus, training: { ...sampling, prepared, lexicon, stoplist, isThinned }, from: kept.startOf(id) },
      (glimpse, share) => this.edge.dispatch({ type: "training-glimpsed", id, glimpse, share, time: ports.now() }),
      (checkpoint) => kept.keep(id, checkpoint),
    );

    const sources = [
      loader.add(STATE_FILE, new Blob([state])),
      loader.add(TRAINING_FILE, new Blob([settings])),
      ...companions,
    ];
    this.arriving.push(id);
    this.edge.dispatch({ type: "training-finished", id, sources, ...end });
  }
}
