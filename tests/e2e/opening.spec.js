import { writeFileSync } from "node:fs";
import { serve } from "../support/command.js";
import { readExpected } from "../support/expected.js";
import { seriousFaults } from "./accessibility.js";
import { label } from "./labels.js";
import {
  button,
  drop,
  example,
  expect,
  fixture,
  goTo,
  ids,
  open,
  openStudyMenu,
  plain,
  rows,
  settled,
  table,
  test,
} from "./page.js";

const countOf = (model) => readExpected(fixture(`models/${model}/expected.json`)).topics.length;

test("a folder opens, with what each file added and which were skipped", async ({ page }) => {
  await open(page, fixture("models/plain"));
  await expect(rows(page)).toHaveCount(countOf("plain"));
  await goTo(page, "Files");
  await expect(rows(page, "Open files").filter({ hasText: "state.gz" })).toContainText("every measure");
  await expect(table(page, "Skipped files")).toContainText(/model\.bin.*serialized/);
});

test("a zip opens from the file picker, on threads that were waiting, and only the model's outlives it", async ({
  page,
}) => {
  await page.mouse.click(1, 1);
  await expect.poll(() => page.workers().length).toBe(3);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose files").click()]);
  await chooser.setFiles(fixture("forms/run.zip"));
  await expect(rows(page)).toHaveCount(countOf("plain"));

  await expect.poll(() => page.workers().length).toBe(1);
});

test("files are added one by one, and removed", async ({ page }) => {
  await open(page, plain("diagnostics.xml"));
  await expect(button(table(page), "p")).toHaveCount(0);
  await open(page, plain("doc-topics.txt"));
  await expect(button(table(page), "p")).toBeVisible();
  await goTo(page, "Files");
  await expect(page.getByText(/The state file .* gives every measure/)).toBeVisible();
  await button(page, "Remove diagnostics.xml").click();
  await expect(rows(page, "Open files")).toHaveCount(1);
  await expect(page.getByText(/diagnostics\.xml .* gives MALLET's twelve/)).toBeVisible();
});

test("a file of another run is not joined, and can begin a study of its own", async ({ page }) => {
  await open(page, plain("state.gz"));
  await open(page, fixture("models/paths-with-spaces/doc-topics.txt"));
  await expect(page.getByRole("dialog", { name: "This is from another run" }).getByRole("alert")).toContainText(
    "topics",
  );
  await button(page, "Begin a new study").click();
  await expect(rows(page)).toHaveCount(countOf("paths-with-spaces"));
});

test("a damaged file and a cancelled one leave the open model and its labels", async ({ page }) => {
  await open(page, plain("state.gz"));
  await label(page, 1).fill("Mine");
  for (const [name, cause] of [
    ["a.gz", /a\.gz: .*cut off/],
    ["f.gz", /f\.gz, line 501/],
    ["j.bin", /--output-state/],
  ]) {
    await open(page, fixture(`forms/${name}`));
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  // Holding back the file's bytes keeps the load going for as long as the test needs.
  await page.evaluate(() => void (Blob.prototype.arrayBuffer = () => new Promise(() => {})));
  await drop(page, example("state.gz"));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await settled(page);
  await expect(rows(page)).toHaveCount(countOf("plain"));
  await expect(label(page, 1)).toHaveValue("Mine");
});

test("a windows-1252 model asks for its encoding, with a preview", async ({ page }) => {
  const words = readExpected(fixture("models/windows-1252/expected.json")).topics[0].words;
  await open(page, fixture("models/windows-1252/state.gz"));
  const choice = page.getByRole("dialog").getByRole("button", { name: /windows-1252/ });
  await expect(choice).toContainText(/[éèœ]/);
  expect(await seriousFaults(page)).toEqual([]);
  await choice.click();
  for (const word of words.slice(0, 10)) await expect(rows(page).first()).toContainText(word);
});

test("a table with unclear columns is previewed, and opens with those that are ticked", async ({ page }) => {
  const path = test.info().outputPath("shares.csv");
  writeFileSync(path, "name,war,trade,law,tone\na,0.7,0.2,0.1,0.21\nb,0.15,0.6,0.25,0.42\nc,0.5,0.05,0.45,0.63\n");
  await open(page, path);
  for (const name of ["war", "trade", "law", "tone"])
    await page.getByRole("checkbox", { name }).setChecked(name !== "tone");
  await button(page, "Open with these 3 topics").click();
  await expect.poll(() => ids(page)).toEqual([0, 1, 2]);
  await expect(rows(page).first()).toContainText("0.600");
});

test("a state with no priors says what was assumed, and takes others", async ({ page }) => {
  await open(page, fixture("forms/five-columns.gz"));
  await openStudyMenu(page);
  await expect(page.getByLabel("Beta (assumed)")).toHaveValue("0.01");
  await page.getByLabel("Beta").fill("0.2");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Beta", { exact: true })).toHaveValue("0.2");
});

test("topicscope FILE opens the page with that file", async ({ visit }) => {
  const { url, stop } = await serve(plain("state.gz"), "--top-words", "12");
  const page = await visit(url);
  await expect(rows(page)).toHaveCount(countOf("plain"));
  await openStudyMenu(page);
  await expect(page.getByRole("spinbutton", { name: "Top words" })).toHaveValue("12");
  stop();
});
