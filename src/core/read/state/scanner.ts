import { InputError, quote } from "../../model/errors.ts";
import { checkLimit, LIMITS } from "../../model/limits.ts";
import { decodeWhole, encodingError } from "../text.ts";
import { readHeaderLine, type Header } from "./header.ts";
import {
  cutAt,
  firstCuts,
  HASH,
  NEWLINE,
  RETURN,
  SPACE,
  splitRow,
  UNASSIGNED,
  ZERO,
  type Cut,
  type Row,
} from "./row.ts";
import { TokenStore } from "./tokenStore.ts";
import { Vocabulary } from "./vocabulary.ts";

const SHORTEST_ROW = "0 0 0  0\n".length;
const NO_SOURCE = /^(NA|null-source)?$/;
const WRITE_AGAIN = "The file is damaged or was edited: write the state again with --output-state.";

/**
 * Turns the rows of a state into tokens. Nearly every row continues a document with a known word, and
 * `scanUsualRows` takes those without allocating. Whatever it does not expect goes to `readLine`, which decides.
 */
export class StateScanner {
  readonly header: Header = { hasSource: true };
  readonly store = new TokenStore();
  readonly vocabulary = new Vocabulary();
  unassigned = 0;

  private line = 0;
  private topicCount: number = LIMITS.topics.most;
  private document = -1;
  private name = "";
  /** Where the position stands in this document's rows; 0 while that is not known. */
  private positionStart = 0;
  private position = 0;
  /** A first row that can be cut in several ways, until the next row tells which. */
  private undecided?: { row: Row; cuts: Cut[] };
  private chunk: Uint8Array = new Uint8Array();
  private readonly encoding?: string;
  private readonly decoder: TextDecoder;

  constructor(encoding?: string) {
    this.encoding = encoding;
    this.decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  }

  get nextLine(): number {
    return this.line + 1;
  }

  /** `bytes` holds whole lines, each with its line end. */
  scan(bytes: Uint8Array): void {
    this.chunk = bytes;
    this.store.reserve(Math.ceil(bytes.length / SHORTEST_ROW) + 1);
    for (let at = 0; at < bytes.length;) {
      if (this.positionStart > 0) at = this.scanUsualRows(bytes, at);
      if (at === bytes.length) break;
      const lineEnd = bytes.indexOf(NEWLINE, at);
      checkLimit("stateLine", lineEnd - at, ++this.line);
      let end = lineEnd;
      while (end > at && bytes[end - 1] <= SPACE) end--;
      if (end > at) this.readLine(bytes.subarray(at, end));
      at = lineEnd + 1;
    }
  }

  endDocument(): void {
    if (this.undecided) this.decide(this.onlyTokenCut(this.undecided.row, this.undecided.cuts));
    this.store.endDocument(this.document, this.name);
  }

  /** Returns where it stopped. The line end that closes `bytes` stops every loop over digits. */
  private scanUsualRows(bytes: Uint8Array, start: number): number {
    const { store, document, positionStart, topicCount } = this;
    const { words, topics } = store;
    const { spans, bytes: spellings, size: wordCount } = this.vocabulary;
    let size = store.size;
    let position = this.position;
    rows: while (start + positionStart < bytes.length) {
      let at = start;
      let digit = 0;
      let value = 0;
      while ((digit = bytes[at++] - ZERO) >>> 0 < 10) value = value * 10 + digit;
      if (value !== document || digit !== SPACE - ZERO || at === start + 1) break;

      // The source repeats on every row. If it did not here, the position that follows would be wrong.
      at = start + positionStart;
      if (bytes[at - 1] !== SPACE) break;
      for (value = 0; (digit = bytes[at++] - ZERO) >>> 0 < 10;) value = value * 10 + digit;
      if (value !== position || digit !== SPACE - ZERO) break;

      let word = bytes[at++] - ZERO;
      if (word >>> 0 >= 10) break;
      while ((digit = bytes[at++] - ZERO) >>> 0 < 10) word = word * 10 + digit;
      if (word >= wordCount || digit !== SPACE - ZERO) break;
      const wordEnd = spans[2 * word + 1];
      if (wordEnd === 0) break;
      for (let i = spans[2 * word]; i < wordEnd; i++) if (bytes[at++] !== spellings[i]) break rows;
      if (bytes[at++] !== SPACE) break;

      let topic = bytes[at++] - ZERO;
      if (topic >>> 0 >= 10) break;
      while ((digit = bytes[at++] - ZERO) >>> 0 < 10) topic = topic * 10 + digit;
      if (digit === RETURN - ZERO) digit = bytes[at++] - ZERO;
      if (topic >= topicCount || digit !== NEWLINE - ZERO) break;

      words[size] = word;
      topics[size++] = topic;
      position++;
      start = at;
    }
    this.line += position - this.position;
    this.position = position;
    store.size = size;
    return start;
  }

  private readLine(bytes: Uint8Array): void {
    // A byte order mark may stand before the first `#`.
    if (this.document < 0 && bytes.subarray(0, 4).includes(HASH) && !(bytes[0] >= ZERO && bytes[0] < ZERO + 10)) {
      readHeaderLine(this.header, new TextDecoder().decode(bytes), this.line);
      this.topicCount = this.header.alpha?.length ?? this.topicCount;
      return;
    }
    const row = splitRow(bytes, this.line);
    if (!row) throw this.brokenRow(bytes);
    if (row.document === this.document) this.continueDocument(row);
    else this.startDocument(row);
  }

  private startDocument(row: Row): void {
    checkLimit("documents", row.document + 1, row.line);
    if (row.document < this.document) {
      throw new InputError(`Document ${row.document} comes after document ${this.document}. ${WRITE_AGAIN}`, {
        line: row.line,
      });
    }
    this.endDocument();
    this.document = row.document;
    this.positionStart = this.position = 0;
    const cuts = firstCuts(row, this.header.hasSource);
    if (cuts.length === 0) throw this.brokenRow(row.bytes);
    this.undecided = { row, cuts };
    if (cuts.length === 1) this.decide(cuts[0]);
  }

  private continueDocument(row: Row): void {
    if (this.undecided) {
      // The two rows agree up to the position, where 0 becomes 1.
      const first = this.undecided.row.bytes;
      const differsAt = row.bytes.findIndex((byte, at) => byte !== first[at]);
      const cut = this.undecided.cuts.find(({ positionStart }) => positionStart === differsAt);
      if (!cut) throw this.brokenRow(row.bytes);
      this.decide(cut);
    }
    const cut = cutAt(row, this.positionStart);
    if (!cut) throw this.brokenRow(row.bytes);
    if (cut.position !== this.position) {
      const found = `Document ${row.document} has position ${cut.position} where ${this.position} is due`;
      throw new InputError(`${found}, so a row is missing or doubled. ${WRITE_AGAIN}`, { line: row.line });
    }
    this.addToken(row, cut);
  }

  /** With no second row to go by, the type index must be that of a known word, or else the next new one. */
  private onlyTokenCut(row: Row, cuts: Cut[]): Cut {
    const { vocabulary } = this;
    const possible = cuts.filter(({ index, word }) => !vocabulary.has(index) || vocabulary.spells(index, word));
    const known = possible.filter(({ index }) => vocabulary.has(index));
    const next = possible.filter(({ index }) => index === vocabulary.size);
    const [best] = [known, next, possible].filter((found) => found.length > 0);
    if (best?.length === 1) return best[0];
    const advice = "Rename the file that it comes from, and train again.";
    throw new InputError(`It is not clear where this row's path ends and its word begins. ${advice}`, {
      line: row.line,
    });
  }

  private decide(cut: Cut): void {
    const { row } = this.undecided!;
    this.undecided = undefined;
    this.positionStart = cut.positionStart;
    const source = this.decode(row.bytes.subarray(row.middleStart, cut.positionStart - 1), row.line);
    this.name = NO_SOURCE.test(source) ? "" : source;
    this.addToken(row, cut);
  }

  private addToken({ topic, line }: Row, { index, word }: Cut): void {
    const { vocabulary } = this;
    checkLimit("words", index + 1, line);
    if (topic >= this.topicCount) {
      if (!this.header.alpha) checkLimit("topics", topic + 1, line);
      throw new InputError(`There is no topic ${topic}: the header lists ${this.topicCount}. ${WRITE_AGAIN}`, { line });
    }
    if (!vocabulary.has(index)) vocabulary.add(index, word, this.decode(word, line));
    else if (!vocabulary.spells(index, word)) {
      const spellings = `${quote(this.decode(word, line))} here, but ${quote(vocabulary.textOf(index))} before`;
      throw new InputError(`Type index ${index} is ${spellings}. ${WRITE_AGAIN}`, { line });
    }
    this.position++;
    if (topic === UNASSIGNED) this.unassigned++;
    else this.store.add(index, topic);
  }

  private decode(bytes: Uint8Array, line: number): string {
    try {
      return this.encoding ? decodeWhole(this.decoder, bytes) : this.decoder.decode(bytes);
    } catch {
      throw encodingError(bytes.buffer === this.chunk.buffer ? this.chunk : bytes, this.encoding, line);
    }
  }

  private brokenRow(bytes: Uint8Array): InputError {
    const found = quote(new TextDecoder().decode(bytes.subarray(0, 200)));
    const columns = `doc${this.header.hasSource ? " source" : ""} pos typeindex type topic`;
    return new InputError(`This row is broken: ${found} is not “${columns}”. ${WRITE_AGAIN}`, { line: this.line });
  }
}
