import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { fromBytes } from "../../../src/core/read/input.ts";
import { readFiles } from "../../../src/core/read/files.ts";
import { zipEntries } from "../../../src/core/read/zip.ts";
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
