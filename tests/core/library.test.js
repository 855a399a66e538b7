import { readFileSync } from "node:fs";
import * as library from "topicscope";
import { expect, test } from "vitest";
import { differences, readExpected } from "../support/expected.js";
import { fixture } from "../support/paths.js";

// Imported by the package's name, so this is the built library as its users get it.
const { compare, format, InputError, metrics, readModel } = library;
const state = readFileSync(fixture("models/plain/state.gz"));

test("exports what it has promised", () => {
  expect(Object.keys(library).sort()).toEqual([
    "InputError",
    "compare",
    "format",
    "groups",
    "metrics",
    "readModel",
    "repair",
    "train",
  ]);
});

test.each([
  ["bytes", state],
  ["a blob", new Blob([state])],
  ["a file", new File([state], "state.gz")],
  ["a list of named data", [{ name: "state.gz", data: state }]],
])("reads %s", async (_, source) => {
  const { topics, tolerance } = readExpected(fixture("models/plain/diagnostics.xml"));
  expect(differences(topics, metrics(await readModel(source)).topics, tolerance)).toEqual([]);
});

test("changes the top words without reading again, formats and compares", async () => {
  const model = await readModel(state);
  const result = metrics(model, { topWords: 7 });
  expect(result.topics[0].words.map(({ word }) => word)).toEqual(
    readExpected(fixture("models/plain/expected.json")).topics[0].words.slice(0, 7),
  );
  expect(JSON.parse(format(result, "json"))).toEqual(result);
  expect(compare(model, model).matches.map(({ b }) => b)).toEqual(model.topicIds);
});

test("rejects bad input with an InputError that names the file", async () => {
  const reading = readModel({ name: "half.gz", data: state.subarray(0, 50_000) });
  await expect(reading).rejects.toThrow(InputError);
  await expect(reading).rejects.toThrow(/^half\.gz: .*cut off/);
});
