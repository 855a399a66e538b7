import { readFileSync } from "node:fs";
import { seriousFaults } from "./accessibility.js";
import { field, label } from "./labels.js";
import {
  button,
  chooseRun,
  displayed,
  download,
  expect,
  fixture,
  follow,
  goTo,
  link,
  open,
  rows,
  settled,
  shareLink,
  show,
  table,
  test,
} from "./page.js";

const expected = JSON.parse(readFileSync(fixture("study/expected.json"), "utf8")).runs;
const RUNS = expected.map(({ name }) => fixture(`study/${name}`));
const STUDY_VIEWS = ["view=runs&order=-stability", "view=sizes", "view=topic&topic=7&tab=runs", "sort=stability"];

test("a folder of runs opens as a study, with the values of MALLET's logs and a plain calculation", async ({
  page,
}) => {
  await open(page, fixture("study"));
  await goTo(page, "Runs");
  await expect(rows(page, "Runs")).toHaveText(
    expected.map(({ name, log_likelihood }) => new RegExp(`^${name}.*−${(-log_likelihood).toFixed(4)}`)),
  );
  await expect(table(page, "Runs").getByText("most typical")).toHaveCount(2);
  await goTo(page, "Topics");
  await chooseRun(page, "k20-seed3");
  const { text } = await download(button(page, "Download CSV: Topics"));
  expect(
    text
      .trim()
      .split("\r\n")
      .slice(1)
      .map((line) => Number(line.split(",").at(-1))),
  ).toEqual(expected[5].topics.map(({ stability }) => expect.closeTo(stability, 9)));
  await show(page, "view=topic&topic=3");
  await page.getByRole("link", { name: /^Comes back in \d of 2 runs/ }).click();
  await page.getByRole("list", { name: "Counterparts" }).getByRole("link").first().click();
  await expect(page.getByRole("combobox", { name: "Run" }).locator("option:checked")).toHaveText("k20-seed1");

  await goTo(page, "Files");
  await page
    .getByRole("button", { name: /^Remove the run/ })
    .nth(2)
    .dblclick();
  await settled(page);
  await expect(
    page.getByRole("list", { name: "Runs" }).getByRole("listitem"),
    "a double-click removes one",
  ).toHaveCount(5);
});

test("the views of a study look the same from a link, pass axe and fit a phone", async ({ page, visit }) => {
  await open(page, RUNS[0], RUNS[1], RUNS[3]);
  const recipient = await visit(null);
  for (const view of STUDY_VIEWS) {
    await page.setViewportSize({ width: 1280, height: 900 });
    await show(page, view);
    await follow(recipient, await shareLink(page, "Include document names and text"));
    expect.soft(await displayed(recipient), view).toEqual(await displayed(page));
    expect.soft(await seriousFaults(page), view).toEqual([]);
    await page.setViewportSize({ width: 390, height: 800 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), view).toBeLessThanOrEqual(390);
  }
});

test("carrying leaves junk unticked, and lists the decisions that have no match", async ({ page }) => {
  await open(page, RUNS[3], RUNS[4], RUNS[0]);
  await chooseRun(page, "k20-seed1");
  for (let id = 0; id < 20; id++) await label(page, id).fill(`Label ${id}`);
  await goTo(page, "Compare");
  await page.getByLabel("Compare with").selectOption("k20-seed2");
  await expect(page.getByRole("heading", { name: /of B ha(s|ve) only a weak match/ })).toBeVisible();
  await page.getByLabel("Compare with").selectOption("k10-seed1");
  await link(page, "Carry labels").click();
  await expect(rows(page, "Decisions that cannot be carried, having no match in B")).toHaveCount(10);
  const ticked = await page.getByRole("checkbox", { checked: true }).first().getAttribute("aria-label");
  await goTo(page, "Topics");
  await field(page, "Verdict", ticked.split(" ").at(-1)).selectOption("junk");
  await show(page, "view=compare&tab=carry");
  await expect(page.getByLabel(ticked, { exact: true })).not.toBeChecked();
});
