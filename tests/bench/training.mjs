// The time to MALLET's fit, whole process against whole process.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { drop, launchOptions, settled, show } from "../support/browser.js";
import { CLI } from "../support/paths.js";
import { FOLDER } from "./inputs.mjs";
import { importedCorpus, importedExample, mallet, timed } from "./processes.mjs";
import { SHAPES } from "./shapes.mjs";

const EXAMPLE = "public/example/state.gz";
const OUTPUT = `${FOLDER}/trained`;

async function fitOf(state) {
  await timed(process.execPath, [CLI, "study", state, "--format", "json"], `${FOLDER}/fit.json`);
  const [{ log_likelihood: logLikelihood, npmi }] = JSON.parse(readFileSync(`${FOLDER}/fit.json`, "utf8")).runs;
  return { logLikelihood, npmi };
}

async function ours(state, topics, seed, threads) {
  rmSync(OUTPUT, { recursive: true, force: true });
  const flags = Object.entries({ topics, seed, threads }).map(([flag, value]) => `--${flag}=${value}`);
  const time = await timed(process.execPath, [CLI, "train", state, ...flags, "-o", OUTPUT]);
  const run = `${OUTPUT}/${readdirSync(OUTPUT)[0]}`;
  const { iterations } = JSON.parse(readFileSync(`${run}/training.json`, "utf8"));
  return { ...time, iterations, ...(await fitOf(`${run}/state.gz`)) };
}

async function theirs(imported, topics, seed, threads) {
  if (!process.env.MALLET_HOME || !imported) return {};
  const state = `${FOLDER}/mallet.gz`;
  const time = await mallet(
    "topics.tui.TopicTrainer",
    `--input ${await imported()} --num-topics ${topics} --num-iterations 1000 --random-seed ${seed} --num-threads ${threads} ` +
      `--optimize-interval 20 --optimize-burn-in 50 --output-state ${state}`,
  );
  return { ...time, ...(await fitOf(state)) };
}

const both = async (title, state, imported, topics, seed, threads) => ({
  title: `${title}, ${topics} topics, seed ${seed}, ${threads === 1 ? "one thread" : "two threads"}`,
  command: await ours(state, topics, seed, threads),
  mallet: await theirs(imported, topics, seed, threads),
});

/** From the press of the button until the new run is shown beside its parent. */
async function inPage(url) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage();
    await page.goto(url);
    await drop(page, resolve(EXAMPLE));
    await settled(page);
    await show(page, "view=train");
    await page.getByRole("button", { name: "Train", exact: true }).click();
    const start = performance.now();
    await page.waitForURL(/view=compare/, { timeout: 600_000 });
    return (performance.now() - start) / 1000;
  } finally {
    await browser.close();
  }
}

/** Each round has a seed of its own, which shows the spread of the fit. */
export async function measureTraining(url, seed) {
  const jobs = [];
  for (const [topics, threads] of [
    [50, 1],
    [200, 1],
    [1000, 1],
    [50, 2],
  ])
    jobs.push(await both("The example", EXAMPLE, importedExample, topics, seed, threads));
  return { jobs, page: await inPage(url) };
}

/** MALLET needs half an hour here, so it runs on one thread only. */
export async function measureLargeTraining(seed) {
  const { scale, packed } = SHAPES["10M"];
  const state = await packed();
  return {
    jobs: [
      await both("10M tokens", state, () => importedCorpus("10M", scale), scale.topics, seed, 1),
      await both("10M tokens", state, undefined, scale.topics, seed, 2),
    ],
  };
}
