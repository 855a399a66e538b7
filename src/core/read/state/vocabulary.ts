import { withRoom } from "../../model/growable.ts";
import { spelling } from "./quads.ts";
import { NEWLINE, type Cut } from "./row.ts";

/**
 * The words of a state by type index. They stay bytes until the end, since the garbage collector runs often while a
 * file is read, and would walk through every string each time.
 */
export class Vocabulary {
  /** For each type index, the length of its word in bytes and its `spelling`. An unseen word has length 0. */
  marks = new Int32Array(1 << 12);
  /** The largest type index + 1. */
  size = 0;
  /** A line for each word, in the order in which they came, after a blank one for those that never do. */
  private lines = Uint8Array.of(NEWLINE);
  private used = 1;
  private lineCount = 1;
  private lineOf = new Uint32Array(0);
  private startOf = new Uint32Array(0);

  wordAt(index: number): Uint8Array | undefined {
    const start = this.startOf[index];
    return start > 0 ? this.lines.subarray(start, start + this.marks[2 * index]) : undefined;
  }

  spells({ index, word }: Cut): boolean {
    const known = this.wordAt(index);
    return known?.length === word.length && known.every((byte, at) => byte === word[at]);
  }

  add({ index, word }: Cut): void {
    this.size = Math.max(this.size, index + 1);
    (this.lineOf = withRoom(this.lineOf, this.size))[index] = this.lineCount++;
    (this.startOf = withRoom(this.startOf, this.size))[index] = this.used;
    (this.lines = withRoom(this.lines, this.used + word.length + 1)).set(word, this.used);
    this.used += word.length;
    this.lines[this.used++] = NEWLINE;
    this.marks = withRoom(this.marks, 2 * this.size);
    if (word.length === 0) return;
    this.marks[2 * index] = word.length;
    this.marks[2 * index + 1] = spelling(new DataView(word.buffer), word.byteOffset, word.length);
  }

  finish(decode: (bytes: Uint8Array) => string): string[] {
    const lines = decode(this.lines.subarray(0, this.used)).split("\n");
    return Array.from(this.lineOf.subarray(0, this.size), (line) => lines[line]);
  }
}
