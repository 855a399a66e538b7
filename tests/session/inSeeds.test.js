import { beforeAll, expect, test } from "vitest";
import { SAME_COURSE } from "../../src/core/model/claims.ts";
import { themesOf } from "../../src/core/model/themes.ts";
import { carriedThemes } from "../../src/core/study/carryThemes.ts";
import { seedsSentence } from "../../src/core/write/inSeeds.ts";
import { holdSeeds, otherSeeds } from "../../src/session/edge/seeds.ts";
import { answer, fromDisk, open } from "../support/models.js";
import { example, fixture, textOf } from "../support/paths.js";
import { average, pearson, plainModel, total, upTo } from "../support/plain.js";
import { answersOfLink } from "../support/stored.js";
import { newTab, textFile } from "../support/tab.js";

const ERAS = ["a", "b", "c", "d", "e", "f"];
const STATES = [1, 2, 3].map((seed) =>
  textOf(fixture(`study/k10-seed${seed}/state.gz`)).replace(/^(\d+) NA /gm, "$1 n$1x "),
);
const MODELS = STATES.map(plainModel);
const numbers = MODELS[0].documents.map(({ number }) => number);
const eraOf = (position) => ERAS[Math.floor((position * ERAS.length) / numbers.length)];
const METADATA = textFile(
  "eras.csv",
  `name,era\n${numbers.map((number, at) => `n${number}x,${eraOf(at)}\n`).join("")}`,
);
const stateFile = (text, seed) => textFile(`seed${seed + 1}/state.txt`, text);
const TREND = { column: "era", measure: "theta" };
const DIFFERENCE = { column: "era", between: ["a", "f"] };

async function study(states = STATES) {
  const tab = await newTab(...states.map(stateFile), METADATA);
  await tab.go({ model: tab.placed.study.runs.find(({ name }) => name.includes("seed1")).id });
  const seeds = otherSeeds(tab.session.scored.scoredRuns, tab.placed);
  await holdSeeds(tab.runtime, tab.placed, seeds, new AbortController().signal);
  return tab;
}

/** For each topic, its firm match in either other seed. */
async function matchesIn(tab) {
  const matches = [];
  for (const topic of upTo(10)) {
    const found = await tab.ask("counterparts", { topic });
    matches.push(
      [2, 3].map((seed) => found.find(({ name, comesBack }) => comesBack && name.includes(`seed${seed}`))?.topic),
    );
  }
  return matches;
}

const courseOf = ({ documents }, topics) =>
  ERAS.map((era) =>
    average(documents.filter((_, at) => eraOf(at) === era).map(({ theta }) => total(topics.map((id) => theta[id])))),
  );

const tally = (id, matches, holds) => ({
  id,
  holds: matches.filter((match, seed) => match !== undefined && holds(match, seed + 1)).length,
  unmatched: matches.filter((match) => match === undefined).length,
});

/** For each seed, its differences when it is opened by itself. */
const alone = [];
let tab;
beforeAll(async () => {
  for (const [seed, text] of STATES.entries())
    alone.push((await (await newTab(stateFile(text, seed), METADATA)).ask("differences", DIFFERENCE)).topics);
  tab = await study();
});

test("a trend holds where the matching topic's means correlate with its own", async () => {
  const topics = (await matchesIn(tab)).map((matches, id) =>
    tally(id, matches, (match, seed) => pearson(courseOf(MODELS[0], [id]), courseOf(MODELS[seed], [match])) >= 0.8),
  );
  expect(new Set(topics.map(({ holds }) => holds)).size).toBeGreaterThan(1);
  expect(await tab.ask("trendInSeeds", TREND)).toEqual({ seeds: 2, unchecked: 0, topics });
});

test("a difference holds where the seed, opened by itself, shows it; and a link carries that", async () => {
  const topics = (await matchesIn(tab)).map((matches, id) =>
    tally(id, matches, (match, seed) => {
      const { q, difference } = alone[seed][match];
      return q < 0.05 && Math.sign(difference) === Math.sign(alone[0][id].difference);
    }),
  );
  expect(new Set(topics.map(({ holds }) => holds)).size).toBeGreaterThan(1);
  expect(await tab.ask("differenceInSeeds", DIFFERENCE)).toEqual({ seeds: 2, unchecked: 0, topics });
  const link = await tab.link([{ name: "differenceInSeeds", choice: DIFFERENCE }], ["values"]);
  expect(answersOfLink(link)).toMatchObject([{ name: "differenceInSeeds", answer: { topics } }]);
});

test("a theme is checked, and carried, through its topics' matches", async () => {
  const matches = await matchesIn(tab);
  const members = upTo(10)
    .filter((id) => !matches[id].includes(undefined))
    .slice(0, 2);
  const inSeed = (seed) => members.map((id) => matches[id][seed - 1]).sort((a, b) => a - b);
  const holds = [1, 2].filter(
    (seed) => pearson(courseOf(MODELS[0], members), courseOf(MODELS[seed], inSeed(seed))) >= 0.8,
  ).length;
  const { topics } = await tab.ask("trendInSeeds", { ...TREND, themes: [members] });
  expect(topics).toHaveLength(9);
  expect(topics).toContainEqual({ id: members[0], holds, unmatched: 0 });

  await tab.decide(Object.fromEntries(members.map((id) => [id, { theme: "Money" }])));
  const { study: all, run: from } = tab.placed;
  const run = all.runs.find(({ name }) => name.includes("seed2"));
  const { scoredRuns } = tab.session.scored;
  await tab.edit([carriedThemes(scoredRuns, from, { study: all, run }).change]);
  await tab.go({ model: run.id });
  expect(themesOf(tab.decisions)).toEqual([{ name: "Money", members: inSeed(1) }]);
  expect(carriedThemes(scoredRuns, from, tab.placed)).toBeUndefined();
});

test("a seed whose documents are in another order is not laid over the run's metadata", async () => {
  const lines = STATES[2].trimEnd().split("\n");
  const swapped = [1, 0].flatMap((from, to) =>
    lines.filter((line) => line.startsWith(`${from} `)).map((line) => line.replace(/^\d+/, to)),
  );
  const reordered = [...lines.slice(0, 3), ...swapped, ...lines.slice(3 + swapped.length), ""].join("\n");
  const tab = await study([STATES[0], STATES[1], reordered]);
  expect(await tab.ask("trendInSeeds", TREND)).toMatchObject({ seeds: 1, unchecked: 1 });
});

test("the sentence tells apart the seeds in which a topic has no match", () => {
  const topics = [
    { id: 0, holds: 2, unmatched: 1 },
    { id: 1, holds: 0, unmatched: 4 },
  ];
  expect([0, 1].map((id) => seedsSentence({ seeds: 4, unchecked: 0, topics }, id, "trend"))).toEqual([
    "Its matching topic follows the same course (a correlation of 0.8 or more over the bins) in 2 of 4 other seeds; in 1 it has no match.",
    "It has no matching topic in the 4 other seeds.",
  ]);
});

test("two different topics of the example seldom follow the same course", async () => {
  const analysis = await open(["state.gz", "corpus.tsv.gz", "metadata.csv"].map(example).map(fromDisk));
  const shareAlike = (bins) => {
    const { series, works } = answer(analysis, "trends", { column: "year", measure: "theta", bins });
    const solid = ({ values }) => values.filter((_, bin) => works[bin] >= 3);
    const pairs = series.flatMap((a, at) => series.slice(0, at).map((b) => pearson(solid(a), solid(b))));
    return average(pairs.map((correlation) => Number(correlation >= SAME_COURSE)));
  };
  expect(shareAlike()).toBeLessThan(0.05);
  expect(shareAlike(5)).toBeLessThan(0.2);
});
