import { greatestIndex, leastIndex, range, sum } from "d3";
import { rowCount, rowOf, rowSums, type SparseRows } from "../../model/sparse.ts";

const SUMMARY_NAME = /^(grand )?(totals?|sum|mean|average|avg)\s*:?$/i;
/** How seldom an ordinary row may match by chance, for a match to count without a telling name. */
const MOST_CHANCE = 1e-4;
const MOST_SUMMARIES = 4;

/** One unit of the last decimal that a row was printed with. */
function lastDecimal(values: Float64Array): number {
  let scale = 1;
  for (const value of values) {
    while (scale < 1e8 && Math.abs(value * scale - Math.round(value * scale)) > 1e-6) scale *= 10;
  }
  return 1 / scale;
}

/** The sums of each column over the rows that are still taken for ordinary ones. */
class Columns {
  readonly totals: Float64Array;
  private readonly squares: Float64Array;
  size = 0;

  constructor(
    private readonly matrix: SparseRows,
    width: number,
    without: number[],
  ) {
    this.totals = new Float64Array(width);
    this.squares = new Float64Array(width);
    const { totals, squares } = this;
    const { offsets, columns, values } = matrix;
    for (let row = 0; row < rowCount(matrix); row++) {
      if (without.includes(row)) continue;
      this.size++;
      for (let i = offsets[row]; i < offsets[row + 1]; i++) {
        totals[columns[i]] += values[i];
        squares[columns[i]] += values[i] * values[i];
      }
    }
  }

  dense(row: number): Float64Array {
    const cells = new Float64Array(this.totals.length);
    const { columns, values } = rowOf(this.matrix, row);
    columns.forEach((column, i) => (cells[column] = values[i]));
    return cells;
  }

  /** The squared distance of a row from the means, less a constant. */
  distance(row: number): number {
    const { offsets, columns, values } = this.matrix;
    const [totals, scale] = [this.totals, 2 / this.size];
    let distance = 0;
    for (let i = offsets[row]; i < offsets[row + 1]; i++) {
      distance += values[i] * (values[i] - scale * totals[columns[i]]);
    }
    return distance;
  }

  /** Roughly how many ordinary rows come this close to the means. One column follows from the others. */
  chance(tolerance: number): number {
    return range(1, this.totals.length).reduce((chance, column) => {
      const variance = this.squares[column] / this.size - (this.totals[column] / this.size) ** 2;
      return variance > 0 ? chance * Math.min(1, (2 * tolerance) / Math.sqrt(variance)) : chance;
    }, this.size);
  }
}

const isNear = (cells: Float64Array, tolerance: number, wanted: (column: number) => number): boolean =>
  cells.every((cell, column) => Math.abs(cell - wanted(column)) <= tolerance + 1e-9 * cell);

function isTotal(columns: Columns, row: number, isNamed: boolean): boolean {
  const cells = columns.dense(row);
  const tolerance = Math.min(lastDecimal(cells) * Math.sqrt(columns.size), (0.02 * sum(cells)) / cells.length);
  // A row of means may be among the others.
  const factors = [1, 1 + 1 / (columns.size - 2)];
  return (
    columns.size > (isNamed ? 2 : 3) &&
    sum(cells) > 0 &&
    factors.some((factor) => isNear(cells, tolerance, (column) => (columns.totals[column] - cells[column]) / factor))
  );
}

function isMean(columns: Columns, row: number, isNamed: boolean): boolean {
  const cells = columns.dense(row);
  const tolerance = Math.min(lastDecimal(cells), 0.01);
  // An empty document has the same share of every topic, and so may the means.
  const isFlat = cells.every((cell) => cell === cells[0]);
  const isTelling = isNamed || (!isFlat && columns.chance(tolerance) < MOST_CHANCE);
  return columns.size > 2 && isTelling && isNear(cells, tolerance, (column) => columns.totals[column] / columns.size);
}

/** The rows that hold the totals or the means of the others. A name only lowers the proof that is needed. */
export function summaryRows(matrix: SparseRows, width: number, names: string[]): number[] {
  const found: number[] = [];
  const sums = rowSums(matrix);
  const isNamed = (row: number): boolean => SUMMARY_NAME.test(names[row]);
  const named = range(sums.length).filter(isNamed).slice(-MOST_SUMMARIES);
  while (found.length < Math.min(MOST_SUMMARIES, sums.length)) {
    const columns = new Columns(matrix, width, found);
    const heaviest = greatestIndex(sums.map((total, row) => (found.includes(row) ? -1 : total)))!;
    const nearest = leastIndex(sums.map((_, row) => (found.includes(row) ? Infinity : columns.distance(row))))!;
    const next = isTotal(columns, heaviest, isNamed(heaviest))
      ? heaviest
      : [...named, nearest].find((row) => !found.includes(row) && isMean(columns, row, isNamed(row)));
    if (next === undefined) break;
    found.push(next);
  }
  return found.sort((a, b) => a - b);
}
