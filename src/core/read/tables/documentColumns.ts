import { InputError } from "../../model/errors.ts";
import { Growable } from "../../model/growable.ts";
import { checkLimit } from "../../model/limits.ts";
import type { ParsedFile } from "../../model/contents.ts";
import { isMissing, isNumeric, isWhole, type Row } from "../../text/cells.ts";
import { repeatsIn } from "../../text/tally.ts";
import { detached } from "../text.ts";
import { brokenRow, isCalled, most, type TableStart } from "./table.ts";

export const NAME_HEADER = /^(doc(ument)?s?(name|id|no|number|index)?|file(name|path)?|name|title|id|source|path)$/i;

/** What a table says of its documents beside their shares, with one entry for each row. */
export interface Described extends Pick<ParsedFile, "names" | "metadata"> {
  numbers: Uint32Array;
  lines: Uint32Array;
}

/** In the place of a document's number, until it shows whether the row is a document. */
const UNNUMBERED = 0xffffffff;

function checkDistinct(numbers: Uint32Array, lines: ArrayLike<number>): void {
  if (numbers.every((number, i) => i === 0 || number > numbers[i - 1])) return;
  const [doubled] = repeatsIn(numbers);
  if (doubled === undefined) return;
  throw new InputError(`Document ${numbers[doubled]} is in the table twice. Remove one of its rows.`, {
    line: lines[doubled],
  });
}

/** Gathers what a table says about its documents beside their shares: numbers, names and metadata. */
export class DocumentColumns {
  names: string[] = [];
  readonly lines = new Growable(Uint32Array);
  private readonly numbers = new Growable(Uint32Array);
  private readonly numberColumn?: number;
  private readonly nameColumn?: number;
  private readonly others: { column: number; name: string; cells: string[] }[];

  /** `columns` are those that hold no shares. */
  constructor({ header, rows }: TableStart, columns: number[], nameColumn?: number) {
    const hasNumbers = most(rows, ({ cells }) => isWhole(cells[0]));
    const hasText = (column: number): boolean =>
      rows.some(({ cells }) => !isNumeric(cells[column]) && !isMissing(cells[column]));
    const isNamed = (column: number): boolean => isCalled(header?.[column], NAME_HEADER);
    const isNumbered = header ? header[0] === "docId" : columns[1] === 1;
    if (isNumbered && columns[0] === 0 && hasNumbers && nameColumn === undefined) this.numberColumn = 0;
    const rest = columns.filter((column) => column !== this.numberColumn);
    const leading = rest.find((column) => column <= 1 && (!header || header[column] === ""));
    this.nameColumn =
      nameColumn ??
      rest.find((column) => isNamed(column) && hasText(column)) ??
      [leading].find((column) => column !== undefined && hasText(column)) ??
      rest.find(isNamed) ??
      rest.find(hasText) ??
      leading;
    this.others = rest
      .filter((column) => column !== this.nameColumn && header?.[column])
      .map((column) => ({ column, name: header![column], cells: [] }));
  }

  add(row: Row): void {
    const { cells, line } = row;
    const number =
      this.numberColumn === undefined ? this.numbers.length : isWhole(cells[0]) ? Number(cells[0]) : undefined;
    checkLimit("documents", Math.max(number ?? 0, this.numbers.length) + 1, line);
    this.numbers.push(number ?? UNNUMBERED);
    this.lines.push(line);
    const name = this.nameColumn === undefined ? "" : (cells[this.nameColumn] ?? "").trim();
    this.names.push(name === "null-source" ? "" : detached(name));
    for (const other of this.others) other.cells.push(detached((cells[other.column] ?? "").trim()));
  }

  /** What tells the rows apart. If they are topics or words, that is the first column, whatever it is called. */
  get rowLabels(): string[] {
    const [first] = this.others;
    return this.nameColumn === undefined && first?.column === 0 ? first.cells : this.names;
  }

  /** Forgets rows that turned out not to be documents. */
  remove(rows: number[]): void {
    if (rows.length === 0) return;
    const isKept = (_: unknown, row: number): boolean => !rows.includes(row);
    this.names = this.names.filter(isKept);
    for (const other of this.others) other.cells = other.cells.filter(isKept);
    for (const row of rows.toReversed()) {
      this.lines.items.copyWithin(row, row + 1);
      if (this.numberColumn !== undefined) this.numbers.items.copyWithin(row, row + 1);
    }
  }

  finish(): Described {
    const numbers = this.numbers.finish().subarray(0, this.names.length);
    const lines = this.lines.finish().subarray(0, this.names.length);
    const unnumbered = numbers.indexOf(UNNUMBERED);
    if (unnumbered >= 0) throw brokenRow({ line: lines[unnumbered] }, "it does not start with a document's number");
    checkDistinct(numbers, lines);
    const columns = this.others.map(({ name, cells }) => ({ name, cells }));
    return {
      numbers,
      lines,
      names: this.names.some(Boolean) ? this.names : undefined,
      metadata: columns.length > 0 ? { columns, numbers } : undefined,
    };
  }
}
