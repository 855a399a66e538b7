import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { range } from "d3";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readFiles } from "../../../src/core/read/files.ts";
import { collect, fromBytes, peek } from "../../../src/core/read/input.ts";
import { zipEntries } from "../../../src/core/read/zip.ts";
import { extract } from "../../../src/core/stored/extract.ts";
import { fromDisk } from "../../support/models.js";
import { fixture } from "../../support/paths.js";

/** A zip whose one name has these bytes. */
function zipNamed(bytes, hasFlag) {
  const zip = Buffer.from(zipSync({ ["x".repeat(bytes.length)]: new Uint8Array(1) }));
  const entry = zip.indexOf("PK\x01\x02");
  zip.set(bytes, entry + 46);
  zip.writeUInt16LE(hasFlag ? 0x800 : 0, entry + 8);
  return fromBytes("a.zip", zip);
}

test.each([
  ["UTF-8 with the flag", Buffer.from("Müße"), true],
  ["UTF-8 without it", Buffer.from("Müße"), false],
  ["code page 437", [0x4d, 0x81, 0xe1, 0x65], false],
])("reads a name in a zip: %s", async (_, bytes, hasFlag) => {
  expect(await zipEntries(zipNamed(bytes, hasFlag))).toMatchObject([{ name: "Müße" }]);
});

test("skips a workbook's chart by name, and reads its table", async () => {
  const { name, data } = fromDisk(fixture("hard-inputs/chart-sheet.xlsx"));
  const { parts, skipped } = await readFiles([{ file: fromBytes(name, data), options: {} }]);
  expect(parts.map(({ file }) => file)).toEqual(["chart-sheet.xlsx"]);
  expect(skipped).toMatchObject([{ file: "chart-sheet.xlsx/Chart1", reason: expect.stringContaining("chart") }]);
});

const TEXT = Buffer.from("The harbour and the vessel. ".repeat(40));
const bytesIn = async (zip) => {
  const entries = await zipEntries(fromBytes("a.zip", zip));
  return Buffer.from(await collect(entries[0].chunks(), "text"));
};

/** A zip of one text, with two bytes changed in its directory. */
function zipWith(place, value, level = 6) {
  const zip = Buffer.from(zipSync({ "a.txt": [TEXT, { level }] }));
  zip.writeUInt16LE(value, zip.indexOf("PK\x01\x02") + place);
  return zip;
}

function withCount(count) {
  const zip = Buffer.from(zipSync({ "a.txt": TEXT, "b.txt": TEXT }));
  zip.writeUInt16LE(count, zip.length - 12);
  return zip;
}

test("reads a file that has a folder's attribute", async () => expect(await bytesIn(zipWith(38, 0x10))).toEqual(TEXT));

const nested = zipSync({ "a.txt": TEXT, "b.zip": zipSync({ "c.txt": TEXT }), "d.txt": TEXT }, { level: 0 });

test.each([
  ["a password", zipWith(8, 1), /protected by a password/],
  ["Deflate64", zipWith(10, 9), /unusual method/],
  ["a wrong checksum", zipWith(16, 1), /zip is damaged/],
  ["a wrong checksum of stored bytes", zipWith(16, 1, 0), /zip is damaged/],
  ["more bytes than it admits", zipWith(24, 10), /zip is damaged/],
  ["a member in the wrong place", zipWith(42, 3), /zip is damaged/],
  ["its end cut off", zipWith(8, 0).subarray(0, -5), /zip is damaged/],
  ["its end cut off after a zip within it", nested.subarray(0, -400), /zip is damaged/],
  ["a count that hides a file", withCount(1), /zip is damaged/],
])("refuses a zip with %s", (_, zip, reason) => expect(bytesIn(zip)).rejects.toThrow(reason));

test("refuses a zip that unpacks to more than the limit, by its directory alone", async () => {
  const zip = Buffer.from(zipSync(Object.fromEntries(range(13).map((name) => [name, TEXT]))));
  for (let at = zip.indexOf("PK\x01\x02"); at > 0; at = zip.indexOf("PK\x01\x02", at + 1))
    zip.writeUInt32LE(4e9, at + 24);
  await expect(zipEntries(fromBytes("a.zip", zip))).rejects.toThrow(/limit of 50,000,000,000 unpacked bytes/);
});

test("reads ZIP64, and names that lead out of a folder", async () => {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { zip64: true, useWebWorkers: false });
  await writer.add("a.txt", new Uint8ArrayReader(new Uint8Array(TEXT)));
  expect(await bytesIn(await writer.close())).toEqual(TEXT);
  expect(await bytesIn(zipSync({ "/": new Uint8Array(), "../a.txt": TEXT }))).toEqual(TEXT);
});

describe("a large member", () => {
  const bytes = randomBytes(2_500_000);
  const zip = zipSync({ large: [bytes, { level: 1 }] });

  test("comes whole, and is verified", async () => {
    expect((await bytesIn(zip)).equals(bytes)).toBe(true);
    await expect(bytesIn(zip.with(1_000_000, zip[1_000_000] ^ 1))).rejects.toThrow(/zip is damaged/);
  });

  test("is read only in pieces, and a failure of the disk is not called damage", async () => {
    const read = async (start, end) => {
      if (start < 2_200_000 && end > 2_200_000) throw new Error("The disk is gone.");
      return zip.subarray(start, end);
    };
    const [entry] = await zipEntries({ name: "a.zip", size: zip.length, read });
    const { head, chunks } = await peek(entry.chunks());
    expect(Buffer.from(head).equals(bytes.subarray(0, head.length))).toBe(true);
    await expect(collect(chunks, "text")).rejects.toThrow("The disk is gone.");
  });
});

test.each([
  ["a zip", (zip) => zip],
  ["a zip that is gzipped", gzipSync],
])("only the wanted file is taken out of %s", async (_, pack) => {
  const file = fromBytes("all", pack(zipSync({ "a.txt": TEXT, "private.txt": TEXT })));
  const names = [];
  for await (const { name } of extract(file, new Map([["all/a.txt", {}]]))) names.push(name);
  expect(names).toEqual(["all/a.txt"]);
});
