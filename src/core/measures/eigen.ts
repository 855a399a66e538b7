// All the eigenvalues of a symmetric matrix, and the vectors of only those that are wanted (Golub and Van Loan, chapter 8).
import { randomLcg } from "d3";
import type { Steps } from "../model/steps.ts";

/** The matrix is Q T Qᵀ, where T is tridiagonal and Q is a product of reflections I − u uᵀ. */
interface Tridiagonal {
  diagonal: Float64Array;
  /** `beside[i]` joins i − 1 and i. */
  beside: Float64Array;
  /** In the order in which they are applied to a vector of T. Each is shorter than the matrix, and leaves the rest alone. */
  reflections: Float64Array[];
}

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

function addTimes(to: Float64Array, factor: number, vector: Float64Array): void {
  for (let i = 0; i < vector.length; i++) to[i] += factor * vector[i];
}

/** Turns a vector into the u of the reflection that leaves only its last entry, and returns what that becomes. */
function intoReflection(u: Float64Array): number {
  const last = u.length - 1;
  const length = Math.sqrt(dot(u, u)) * (u[last] < 0 ? -1 : 1);
  u[last] += length;
  const scale = Math.sqrt(length * u[last]);
  for (let i = 0; i <= last; i++) u[i] = scale > 0 ? u[i] / scale : 0;
  return -length;
}

/** Takes u wᵀ + w uᵀ from a row up to the diagonal, and adds the row's part of the matrix times `next` to `product`. */
function sweep(
  row: Float64Array,
  i: number,
  u: Float64Array,
  w: Float64Array,
  next: Float64Array,
  product: Float64Array,
): void {
  const [ownU, ownW, ownNext] = [u[i], w[i], next[i]];
  let total = 0;
  for (let j = 0; j < i; j++) {
    const entry = (row[j] -= ownU * w[j] + ownW * u[j]);
    total += entry * next[j];
    product[j] += entry * ownNext;
  }
  product[i] += total + (row[i] -= 2 * ownU * ownW) * ownNext;
}

/** Householder's method, from the last row up. It uses the lower triangle, and overwrites it. */
export function* tridiagonalise(matrix: Float64Array[]): Steps<Tridiagonal> {
  const size = matrix.length;
  const [diagonal, beside] = [new Float64Array(size), new Float64Array(size + 1)];
  const reflections: Float64Array[] = [];
  // Each reflection is applied while the next is prepared, so that a step reads the matrix only once.
  let [u, w] = [new Float64Array(size), new Float64Array(size)];
  for (let last = size - 1; last >= 0; last--) {
    const row = matrix[last].slice(0, last + 1);
    addTimes(row, -u[last], w);
    addTimes(row, -w[last], u);
    diagonal[last] = row[last];
    if (last === 0) break;
    const next = row.slice(0, last);
    beside[last] = intoReflection(next);
    const product = new Float64Array(last);
    for (let i = 0; i < last; i++) sweep(matrix[i], i, u, w, next, product);
    addTimes(product, -dot(next, product) / 2, next);
    [u, w] = [next, product];
    reflections.unshift(next);
    yield 1 - (last / size) ** 3;
  }
  return { diagonal, beside, reflections };
}

/** The largest first. Each step is a QR step with Wilkinson's shift, on the last block that has not split off. */
export function eigenvalues({ diagonal, beside }: Tridiagonal): Float64Array {
  const [d, e] = [diagonal.slice(), beside.slice()];
  const negligible = Number.EPSILON * Math.sqrt(dot(d, d) + 2 * dot(e, e));
  for (let last = d.length - 1; last > 0;) {
    let first = last;
    while (first > 0 && Math.abs(e[first]) > negligible) first--;
    if (first === last) {
      last--;
      continue;
    }
    const half = (d[last - 1] - d[last]) / 2;
    const shift = d[last] - e[last] ** 2 / (half + (half < 0 ? -1 : 1) * Math.hypot(half, e[last]));
    let [x, bulge] = [d[first] - shift, e[first + 1]];
    for (let i = first; i < last; i++) {
      const radius = Math.sqrt(x * x + bulge * bulge);
      const [cos, sin] = radius > 0 ? [x / radius, bulge / radius] : [1, 0];
      if (i > first) e[i] = radius;
      const turn = (d[i + 1] - d[i]) * sin + 2 * cos * e[i + 1];
      d[i] += sin * turn;
      d[i + 1] -= sin * turn;
      x = e[i + 1] = cos * turn - e[i + 1];
      if (i + 1 === last) break;
      bulge = sin * e[i + 2];
      e[i + 2] *= cos;
    }
  }
  return d.sort().reverse();
}

/** Solves (T − shift I) x = vector in place. */
function solve({ diagonal, beside }: Tridiagonal, shift: number, vector: Float64Array, tiny: number): void {
  const pivots = diagonal.map((entry) => entry - shift);
  for (let i = 0; i < pivots.length; i++) {
    if (i > 0) {
      pivots[i] -= beside[i] ** 2 / pivots[i - 1];
      vector[i] -= (beside[i] / pivots[i - 1]) * vector[i - 1];
    }
    if (Math.abs(pivots[i]) < tiny) pivots[i] = tiny;
  }
  for (let i = pivots.length - 1; i >= 0; i--)
    vector[i] = (vector[i] - beside[i + 1] * (vector[i + 1] ?? 0)) / pivots[i];
}

/** Unit vectors for some eigenvalues, the largest first, by inverse iteration. Equal values get vectors at right angles. */
export function eigenvectors(form: Tridiagonal, values: number[]): Float64Array[] {
  const random = randomLcg(1);
  const tiny = 1e-12 * (Math.abs(values[0]) || 1);
  const vectors: Float64Array[] = [];
  for (const value of values) {
    let vector = form.diagonal.map(() => random() - 0.5);
    for (let round = 0; round < 4; round++) {
      solve(form, value + tiny, vector, tiny);
      for (const other of vectors) addTimes(vector, -dot(other, vector), other);
      const length = Math.sqrt(dot(vector, vector));
      vector = vector.map((entry) => entry / length);
    }
    vectors.push(vector);
  }
  for (const vector of vectors) for (const u of form.reflections) addTimes(vector, -dot(u, vector), u);
  return vectors;
}
