// Keeps each run from when its tokens are gathered until its study has it, so that another page can go on with it.
import { SAMPLER_VERSION } from "../../core/model/schedule.ts";
import type { Sampling } from "../../core/model/training.ts";
import { whole } from "../../core/text/numbers.ts";
import type { Material } from "../../core/train/trainingCorpus.ts";
import type { Checkpoint } from "../../core/train/train.ts";
import { sourceKey, type KeptSource, type RunInTraining, type TrainingOrder } from "../trainingOrders.ts";
import type { SessionEvent } from "../types.ts";

/** With the pieces of texts.csv, if it is of texts. */
export type GatheredTokens = Material & { table?: string[] };

export interface KeptOrder extends Pick<TrainingOrder, "opens" | "atOnce"> {
  source: KeptSource;
  material: GatheredTokens;
}

export interface KeptRun {
  /** Its place in its order. */
  number: number;
  name: string;
  sampling: Sampling;
  sampler?: number;
  checkpoint?: Checkpoint;
}

/** An order that no other tab takes up while this one lives. It is deleted with the last of its runs. */
export interface HeldOrder {
  keep(run: KeptRun): Promise<void>;
  forget(run: KeptRun): Promise<void>;
}

export interface LeftOrder {
  order: KeptOrder;
  runs: KeptRun[];
  held: HeldOrder;
  /** How many pages in a row took it up, and ended abruptly before they got further. */
  crashes: number;
}

export interface CheckpointStorage {
  keep(order: KeptOrder, runs: KeptRun[]): Promise<HeldOrder>;
  /** The orders that are kept now. Each comes once no other tab has it, unless it is done by then. */
  left(): Promise<LeftOrder | undefined>[];
}

/** A run that ends the page must not do so at every visit. */
const MOST_CRASHES = 2;

function keptSource(source: TrainingOrder["source"]): KeptSource {
  const key = sourceKey(source);
  return source.kind === "state"
    ? { kind: "state", key, study: source.study, run: source.run }
    : { kind: "texts", key, study: source.study, from: source.from, files: source.files };
}

const startOf = ({ sampler, checkpoint }: KeptRun): Checkpoint | undefined =>
  sampler === SAMPLER_VERSION ? checkpoint : undefined;

function newsOf(run: KeptRun): string {
  const from = startOf(run);
  if (from) return `“${run.name}” was interrupted, and goes on from iteration ${whole(from.iteration)}.`;
  return run.sampler === undefined
    ? `“${run.name}” was still to be trained, and is taken up again.`
    : `“${run.name}” starts again, since it was begun by another version of the sampler.`;
}

/** A store that is full or forbidden breaks no training. The session only learns which runs are not kept. */
export class KeptRuns {
  private readonly left = new WeakMap<TrainingOrder, LeftOrder>();
  private readonly runs = new Map<number, { run: KeptRun; held: Promise<HeldOrder> }>();

  constructor(
    private readonly storage: Promise<CheckpointStorage>,
    private readonly dispatch: (event: SessionEvent) => void,
  ) {
    storage.catch(() => {});
  }

  /** Orders again what other pages have left unfinished. */
  async resume(): Promise<void> {
    await Promise.all((await this.storage).left().map((coming) => coming.then((left) => left && this.takeUp(left))));
  }

  private async takeUp(left: LeftOrder): Promise<void> {
    const { runs, held, crashes } = left;
    const { source, opens, atOnce } = left.order;
    if (crashes >= MOST_CRASHES) {
      for (const run of runs) {
        const text = `“${run.name}” was given up, since the page ended abruptly each time that it went on. The browser may have run out of memory.`;
        this.dispatch({ type: "notified", notice: { tone: "error", text } });
        await held.forget(run);
      }
      return;
    }
    const samplings = runs.map(({ sampling }) => sampling);
    const order = { source, opens, atOnce, samplings, names: runs.map(({ name }) => name) };
    this.left.set(order, left);
    this.dispatch({ type: "training-ordered", order });
    this.dispatch({ type: "notified", notice: { tone: "plain", text: runs.map(newsOf).join(" ") } });
  }

  materialOf(order: TrainingOrder): GatheredTokens {
    return this.left.get(order)!.order.material;
  }

  /** `runs` are all the order's. */
  add(order: TrainingOrder, runs: RunInTraining[], gathering: Promise<GatheredTokens>): void {
    const left = this.left.get(order);
    const kept = left?.runs ?? runs.map(({ name, sampling }, number) => ({ number, name, sampling }));
    const { source, opens, atOnce } = order;
    const held = left
      ? Promise.resolve(left.held)
      : Promise.all([this.storage, gathering]).then(([storage, material]) =>
          storage.keep({ source: keptSource(source), opens, atOnce, material }, kept),
        );
    runs.forEach(({ id }, index) => {
      this.runs.set(id, { run: kept[index], held });
      this.report(id, held);
    });
  }

  startOf(id: number): Checkpoint | undefined {
    return startOf(this.runs.get(id)!.run);
  }

  keep(id: number, checkpoint: Checkpoint): void {
    const kept = this.runs.get(id);
    if (!kept) return;
    const run = { ...kept.run, sampler: SAMPLER_VERSION, checkpoint };
    const keeping = kept.held.then((held) => held.keep(run));
    this.report(id, keeping);
  }

  forget(id: number): void {
    const kept = this.runs.get(id);
    this.runs.delete(id);
    kept?.held.then((held) => held.forget(kept.run)).catch(() => {});
  }

  private report(id: number, keeping: Promise<unknown>): void {
    const tell = (isKept: boolean): void => this.dispatch({ type: "training-kept", id, isKept });
    keeping.then(
      () => tell(true),
      () => tell(false),
    );
  }
}
