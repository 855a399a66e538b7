import { withRoom } from "../../model/growable.ts";

import { NEWLINE, type Cut } from "./row.ts";

/**
 * The words of a state by type index. They stay bytes until the end, since the garbage collector runs often while a
 * file is read, and would walk through every string each time.
 */
export class Vocabulary {
  /** The largest type index + 1. */
  size = 0;
  /** A line for each word, in the order in which they came, after a blank one for those that never do. */
  private lines = Uint8Array.of(NEWLINE);
  private used = 1;
  private lineCount = 1;
  private lineOf = new Uint32Array(0);
  private startOf = new Uint32Array(0);
  private lengthOf = new Uint32Array(0);

  wordAt(index: number): Uint8Array | undefined {
    const start = this.startOf[index];
    return start > 0 ? this.lines.subarray(start, start + this.lengthOf[index]) : undefined;
  }

  spells({ index, word }: Cut): boolean {
    const known = this.wordAt(index);
    return known?.length === word.length && known.every((byte, at) => byte === word[at]);
  }

  add(index: number, bytes: Uint8Array, start = 0, end = bytes.length): void {
    this.size = Math.max(this.size, index + 1);
    if (this.size > this.lineOf.length) {
      this.lineOf = withRoom(this.lineOf, this.size);
      this.startOf = withRoom(this.startOf, this.size);
      this.lengthOf = withRoom(this.lengthOf, this.size);
    }
    this.lineOf[index] = this.lineCount++;
    this.startOf[index] = this.used;
    this.lengthOf[index] = end - start;
    const lines = (this.lines = withRoom(this.lines, this.used + end - start + 1));
    // Making a view costs more than copying a few bytes.
    for (let at = start; at < end; at++) lines[this.used++] = bytes[at];
    lines[this.used++] = NEWLINE;
  }

  finish(decode: (bytes: Uint8Array) => string): string[] {
    const lines = decode(this.lines.subarray(0, this.used)).split("\n");
    return Array.from(this.lineOf.subarray(0, this.size), (line) => lines[line]);
  }
}
