// Frees chunks as soon as they have been read, so that the next ones take their place. The garbage collector would give
// many back to the system at once, and fresh memory costs a fifth as much as inflating into it.

const handedOver = new WeakSet<Uint8Array>();
let nowhere: MessagePort | undefined;

/** Says that no one but its reader will use a chunk. That counts only if it has its buffer to itself. */
export function handOver(chunk: Uint8Array): Uint8Array {
  if (chunk.length === chunk.buffer.byteLength) handedOver.add(chunk);
  return chunk;
}

export const isHandedOver = (chunk: Uint8Array): boolean => handedOver.has(chunk);

function portToNowhere(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  return port1;
}

/** Empties a chunk that was handed over, and all views of it. Chromium frees a buffer at once only with a lost message. */
export function release(chunk: Uint8Array): void {
  if (handedOver.delete(chunk)) (nowhere ??= portToNowhere()).postMessage(chunk.buffer, [chunk.buffer]);
}
