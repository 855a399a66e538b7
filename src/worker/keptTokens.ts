// A state's tokens take less room than its file, and need no unzipping or scanning. So they are kept where the file is too large.
import { createStore, get, set, type UseStore } from "idb-keyval";
import type { Part, TokenBlock } from "../core/model/contents.ts";
import { DATABASE, largeKey } from "../core/stored/marks.ts";
import type { StudyFile } from "../core/study/study.ts";

const VERSION = 2;
/** About 25 MB. The browser copies each record whole. */
const BLOCKS_IN_RECORD = 128;

interface Head {
  version: number;
  records: number;
  part: Part;
}

let store: UseStore | undefined;
const database = (): UseStore => (store ??= createStore(...DATABASE));

const keyOf = ({ source, id }: StudyFile, record: number | "head"): string => `${largeKey(source.id)}${id} ${record}`;

/** The head comes last, so that tokens that were stored only in part are never read. */
export async function writeTokens(file: StudyFile, part: Part): Promise<void> {
  const { blocks, offsets } = part.tokens!;
  const records = Math.ceil(blocks.length / BLOCKS_IN_RECORD);
  for (let record = 0; record < records; record++)
    await set(
      keyOf(file, record),
      blocks.slice(record * BLOCKS_IN_RECORD, (record + 1) * BLOCKS_IN_RECORD),
      database(),
    );
  const head: Head = { version: VERSION, records, part: { ...part, tokens: { blocks: [], offsets } } };
  await set(keyOf(file, "head"), head, database());
}

export async function readTokens(file: StudyFile): Promise<Part | undefined> {
  const head = await get<Head>(keyOf(file, "head"), database());
  if (head?.version !== VERSION) return;
  const records = await Promise.all(
    Array.from({ length: head.records }, (_, record) => get<TokenBlock[]>(keyOf(file, record), database())),
  );
  if (!records.every((blocks) => blocks !== undefined)) return;
  return { ...head.part, tokens: { ...head.part.tokens!, blocks: records.flat() } };
}
