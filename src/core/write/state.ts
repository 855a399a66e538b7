import { max } from "d3";
import { readableName } from "../text/names.ts";
import type { TrainingCorpus } from "../train/trainingCorpus.ts";
import type { Priors } from "../train/shard.ts";

const PIECE_BYTES = 1 << 18;
/** Of a token's position in its document. */
const MOST_DIGITS = 10;
const ZERO = "0".charCodeAt(0);

/** MALLET splits a state's rows at spaces, so a name that has one is written as a URL, which reads back as the name. */
function sourceOf(name = ""): string {
  if (!/\s/.test(name)) return name || "NA";
  return `file:${readableName(name).replace(/[\s%]/g, encodeURIComponent)}`;
}

/** Texts as UTF-8, end to end. A state repeats each of them many times, and copying bytes is far faster than joining strings. */
class Cells {
  readonly longest: number;
  private readonly bytes: DataView;
  private readonly starts: Uint32Array;

  constructor(texts: string[]) {
    const encoder = new TextEncoder();
    const bytes = new Uint8Array(texts.reduce((total, { length }) => total + 3 * length, 4));
    const starts = new Uint32Array(texts.length + 1);
    texts.forEach((text, at) => {
      starts[at + 1] = starts[at] + encoder.encodeInto(text, bytes.subarray(starts[at])).written;
    });
    this.longest = max(texts, (_, at) => starts[at + 1] - starts[at]) ?? 0;
    this.bytes = new DataView(bytes.buffer);
    this.starts = starts;
  }

  /** Returns where the cell ends. It copies four bytes at a time, and so may write three past that. */
  write(index: number, piece: DataView, at: number): number {
    const start = this.starts[index];
    const length = this.starts[index + 1] - start;
    for (let done = 0; done < length; done += 4)
      piece.setUint32(at + done, this.bytes.getUint32(start + done, true), true);
    return at + length;
  }
}

/** Returns where the number ends. */
function writeNumber(number: number, piece: DataView, at: number): number {
  const next = number < 10 ? at : writeNumber(Math.trunc(number / 10), piece, at);
  piece.setUint8(next, ZERO + (number % 10));
  return next + 1;
}

/** A state as MALLET writes it, in pieces. */
export function* stateBytes(
  { vocabulary, words, offsets, numbers, names }: TrainingCorpus,
  topics: Uint16Array,
  { alpha, beta }: Priors,
): Generator<Uint8Array<ArrayBuffer>> {
  const header = `#doc source pos typeindex type topic\n#alpha : ${alpha.join(" ")} \n#beta : ${beta}\n`;
  yield new TextEncoder().encode(header);
  const rowStarts = new Cells(Array.from(numbers, (number, at) => `${number} ${sourceOf(names?.[at])} `));
  const wordCells = new Cells(vocabulary.map((word, index) => ` ${index} ${word} `));
  const rowEnds = new Cells(Array.from(alpha, (_, topic) => `${topic}\n`));
  const longestRow = rowStarts.longest + MOST_DIGITS + wordCells.longest + rowEnds.longest;
  let [document, token] = [0, 0];

  function nextPiece(): Uint8Array<ArrayBuffer> {
    const piece = new DataView(new ArrayBuffer(PIECE_BYTES + longestRow + 3));
    let at = 0;
    for (; token < words.length && at < PIECE_BYTES; token++) {
      while (token >= offsets[document + 1]) document++;
      at = rowStarts.write(document, piece, at);
      at = writeNumber(token - offsets[document], piece, at);
      at = wordCells.write(words[token], piece, at);
      at = rowEnds.write(topics[token], piece, at);
    }
    return new Uint8Array(piece.buffer, 0, at);
  }
  while (token < words.length) yield nextPiece();
}
