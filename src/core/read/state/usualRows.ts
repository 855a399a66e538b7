import { digitsIn, numberIn, quadAt, spelling } from "./quads.ts";
import { NEWLINE, RETURN, SPACE, ZERO } from "./row.ts";
import type { TokenStore } from "./tokenStore.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** What the next row of the open document must look like. */
export class Expected {
  document = -1;
  position = 0;
  /** Where the position stands in this document's rows; 0 while that is not known. */
  positionStart = 0;
  /** The document's number and the space after it, as two quads with masks for the bytes that count. */
  readonly start = new Int32Array(4);

  open(document: number, row: Uint8Array, from: number): void {
    const { start } = this;
    this.document = document;
    this.position = this.positionStart = 0;
    start[0] = start[1] = start[2] = start[3] = 0;
    for (let i = 0; i < 8 && (i === 0 || row[from + i - 1] !== SPACE); i++) {
      start[i >> 2] |= row[from + i] << (24 - 8 * i);
      start[2 + (i >> 2)] |= 0xff << (24 - 8 * i);
    }
  }
}

/** The last rows of a chunk take the slow way, so that no read of four bytes passes its end. */
const READ_AHEAD = 8;

const isDigit = (byte: number): boolean => (byte - ZERO) >>> 0 < 10;

/**
 * Takes rows that continue the open document with a known word, as nearly all do, and returns where it stopped.
 * It judges nothing: a row that it does not expect is left for the scanner to read or refuse.
 */
export function scanUsualRows(
  view: DataView,
  start: number,
  expected: Expected,
  { marks, size: wordCount }: Vocabulary,
  store: TokenStore,
  topicCount: number,
): number {
  const { positionStart, start: wanted } = expected;
  const first = wanted[0];
  const second = wanted[1];
  const firstMask = wanted[2];
  const secondMask = wanted[3];
  const { words, topics } = store;
  const safeEnd = (view.byteLength - READ_AHEAD) | 0;
  let { size } = store;
  let { position } = expected;
  while (start + positionStart < safeEnd) {
    if ((((view.getInt32(start) ^ first) & firstMask) | ((view.getInt32(start + 4) ^ second) & secondMask)) !== 0)
      break;

    // The source repeats on every row. If it did not here, the position that follows would be wrong.
    let at = start + positionStart;
    if (view.getUint8(at - 1) !== SPACE) break;
    let quad = quadAt(view, at);
    let digits = digitsIn(quad);
    let value = numberIn(quad, digits);
    let next = view.getUint8((at += digits));
    // The `if` keeps the cost of entering a loop from the numbers of up to four digits.
    if (isDigit(next)) for (; isDigit(next); next = view.getUint8(++at)) value = value * 10 + next - ZERO;
    if (digits === 0 || value !== position || next !== SPACE || ++at >= safeEnd) break;

    quad = quadAt(view, at);
    digits = digitsIn(quad);
    let word = numberIn(quad, digits);
    next = view.getUint8((at += digits));
    if (isDigit(next)) for (; isDigit(next); next = view.getUint8(++at)) word = word * 10 + next - ZERO;
    if (digits === 0 || word >= wordCount) break;
    const length = marks[2 * word];
    if (length === 0 || ++at + length >= safeEnd || spelling(view, at, length) !== marks[2 * word + 1]) break;

    quad = quadAt(view, (at += length + 1));
    digits = digitsIn(quad);
    const topic = numberIn(quad, digits);
    if (view.getUint8((at += digits)) === RETURN) at++;
    if (digits === 0 || topic >= topicCount || view.getUint8(at) !== NEWLINE) break;

    words[size] = word;
    topics[size++] = topic;
    position++;
    start = at + 1;
  }
  expected.position = position;
  store.size = size;
  return start;
}
