import { topicscope } from "../support/command.js";
import { textOf } from "../support/paths.js";
import { seriousFaults } from "./accessibility.js";
import { folderOfStories } from "./files.js";
import { label, type } from "./labels.js";
import { button, download, expect, facts, goTo, open, plain, rows, runs, settled, show, table, test } from "./page.js";

test("a folder of stories becomes the command's model, loses its names, and keeps its labels", async ({ page }) => {
  const folder = folderOfStories();
  await open(page, folder);
  await expect(page.getByRole("status").filter({ hasText: "3 texts" })).toContainText("cut into 36 passages");
  expect(await seriousFaults(page)).toEqual([]);
  await expect(page.getByText("6 names are left out")).toBeVisible();
  await page.getByText("More choices").click();
  await page.getByLabel("Leave out", { exact: true }).selectOption("No names");
  await page.getByLabel("Topics").fill("four");
  await expect(button(page, "Train")).toBeDisabled();
  await page.getByLabel("Topics").fill("6");
  await button(page, "Train").click();
  await expect(rows(page)).toHaveCount(6);
  await expect(page.getByText(/ended after \d+ iterations, when the fit had settled/)).toBeVisible();
  await expect(table(page)).toContainText("heron");
  await expect(page.getByText("matches no document")).toHaveCount(0);
  await type(page, 0, "Kept through it all");

  await goTo(page, "Files");
  const { path } = await download(button(page, "Download state.gz"));
  await topicscope("train", folder, "--topics", "6", "--remove-names", "none", "-o", test.info().outputPath("runs"));
  expect(textOf(path) === textOf(test.info().outputPath("runs/k6-seed1/state.gz"))).toBe(true);

  await goTo(page, "Stoplist");
  await button(page, "Add all 6: Names of a few works").click();
  await button(page, "Train again without these 6 words").click();
  await expect(page.getByRole("region", { name: "A against B" })).toContainText("Mixed topics");
  await expect(button(page, "Review and carry them")).toBeVisible();
  await page.reload();
  await settled(page);
  await show(page, "view=topics");
  await expect(runs(page)).toHaveCount(2);
  await expect(facts(page)).toContainText("40 word types");
  await runs(page).first().locator("..").selectOption({ index: 0 });
  await expect(label(page, 0)).toHaveValue("Kept through it all");
});

test("three seeds are three runs, whose progress is one line and whose end is one notice", async ({ page }) => {
  await open(page, plain("state.gz"));
  await goTo(page, "Train");
  await page.getByLabel("How many seeds").fill("1, 2");
  await expect(page.getByRole("alert")).toContainText("Say how many seeds");
  await page.getByLabel("How many seeds").fill("3");
  await page.getByLabel("First seed").fill("7");
  await page.getByLabel("Iterations").fill("400");
  await page.evaluate(() => {
    const dock = document.querySelector(".dock");
    window.mostBars = 0;
    const count = () => (window.mostBars = Math.max(window.mostBars, dock.querySelectorAll("progress").length));
    new MutationObserver(count).observe(dock, { childList: true, subtree: true });
  });
  await button(page, "Train").click();
  await page.getByRole("link", { name: "Topics", exact: true }).first().click();
  await expect(page.getByRole("region", { name: "Notices" })).toContainText("3 runs are trained", { timeout: 60_000 });
  await settled(page);
  await expect(page.getByRole("region", { name: "Notices" }).getByRole("listitem")).toHaveCount(1);
  expect(
    (await runs(page).allTextContents())
      .join()
      .match(/(?<=seed )[789]/g)
      .sort(),
  ).toEqual(["7", "8", "9"]);
  expect(await page.evaluate(() => window.mostBars)).toBe(1);
});
