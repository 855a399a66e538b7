import { readFileSync } from "node:fs";
import { randomLcg } from "d3";
import { expect, test } from "vitest";
import { InputError, metrics } from "../../../src/core/index.ts";
import { read, textOf } from "../../support/models.js";
import { fixture } from "../../support/paths.js";
import { workbook } from "../../support/workbook.js";

const ROUNDS = 120;
const start = (path, lines) => Buffer.from(`${textOf(fixture(path)).split("\n").slice(0, lines).join("\n")}\n`);
const whole = (path) => readFileSync(fixture(path));

const SAMPLES = {
  state: start("models/paths-with-spaces/state.gz", 300),
  "packed state": whole("models/empty-topics/state.gz"),
  diagnostics: whole("models/scripts-and-markup/diagnostics.xml"),
  "dense doc-topics": start("models/plain/doc-topics.txt", 12),
  pairs: start("forms/pairs.txt", 12),
  "pairs with spaces": start("forms/pairs-spaces.txt", 12),
  "Topic Modeling Tool": start("forms/topics-metadata.csv", 12),
  "long table": whole("models/r-topicmodels/gamma-long.csv"),
  "wide table": start("models/r-topicmodels/gamma-wide-semicolon.csv", 12),
  "topic keys": whole("models/plain/topic-keys.txt"),
  "word-topic counts": start("models/plain/word-topic-counts.txt", 80),
  "word weights": start("models/plain/topic-word-weights.txt.gz", 80),
  "long word table": start("models/r-topicmodels/beta-long.csv", 81),
  workbook: workbook([
    ["doc", "Topic 1", "Topic 2"],
    ["a", 0.25, 0.75],
    ["b", 0.625, 0.375],
  ]),
  zip: whole("forms/run.zip"),
  project: whole("stored/version-1.topicscope"),
};

const MUTATIONS = [
  (bytes, at) => bytes.subarray(0, at),
  (bytes, at, size) => Buffer.from(bytes).fill(bytes[at] ^ (1 << (size % 8)), at, at + 1),
  (bytes, at, size) => Buffer.concat([bytes.subarray(0, at + size), bytes.subarray(at)]),
  (bytes, at, size) => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + size)]),
];

test.each(Object.entries(SAMPLES))("a mutated %s gives a result or an InputError", async (_, sample) => {
  const random = randomLcg(0.42);
  const crashes = [];
  for (let round = 0; round < ROUNDS; round++) {
    // Half of the changes fall near an end, where headers and directories are.
    const place = round % 8 < 4 ? random() : round % 16 < 8 ? random() ** 4 : 1 - random() ** 4;
    const data = MUTATIONS[round % 4](
      sample,
      Math.floor(place * (sample.length - 1)),
      1 + Math.floor(random() ** 2 * 60),
    );
    try {
      metrics(await read({ name: "sample", data }));
    } catch (error) {
      if (!(error instanceof InputError)) crashes.push(`round ${round}: ${error.stack}`);
    }
  }
  expect(crashes).toEqual([]);
});
