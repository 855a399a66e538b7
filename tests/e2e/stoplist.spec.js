import { writeFileSync } from "node:fs";
import { range } from "d3";
import { stories } from "../support/stories.js";
import { seriousFaults } from "./accessibility.js";
import { button, expect, open, show, test } from "./page.js";

/** A state of ten documents. India is in all of them, and each has so many other names to itself. */
function stateOfNames(names) {
  const nameOf = (index) => `Name${String(index).padStart(5, "0")}`;
  const rows = range(10).flatMap((document) =>
    ["India", "India", ...range(names).map((index) => nameOf(names * document + index))].map(
      (word, at) => `${document} NA ${at} ${at < 2 ? 0 : names * document + at - 1} ${word} ${at % 2}\n`,
    ),
  );
  const path = test.info().outputPath("state.txt");
  writeFileSync(path, `#doc source pos typeindex type topic\n#alpha : 1 1\n#beta : 0.01\n${rows.join("")}`);
  return path;
}

test("a group of 20,000 names is searched and reviewed by keyboard, and shared names start unticked", async ({
  page,
}) => {
  await open(page, stateOfNames(2000));
  await show(page, "view=stoplist");
  await expect(page.getByRole("region", { name: "Names that the corpus shares" }).getByRole("button")).toHaveText([
    "Review 1",
  ]);
  await button(page, "Review 1: Names that the corpus shares").click();
  await expect(page.getByRole("option", { name: "India in 10 of 10 documents 20", selected: false })).toBeVisible();
  await page.keyboard.press("Escape");

  await button(page, "Review 20,000: Names of a few works").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("listbox").press("End");
  await page.keyboard.press("Space");
  await expect(dialog.getByRole("option", { name: "Name19999", selected: false })).toBeInViewport();
  expect(await dialog.getByRole("option").count()).toBeLessThan(40);
  expect(await seriousFaults(page)).toEqual([]);
  await dialog.getByRole("searchbox").fill("name0001");
  await page.keyboard.press("Enter");
  await button(page, "Untick these").click();
  await dialog.getByRole("option", { name: "Name00015" }).click();
  await expect(dialog.getByRole("status")).toHaveText("10 found. 19,990 of 20,000 ticked.");
  await button(page, "Add 19,990 words").click();
  await expect(page.getByRole("heading", { name: "Your list: 19,990 words" })).toBeVisible();

  await button(page, "Review 19,990: Your list").click();
  await dialog.getByRole("option", { name: "Name00000" }).click();
  await button(page, "Remove 1 word").click();
  await expect(page.getByRole("heading", { name: "Your list: 19,989 words" })).toBeVisible();
});

test("a pasted list loses its comments and quotation marks, and says which words never occur", async ({ page }) => {
  await open(page, stateOfNames(1));
  await show(page, "view=stoplist");
  await page.getByLabel("Words to add").evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", '# my words\nc("INDIA", # a country\n"indai")');
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await button(page, "Add").click();
  await expect(button(page, "Remove INDIA")).toContainText("20");
  await expect(page.getByText("1 of the list’s 2 words is in this model.")).toBeVisible();
  await expect(page.locator("details").filter({ hasText: "1 never occurs" })).toContainText("indai");
});

test("the start screen takes texts, and their form a saved stoplist", async ({ page }) => {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose texts").click()]);
  await chooser.setFiles(
    stories().map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
  );
  await expect(page.getByRole("status").filter({ hasText: "3 texts" })).toBeVisible();
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Add words from a file").click()]);
  await picker.setFiles({
    name: "stop.csv",
    mimeType: "text/csv",
    buffer: Buffer.from('"","x"\n"1","ship"\n"2","rose"'),
  });
  await expect(page.getByLabel("More words to leave out")).toHaveValue("ship rose");
});
