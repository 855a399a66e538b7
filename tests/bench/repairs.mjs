// Whether repairs do what they promise, and how long they take. docs/performance.md has the method.

import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { chromium } from "@playwright/test";
import { mean, median, min, randomLcg, range, shuffler } from "d3";
import { launchOptions, settled } from "../support/browser.js";
import { joinedState } from "../support/joinedState.js";
import { CLI, example, inProject, textOf } from "../support/paths.js";
import { FOLDER } from "./inputs.mjs";
import { timed } from "./processes.mjs";

const TRIALS = 20;
const BACK = 0.8;
const SEEDS = [1, 2, 3];
const OUTPUT = `${FOLDER}/repaired`;

const library = () => import(inProject("dist/node/index.js"));
const sourcesIn = (folder) =>
  ["state.gz", "training.json", "texts.csv"].map((name) => ({ name, data: readFileSync(`${folder}/${name}`) }));

/** Pairs of topics, at random, that share none of their top words. */
function unrelatedPairs(topics) {
  const wordsOf = ({ words }) => words.map(({ word }) => word);
  const pairs = topics.flatMap((a, index) => topics.slice(0, index).map((b) => [b, a]));
  return shuffler(randomLcg(1))(pairs)
    .filter(([a, b]) => !wordsOf(a).some((word) => wordsOf(b).includes(word)))
    .map((pair) => pair.map(({ id }) => id));
}

async function joinAndSplit() {
  const { compare, metrics, readModel, repair } = await library();
  const original = await readModel(readFileSync(example("state.gz")));
  const state = textOf(example("state.gz"));
  const trials = [];
  for (const pair of unrelatedPairs(metrics(original).topics).slice(0, TRIALS)) {
    const parent = await readModel(Buffer.from(joinedState(state, ...pair)));
    const child = await repair(parent, [{ kind: "split", topic: pair[0] }], { seed: trials.length + 1 });
    const { matches } = compare(original, child);
    const likeness = (id, heirs) => matches.find(({ a, b }) => a === id && heirs.includes(b))?.likeness ?? 0;
    trials.push({
      back: min(pair, (id) => likeness(id, child.outcome.newIds)),
      untouched: mean(original.topicIds, (id) => (pair.includes(id) ? undefined : likeness(id, [id]))),
      helped: child.outcome.helped,
    });
    console.error(`Joined and split ${pair.join(" and ")}: ${JSON.stringify(trials.at(-1))}`);
  }
  return [
    `Joined and split: both came back at ${BACK} or more in ${trials.filter(({ back }) => back >= BACK).length} of ${TRIALS} trials ` +
      `(the lesser likeness had a median of ${median(trials, ({ back }) => back).toFixed(2)}), ` +
      `and ${trials.filter(({ helped }) => helped).length} were said to have helped.`,
    `Untouched topics kept a likeness of ${mean(trials, ({ untouched }) => untouched).toFixed(3)}.`,
  ];
}

async function thinning(novels) {
  if (!novels) return "NOVELS names no folder of novels, so thinning is left out.";
  const { readModel, repair } = await library();
  const args = ["train", novels, "--topics", "40", "--seed", SEEDS.join(), "--remove-names", "none", "-o", OUTPUT];
  await timed(process.execPath, [CLI, ...args]);
  const lines = [];
  for (const seed of SEEDS) {
    const { outcome } = await repair(await readModel(sourcesIn(`${OUTPUT}/k40-seed${seed}`)), [{ kind: "thin" }], {
      seed,
    });
    lines.push(`Novels, seed ${seed}: ${outcome.sentences[0]}`);
  }
  return lines.join("\n");
}

const pressing =
  (...names) =>
  async (page) => {
    for (const name of names) await page.getByRole("button", { name }).first().click();
  };

/** By the command's flag: the route and the steps that ask for the same in the page. */
const TIMED = {
  "--split 0": ["view=topic&topic=0", pressing("Repair this topic…")],
  "--merge 0,1": [
    "view=topic&topic=0",
    pressing("Repair this topic…", /^Merge$/),
    (page) => page.getByRole("dialog").getByLabel("Merge with").selectOption("1"),
  ],
  "--dissolve 0": ["view=topic&topic=0", pressing("Repair this topic…", /^Dissolve$/)],
  "--take-out 26:support": ["view=topic&topic=26", pressing("Take out: support")],
  "--start slavery,slave,slaves": [
    "view=topics",
    pressing(/^Repair$/, "Start a topic…"),
    (page) => page.getByRole("dialog").getByLabel("Words").fill("slavery slave slaves"),
  ],
};

/** From the press of the button to the painted result, in a new browser. */
async function secondsInPage(url, [route, ...steps]) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage();
    await page.goto(`${url}#example=sotu&${route}`);
    await settled(page);
    for (const step of steps) await step(page);
    await settled(page);
    await page.evaluate(() => addEventListener("click", () => (window.pressedAt = performance.now()), true));
    await page.getByRole("button", { name: "Apply now" }).click();
    const shown = await page.waitForFunction(
      () => document.querySelector(".repair-result") && (performance.now() - window.pressedAt) / 1000,
    );
    return await shown.jsonValue();
  } finally {
    await browser.close();
  }
}

/** The command is timed whole, from reading the state to printing the outcome. */
async function seconds(url, rounds) {
  const lines = [];
  for (const [flag, inPage] of Object.entries(TIMED)) {
    const args = [CLI, "train", example("state.gz"), ...flag.split(" "), "-o", OUTPUT];
    const [command, page] = [[], []];
    for (const _ of range(rounds)) {
      command.push((await timed(process.execPath, args)).seconds);
      page.push(await secondsInPage(url, inPage));
    }
    lines.push(`${flag}: ${median(command).toFixed(1)} s for the command, ${median(page).toFixed(1)} s in the page`);
  }
  return lines;
}

export async function measureRepairs(url, rounds) {
  rmSync(OUTPUT, { recursive: true, force: true });
  mkdirSync(OUTPUT, { recursive: true });
  return [...(await seconds(url, rounds)), ...(await joinAndSplit()), await thinning(process.env.NOVELS)].join("\n");
}
