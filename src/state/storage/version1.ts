// The two databases of storage version 1. They are upgraded once, and keep their files until the study is deleted.
import { createStore, delMany, entries, get, values } from "idb-keyval";
import * as v from "valibot";
import { LINK_MARK, LINK_NAME } from "../../core/stored/marks.ts";
import { modelRecord, workRecord } from "../../core/schemas/v1/browser.ts";
import { compareFingerprints } from "../../core/study/fingerprints.ts";
import type { Study } from "../../core/study/study.ts";
import type { SourceToRead } from "../../worker/protocol.ts";

const models = createStore("topicscope-models", "models");
const work = createStore("topicscope-work", "work");

export async function oldStudies(): Promise<Study[]> {
  const [oldModels, oldWork] = await Promise.all([values<unknown>(models), values<unknown>(work)]);
  if (oldModels.length + oldWork.length === 0) return [];
  const { upgradeRecords } = await import("../../core/stored/upgradeBrowser.ts");
  return upgradeRecords(oldModels, oldWork);
}

export async function oldSources(key: string, newId: () => string): Promise<SourceToRead[]> {
  const stored = v.safeParse(modelRecord, await get<unknown>(key, models));
  if (!stored.success) return [];
  const { files = [], only } = stored.output;
  return files.map(({ name, blob, options, isLink }) => ({
    source: { kind: "file", id: newId(), name: isLink ? LINK_NAME : name },
    blob: isLink ? new Blob([LINK_MARK, blob]) : blob,
    options,
    only,
  }));
}

export async function deleteOldRecords(fingerprints: string[]): Promise<void> {
  const namesOf = (record: unknown): string[] =>
    v.is(modelRecord, record) ? record.fingerprints : v.is(workRecord, record) ? record.names : [];
  for (const store of [models, work]) {
    const all = await entries<string, unknown>(store);
    const keys = all.flatMap(([key, record]) => (compareFingerprints(namesOf(record), fingerprints) ? key : []));
    await delMany(keys, store);
  }
}
