import { button, expect, goTo, heading, ids, link, open, plain, rows, show, table, test } from "./page.js";

test("specialisation tells its story, and a selection shows in all six charts", async ({ inExample }) => {
  const page = await inExample("view=specialisation");
  await expect(page.getByText(/the most specialised topic is 9 /)).toBeVisible();
  await page.getByRole("figure").last().getByRole("link", { name: /^9 / }).press("Enter");
  await expect(page.locator("figure [aria-current=true]")).toHaveCount(6);
});

test("the scatterplot shows words on hover, takes its axes from the matrix, and brushes the table", async ({
  inExample,
}) => {
  const page = await inExample("view=scatter");
  await page.getByRole("link", { name: /^30 gold/ }).hover();
  await expect(page.getByRole("tooltip")).toContainText("silver");
  await page.getByRole("link", { name: /^r\/w against p:/ }).click();
  await expect(page.getByLabel("x axis")).toHaveValue("p");
  const { x, y, width, height } = await page.locator(".brush").boundingBox();
  await page.mouse.move(x + width - 2, y + height - 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.9 * width, y + 2, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => ids(page)).toContain(9);
  expect(await ids(page)).not.toContain(49);
});

test("a number leads to its documents, a document to a word, and a word to its uses", async ({ inExample }) => {
  const page = await inExample("q=30");
  await rows(page).locator("td.barred a").last().click();
  await expect(rows(page, "Documents of topic 30")).toHaveCount(25);
  await page.getByRole("region", { name: "The surest in the topic" }).getByRole("link").first().click();
  await expect(rows(page, "Its topics of 2% or more").first()).toContainText("30 gold");
  await expect(button(page, "Isolate topic 30")).toHaveAttribute("aria-pressed", "true");
  await page
    .locator(".text .token", { hasText: /^(gold|silver)$/ })
    .first()
    .click();
  await expect(heading(page)).toContainText(/gold|silver/);
  await expect(rows(page, "How it divides among topics").first()).toContainText("30 gold");
  await expect(page.getByRole("region", { name: "In context" }).locator("mark").first()).toHaveText(/gold|silver/);
});

test("a threshold changes the allocation, and λ the order of the words", async ({ page }) => {
  await open(page, plain("state.gz"));
  await show(page, "view=topic&topic=5&tab=documents&columns=allocation_count&q=5");
  await page.getByLabel("Allocation count: at least").fill("0.001");
  await page.keyboard.press("Enter");
  await link(page, "Word pairs and measures").click();
  await button(page, "Relevance").click();
  const ranks = rows(page, "Words of topic 5 by relevance").locator("td:first-child");
  await page.getByRole("slider").fill("1");
  await expect(ranks).toHaveText(Array.from({ length: 20 }, (_, rank) => String(rank + 1)));
  await page.getByRole("slider").fill("0");
  await expect(ranks.first()).not.toHaveText("1");
  await goTo(page, "Topics");
  await expect(rows(page).locator("td.barred")).toHaveText("1.000");
});

test("words and documents are found as one types", async ({ inExample }) => {
  const page = await inExample("view=words");
  await page.getByLabel("Search the vocabulary").pressSequentially("postm");
  await expect(rows(page, "Words").first()).toContainText(/^postmaster.*25 /);
  await goTo(page, "Documents");
  await page.getByLabel("Search names, metadata and text").fill('"axis of evil"');
  await expect(rows(page, "Documents").first()).toContainText("2002");
});

test("notes filter the table, and link to their evidence", async ({ inExample }) => {
  const page = await inExample("view=topics");
  await expect(page.getByText(/\d+ of them deserve a closer look/)).toBeVisible();
  await page.getByRole("button", { name: /^Background language/ }).click();
  expect(await ids(page)).toContain(22);
  expect(await ids(page)).not.toContain(7);
  await link(table(page), "Background language").first().click();
  await expect(page.getByRole("list", { name: "Notes" })).toContainText(/Document entropy [\d.]+ \(median/);
  await expect(page.getByRole("figure", { name: /share of each document/ })).toBeVisible();
});

test("the note and the word table name the same words at fault", async ({ inExample }) => {
  const page = await inExample("view=topic&topic=22");
  const named = await page.getByRole("list", { name: "Notes" }).locator("em").first().textContent();
  await expect(page.getByText(`Seldom with the others: ${named}.`)).toBeVisible();
  expect((await page.locator(".name .harms").allTextContents()).sort()).toEqual(named.split(", ").sort());
});

test("a bin of a trend opens its documents", async ({ inExample }) => {
  const page = await inExample("view=trends");
  await page.getByRole("link", { name: /^19 / }).click();
  await page
    .getByRole("figure")
    .getByRole("link", { name: /^2000–2009/ })
    .click();
  await expect(page.getByText(/documents with year 2000–2009/)).toBeVisible();
  await expect(rows(page, "Documents").first()).toContainText(/200\d.*Bush/);
});
