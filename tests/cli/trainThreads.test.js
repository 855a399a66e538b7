import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { scratchFolder, startTraining } from "../support/command.js";
import { stateOf } from "../support/models.js";
import { upTo } from "../support/plain.js";
import { CLI, textOf } from "../support/paths.js";
import { topicscope } from "./program.mjs";

const scratch = scratchFolder();
afterAll(scratch.remove);
const JOB = [scratch.at("state.txt"), "--topics", "5"];

// Just enough tokens for two shards. The last test shows that they get a second thread.
beforeAll(() => {
  const documents = upTo(1_001).map((text) =>
    upTo(200).map((at) => [`w${(text % 7) * 40 + ((at * at + text) % 97)}`, 0]),
  );
  writeFileSync(JOB[0], stateOf(documents, { alpha: [1, 1] }));
});

test("a seed gives the same state on one thread and on two", async () => {
  const [one, two] = await Promise.all(
    ["1", "2"].map(async (threads) => {
      await topicscope("train", ...JOB, "--iterations", "25", "--threads", threads, "-o", scratch.at(threads));
      return textOf(scratch.at(`${threads}/k5-seed1/state.gz`));
    }),
  );
  expect(one === two).toBe(true);
});

test("Ctrl-C ends both threads, and leaves nothing", async () => {
  const output = scratch.at("interrupted");
  const { child, hears, ended } = startTraining(...JOB, "--iterations=1000000", "--threads=2", "-o", output);
  await hears("iteration 100");
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ signal: "SIGINT", stderr: expect.stringContaining("Stopped with 0 of 1 run") });
  expect(existsSync(output)).toBe(false);
});

test("a second thread that fails ends the command, and one thread needs no second", () => {
  cpSync(dirname(CLI), scratch.at("broken"), { recursive: true });
  writeFileSync(scratch.at("broken/package.json"), '{ "type": "module" }');
  const fault = `if ((await import("node:worker_threads")).workerData.port) throw new Error("Out of order");\n`;
  writeFileSync(scratch.at("broken/trainer.js"), fault + readFileSync(scratch.at("broken/trainer.js"), "utf8"));
  const train = (threads) =>
    spawnSync(
      process.execPath,
      [scratch.at("broken/cli.js"), "train", ...JOB, "--iterations=1", threads, "-o", scratch.at("failed")],
      { encoding: "utf8" },
    );
  expect(train("--threads=2")).toMatchObject({ status: 1, stderr: expect.stringContaining("Out of order") });
  expect(existsSync(scratch.at("failed"))).toBe(false);
  expect(train("--threads=1")).toMatchObject({ status: 0 });
});
