// The runs that are still being trained. The tab that trains an order holds its lock, which ends with the tab.
import { createStore, promisifyRequest } from "idb-keyval";
import * as v from "valibot";
import { keptOrder, keptRun } from "../../core/schemas/v3/checkpoints.ts";
import type { CheckpointStorage, HeldOrder, KeptOrder, KeptRun, LeftOrder } from "../../session/edge/keptRuns.ts";
import { newId } from "../newId.ts";
import { TRAINING_MARK as MARK } from "./startMarks.ts";

const database = createStore("topicscope-training", "records");
const version = 3;

/** The order's own record, and then those of its runs. */
const keysOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, Infinity]);

const write = (change: (store: IDBObjectStore) => void): Promise<void> =>
  database("readwrite", (store) => {
    change(store);
    // The browser finishes a transaction that has been committed, even if the page is gone.
    store.transaction.commit();
    return promisifyRequest(store.transaction);
  });

export class BrowserCheckpoints implements CheckpointStorage {
  private readonly held = new Set<string>();

  constructor(
    private readonly locks: LockManager,
    /** A mark counts the pages that took up its order, and then neither got further nor were left in the usual way. */
    private readonly marks: Storage,
  ) {}

  /** For when the page is left. */
  leave(): void {
    for (const id of this.held) this.marks.setItem(MARK + id, "0");
  }

  /** Waits for the lock, and gives the way to release it. */
  private lock(id: string): Promise<() => void> {
    return new Promise((resolve, reject) => {
      this.locks.request(MARK + id, () => new Promise<void>((release) => resolve(release))).catch(reject);
    });
  }

  private hold(id: string, runs: KeptRun[], release: () => void): HeldOrder {
    const open = new Set(runs.map(({ number }) => number));
    this.held.add(id);
    return {
      keep: async (run) => {
        if (!open.has(run.number)) return;
        await write((store) => store.put({ version, ...run }, [id, run.number]));
        if (this.held.has(id)) this.marks.setItem(MARK + id, "0");
      },
      forget: async ({ number }) => {
        open.delete(number);
        if (open.size > 0) return write((store) => store.delete([id, number]));
        this.held.delete(id);
        await write((store) => store.delete(keysOf(id)));
        this.marks.removeItem(MARK + id);
        release();
      },
    };
  }

  async keep(order: KeptOrder, runs: KeptRun[]): Promise<HeldOrder> {
    const id = newId();
    const release = await this.lock(id);
    try {
      this.marks.setItem(MARK + id, "0");
      await write((store) => {
        store.put({ version, ...order }, [id]);
        for (const run of runs) store.put({ version, ...run }, [id, run.number]);
      });
      return this.hold(id, runs, release);
    } catch (error) {
      this.marks.removeItem(MARK + id);
      release();
      throw error;
    }
  }

  private async takeUp(id: string): Promise<LeftOrder | undefined> {
    const release = await this.lock(id);
    const [first, ...others] = await database("readonly", (store) =>
      promisifyRequest<unknown[]>(store.getAll(keysOf(id))),
    );
    if (first === undefined) this.marks.removeItem(MARK + id);
    const order = v.safeParse(keptOrder, first);
    const runs = v.safeParse(v.array(keptRun), others);
    // A later release's records are left for that release.
    if (!order.success || !runs.success) {
      release();
      return;
    }
    const crashes = Number(this.marks.getItem(MARK + id));
    this.marks.setItem(MARK + id, String(crashes + 1));
    return { order: order.output, runs: runs.output, held: this.hold(id, runs.output, release), crashes };
  }

  left(): Promise<LeftOrder | undefined>[] {
    return Object.keys(this.marks)
      .filter((key) => key.startsWith(MARK))
      .map((key) => this.takeUp(key.slice(MARK.length)));
  }
}

/** It fails where the page may not use localStorage. One that is not served securely has no locks, and keeps nothing. */
export function connectCheckpoints(): CheckpointStorage {
  const checkpoints = new BrowserCheckpoints(navigator.locks, localStorage);
  addEventListener("pagehide", () => checkpoints.leave());
  return checkpoints;
}
