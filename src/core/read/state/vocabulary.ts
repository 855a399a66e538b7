import { withRoom } from "../../model/growable.ts";
import { spelling } from "./quads.ts";
import type { Cut } from "./row.ts";

/** The words of a state by type index, as text for people and as checksums for comparing with later rows. */
export class Vocabulary {
  /** For each type index, the length of its word in bytes and its `spelling`. An unseen word has length 0. */
  marks = new Int32Array(1 << 12);
  /** The largest type index + 1. */
  size = 0;
  private readonly texts: string[] = [];

  textOf(index: number): string | undefined {
    return this.texts[index];
  }

  add({ index, word }: Cut, text: string): void {
    this.size = Math.max(this.size, index + 1);
    this.marks = withRoom(this.marks, 2 * this.size);
    this.texts[index] = text;
    if (word.length === 0) return;
    this.marks[2 * index] = word.length;
    this.marks[2 * index + 1] = spelling(new DataView(word.buffer), word.byteOffset, word.length);
  }

  /** A type index that no row uses is a blank word. */
  finish(): string[] {
    return Array.from({ length: this.size }, (_, index) => this.texts[index] ?? "");
  }
}
