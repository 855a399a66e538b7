import { sum } from "d3";
import { LimitError } from "../model/errors.ts";
import { LIMITS } from "../model/limits.ts";
import { TEXTS_FILE } from "../model/training.ts";
import type { Part } from "../model/contents.ts";
import { baseName, folderOf } from "../text/paths.ts";

/** It ends the whole reading: the texts that came before it would be only some of the corpus. */
export class TooMuchText extends LimitError {
  constructor() {
    const { most, of } = LIMITS.allTexts;
    super(
      `These files are past the limit of ${most.toLocaleString("en-US")} ${of}. Give fewer texts, such as a sample.`,
    );
  }
}

/** Files of one folder with one ending. */
export const familyOf = (path: string): string => `${folderOf(path)}/${/(\.\w+)?(\.gz)?$/.exec(path)![0]}`;

const FEWEST_ALIKE = 10;

/** The size of all the texts that are read together. */
export class TextTotal {
  private total = 0;
  private readonly sizes = new Map<string, number[]>();
  private readonly families = new Map<string, { count: number; largest: number }>();

  /** Notes files that are yet to be read. */
  expect(files: { name: string; size: number }[]): void {
    for (const { name, size } of files) {
      const family = familyOf(name);
      if (this.sizes.has(family)) this.sizes.get(family)!.push(size);
      else this.sizes.set(family, [size]);
    }
  }

  add({ file, kind, lines, metadata, extraction }: Part): void {
    // Each of many trained runs has its own copy of the same passages.
    if ((kind !== "text" && kind !== "metadata") || baseName(file) === TEXTS_FILE) return;
    const cells = lines ? [lines] : (metadata?.columns.map((column) => column.cells) ?? []);
    const size = sum(cells, (own) => sum(own, ({ length }) => length + 1));
    this.total += size;
    if (Math.max(this.total, extraction ? 0 : this.foreseen(familyOf(file), size)) > LIMITS.allTexts.most)
      throw new TooMuchText();
  }

  /** After some plain texts, those like them need not be read to know that they are too many. */
  private foreseen(family: string, size: number): number {
    const { count, largest } = this.families.get(family) ?? { count: 0, largest: 0 };
    const seen = { count: count + 1, largest: Math.max(largest, size) };
    this.families.set(family, seen);
    if (seen.count !== FEWEST_ALIKE) return 0;
    return sum(this.sizes.get(family) ?? [], (bytes) =>
      bytes <= 1.5 * seen.largest ? Math.min(bytes, seen.largest) : 0,
    );
  }
}
