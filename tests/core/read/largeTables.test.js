import fc from "fast-check";
import { expect, test } from "vitest";
import { NumberCutter } from "../../../src/core/read/tables/numberCutter.ts";
import { fromText, read } from "../../support/models.js";
import { upTo } from "../../support/plain.js";

async function cutNumbers(cells) {
  const cutter = new NumberCutter();
  cutter.begin("\t", { first: 0, count: cells.length });
  await cutter.pieces([new TextEncoder().encode(`${cells.join("\t")}\n`)]).next();
  return cutter.numbers && [...cutter.numbers.values];
}

test("a number is read to the last bit as JavaScript reads it", async () => {
  const spellings = [
    String,
    (x) => x.toExponential(18),
    (x) => x.toExponential().toUpperCase(),
    (x) => x.toFixed(4),
    (x) => x.toPrecision(15),
  ];
  const shares = fc
    .sample(fc.tuple(fc.integer({ min: 1 }), fc.integer({ min: 0, max: 30 })), { seed: 1, numRuns: 1_500 })
    .map(([seed, power]) => Math.abs(Math.sin(seed)) / 10 ** power);
  for (const spell of spellings) {
    const cells = shares.map(spell);
    expect(await cutNumbers(cells)).toEqual(cells.map(Number).filter(Boolean));
  }
});

test.each(["", "NA", "-0.1", "1e", "0.1x", "25%", "1e-400", "9007199254740993", "0.123456789012345678901234"])(
  "“%s” is left to be read as text",
  async (cell) => {
    expect(await cutNumbers(["0.5", cell, "0.25"])).toBeUndefined();
  },
);

/** Enough for several pieces, of which all but the first are read by the quick way. */
const ROWS = 15_000;
const shares = (row) => [1 + (row % 7), row % 3, 2, 5].map((count, _, all) => count / all.reduce((a, b) => a + b));
const DIALECTS = {
  MALLET: ["", (row, cells) => `${row}\tdoc ${row}\t${cells.join("\t")}\t\n`],
  "quoted commas": ["name,Topic 1,Topic 2,Topic 3,Topic 4\r\n", (row, cells) => `"doc ${row}",${cells.join()}\r\n`],
  "decimal commas": [
    "name;V1;V2;V3;V4\n",
    (row, cells) => `doc ${row};${cells.join(";").replaceAll(".", ",")}\n${row === 12_000 ? "\n" : ""}`,
  ],
};

test.each(Object.entries(DIALECTS))(
  "a long table with %s is read whole, and a broken row is found",
  async (_, [header, line]) => {
    const table = (cellsOf) =>
      fromText(
        "shares.txt",
        header +
          upTo(ROWS)
            .map((row) => line(row, cellsOf(row)))
            .join(""),
      );
    const { documents, names } = (await read(table(shares))).model;
    expect([...documents.rows.values].join()).toBe(upTo(ROWS).flatMap(shares).filter(Boolean).join());
    expect([documents.rows.offsets[ROWS - 1], names.at(-1)]).toEqual([4 * ROWS - ROWS / 3 - 4, `doc ${ROWS - 1}`]);
    await expect(read(table((row) => (row === 10_000 ? [0.5, "x", 0.25, 0.25] : shares(row))))).rejects.toThrow(
      `line ${header ? 10_002 : 10_001}`,
    );
  },
);

test("a large file of short lines is turned away before its end is read", async () => {
  const log = new Blob(Array(400).fill(new Blob(["step done\n".repeat(100_000)])));
  let furthest = 0;
  await expect(read({ name: "run.log", data: log }, { onProgress: (share) => (furthest = share) })).rejects.toThrow(
    "short lines",
  );
  expect(furthest).toBeLessThan(0.1);
});
