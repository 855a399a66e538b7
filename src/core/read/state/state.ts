import { range } from "d3";
import { noTokens } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import { counted } from "../../text/counts.ts";
import type { Reader } from "../format.ts";
import { concat, type Chunks } from "../input.ts";
import { release } from "../release.ts";
import { decode } from "../text.ts";
import { checkPriors } from "./header.ts";
import { NEWLINE } from "./row.ts";
import { StateScanner } from "./scanner.ts";
import { PIECE_SIZE } from "./usualRows.ts";

async function scanAll(chunks: Chunks, scanner: StateScanner): Promise<void> {
  let partial: Uint8Array[] = [];
  let partialSize = 0;
  for await (const whole of chunks) {
    for (let at = 0; at < whole.length; at += PIECE_SIZE) {
      const chunk = whole.subarray(at, at + PIECE_SIZE);
      const firstEnd = chunk.indexOf(NEWLINE) + 1;
      if (firstEnd === 0) {
        partial.push(chunk.slice());
        checkLimit("stateLine", (partialSize += chunk.length), scanner.nextLine);
        continue;
      }
      const lastEnd = chunk.lastIndexOf(NEWLINE) + 1;
      scanner.scan(concat([...partial, chunk.subarray(0, firstEnd)]));
      scanner.scan(chunk.subarray(firstEnd, lastEnd));
      partial = [chunk.slice(lastEnd)];
      partialSize = chunk.length - lastEnd;
    }
    release(whole);
  }
  scanner.scan(concat([...partial, Uint8Array.of(NEWLINE)]));
  scanner.endDocument();
}

async function* asUtf8(chunks: Chunks, encoding?: string): Chunks {
  for await (const text of decode(chunks, encoding)) yield new TextEncoder().encode(text);
}

export const stateReader: Reader = async ({ chunks, options: { encoding } }) => {
  // The scanner looks for single-byte digits and spaces, which UTF-16 alone does not have.
  const isWide = new TextDecoder(encoding).encoding.startsWith("utf-16");
  const scanner = new StateScanner(isWide ? undefined : encoding);
  await scanAll(isWide ? asUtf8(chunks, encoding) : chunks, scanner);

  const { header, store, vocabulary, unassigned } = scanner;
  if (store.total === 0) throw noTokens();
  checkPriors(header);
  const words = vocabulary.finish((bytes) => scanner.decode(bytes));
  const topicCount = header.alpha?.length ?? store.largestTopic + 1;
  return {
    kind: "state",
    software: header.alpha && { name: "mallet" },
    topicIds: range(topicCount),
    openEnded: !header.alpha,
    alpha: header.alpha,
    beta: header.beta,
    ...store.finish(topicCount, words),
    notices: unassigned > 0 ? [`Left out: ${counted(unassigned, "unassigned token")} (topic -1).`] : [],
  };
};
