import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { scratchFolder, startTraining } from "../support/command.js";
import { docxOf, pdfOf, proseLines, run } from "../support/documents.js";
import { plain, textOf } from "../support/paths.js";
import { stories } from "../support/stories.js";
import { topicscope } from "./program.mjs";

const scratch = scratchFolder();
afterAll(scratch.remove);
const QUICK = ["--topics", "4", "--iterations", "5"];
const train = (input, output, ...more) =>
  topicscope("train", scratch.at(input), ...QUICK, "-o", scratch.at(output), ...more);
const settingsOf = (run) => JSON.parse(readFileSync(scratch.at(`${run}/training.json`), "utf8"));

function writeStories(folder, some = stories()) {
  mkdirSync(scratch.at(folder), { recursive: true });
  for (const [name, text] of some) writeFileSync(scratch.at(`${folder}/${name}`), text);
}

test("earlier runs within a folder of texts are taken neither as its state nor as its texts", async () => {
  writeStories("texts", stories().slice(0, 2));
  await train("texts", "texts/runs");
  writeStories("texts");
  const { stderr } = await train("texts", "texts/runs", "--seed", "2");
  await train("texts", "elsewhere");
  expect(stderr).toContain("Left out 1 earlier run");
  const runs = ["texts/runs/k4-seed1", "texts/runs/k4-seed2", "elsewhere/k4-seed1"];
  expect(runs.map((run) => settingsOf(run).prepared.texts)).toEqual([2, 3, 3]);
});

test("a folder that holds nothing but one run is trained on that run's tokens", async () => {
  writeStories("source");
  await train("source", "only");
  const { stderr } = await train("only", "again");
  expect(stderr).toContain(`Took the tokens of ${scratch.at("only/k4-seed1/state.gz")}.`);
  expect(textOf(scratch.at("again/k4-seed1/state.gz"))).toBe(textOf(scratch.at("only/k4-seed1/state.gz")));
});

test("of another program's state and texts, it says which it took, and --from chooses", async () => {
  writeStories("both");
  cpSync(plain("state.gz"), scratch.at("both/state.gz"));
  expect((await train("both", "of-state")).stderr).toMatch(/tokens of .*state\.gz, and not the texts.*--from texts/);
  expect(settingsOf("of-state/k4-seed1").prepared).toBeUndefined();
  await train("both", "of-texts", "--from", "texts");
  expect(settingsOf("of-texts/k4-seed1").prepared.texts).toBe(3);
  expect(await train("both", "neither", "--from", "both")).toMatchObject({ status: 2 });
});

test("the runs are written though nobody reads the messages", async () => {
  const output = scratch.at("unheard");
  const { child, ended } = startTraining(plain("state.gz"), ...QUICK, "--seed", "1,2,3", "-o", output);
  child.stderr.destroy();
  expect(await ended).toMatchObject({ status: 0 });
  expect(readdirSync(output)).toEqual(["k4-seed1", "k4-seed2", "k4-seed3"]);
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s leaves nothing behind", async (signal) => {
  writeStories("long");
  const output = scratch.at(`${signal}/runs`);
  const { child, hears, ended } = startTraining(scratch.at("long"), "--topics=4", "--iterations=1000000", "-o", output);
  await hears("iteration 100 ");
  child.kill(signal);
  expect(await ended).toMatchObject({ signal, stderr: expect.stringContaining("Stopped with 0 of 1 run written") });
  expect(existsSync(scratch.at(signal))).toBe(false);
});

test.each(["notes.txt", "notes.txt/runs"])("-o %s is refused before anything is read", async (output) => {
  writeFileSync(scratch.at("notes.txt"), "mine");
  expect(await train("no such input", output)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("notes.txt” is not a folder"),
  });
  expect(readFileSync(scratch.at("notes.txt"), "utf8")).toBe("mine");
});

test("of two trainings into one folder, the later keeps off the other's run and writes the rest", async () => {
  writeStories("shared");
  const output = scratch.at("contested");
  const slow = startTraining(scratch.at("shared"), "--topics=4", "--iterations=1000", "--seed=1,2", "-o", output);
  await slow.hears("Training 2 runs");
  slow.child.kill("SIGSTOP");
  await train("shared", "contested");
  slow.child.kill("SIGCONT");
  const { status, stderr } = await slow.ended;
  expect([status, stderr.trim().split("\n").at(-1)]).toEqual([
    1,
    expect.stringMatching(/Another training.*k4-seed1” /),
  ]);
  expect(readdirSync(output).map((run) => [run, settingsOf(`contested/${run}`).iterations])).toEqual([
    ["k4-seed1", 5],
    ["k4-seed2", 1000],
  ]);
});

test("documents that cannot be read are listed with their causes, and the rest are trained on", async () => {
  const docx = docxOf(proseLines(1).map(run));
  writeStories("documents", [
    ["sea.pdf", pdfOf([{ lines: proseLines(0) }])],
    ["land.docx", docx],
    ["cut.docx", docx.subarray(0, 200)],
    ["scan.pdf", pdfOf([{}])],
  ]);
  const { status, stderr } = await train("documents", "of-documents");
  expect(status).toBe(0);
  expect(stderr).toMatch(/Skipped \S+cut\.docx: .*damaged/);
  expect(stderr).toMatch(/Skipped \S+scan\.pdf: .*no text layer/);
  expect(settingsOf("of-documents/k4-seed1").prepared.texts).toBe(2);
});

test("a run ends when its fit has settled and says so, unless its iterations are given", async () => {
  writeStories("settling");
  const run = (output, ...flags) =>
    topicscope("train", scratch.at("settling"), "--topics=4", "-o", scratch.at(output), ...flags);
  const { stderr } = await run("settled");
  const { iterations, isSettled, isStopped } = settingsOf("settled/k4-seed1");
  expect([iterations < 1000, isSettled, isStopped]).toEqual([true, true, false]);
  expect(stderr).toContain(`k4-seed1: Training ended after ${iterations} iterations, when the fit had settled.`);
  expect((await run("obeyed", "--iterations=1000")).stderr).not.toContain("settled.");
  expect(settingsOf("obeyed/k4-seed1").iterations).toBe(1000);
});
