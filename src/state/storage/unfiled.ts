// Files that no study holds yet. They are kept as Blobs, which costs the page no time, in a database of their own:
// WebKit's private windows store no Blob, and a transaction that tries may never end.
import { createStore, del, get } from "idb-keyval";
import { sourcesOf, type Source } from "../../core/study/study.ts";
import type { UnfiledStorage } from "../../session/edge/ports.ts";
import { MOST_KEPT_BYTES } from "./studies.ts";

type Key = "texts" | "drop";

const database = createStore("topicscope-unfiled", "records");
const PATIENCE_MS = 3_000;

/** A mark says when a record was written, which spares every other start the opening of the database. */
const markOf = (key: Key): string => `topicscope-unfiled ${key}`;

/** Only the tab that a drop was made in takes it up. If that was closed, the drop is soon of no use to any. */
const OWN_DROP = "topicscope-own-drop";
const ABANDONED_MS = 600_000;

let unconfirmed = 0;

/** Whether a reload at this moment would lose a file. */
export const isKeepingUnfiled = (): boolean => unconfirmed > 0;

async function keep(key: Key, value: object | undefined, sources: Source[], held: Map<string, Blob>): Promise<void> {
  const blobs = [...new Set(sources.map(({ id }) => id))].map((id) => [id, held.get(id)!] as const);
  if (!value || blobs.reduce((size, [, blob]) => size + blob.size, 0) > MOST_KEPT_BYTES) {
    localStorage.removeItem(markOf(key));
    return del(key, database);
  }
  const time = String(Date.now());
  localStorage.setItem(markOf(key), time);
  if (key === "drop") sessionStorage.setItem(OWN_DROP, time);
  unconfirmed++;
  const written = database("readwrite", (store) => {
    store.put({ version: 3, ...value, blobs }, key);
    // The browser finishes a transaction that has been committed, even if the page is gone.
    store.transaction.commit();
    return new Promise((resolve) =>
      ["complete", "abort"].forEach((end) => store.transaction.addEventListener(end, resolve)),
    );
  });
  await patiently(written).finally(() => unconfirmed--);
}

const patiently = <Result>(work: Promise<Result>): Promise<Result | undefined> =>
  Promise.race([work, new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS))]);

async function restore(blobs: Map<string, Blob>): ReturnType<UnfiledStorage["restore"]> {
  const dropped = localStorage.getItem(markOf("drop"));
  const isOwn = dropped === sessionStorage.getItem(OWN_DROP);
  if (dropped && !isOwn && Date.now() - Number(dropped) > ABANDONED_MS)
    void keep("drop", undefined, [], blobs).catch(() => {});
  const marked = (["texts", "drop"] as const).filter(
    (key) => localStorage.getItem(markOf(key)) && (key === "texts" || isOwn),
  );
  if (marked.length === 0) return {};
  const { checkedUnfiled } = await import("./records.ts");
  const recordOf = (key: Key): Promise<unknown> | undefined =>
    marked.includes(key) ? patiently(get(key, database)) : undefined;
  const { texts, drop } = checkedUnfiled(await recordOf("texts"), await recordOf("drop"));
  for (const [id, blob] of [...(texts?.blobs ?? []), ...(drop?.blobs ?? [])]) blobs.set(id, blob);
  return { texts: texts?.texts, drop };
}

export const unfiled: UnfiledStorage = {
  keepTexts: (texts, blobs) =>
    void keep("texts", texts && { texts }, sourcesOf(texts?.files ?? []), blobs).catch(() => {}),
  keepDrop: (drop, blobs) => void keep("drop", drop, drop?.sources ?? [], blobs).catch(() => {}),
  restore: (blobs) => restore(blobs).catch(() => ({})),
};
