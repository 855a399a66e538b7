import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { range } from "d3";
import { expect, test } from "vitest";
import { cellOf, rowCount } from "../../../src/core/model/sparse.ts";
import { readFiles } from "../../../src/core/read/files.ts";
import { fromBytes } from "../../../src/core/read/input.ts";
import { read } from "../../support/models.js";
import { fixture } from "../../support/paths.js";

const sample = (name) => readFileSync(fixture(`r-files/${name}`));
const EXPECTED = JSON.parse(sample("expected.json"));
const fileOf = (part) => part.split("/")[0];

const partsOf = async (name, data = sample(name), options = {}) =>
  (await readFiles([{ file: fromBytes(name, data), options }])).parts;

function expectMatrix(sparse, dense) {
  expect(rowCount(sparse)).toBe(dense.length);
  for (const [row, cells] of dense.entries()) {
    for (const [column, cell] of cells.entries()) expect(cellOf(sparse, row, column)).toBeCloseTo(cell, 10);
  }
}

test.each([...new Set(Object.keys(EXPECTED).map(fileOf))])("%s holds the models that R finds in it", async (name) => {
  const parts = await partsOf(name);
  expect(parts.map(({ file }) => file)).toEqual(Object.keys(EXPECTED).filter((part) => fileOf(part) === name));
  for (const part of parts) {
    const { theta, phi, words, names } = EXPECTED[part.file];
    expect(part.topicIds).toEqual(range(1, phi.length + 1));
    expect(part.words.vocabulary).toEqual(words);
    expect(part.names).toEqual(names);
    expectMatrix(part.documents.rows, theta);
    expectMatrix(part.words.rows, phi);
  }
});

test("several models are several runs", async () => {
  await expect(read(fixture("r-files/several.RData"))).rejects.toThrow(/5 different runs[^]*store\$model/);
});

test("words in an encoding that the file does not name are asked about", async () => {
  await expect(partsOf("unmarked.rds")).rejects.toMatchObject({ place: { remedy: { kind: "encoding" } } });
  const [part] = await partsOf("unmarked.rds", undefined, { encoding: "windows-1252" });
  expect(part.words.vocabulary).toEqual(EXPECTED["uncompressed.rds"].words);
});

test("a chosen encoding leaves alone the words that R has marked", async () => {
  const [part] = await partsOf("latin1.rds", undefined, { encoding: "koi8-r" });
  expect(part.words.vocabulary).toEqual(EXPECTED["latin1.rds"].words);
});

const integers = (...values) => Buffer.from(Int32Array.from(values).buffer).swap32();
const rds = (...bodies) => Buffer.concat([Buffer.from("X\n"), integers(2, 0x40503, 0x20300), ...bodies]);
const repeated = (bytes, times) => Buffer.alloc(bytes.length * times, bytes);
const LIST = 19;
const NULL = 254;

test("words with no mark are in the encoding that a file of version 3 names", async () => {
  const body = gunzipSync(sample("unmarked.rds")).subarray(rds().length);
  const header = [Buffer.from("X\n"), integers(3, 0x40103, 0x30500, 6), Buffer.from("CP1252")];
  const [part] = await partsOf("windows.rds", Buffer.concat([...header, body]));
  expect(part.words.vocabulary).toEqual(EXPECTED["uncompressed.rds"].words);
});

test.each([
  ["no model", sample("no-model.rds"), /R file holds no model/],
  ["shares that are NaN", sample("unfinished.rds"), /“bad” is damaged or unfinished: a document's shares/],
  ["its end cut off", sample("uncompressed.rds").subarray(0, -1), /ends in the middle/],
  ["a second object", Buffer.concat([sample("uncompressed.rds"), rds(integers(NULL))]), /more follows/],
  ["numbers that it only claims", rds(integers(14, -1, 1000, 0)), /ends in the middle/],
  ["strings that it only claims", rds(integers(16, 2 ** 31 - 1)), /ends in the middle/],
  ["items that it only claims", rds(integers(LIST, 2 ** 31 - 1, NULL)), /ends in the middle/],
  ["a negative length", rds(integers(14, -8)), /negative length/],
  ["a reference to nothing", rds(integers(0x1ff)), /refers to an object/],
  ["lists nested to the limit", rds(repeated(integers(LIST, 1), 999), integers(NULL)), /holds no model/],
  ["lists nested past it", rds(repeated(integers(LIST, 1), 100_000)), /limit of 1,000 levels/],
  ["byte code nested past it", rds(integers(21, 0), repeated(integers(NULL, 1, 21), 100_000)), /limit of 1,000 levels/],
  ["too many objects", rds(integers(LIST, 6e6), repeated(integers(NULL), 5e6)), /limit of 5,000,000 objects/],
])("an R file with %s is refused", async (_, data, message) => {
  await expect(read({ name: "sample", data })).rejects.toThrow(message);
});
