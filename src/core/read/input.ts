import { checkLimit, type Limit } from "../model/limits.ts";

export type Chunks = AsyncIterable<Uint8Array>;

/** A file on a disk, in a browser or in memory. */
export interface InputFile {
  name: string;
  size: number;
  read(start: number, end: number): Promise<Uint8Array>;
}

export const fromBlob = (name: string, blob: Blob): InputFile => ({
  name,
  size: blob.size,
  read: async (start, end) => new Uint8Array(await blob.slice(start, end).arrayBuffer()),
});

export const fromBytes = (name: string, bytes: Uint8Array): InputFile => ({
  name,
  size: bytes.length,
  read: (start, end) => Promise.resolve(bytes.subarray(start, end)),
});

const CHUNK_SIZE = 1 << 20;

export async function* chunksOf(file: InputFile): Chunks {
  const end = file.size;
  const readAt = (at: number): Promise<Uint8Array> => file.read(at, Math.min(at + CHUNK_SIZE, end));
  for (let at = 0, next = readAt(at); at < end;) {
    const chunk = await next;
    // Reading ahead keeps the disk busy while this chunk is parsed. A failure surfaces when the chunk is awaited.
    if ((at += CHUNK_SIZE) < end) (next = readAt(at)).catch(() => {});
    yield chunk;
  }
}

/** WebKit cannot loop over a stream. */
export async function* chunksOfStream<Chunk>(stream: ReadableStream<Chunk>): AsyncIterable<Chunk> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

export function streamOf(chunks: Chunks): ReadableStream<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const next = await iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    async cancel() {
      await iterator.return?.();
    },
  });
}

export function concat(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export async function* limited(chunks: Chunks, limit: Limit): Chunks {
  let size = 0;
  for await (const chunk of chunks) {
    checkLimit(limit, (size += chunk.length));
    yield chunk;
  }
}

export async function collect(chunks: Chunks, limit: Limit): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: Uint8Array[] = [];
  for await (const chunk of limited(chunks, limit)) pieces.push(chunk);
  return concat(pieces);
}

interface Peeked {
  head: Uint8Array;
  /** All the chunks, the head too. Leaving a loop over them early does not close the source. */
  chunks: Chunks;
  close: () => Promise<unknown>;
}

export const HEAD_SIZE = 1 << 16;

/** Reads ahead until a chunk, or the size of all so far, is enough. */
export async function peek(
  source: Chunks,
  isEnough = (size: number, _chunk: Uint8Array) => size >= HEAD_SIZE,
): Promise<Peeked> {
  const iterator = source[Symbol.asyncIterator]();
  const held: Uint8Array[] = [];
  let size = 0;
  for (let next = await iterator.next(); !next.done; next = await iterator.next()) {
    held.push(next.value);
    size += next.value.length;
    if (isEnough(size, next.value)) break;
  }
  const next = (): Promise<IteratorResult<Uint8Array>> =>
    held.length > 0 ? Promise.resolve({ value: held.shift()! }) : iterator.next();
  return {
    head: concat(held.map((chunk) => chunk.subarray(0, HEAD_SIZE))).subarray(0, HEAD_SIZE),
    chunks: { [Symbol.asyncIterator]: () => ({ next }) },
    close: async () => iterator.return?.(),
  };
}

export const startsWith = (bytes: Uint8Array, ...magic: number[]): boolean =>
  magic.every((byte, i) => bytes[i] === byte);
