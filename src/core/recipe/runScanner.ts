// A run is what stands between the ASCII characters that no word can hold. Nearly every run has been met before, and
// WebAssembly knows it again without making a string of it.
import textRuns from "../../wasm/textRuns.ts?assembly";
import { WasmMemory } from "../model/wasm.ts";

interface TextRuns {
  startAfresh(slots: number, keys: number): void;
  runsNumbered(): number;
  scan(text: number, size: number, output: number): number;
}

/** The fields of a run. Equal runs have one number, but long ones have `UNNUMBERED`. */
export const RUN = { number: 0, start: 1, end: 2, gap: 3, fields: 12 } as const;
export const UNNUMBERED = 0;
/** The gap before a run is a token's `GAP` if it is a space, or a comma and a space. Any other is left to be judged. */
export const OTHER_GAP = 2;

/** As in wasm/textRuns.ts. */
const [KEY_BYTES, SLOT_COUNT] = [32, 1 << 19];
export const MOST_NUMBERED = SLOT_COUNT / 2;
/** The most characters that are scanned at once. */
export const LONGEST_SCAN = 1 << 15;
const MOST_RUNS = LONGEST_SCAN / 2;

export class RunScanner {
  /** Those of the latest scan. */
  readonly runs: Int32Array;
  private readonly bytes: Uint8Array;
  private readonly code: TextRuns;
  private readonly table: [slots: number, keys: number];
  private readonly encoder = new TextEncoder();

  constructor() {
    const memory = new WasmMemory();
    this.table = [memory.take(4 * SLOT_COUNT), memory.take(KEY_BYTES * MOST_NUMBERED)];
    const [text, runs] = [memory.take(3 * LONGEST_SCAN + KEY_BYTES), memory.take(4 * RUN.fields * MOST_RUNS)];
    const { code, buffer } = memory.start<TextRuns>(textRuns);
    this.code = code;
    this.bytes = new Uint8Array(buffer, text, 3 * LONGEST_SCAN);
    this.runs = new Int32Array(buffer, runs, RUN.fields * MOST_RUNS);
    this.startAfresh();
  }

  /** Whether the next scan might run out of numbers. */
  get isFull(): boolean {
    return this.code.runsNumbered() + MOST_RUNS >= MOST_NUMBERED;
  }

  startAfresh(): void {
    this.code.startAfresh(...this.table);
  }

  /** Returns how many runs the text has. */
  scan(text: string): number {
    const { written } = this.encoder.encodeInto(text, this.bytes);
    return this.code.scan(this.bytes.byteOffset, written, this.runs.byteOffset);
  }
}
