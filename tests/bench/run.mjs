// Usage: npm run bench -- [SHAPE...] [--rounds N]. docs/performance.md has the method.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { median } from "d3";
import { ensureChrome } from "../support/browser.js";
import { serve } from "../support/command.js";
import { differences, readExpected } from "../support/expected.js";
import { CLI } from "../support/paths.js";
import { FOLDER, repeatedState } from "./inputs.mjs";
import { inPage } from "./page.mjs";
import { malletOn, timed } from "./processes.mjs";
import { measureRepairs } from "./repairs.mjs";
import { report, reportStudy, reportTexts, reportTraining } from "./report.mjs";
import { SHAPES } from "./shapes.mjs";
import { measureStudy } from "./study.mjs";
import { measureTexts } from "./texts.mjs";
import { measureLargeTraining, measureTraining } from "./training.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "3" } },
});
const OUTPUT = `${FOLDER}/metrics.json`;

/** The median of each number in a list of results of one shape. */
const medians = (all) =>
  typeof all[0] === "object"
    ? Object.fromEntries(Object.keys(all[0]).map((key) => [key, medians(all.map((each) => each[key]))]))
    : median(all);

async function measure(name, url) {
  const {
    title,
    scale,
    topWords,
    isExplored = Boolean(scale),
    packed: makePacked,
    opened,
    compared,
    isReopened,
    isAtOnce,
  } = SHAPES[name];
  const packed = await makePacked();
  const path = (await opened?.(packed)) ?? packed;
  const mallet = scale && (await malletOn(name, scale, packed));
  const args = [CLI, "metrics", path, "--format", "json", ...(topWords ? ["--top-words", String(topWords)] : [])];
  const rounds = [];
  for (let round = 1; round <= Number(values.rounds); round++) {
    console.error(`${title}: round ${round}`);
    rounds.push({
      gzip: await timed("gzip", ["-dc", packed]),
      command: await timed(process.execPath, args, OUTPUT),
      page: await inPage(url, path, { topWords, isExplored, isReopened, isAtOnce, compared: await compared?.() }),
      mallet: await mallet?.run(),
    });
  }
  if (mallet) {
    const { topics, tolerance } = readExpected(mallet.diagnostics);
    const wrong = differences(topics, JSON.parse(readFileSync(OUTPUT, "utf8")).topics, tolerance);
    if (topics.length !== scale.topics || wrong.length > 0)
      throw new Error(`Our values differ from MALLET's: ${wrong[0]}`);
  }
  return { name, title, ...medians(rounds) };
}

/** The stated limit, on the command line alone. Its file takes 9 GB, so it is run only when it is named. */
async function measureBillion() {
  const path = await repeatedState("billion", await SHAPES["100M"].packed(), 1e9);
  const { seconds, memory } = await timed(process.execPath, [CLI, "metrics", path, "--format", "json"], OUTPUT);
  const { tokens } = JSON.parse(readFileSync(OUTPUT, "utf8")).model;
  return `${tokens.toLocaleString("en-US")} tokens: ${seconds.toFixed(0)} s and ${(memory / 1e9).toFixed(2)} GB\n`;
}

const NAMES = [...Object.keys(SHAPES), "study", "texts", "train", "repairs"];
const chosen = positionals.length > 0 ? positionals : NAMES;
const unknown = chosen.find((name) => ![...NAMES, "billion", "train10M"].includes(name));
if (unknown) throw new Error(`There is no shape ${unknown}. Choose from: ${NAMES.join(", ")}, billion, train10M.`);
if (!process.env.MALLET_HOME) console.error("MALLET_HOME is not set, so MALLET is left out.");
ensureChrome();
const { url, stop } = await serve();
try {
  const results = [];
  for (const name of chosen.filter((each) => each in SHAPES)) results.push(await measure(name, url));
  const studies = [];
  while (chosen.includes("study") && studies.length < Number(values.rounds)) studies.push(await measureStudy(url));
  const preparings = [];
  while (chosen.includes("texts") && preparings.length < Number(values.rounds)) preparings.push(await measureTexts());
  const trainings = [];
  while (chosen.includes("train") && trainings.length < Number(values.rounds))
    trainings.push(await measureTraining(url, trainings.length + 1));
  if (chosen.includes("train10M")) trainings.push(await measureLargeTraining(1));
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, medians of ${values.rounds}\n`);
  if (results.length > 0) console.log(report(results));
  if (chosen.includes("billion")) console.log(await measureBillion());
  if (studies.length > 0) console.log(reportStudy(medians(studies)));
  if (preparings.length > 0) console.log(reportTexts(medians(preparings)));
  for (const training of trainings) console.log(reportTraining(training));
  if (chosen.includes("repairs")) console.log(await measureRepairs(url, Number(values.rounds)));
} finally {
  stop();
}
