import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fromText, read } from "../../support/models.js";
import { fixture } from "../../support/paths.js";

const { alpha, tw } = JSON.parse(readFileSync(fixture("other-tools/dfr-browser/tw.json"), "utf8"));
const opened = async (topics) => (await read(fromText("tw.json", JSON.stringify({ alpha, tw: topics })))).model;

test("weights that are logarithms rank the words as their counts do", async () => {
  const logged = tw.map(({ words, weights }) => ({ words, weights: weights.map((count) => Math.log(count / 1e6)) }));
  expect((await opened(logged)).keys).toEqual((await opened(tw)).keys);
});

test("logarithms that are whole numbers are not taken for counts", async () => {
  const model = await opened(tw.map(() => ({ words: ["rare", "common"], weights: [-9, -2] })));
  expect([model.keys[0], model.keyValues]).toEqual([["common", "rare"], undefined]);
});
