// Lays out the memory of wasm/stateRows.ts, which reads the rows that hold no surprise.
import stateRows from "../../../wasm/stateRows.ts?assembly";
import { LIMITS } from "../../model/limits.ts";
import { WasmMemory } from "../../model/wasm.ts";
import type { TokenStore } from "./tokenStore.ts";

interface StateRows {
  start(marks: number, words: number, topics: number, newWords: number): void;
  tokensTaken(): number;
  wordsMet(): number;
  openDocument(row: number): void;
  addWord(index: number, word: number, length: number): void;
  scan(row: number, end: number, positionStart: number, position: number, words: number, topics: number): number;
}

/** The most bytes that are scanned at once, beside the rest of a line that began before them. */
export const PIECE_SIZE = 1 << 18;
export const SHORTEST_ROW = "0 0 0  0\n".length;
const ROOM = PIECE_SIZE + LIMITS.stateLine.most + 64;

/** What the next row of the open document must look like. */
export interface Expected {
  document: number;
  position: number;
  /** Where the position stands in this document's rows; 0 while that is not known. */
  positionStart: number;
}

/** The word lies from `start` to `end`, and came after so many rows of the scan. */
export type OnNewWord = (index: number, start: number, end: number, rowsBefore: number) => void;

export class UsualRows {
  private readonly code: StateRows;
  private readonly input: Uint8Array;
  private readonly spare: Uint8Array;
  private readonly words: Uint32Array;
  private readonly topics: Uint16Array;
  private readonly newWords: Uint32Array;
  private end = 0;

  constructor() {
    const memory = new WasmMemory();
    const mostRows = Math.ceil(ROOM / SHORTEST_ROW);
    // Memory that is never touched costs nothing, so there is room for the largest vocabulary.
    const [marks, input, spare, words, topics] = [4 * LIMITS.words.most, ROOM, ROOM, 4 * mostRows, 2 * mostRows].map(
      (bytes) => memory.take(bytes),
    );
    const newWords = memory.take(12 * mostRows);
    const { code, buffer } = memory.start<StateRows>(stateRows);
    this.code = code;
    this.input = new Uint8Array(buffer, input, ROOM);
    this.spare = new Uint8Array(buffer, spare, ROOM);
    this.words = new Uint32Array(buffer, words, mostRows);
    this.topics = new Uint16Array(buffer, topics, mostRows);
    this.newWords = new Uint32Array(buffer, newWords, 3 * mostRows);
    this.code.start(marks, words, topics, newWords);
  }

  /** The lines that the other methods' positions refer to. */
  load(lines: Uint8Array): void {
    this.input.set(lines);
    this.end = this.input.byteOffset + lines.length;
  }

  openDocument(row: number): void {
    this.code.openDocument(this.input.byteOffset + row);
  }

  addWord(index: number, word: Uint8Array): void {
    this.spare.set(word, 1);
    this.code.addWord(index, this.spare.byteOffset, word.length);
  }

  /** Adds the rows from `from` on to the store, as far as they are usual, and returns where it stopped. */
  scan(from: number, expected: Expected, store: TokenStore, onNewWord: OnNewWord): number {
    const { code, input, newWords } = this;
    const base = input.byteOffset;
    const { positionStart, position } = expected;
    const stop = code.scan(base + from, this.end, positionStart, position, LIMITS.words.most, store.mostTopics);
    for (let at = 0, end = 3 * code.wordsMet(); at < end; at += 3)
      onNewWord(this.words[newWords[at]], newWords[at + 1] - base, newWords[at + 2] - base, newWords[at]);
    const count = code.tokensTaken();
    store.addAll(this.words, this.topics, count);
    expected.position += count;
    return stop - base;
  }
}
