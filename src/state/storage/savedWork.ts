import { createStore, delMany, promisifyRequest } from "idb-keyval";
import * as v from "valibot";
import { workShape } from "../../core/stored/workShape.ts";
import { NO_WORK, overlay, type Work } from "../../core/work/work.ts";

// The same record is filed under each of a model's fingerprints, so any file of the run finds it.

const recordShape = v.object({ version: v.literal(1), saved: v.number(), names: v.array(v.string()), work: workShape });
type WorkRecord = v.InferOutput<typeof recordShape>;

const database = createStore("topicscope-work", "work");

async function recordsFor(store: IDBObjectStore, names: Set<string>): Promise<WorkRecord[]> {
  const records: WorkRecord[] = [];
  // A set's iterator also visits the names that are added on the way.
  for (const name of names) {
    const stored: unknown = await promisifyRequest(store.get(name));
    if (stored === undefined) continue;
    // A record that we cannot read may be a newer version's. Throwing here keeps it from being overwritten.
    const record = v.parse(recordShape, stored);
    records.push(record);
    for (const alias of record.names) names.add(alias);
  }
  return records.sort((a, b) => a.saved - b.saved);
}

/** Reads, changes and writes in one transaction, so that two tabs never overwrite each other's edits. */
export const updateWork = (fingerprints: string[], change: (work: Work) => Work): Promise<Work> =>
  database("readwrite", async (store) => {
    const names = new Set(fingerprints);
    const records = await recordsFor(store, names);
    const work = change(records.reduce((all, record) => overlay(all, record.work), NO_WORK));
    const record: WorkRecord = { version: 1, saved: Date.now(), names: [...names], work };
    for (const name of names) store.put(record, name);
    await promisifyRequest(store.transaction);
    return work;
  });

export async function deleteWork(fingerprints: string[]): Promise<void> {
  const names = new Set(fingerprints);
  await database("readonly", (store) => recordsFor(store, names));
  await delMany([...names], database);
}
