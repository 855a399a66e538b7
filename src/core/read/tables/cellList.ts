import { Growable } from "../../model/growable.ts";
import { fromCells, rowCount, rowOf, type SparseRows } from "../../model/sparse.ts";

/** Cells of a table that arrive in any order. */
export class CellList {
  readonly rows = new Growable(Uint32Array);
  readonly columns = new Growable(Uint32Array);
  readonly values = new Growable(Float64Array);

  add(row: number, column: number, value: number): void {
    this.rows.push(row);
    this.columns.push(column);
    this.values.push(value);
  }

  toRows(rows: number, columns: number): SparseRows {
    const cells = { rows: this.rows.finish(), columns: this.columns.finish(), values: this.values.finish() };
    return fromCells(cells, rows, columns);
  }
}

export function withoutRows(matrix: SparseRows, unwanted: number[]): SparseRows {
  if (unwanted.length === 0) return matrix;
  const isUnwanted = new Set(unwanted);
  const offsets = new Uint32Array(matrix.offsets.length - unwanted.length);
  const columns = matrix.columns.slice();
  const values = matrix.values.slice();
  let kept = 0;
  for (let row = 0; row < rowCount(matrix); row++) {
    if (isUnwanted.has(row)) continue;
    const own = rowOf(matrix, row);
    columns.set(own.columns, offsets[kept]);
    values.set(own.values, offsets[kept]);
    offsets[kept + 1] = offsets[kept] + own.values.length;
    kept++;
  }
  return { offsets, columns: columns.subarray(0, offsets[kept]), values: values.subarray(0, offsets[kept]) };
}

export function divideRows({ offsets, values }: SparseRows, sums: Float64Array): void {
  sums.forEach((total, row) => {
    for (let i = offsets[row]; i < offsets[row + 1]; i++) values[i] /= total;
  });
}
