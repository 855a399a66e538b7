/** Packs a file piece by piece, so that it is never whole in memory. */
export function gzipped(pieces: Iterator<Uint8Array<ArrayBuffer>, void>): Promise<ArrayBuffer> {
  const bytes = new ReadableStream<BufferSource>({
    pull(controller) {
      const { done, value } = pieces.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  return new Response(bytes.pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
}
