// A large table is nearly all numbers, and making a string of each would be most of the time that it takes to read.
import tableNumbers from "../../../wasm/tableNumbers.ts?assembly";
import { WasmMemory } from "../../model/wasm.ts";
import { concat, type Chunks } from "../input.ts";

interface TableNumbers {
  POWER_COUNT: { value: number };
  POWERS: { value: number };
  textWritten(): number;
  cut(...inputLayoutAndOutput: number[]): number;
}

/** Each row has `first` other cells, and then `count` numbers up to its end. */
export interface NumberColumns {
  first: number;
  count: number;
}

/** The numbers of some rows, without the zeros. `ends` has their count after each row. */
export interface CutNumbers {
  values: Float64Array;
  columns: Uint16Array;
  ends: Uint32Array;
}

const NEWLINE = 10;
const PIECE_SIZE = 1 << 18;
const ROOM = 2 * PIECE_SIZE;
const MOST_NUMBERS = ROOM / 2 + 1;

function writePowers(into: Float64Array): void {
  for (let decimals = 0; 2 * decimals < into.length; decimals++) {
    const exact = 2n ** 512n / 10n ** BigInt(decimals);
    into.set([Number(exact) / 2 ** 512, Number(exact - BigInt(Number(exact))) / 2 ** 512], 2 * decimals);
  }
}

function cutterFor(
  delimiter: string,
  { first, count }: NumberColumns,
): (lines: Uint8Array) => { text: Uint8Array; numbers: CutNumbers } | undefined {
  const memory = new WasmMemory();
  const sizes = [ROOM + 8, ROOM, 8 * MOST_NUMBERS, 2 * MOST_NUMBERS, 4 * MOST_NUMBERS];
  const [input, text, values, columns, ends] = sizes.map((bytes) => memory.take(bytes));
  const { code, buffer } = memory.start<TableNumbers>(tableNumbers);
  writePowers(new Float64Array(buffer, code.POWERS.value, 2 * code.POWER_COUNT.value));
  return (lines) => {
    if (lines.length > ROOM) return;
    new Uint8Array(buffer, input).set(lines);
    const sign = delimiter.charCodeAt(0);
    const rows = code.cut(input, input + lines.length, sign, first, count, text, values, columns, ends);
    if (rows < 0) return;
    const rowEnds = new Uint32Array(buffer, ends, rows);
    const size = rowEnds[rows - 1];
    return {
      text: new Uint8Array(buffer, text, code.textWritten()),
      numbers: {
        values: new Float64Array(buffer, values, size),
        columns: new Uint16Array(buffer, columns, size),
        ends: rowEnds,
      },
    };
  };
}

/** Hands a file on in pieces. Once it is told where the numbers stand, it takes them out of each piece that has plain ones. */
export class NumberCutter {
  /** Those of the latest piece, whose rows then end at their first number. */
  numbers?: CutNumbers;
  private cut?: ReturnType<typeof cutterFor>;

  begin(delimiter: string, columns: NumberColumns): void {
    if (columns.count <= 0xffff) this.cut = cutterFor(delimiter, columns);
  }

  async *pieces(chunks: Chunks): Chunks {
    let rest: Uint8Array = new Uint8Array();
    let isAtLineStart = true;
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at += PIECE_SIZE) {
        const piece = concat([rest, chunk.subarray(at, at + PIECE_SIZE)]);
        const end = piece.lastIndexOf(NEWLINE) + 1;
        const lines = piece.subarray(0, end || piece.length);
        const taken = isAtLineStart && end > 0 ? this.cut?.(lines) : undefined;
        rest = piece.subarray(lines.length);
        isAtLineStart = end > 0;
        this.numbers = taken?.numbers;
        yield taken?.text ?? lines;
      }
    }
    this.numbers = undefined;
    yield rest;
  }
}
