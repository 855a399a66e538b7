import type { Cells } from "./sparse.ts";

const WIDTH = 3;

/**
 * Positive whole numbers by word and topic, in an open-addressed hash table.
 * Its size follows the pairs that occur, where a matrix would take words × topics.
 */
export class PairTable {
  /** Word, topic and value lie side by side, so a look-up reads one cache line. A value of 0 marks a free slot. */
  private cells = new Int32Array(WIDTH << 10);
  private shift = 22;
  private size = 0;

  private find(word: number, topic: number): number {
    const { cells } = this;
    let at = (Math.imul(word + Math.imul(topic, 0x632be5ab), 0x9e3779b1) >>> this.shift) * WIDTH;
    while (cells[at + 2] !== 0 && (cells[at] !== word || cells[at + 1] !== topic)) {
      at += WIDTH;
      if (at === cells.length) at = 0;
    }
    return at;
  }

  get(word: number, topic: number): number {
    return this.cells[this.find(word, topic) + 2];
  }

  add(word: number, topic: number, amount: number): void {
    const { cells } = this;
    const at = this.find(word, topic);
    const isNew = cells[at + 2] === 0;
    cells[at + 2] += amount;
    if (!isNew) return;
    cells[at] = word;
    cells[at + 1] = topic;
    if (++this.size * 2 * WIDTH > cells.length) this.grow();
  }

  private grow(): void {
    const old = this.cells;
    this.cells = new Int32Array(old.length * 2);
    this.shift--;
    this.size = 0;
    for (let at = 0; at < old.length; at += WIDTH) if (old[at + 2] !== 0) this.add(old[at], old[at + 1], old[at + 2]);
  }

  /** With topics as rows and words as columns. */
  toCells(): Cells {
    const [rows, columns, values] = [
      new Uint16Array(this.size),
      new Uint32Array(this.size),
      new Uint32Array(this.size),
    ];
    for (let at = 0, i = 0; at < this.cells.length; at += WIDTH) {
      if (this.cells[at + 2] === 0) continue;
      columns[i] = this.cells[at];
      rows[i] = this.cells[at + 1];
      values[i++] = this.cells[at + 2];
    }
    return { rows, columns, values };
  }
}
