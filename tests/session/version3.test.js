// The samples are frozen. If a test here fails, the code needs a migration, not the sample a change.

import { expect, test } from "vitest";
import { agreementIn } from "../../src/core/study/coders.ts";
import { fixture, textOf } from "../support/paths.js";
import { file, newProfile, newTab, profileWith } from "../support/tab.js";

const sample = (name) => textOf(fixture(`stored/v3/${name}`));
const TOPICS = {
  0: { label: "Mine", verdict: "keep", note: "a note" },
  1: { verdict: "junk" },
  2: { verdict: "junk" },
};
const CENTURIES = { column: "century", between: ["20", "19"] };

async function inBrowser() {
  const { profile, studies } = await profileWith(sample("browser.json.gz"));
  return profile.open(`#model=${studies[0].runs[0].id}`);
}

test.each([
  ["project", () => newTab(file("stored/v3/study.topicscope"))],
  ["browser's store", inBrowser],
])("a %s opens with its corpus, its settled verdicts and its frozen codings", async (_, open) => {
  const tab = await open();
  expect(tab.decisions.topics).toEqual(TOPICS);
  // The coders said keep, keep, junk and keep, junk, junk: α = 1 − 2 / (18 / 5).
  expect(agreementIn(tab.placed)).toMatchObject({ coders: 2, topics: 3, alpha: expect.closeTo(4 / 9, 12) });
  const [name, , text] = textOf(fixture("stored/v1/inputs/corpus.tsv.gz")).split("\n")[1].split("\t");
  const { document, about } = await tab.ask("document", { number: 1 });
  expect([document.about.name, about.spans.map(([piece]) => piece).join("")]).toEqual([name, text]);
  expect((await tab.ask("differences", CENTURIES)).design.unit).toMatchObject({ many: "years", count: 87 });
});

test("a link opens with its decisions, and with how its difference was tested", async () => {
  const tab = await (await newProfile()).open(sample("link.txt").trim());
  expect(tab.decisions.topics).toEqual(TOPICS);
  expect((await tab.ask("differences", CENTURIES)).design).toMatchObject({ shuffles: 9999, unit: { count: 87 } });
});
