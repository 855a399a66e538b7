import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { topicscope } from "../support/command.js";
import { largeState } from "../support/largeState.js";
import { CLI, textOf } from "../support/paths.js";
import { written } from "./files.js";
import { button, download, expect, goTo, notices, open, plain, runs, test } from "./page.js";
import { forbidStorage } from "./storage.js";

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

test("two threads give the state of the command's one, and Cancel, a failure and Stop each end them", async ({
  visit,
}) => {
  const [state, output] = [written("state.txt", largeState()), test.info().outputPath("runs")];
  const page = await visit(undefined, { init: watchThreads });
  await open(page, state);
  await goTo(page, "Train");
  await page.getByLabel("Topics").fill("5");
  await page.getByLabel("First seed").fill("7");
  await page.getByLabel("Iterations").fill("25");
  await button(page, "Train").click();
  await expect.poll(() => threadsOf(page), { intervals: [50] }).toEqual(["trainer", "helper"]);
  await expect(page).toHaveURL(/view=compare/, { timeout: 60_000 });
  expect(await threadsOf(page)).toEqual([]);
  await goTo(page, "Files");
  const { path } = await download(button(page, "Download state.gz"));
  await topicscope("train", state, "--topics=5", "--seed=7", "--iterations=25", "--threads=1", "-o", output);
  expect(textOf(path) === textOf(`${output}/k5-seed7/state.gz`)).toBe(true);

  await goTo(page, "Train");
  await page.getByLabel("Iterations").fill("100,000");
  const ends = [
    () => button(training(page), "Cancel").click(),
    () => page.evaluate(() => [...window.threads.keys()][1].dispatchEvent(new Event("error"))),
    () => button(training(page), "Stop and keep").click(),
  ];
  for (const end of ends) {
    await button(page, "Train").click();
    await expect(training(page)).toContainText(/Iteration [\d,]+ of 100,000/);
    await expect(training(page).getByRole("list", { name: /^Top words/ })).toContainText("government");
    expect(await threadsOf(page)).toEqual(["trainer", "helper"]);
    await end();
    await expect(training(page)).toBeHidden({ timeout: 30_000 });
    expect(await threadsOf(page)).toEqual([]);
  }
  await expect(page).toHaveURL(/view=compare/);
  await expect(runs(page)).toHaveCount(3);
});

const wouldAsk = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function trainPlain(page, iterations) {
  await open(page, plain("state.gz"));
  await goTo(page, "Train");
  await page.getByLabel("First seed").fill("7");
  await page.getByLabel("Iterations").fill(iterations);
  await button(page, "Train").click();
  await expect(training(page)).toContainText(/Iteration (\d{3}|\d+,\d{3}) of/);
}

test("from a disk, a run goes on after a reload and then in another tab", async ({ visit }) => {
  const page = await visit(STANDALONE);
  await trainPlain(page, "1,000,000");
  expect(await wouldAsk(page)).toBe(false);
  await page.reload();
  await expect(notices(page)).toContainText(/goes on from iteration [\d,]+\./);
  await expect(page.getByText("This is being trained.")).toBeVisible();

  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect
    .poll(() =>
      other.evaluate(
        async () =>
          (await navigator.locks.query()).pending.filter(({ name }) => name.startsWith("topicscope-training")).length,
      ),
    )
    .toBe(1);
  await expect(training(other)).toBeHidden();
  await page.close();
  await expect(training(other)).toContainText(/Iteration [\d,]+ of/);
  await button(training(other), "Stop and keep").click();
  await expect(other).toHaveURL(/view=compare/);
  await expect.poll(() => other.evaluate(() => Object.keys(localStorage).join())).not.toContain("topicscope-training ");
});

test("a browser that stores nothing trains all the same, says so, and asks before leaving", async ({ visit }) => {
  const page = await visit(undefined, { init: forbidStorage });
  await trainPlain(page, "1,000,000");
  await expect(training(page)).toContainText("This browser cannot keep the training’s progress");
  expect(await wouldAsk(page)).toBe(true);
  await button(training(page), "Stop and keep").click();
  await expect(page).toHaveURL(/view=compare/);

  // The iterations at which a run was stopped are not offered for the next.
  await goTo(page, "Train");
  await expect(page.getByLabel("Iterations")).toHaveValue("");
  await expect(page.getByText("Each goes on until its fit has settled.").first()).toBeVisible();
});
