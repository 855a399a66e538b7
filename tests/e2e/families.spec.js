import { writeFileSync } from "node:fs";
import { topicscope } from "../support/command.js";
import { seriousFaults } from "./accessibility.js";
import { folderOfStories } from "./files.js";
import {
  button,
  chooseRun,
  download,
  expect,
  fixture,
  goTo,
  open,
  reload,
  rows,
  runs,
  settled,
  show,
  table,
  test,
} from "./page.js";

const PARENT = fixture("study/k10-seed1");
const balance = (page) => page.getByRole("region", { name: "A against B" });

async function trained(name, ...flags) {
  const output = test.info().outputPath(name);
  await topicscope("train", PARENT, "--topics=10", "--iterations=60", "-o", output, ...flags);
  return output;
}

async function retrained(...flags) {
  writeFileSync(test.info().outputPath("stop.txt"), "government\nstates\n");
  return trained("cleaned", "--stoplist", test.info().outputPath("stop.txt"), ...flags);
}

const coherences = async (path) =>
  JSON.parse((await topicscope("metrics", path, "--format=json")).stdout).topics.map(({ coherence }) => coherence);

test("a change is the retrained run less its parent, from either side, and needs seeds to be judged", async ({
  page,
}) => {
  const child = `${await retrained("--seed=5")}/k10-seed5`;
  const [before, after] = [await coherences(PARENT), await coherences(child)];
  await open(page, PARENT, child);
  await chooseRun(page, "k10-seed5");
  await goTo(page, "Compare");
  await page.getByLabel("Compare with").selectOption("k10-seed1");
  for (const [to, from] of ["AB", "BA"]) {
    await expect(page.getByText(`Each change is ${to} less ${from}: the run without the stop words`)).toBeVisible();
    await expect(balance(page)).toContainText("Other seeds of either run would tell");
    await expect(balance(page).getByText(/^(better|worse)/)).toHaveCount(0);
    const { text } = await download(button(page, "Download CSV: Matches"));
    const [header, ...pairs] = text
      .trim()
      .split("\r\n")
      .map((line) => line.split(","));
    const column = header.findIndex((name) => new RegExp(`Change in Coherence \\(${to}\\s−\\s${from}\\)`).test(name));
    const idIn = (pair, side) => parseInt(pair["AB".indexOf(side)]);
    expect(pairs).toHaveLength(10);
    expect(pairs.map((pair) => Number(pair[column]))).toEqual(
      pairs.map((pair) => expect.closeTo(after[idIn(pair, to)] - before[idIn(pair, from)], 0.6)),
    );
    await button(page, "Go on with B").click();
    await settled(page);
  }
});

test("Runs shows each family under its name, and Compare judges by their spread", async ({ page }) => {
  const noise = `${await retrained("--seed=5", "--iterations=1")}/k10-seed5`;
  await open(page, PARENT, fixture("study/k10-seed2"), noise);
  await goTo(page, "Runs");
  await expect(table(page, "Runs").locator("tbody tr")).toHaveText([
    "10 topics",
    /^k10-seed1/,
    /^k10-seed2/,
    "10 topics, without 2 stop words",
    /^k10-seed5/,
  ]);
  await expect(page.getByText("The seeds and iterations could not be checked.")).toBeVisible();
  expect(await seriousFaults(page)).toEqual([]);
  await chooseRun(page, "k10-seed1");
  await goTo(page, "Compare");
  await page.getByLabel("Compare with").selectOption("k10-seed5");
  await expect(balance(page)).toContainText(/Mean NPMI[^M]*worse in B.*spread of 2 seeds of A/);
  await page.getByLabel("Compare with").selectOption("k10-seed2");
  await expect(balance(page)).toContainText("differ only by chance");
  await expect(balance(page).getByText(/^(better|worse)/)).toHaveCount(0);
});

test("more seeds are always new: while others train, after a removal and a reload, and from another run", async ({
  page,
}) => {
  const more = button(page, "Train 4 more seeds");
  const seeds = async () => (await runs(page).allTextContents()).map((name) => Number(/seed ?(\d+)/.exec(name)[1]));
  const output = test.info().outputPath("first");
  await topicscope("train", folderOfStories(), "--topics=4", "--iterations=1", "-o", output);
  await open(page, `${output}/k4-seed1`);
  await goTo(page, "Train");
  await more.click();
  await more.click();
  await expect(runs(page)).toHaveCount(9);
  await settled(page);
  await goTo(page, "Files");
  await page.getByRole("button", { name: /^Remove.*seed 9/ }).click();
  await expect(runs(page)).toHaveCount(8);
  await reload(page);
  await chooseRun(page, "4 topics, seed 2");
  await show(page, "view=train");
  await more.click();
  await expect(runs(page)).toHaveCount(12);
  expect((await seeds()).sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13]);
  await expect(rows(page, "Runs")).toHaveCount(12);
  await expect(table(page, "Runs").getByText("most typical")).toHaveCount(1);
});
