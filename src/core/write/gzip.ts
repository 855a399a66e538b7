/** Packs a text piece by piece, so that it is never whole in memory. */
export function gzipped(pieces: Iterator<string, void>): Promise<ArrayBuffer> {
  const text = new ReadableStream<string>({
    pull(controller) {
      const { done, value } = pieces.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  return new Response(
    text.pipeThrough(new TextEncoderStream()).pipeThrough(new CompressionStream("gzip")),
  ).arrayBuffer();
}
