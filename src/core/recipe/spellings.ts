import { Growable } from "../model/growable.ts";

export const HASH_START = 0x811c9dc5 | 0;
export const hashOn = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

/** Numbers the spellings of a text, and finds a known one where it stands, without making a string of it. */
export class Spellings {
  readonly all: string[] = [];
  /** For each slot: a hash, one more than its spelling's index, and where its letters begin and end. */
  private slots = new Int32Array(4 << 12);
  private readonly letters = new Growable(Uint16Array);

  /** `codes` are those of the text's characters, and `hash` is of the ones from `start` to `end`. */
  indexAt(text: string, codes: Uint16Array, start: number, end: number, hash: number): number {
    const { slots } = this;
    const { items: letters } = this.letters;
    const mask = slots.length - 4;
    let slot = ((hash ^ (hash >>> 15)) << 2) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 4) & mask) {
      if (slots[slot] !== hash || slots[slot + 3] - slots[slot + 2] !== end - start) continue;
      let at = start;
      for (let letter = slots[slot + 2]; at < end && letters[letter] === codes[at]; letter++) at++;
      if (at === end) return slots[slot + 1] - 1;
    }
    return this.add(slot, text.slice(start, end), hash);
  }

  private add(slot: number, spelling: string, hash: number): number {
    const { letters, all } = this;
    this.slots.set([hash, all.push(spelling), letters.length, letters.length + spelling.length], slot);
    for (let at = 0; at < spelling.length; at++) letters.push(spelling.charCodeAt(at));
    if (8 * all.length > this.slots.length) this.grow();
    return all.length - 1;
  }

  private grow(): void {
    const [old, slots] = [this.slots, new Int32Array(2 * this.slots.length)];
    const mask = slots.length - 4;
    for (let from = 0; from < old.length; from += 4) {
      if (old[from + 1] === 0) continue;
      let slot = ((old[from] ^ (old[from] >>> 15)) << 2) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 4) & mask;
      for (let field = 0; field < 4; field++) slots[slot + field] = old[from + field];
    }
    this.slots = slots;
  }
}
