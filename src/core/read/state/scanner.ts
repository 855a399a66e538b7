import { InputError, quote } from "../../model/errors.ts";
import { checkLimit, LIMITS } from "../../model/limits.ts";
import { decodeWhole, encodingError } from "../text.ts";
import { readHeaderLine, type Header } from "./header.ts";
import { cutAt, firstCuts, HASH, NEWLINE, SPACE, splitRow, UNASSIGNED, ZERO, type Cut, type Row } from "./row.ts";
import { TokenStore } from "./tokenStore.ts";
import { SHORTEST_ROW, UsualRows, type Expected, type OnNewWord } from "./usualRows.ts";
import { Vocabulary } from "./vocabulary.ts";

const [N, A] = new TextEncoder().encode("NA");
const NO_SOURCE = /^(NA|null-source)?$/;

const damaged = (fault: string, line: number): InputError =>
  new InputError(`${fault}. The file is damaged or was edited: write the state again with --output-state.`, { line });

/** Turns the rows of a state into tokens. Whatever the quick ways do not expect goes to `readLine`, which decides. */
export class StateScanner {
  readonly header: Header = { hasSource: true };
  readonly store = new TokenStore();
  readonly vocabulary = new Vocabulary();
  unassigned = 0;

  private line = 0;
  private idleLines = 0;
  private expected: Expected = { document: -1, position: 0, positionStart: 0 };
  private readonly usualRows = new UsualRows();
  private name = "";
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
    this.usualRows.load(bytes);
    this.store.reserve(Math.ceil(bytes.length / SHORTEST_ROW) + 1);
    for (let at = 0; at < bytes.length;) {
      const { expected } = this;
      if (expected.positionStart > 0) {
        const before = expected.position;
        at = this.usualRows.scan(at, expected, this.store, this.addNewWord);
        this.line += expected.position - before;
      }
      if (at === bytes.length || this.startUsualDocument(bytes, at)) continue;
      const lineEnd = bytes.indexOf(NEWLINE, at);
      checkLimit("stateLine", lineEnd - at, ++this.line);
      let end = lineEnd;
      while (end > at && bytes[end - 1] <= SPACE) end--;
      if (end === at || this.expected.document < 0) checkLimit("blankLines", ++this.idleLines, this.line);
      if (end > at) this.readLine(bytes.subarray(at, end));
      at = lineEnd + 1;
    }
  }

  endDocument(): void {
    if (this.undecided) this.decide(this.onlyTokenCut(this.undecided.row, this.undecided.cuts));
    this.store.endDocument(this.expected.document, this.name, this.vocabulary.size);
  }

  private readonly addNewWord: OnNewWord = (index, start, end, rowsBefore) => {
    this.checkEncoding(this.chunk, start, end, this.nextLine + rowsBefore);
    this.vocabulary.add(index, this.chunk, start, end);
  };

  /** Decoding now, and not only at the end, finds a wrong encoding at its first line. */
  private checkEncoding(bytes: Uint8Array, start: number, end: number, line: number): void {
    let at = start;
    while (at < end && bytes[at] < 0x80) at++;
    if (at < end) this.decode(bytes.subarray(start, end), line);
  }

  /** Starts a document whose first row has no more spaces than columns, and so can be cut in one way only. */
  private startUsualDocument(bytes: Uint8Array, start: number): boolean {
    let [at, document] = [start, 0];
    for (let digit = 0; (digit = bytes[at] - ZERO) >>> 0 < 10; at++) document = document * 10 + digit;
    const numberEnd = at;
    if (at === start || bytes[at] !== SPACE || document <= this.expected.document || document >= LIMITS.documents.most)
      return false;
    if (this.header.hasSource) for (at++; bytes[at] > SPACE;) at++;
    const sourceEnd = at;
    let spaces = 0;
    for (; bytes[at] !== NEWLINE; at++) spaces += Number(bytes[at] === SPACE);
    if (spaces !== 4 || bytes[sourceEnd] !== SPACE || bytes[sourceEnd + 1] !== ZERO || bytes[sourceEnd + 2] !== SPACE)
      return false;
    this.endDocument();
    const isNameless = sourceEnd === numberEnd + 3 && bytes[numberEnd + 1] === N && bytes[numberEnd + 2] === A;
    this.name = isNameless ? "" : this.nameIn(bytes.subarray(numberEnd + 1, sourceEnd), this.nextLine);
    this.expected = { document, position: 0, positionStart: sourceEnd + 1 - start };
    this.usualRows.openDocument(start);
    return true;
  }

  private readLine(bytes: Uint8Array): void {
    // A byte order mark may stand before the first `#`.
    const isNumbered = bytes[0] >= ZERO && bytes[0] < ZERO + 10;
    if (this.expected.document < 0 && !isNumbered && bytes.subarray(0, 4).includes(HASH)) {
      readHeaderLine(this.header, new TextDecoder().decode(bytes), this.line);
      this.store.mostTopics = this.header.alpha?.length ?? LIMITS.topics.most;
      return;
    }
    const row = splitRow(bytes, this.line);
    if (!row) throw this.brokenRow(bytes);
    if (row.document === this.expected.document) this.continueDocument(row);
    else this.startDocument(row);
  }

  private startDocument(row: Row): void {
    checkLimit("documents", row.document + 1, row.line);
    if (row.document < this.expected.document)
      throw damaged(`Document ${row.document} comes after document ${this.expected.document}`, row.line);
    this.endDocument();
    this.expected = { document: row.document, position: 0, positionStart: 0 };
    this.usualRows.openDocument(row.bytes.byteOffset - this.chunk.byteOffset);
    const cuts = firstCuts(row, this.header.hasSource);
    if (cuts.length === 0) throw this.brokenRow(row.bytes);
    this.undecided = { row, cuts };
    if (cuts.length === 1) return this.decide(cuts[0]);
    // The next row may come after this one's chunk has been released.
    const kept = { ...row, bytes: row.bytes.slice() };
    this.undecided = { row: kept, cuts: firstCuts(kept, this.header.hasSource) };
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
    const cut = cutAt(row, this.expected.positionStart);
    if (!cut) throw this.brokenRow(row.bytes);
    if (cut.position !== this.expected.position) {
      const found = `Document ${row.document} has position ${cut.position} where ${this.expected.position} is due`;
      throw damaged(`${found}, so a row is missing or doubled`, row.line);
    }
    this.addToken(row, cut);
  }

  /** With no second row to go by, the type index must be that of a known word, or else the next new one. */
  private onlyTokenCut(row: Row, cuts: Cut[]): Cut {
    const { vocabulary } = this;
    const known = cuts.filter((cut) => vocabulary.spells(cut));
    const possible = cuts.filter(({ index }) => !vocabulary.wordAt(index));
    const next = possible.filter(({ index }) => index === vocabulary.size);
    const [best] = [known, next, possible].filter((found) => found.length > 0);
    if (best?.length === 1) return best[0];
    const fault = "It is not clear where this row's path ends and its word begins.";
    throw new InputError(`${fault} Rename the file that it comes from, and train again.`, { line: row.line });
  }

  private decide(cut: Cut): void {
    const { row } = this.undecided!;
    this.undecided = undefined;
    this.expected.positionStart = cut.positionStart;
    this.name = this.nameIn(row.bytes.subarray(row.middleStart, cut.positionStart - 1), row.line);
    this.addToken(row, cut);
  }

  private nameIn(source: Uint8Array, line: number): string {
    const text = this.decode(source, line);
    return NO_SOURCE.test(text) ? "" : text;
  }

  private addToken({ topic, line }: Row, cut: Cut): void {
    const { index } = cut;
    checkLimit("words", index + 1, line);
    if (topic >= this.store.mostTopics) {
      if (!this.header.alpha) checkLimit("topics", topic + 1, line);
      throw damaged(`There is no topic ${topic}: the header lists ${this.store.mostTopics}`, line);
    }
    this.checkEncoding(cut.word, 0, cut.word.length, line);
    const known = this.vocabulary.wordAt(index);
    if (!known) {
      this.vocabulary.add(index, cut.word);
      this.usualRows.addWord(index, cut.word);
    } else if (!this.vocabulary.spells(cut)) {
      const spellings = `${quote(this.decode(cut.word, line))} here, but ${quote(this.decode(known, line))} before`;
      throw damaged(`Type index ${index} is ${spellings}`, line);
    }
    this.expected.position++;
    if (topic === UNASSIGNED) this.unassigned++;
    else this.store.add(index, topic);
  }

  decode(bytes: Uint8Array, line?: number): string {
    try {
      return this.encoding ? decodeWhole(this.decoder, bytes) : this.decoder.decode(bytes);
    } catch {
      throw encodingError(bytes.buffer === this.chunk.buffer ? this.chunk : bytes, this.encoding, line);
    }
  }

  private brokenRow(bytes: Uint8Array): InputError {
    const found = quote(new TextDecoder().decode(bytes.subarray(0, 200)));
    const columns = `doc${this.header.hasSource ? " source" : ""} pos typeindex type topic`;
    return damaged(`This row is broken: ${found} is not “${columns}”`, this.line);
  }
}
