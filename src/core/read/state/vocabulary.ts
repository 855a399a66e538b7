import { withRoom } from "../../model/growable.ts";

/** The words of a state by type index, as bytes for comparing with later rows and as text for people. */
export class Vocabulary {
  bytes = new Uint8Array(1 << 16);
  /** For each type index, where its bytes start and end. An end of 0 marks a word not yet seen. */
  spans = new Int32Array(1 << 12);
  /** The largest type index + 1. */
  size = 0;
  private used = 1;
  private readonly texts: string[] = [];

  has(index: number): boolean {
    return index < this.size && this.spans[2 * index + 1] !== 0;
  }

  spells(index: number, word: Uint8Array): boolean {
    const start = this.spans[2 * index];
    return this.spans[2 * index + 1] - start === word.length && word.every((byte, i) => byte === this.bytes[start + i]);
  }

  textOf(index: number): string {
    return this.texts[index];
  }

  add(index: number, word: Uint8Array, text: string): void {
    this.size = Math.max(this.size, index + 1);
    this.spans = withRoom(this.spans, 2 * this.size);
    this.bytes = withRoom(this.bytes, this.used + word.length);
    this.bytes.set(word, this.used);
    this.spans[2 * index] = this.used;
    this.spans[2 * index + 1] = this.used += word.length;
    this.texts[index] = text;
  }

  /** A type index that no row uses is a blank word. */
  finish(): string[] {
    return Array.from({ length: this.size }, (_, index) => this.texts[index] ?? "");
  }
}
