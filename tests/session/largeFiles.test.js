import { keys } from "idb-keyval";
import { afterEach, expect, test, vi } from "vitest";
import { BrowserStorage } from "../../src/state/storage/studies.ts";
import { takingTurns, turnsEnded } from "../../src/worker/turns.ts";
import { textOf } from "../support/models.js";
import { plain } from "../support/paths.js";
import { file, newTab, STORES, textFile } from "../support/tab.js";

afterEach(() => vi.restoreAllMocks());

const tokenKeys = async () => (await keys(STORES.studies)).filter((key) => key.startsWith("large "));

test("a state that is too large to keep opens again from its tokens, which go with the study", async () => {
  const state = file("models/plain/state.gz");
  // Only storage asks for the file whole.
  vi.spyOn(state.blob, "arrayBuffer").mockRejectedValue(new Error("No room"));
  vi.spyOn(BrowserStorage.prototype, "keepLargeFile").mockRejectedValueOnce(new Error("Too large"));
  const tab = await newTab(state);
  await vi.waitFor(async () => expect((await tokenKeys()).some((key) => key.endsWith("head"))).toBe(true));
  expect(tab.told).not.toContain("no room");
  const [summary, uses] = [tab.summary, await tab.ask("wordUses", { word: "law" })];
  const again = await tab.reload();
  expect([again.read, again.summary.topics, await again.ask("wordUses", { word: "law" })]).toEqual([
    [],
    summary.topics,
    uses,
  ]);
  await again.act({ type: "changed", changes: [{ type: "delete-study", study: again.placed.study.id }] });
  expect(await tokenKeys()).toEqual([]);
});

test("a large file is kept in pieces, and comes back whole", async () => {
  const text = textOf(plain("state.gz")).replaceAll(" NA ", ` ${"x".repeat(1_000)} `);
  const tab = await newTab(textFile("state.txt", text));
  const [{ source }] = tab.placed.run.files;
  await vi.waitFor(
    async () => expect((await (await tab.runtime.ports.storage.blob(source.id))?.text()) === text).toBe(true),
    10_000,
  );
  expect((await tokenKeys()).length).toBeGreaterThan(1);
  expect((await tab.reload()).summary.topics).toEqual(tab.summary.topics);
});

test("a quick answer passes a slow one", async () => {
  let isAnswered = false;
  function* slow() {
    while (!isAnswered) yield 0.5;
    return "last";
  }
  setTimeout(() => (isAnswered = true));
  expect(await takingTurns(slow())).toBe("last");
});

test("work that gives way waits for the slow answers under way, even for one that fails", async () => {
  const order = [];
  function* slow() {
    while (order.length === 0) yield 0.5;
    order.push("slow");
    throw new Error("Failed");
  }
  const failed = takingTurns(slow()).catch(({ message }) => message);
  setTimeout(() => order.push("quick"));
  await turnsEnded();
  expect([order, await failed]).toEqual([["quick", "slow"], "Failed"]);
});
