// One trial of the benchmark, on a state that MALLET made.
import { expect, test } from "vitest";
import { compare, repair } from "../../../src/core/index.ts";
import { joinedState } from "../../support/joinedState.js";
import { fromText, read } from "../../support/models.js";
import { example, textOf } from "../../support/paths.js";
import { average } from "../../support/plain.js";

const [NAVY, BANKS] = [6, 32];

test("two unrelated topics that were joined come back from a split, and the others stay", async () => {
  const original = await read(example("state.gz"));
  const parent = await read(fromText("joined", joinedState(textOf(example("state.gz")), NAVY, BANKS)));
  const child = await repair(parent, [{ kind: "split", topic: NAVY }]);
  const { matches } = compare(original, child);
  const halves = matches.filter(({ a }) => a === NAVY || a === BANKS);
  expect(new Set(halves.map(({ b }) => b))).toEqual(new Set([50, 51]));
  for (const { likeness } of halves) expect(likeness).toBeGreaterThanOrEqual(0.8);
  const untouched = matches.filter(({ a, b }) => a === b);
  expect(untouched).toHaveLength(48);
  expect(average(untouched.map(({ likeness }) => likeness))).toBeGreaterThanOrEqual(0.88);
  expect(child.outcome).toMatchObject({ helped: true, drifted: [] });
});
