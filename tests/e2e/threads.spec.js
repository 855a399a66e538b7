import { pathToFileURL } from "node:url";
import { dirname, join } from "node:path";
import { topicscope } from "../support/command.js";
import { CLI, textOf } from "../support/paths.js";
import { button, download, example, expect, goTo, open, test } from "./page.js";

const STANDALONE = pathToFileURL(join(dirname(CLI), "../page/standalone.html")).href;
const training = (page) => page.getByRole("region", { name: "Training" });

/** Four cores, and a list of the threads that train and have not been ended. */
function watchThreads() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });
  window.threads = new Map();
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      if (/trainer|helper/.test(options?.name)) window.threads.set(this, options.name);
    }
    terminate() {
      window.threads.delete(this);
      super.terminate();
    }
  };
}
const threadsOf = (page) => page.evaluate(() => [...window.threads.values()]);

/** The example has enough tokens for two shards. */
async function openExample(visit, url) {
  const page = await visit(url, { init: watchThreads });
  await open(page, example("state.gz"));
  await goTo(page, "Train");
  await page.getByLabel("Topics").fill("5");
  return page;
}

test("from a disk, two threads give the state of the command's one", async ({ visit }) => {
  const page = await openExample(visit, STANDALONE);
  await page.getByLabel("Seeds").fill("7");
  await page.getByLabel("Iterations").fill("25");
  await button(page, "Train").click();
  await expect.poll(() => threadsOf(page), { intervals: [50] }).toEqual(["trainer", "helper"]);
  await expect(page).toHaveURL(/view=compare/, { timeout: 60_000 });
  expect(await threadsOf(page)).toEqual([]);
  await goTo(page, "Files");
  const { path } = await download(button(page, "Download state.gz"));
  const output = test.info().outputPath("runs");
  const flags = ["--topics=5", "--seed=7", "--iterations=25", "--threads=1"];
  await topicscope("train", example("state.gz"), ...flags, "-o", output);
  expect(textOf(path) === textOf(`${output}/k5-seed7/state.gz`)).toBe(true);
});

test("Cancel, a thread that fails, and Stop each end every thread", async ({ visit }) => {
  const page = await openExample(visit);
  await page.getByLabel("Iterations").fill("100,000");
  const ends = [
    () => button(training(page), "Cancel").click(),
    () => page.evaluate(() => [...window.threads.keys()][1].dispatchEvent(new Event("error"))),
    () => button(training(page), "Stop and keep").click(),
  ];
  for (const end of ends) {
    await button(page, "Train").click();
    await expect(training(page)).toContainText(/Iteration [\d,]+ of 100,000/);
    expect(await threadsOf(page)).toEqual(["trainer", "helper"]);
    await end();
    await expect(training(page)).toBeHidden({ timeout: 30_000 });
    expect(await threadsOf(page)).toEqual([]);
  }
});
