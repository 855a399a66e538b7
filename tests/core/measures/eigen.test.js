import fc from "fast-check";
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { eigenvalues, eigenvectors, tridiagonalise } from "../../../src/core/measures/eigen.ts";
import { finish } from "../../../src/core/model/steps.ts";
import { total, upTo } from "../../support/plain.js";

/** Small whole numbers often give equal eigenvalues and rows of zeros, which are the hard cases. */
const symmetric = fc
  .tuple(
    fc.integer({ min: 3, max: 14 }),
    fc.array(fc.constantFrom(0, 0, 0, 1, 1, -2, 0.37), { minLength: 196, maxLength: 196 }),
  )
  .map(([size, cells]) => upTo(size).map((i) => upTo(size).map((j) => cells[14 * Math.max(i, j) + Math.min(i, j)])));
const dot = (a, b) => total(a.map((entry, i) => entry * b[i]));

test("the eigenvalues are those of a full decomposition, and the first two have their vectors", () => {
  const examples = [0, 1].map((entry) => [upTo(5).map((i) => upTo(5).map((j) => entry * Number(i === j)))]);
  fc.assert(
    fc.property(symmetric, (matrix) => {
      const form = finish(tridiagonalise(matrix.map((row) => Float64Array.from(row))));
      const values = [...eigenvalues(form)];
      const { realEigenvalues } = new EigenvalueDecomposition(new Matrix(matrix), { assumeSymmetric: true });
      expect(values).toEqual(realEigenvalues.sort((a, b) => b - a).map((value) => expect.closeTo(value, 10)));
      const vectors = eigenvectors(form, values.slice(0, 2)).map((vector) => [...vector]);
      for (const [index, vector] of vectors.entries()) {
        expect(matrix.map((row) => dot(row, vector))).toEqual(
          vector.map((entry) => expect.closeTo(values[index] * entry, 8)),
        );
        expect(dot(vector, vectors[0])).toBeCloseTo(Number(index === 0), 8);
      }
    }),
    { seed: 1, numRuns: 150, examples },
  );
});
