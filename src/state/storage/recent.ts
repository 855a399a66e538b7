import { createStore, del, delMany, set, update, values } from "idb-keyval";
import * as v from "valibot";
import type { SourceFile } from "../../worker/protocol.ts";
import { deleteWork } from "./savedWork.ts";

const texts = v.array(v.string());
const recentShape = v.object({
  version: v.literal(1),
  name: v.string(),
  topics: v.number(),
  opened: v.number(),
  fingerprints: v.pipe(texts, v.minLength(1)),
  /** The part of a link that fetches it again. */
  source: v.optional(v.string()),
  files: v.optional(
    v.array(
      v.object({
        name: v.string(),
        blob: v.blob(),
        options: v.object({ encoding: v.optional(v.string()), topicColumns: v.optional(texts) }),
        isLink: v.optional(v.boolean()),
      }),
    ),
  ),
  only: texts,
  /** The part of a link that sets its top words, priors, joins and the like. */
  settings: v.optional(v.string()),
});
export type Recent = v.InferOutput<typeof recentShape>;

const MOST_KEPT_BYTES = 200_000_000;
const MOST_KEPT_MODELS = 8;

const database = createStore("topicscope-models", "models");
const keyOf = ({ fingerprints }: Recent): string => fingerprints[0];
const sizeOf = (files: SourceFile[] = []): number => files.reduce((size, { blob }) => size + blob.size, 0);

/** The latest first. Where storage is forbidden there are none. */
export async function recentModels(): Promise<Recent[]> {
  try {
    const stored = await values<unknown>(database);
    return stored.filter((each) => v.is(recentShape, each)).sort((a, b) => b.opened - a.opened);
  } catch {
    return [];
  }
}

/** A file on the disk is stored by reference in some browsers, and would be lost when the user moves it. */
const copyOf = async (file: SourceFile): Promise<SourceFile> => ({
  ...file,
  blob: await new Response(file.blob.stream()).blob(),
});

/** Returns whether the model will open again with no new drop. */
export async function remember(model: Omit<Recent, "version" | "opened">): Promise<boolean> {
  const bare: Recent = { ...model, version: 1, opened: Date.now(), files: undefined };
  const all = await recentModels();
  const isSame = (each: Recent): boolean => each.fingerprints.some((name) => model.fingerprints.includes(name));
  const files =
    model.files && sizeOf(model.files) <= MOST_KEPT_BYTES ? await Promise.all(model.files.map(copyOf)) : undefined;
  const isKept = await set(keyOf(bare), { ...bare, files }, database).then(
    () => Boolean(files ?? model.source),
    () => set(keyOf(bare), bare, database).then(() => false),
  );
  await delMany(
    all
      .filter(isSame)
      .map(keyOf)
      .filter((key) => key !== keyOf(bare)),
    database,
  );
  for (const old of all.filter((each) => !isSame(each) && each.files).slice(MOST_KEPT_MODELS - 1)) {
    await set(keyOf(old), { ...old, files: undefined }, database);
  }
  return isKept;
}

export async function rememberSettings(fingerprint: string, settings: string): Promise<void> {
  const model = (await recentModels()).find(({ fingerprints }) => fingerprints.includes(fingerprint));
  if (model) await update<Recent>(keyOf(model), (stored = model) => ({ ...stored, settings }), database);
}

export const touch = (model: Recent): Promise<void> =>
  update<Recent>(keyOf(model), (stored = model) => ({ ...stored, opened: Date.now() }), database);

export async function forget(model: Recent): Promise<void> {
  await del(keyOf(model), database);
  await deleteWork(model.fingerprints);
}
