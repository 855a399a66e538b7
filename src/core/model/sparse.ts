import type { NumberArray } from "./growable.ts";

/** A matrix without its zeros. Row r is the entries from `offsets[r]` up to `offsets[r + 1]`. */
export interface SparseRows {
  offsets: Uint32Array;
  columns: Uint16Array | Uint32Array;
  values: Uint32Array | Float64Array;
}

export const rowCount = (matrix: SparseRows): number => matrix.offsets.length - 1;

export function rowOf({ offsets, columns, values }: SparseRows, row: number): Pick<SparseRows, "columns" | "values"> {
  const [start, end] = [offsets[row], offsets[row + 1]];
  return { columns: columns.subarray(start, end), values: values.subarray(start, end) };
}

/** One cell of a matrix whose rows are in column order. */
export function cellOf({ offsets, columns, values }: SparseRows, row: number, column: number): number {
  let low = offsets[row];
  let high = offsets[row + 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (columns[middle] === column) return values[middle];
    if (columns[middle] < column) low = middle + 1;
    else high = middle;
  }
  return 0;
}

/** How often each of the numbers below `length` occurs. */
export function countsOf(numbers: NumberArray, length: number): Uint32Array {
  const counts = new Uint32Array(length);
  for (let i = 0; i < numbers.length; i++) counts[numbers[i]]++;
  return counts;
}

function offsetsOf(keys: NumberArray, keyCount: number): Uint32Array {
  const offsets = new Uint32Array(keyCount + 1);
  for (let i = 0; i < keys.length; i++) offsets[keys[i] + 1]++;
  for (let key = 0; key < keyCount; key++) offsets[key + 1] += offsets[key];
  return offsets;
}

const emptyLike = (values: SparseRows["values"]): SparseRows["values"] =>
  values instanceof Uint32Array ? new Uint32Array(values.length) : new Float64Array(values.length);

/** Swaps rows and columns. The new rows come out in column order. */
export function transpose(matrix: SparseRows, columnCount: number): SparseRows {
  const offsets = offsetsOf(matrix.columns, columnCount);
  const next = offsets.slice();
  const columns = new Uint32Array(matrix.columns.length);
  const values = emptyLike(matrix.values);
  for (let row = 0; row < rowCount(matrix); row++) {
    for (let i = matrix.offsets[row]; i < matrix.offsets[row + 1]; i++) {
      const at = next[matrix.columns[i]]++;
      columns[at] = row;
      values[at] = matrix.values[i];
    }
  }
  return { offsets, columns, values };
}

interface Cells {
  rows: NumberArray;
  columns: NumberArray;
  values: SparseRows["values"];
}

/** Sorts cells given in any order by row and then by column, with two counting passes. */
export function fromCells(cells: Cells, rows: number, columns: number): SparseRows {
  const offsets = offsetsOf(cells.columns, columns);
  const next = offsets.slice();
  const byColumn = { offsets, columns: new Uint32Array(cells.rows.length), values: emptyLike(cells.values) };
  for (let i = 0; i < cells.rows.length; i++) {
    const at = next[cells.columns[i]]++;
    byColumn.columns[at] = cells.rows[i];
    byColumn.values[at] = cells.values[i];
  }
  return transpose(byColumn, rows);
}

/** A row and column that a sorted matrix holds twice. */
export function repeatedCell(matrix: SparseRows): [row: number, column: number] | undefined {
  for (let row = 0; row < rowCount(matrix); row++) {
    for (let i = matrix.offsets[row] + 1; i < matrix.offsets[row + 1]; i++) {
      if (matrix.columns[i] === matrix.columns[i - 1]) return [row, matrix.columns[i]];
    }
  }
}

export function rowSums(matrix: SparseRows): Float64Array {
  const { offsets, values } = matrix;
  const sums = new Float64Array(rowCount(matrix));
  for (let row = 0; row < sums.length; row++) {
    let total = 0;
    for (let i = offsets[row], end = offsets[row + 1]; i < end; i++) total += values[i];
    sums[row] = total;
  }
  return sums;
}

export function columnSums({ columns, values }: SparseRows, width: number): Float64Array {
  const sums = new Float64Array(width);
  for (let i = 0; i < values.length; i++) sums[columns[i]] += values[i];
  return sums;
}
