import { createStore, get, promisifyRequest, set } from "idb-keyval";
import { DATABASE, largeKey } from "../../core/stored/marks.ts";
import { applyChanges, type Change } from "../../core/study/changes.ts";
import { filesOf, sourcesOf, type Source, type Study, type StudyFile, type StudyId } from "../../core/study/study.ts";
import type { StudyStorage } from "../../session/edge/ports.ts";
import { leftEdits } from "./lastEdits.ts";
import type { StudyRecord } from "./records.ts";

export const MOST_KEPT_BYTES = 200_000_000;
const UPGRADED = "upgraded";
const studyKey = (id: StudyId): string => `study ${id}`;
const findingsKey = (id: StudyId): string => `findings ${id}`;
const fileKey = (id: string): string => `file ${id}`;
const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

const keptIdsOf = (studies: Study[]): Set<string> =>
  new Set(sourcesOf(studies.flatMap(filesOf)).flatMap(({ kind, id }) => (kind === "file" ? id : [])));

/** A larger file is stored in pieces once its run is shown, since the browser copies each record in one go. */
const PIECE_SIZE = 8_000_000;
/** Time for the run's first view to be drawn, which copying the pieces would hold up. */
const PAUSE_MS = 400;
const piecesKey = (id: string): string => `${largeKey(id)}piece `;

/**
 * Files are stored as bytes: WebKit's private windows store no Blob, and a transaction that tries may never end.
 * A large file's own record has the number of its pieces.
 */
async function readFile(store: IDBObjectStore, id: string): Promise<Blob | undefined> {
  const kept = (await promisifyRequest(store.get(fileKey(id)))) as Blob | ArrayBuffer | number | undefined;
  if (typeof kept !== "number") return kept && new Blob([kept]);
  const pieces = (await promisifyRequest(store.getAll(startingWith(piecesKey(id))))) as ArrayBuffer[];
  return pieces.length === kept ? new Blob(pieces) : undefined;
}

function filesBroughtBy(change: Change): StudyFile[] {
  if (change.type === "put-files" || change.type === "set-corpus") return change.files;
  return change.type === "add-run" ? change.value.files : [];
}

/** Every release since version 1 has upgraded before it stored a study. The mark outlasts the studies that came of it. */
async function isUpgraded(store: IDBObjectStore): Promise<boolean> {
  const counts = [UPGRADED, startingWith(studyKey(""))].map((keys) => promisifyRequest(store.count(keys)));
  return (await Promise.all(counts)).some(Boolean);
}

/** Where storage is forbidden, it holds nothing. */
async function orElse<Result>(read: () => Promise<Result>, nothing: Result): Promise<Result> {
  try {
    return await read();
  } catch {
    return nothing;
  }
}

/** The studies and their files, in IndexedDB. */
export class BrowserStorage implements StudyStorage {
  private readonly database = createStore(...DATABASE);
  /** The records that have been checked, so that an unchanged study stays the same object. */
  private readonly known = new Map<StudyId, StudyRecord>();
  private hasSynced = false;

  constructor(private readonly onStored: () => void) {}

  blob(id: string): Promise<Blob | undefined> {
    return orElse(() => this.database("readonly", (store) => readFile(store, id)), undefined);
  }

  async keepLargeFile(id: string, blob: Blob): Promise<void> {
    if (blob.size > MOST_KEPT_BYTES) throw new Error("The file is too large to keep.");
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const count = Math.ceil(blob.size / PIECE_SIZE);
    for (let piece = 0; piece < count; piece++) {
      const bytes = await blob.slice(piece * PIECE_SIZE, (piece + 1) * PIECE_SIZE).arrayBuffer();
      await set(piecesKey(id) + String(piece).padStart(3, "0"), bytes, this.database);
    }
    await set(fileKey(id), count, this.database);
  }

  findings(study: StudyId): Promise<unknown> {
    return orElse(() => get<unknown>(findingsKey(study), this.database), undefined);
  }

  keepFindings(study: StudyId, findings: unknown): Promise<void> {
    return orElse(() => set(findingsKey(study), findings, this.database), undefined);
  }

  async keptSources(): Promise<string[]> {
    const keys = await orElse(
      () => this.database("readonly", (store) => promisifyRequest(store.getAllKeys(startingWith(fileKey(""))))),
      [],
    );
    return keys.map((key) => (key as string).slice(fileKey("").length));
  }

  /** A record that cannot be read may be a newer version's, and is left as it is. */
  private async readRecords(store: IDBObjectStore, check: (stored: unknown) => StudyRecord | undefined) {
    const all = (await promisifyRequest(store.getAll(startingWith(studyKey(""))))) as Partial<StudyRecord>[];
    const records: StudyRecord[] = [];
    const foreign: unknown[] = [];
    for (const stored of all) {
      const known = this.known.get(stored.study?.id ?? "");
      const isKnown = known && known.revision === stored.revision && known.version === stored.version;
      const record = isKnown ? known : check(stored);
      if (record) records.push(record);
      else foreign.push(stored.study?.id);
    }
    return { records, foreign };
  }

  private async write(changes: Change[], files: Map<string, ArrayBuffer>, blobs: Map<string, Blob>): Promise<Study[]> {
    const { checkedRecord, oldStudies } = await import("./records.ts");
    const old = this.hasSynced || (await this.database("readonly", isUpgraded)) ? [] : await oldStudies();
    return this.database("readwrite", async (store) => {
      const { records, foreign } = await this.readRecords(store, checkedRecord);
      if (changes.some(({ study }) => foreign.includes(study)))
        throw new Error("A newer version has stored this study.");
      const before = records.map(({ study }) => study);
      // Another tab may have upgraded since this one looked.
      const isUpgrading = old.length > 0 && !(await isUpgraded(store));
      if (isUpgrading) store.put([], UPGRADED);
      const after = applyChanges(isUpgrading ? old : before, changes);
      const written = after.map((study): StudyRecord => {
        const record = records.find((each) => each.study.id === study.id);
        if (record?.study === study) return record;
        const fresh = { version: 3, revision: Math.max(Date.now(), (record?.revision ?? 0) + 1), study };
        store.put(fresh, studyKey(study.id));
        return fresh;
      });
      for (const { id } of before.filter((each) => !after.some((study) => study.id === each.id))) {
        store.delete(studyKey(id));
        store.delete(findingsKey(id));
      }

      if (changes.some(({ type }) => type !== "decide" && type !== "stop")) {
        const needed = keptIdsOf(after);
        for (const [id, blob] of files) if (needed.has(id)) store.put(blob, fileKey(id));
        for (const id of [...keptIdsOf(before)].filter((each) => !needed.has(each))) {
          // This tab goes on holding the file, so that the removal can be undone.
          const blob = await readFile(store, id);
          if (blob && !blobs.has(id)) blobs.set(id, blob);
          store.delete(fileKey(id));
        }
        for (const key of (await promisifyRequest(store.getAllKeys(startingWith("large ")))) as string[])
          if (foreign.length === 0 && !needed.has(key.split(" ")[1])) store.delete(key);
      }
      await promisifyRequest(store.transaction);
      for (const record of written) this.known.set(record.study.id, record);
      return after;
    });
  }

  async sync(own: Change[], blobs: Map<string, Blob>): Promise<{ studies: Study[]; unkept: Source[] }> {
    // What a closed tab left was typed before anything that is stored from now on.
    const left = await leftEdits();
    const changes = [...left.changes, ...own];
    const arriving = sourcesOf(changes.flatMap(filesBroughtBy)).filter(
      ({ kind, id }) => kind === "file" && blobs.has(id),
    );
    const kept = new Set(arriving.length > 0 ? await this.keptSources() : []);
    const sources = [...new Map(arriving.map((source) => [source.id, source])).values()].filter(
      ({ id }) => !kept.has(id),
    );
    const files = new Map<string, ArrayBuffer>();
    for (const { id } of sources) {
      const blob = blobs.get(id)!;
      const copy = blob.size <= PIECE_SIZE && (await blob.arrayBuffer().catch(() => undefined));
      if (copy) files.set(id, copy);
    }
    const { deleteOldRecords } = await import("./records.ts");
    const deleted = changes.flatMap(({ type, study }) =>
      type === "delete-study" ? (this.known.get(study)?.study.runs ?? []) : [],
    );
    // Decisions matter more than files, which the user still has.
    const studies = await this.write(changes, files, blobs).catch((error: unknown) => {
      if (files.size === 0) throw error;
      files.clear();
      return this.write(changes, files, blobs);
    });
    left.forget();
    this.hasSynced = true;
    if (deleted.length > 0) await deleteOldRecords(deleted.flatMap(({ fingerprints }) => fingerprints));
    if (own.length > 0) this.onStored();
    return { studies, unkept: sources.filter(({ id }) => !files.has(id)) };
  }
}
