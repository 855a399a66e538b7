import { textOf } from "../support/paths.js";
import { button, download, example, expect, heading, link, rows, settled, show, test } from "./page.js";

const LAPTOP = { width: 1366, height: 680 };
const region = (page, name) => page.getByRole("region", { name, exact: true });
const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

test("a topic's words, documents, trend, notes and decision are on a laptop's first screen", async ({ inExample }) => {
  const page = await inExample("view=topic&topic=22", LAPTOP);
  expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(60);
  await expect(page.getByRole("navigation", { name: "Sections" }).locator("> :is(a, button)")).toHaveCount(6);
  for (const view of ["topic", "triage"]) {
    await show(page, `view=${view}&topic=22`);
    await expect(region(page, "Top words").getByRole("listitem")).toHaveCount(20);
    await expect(region(page, "Best documents").getByRole("listitem")).toHaveCount(3);
    await expect(region(page, "Best documents").locator("mark").first()).toBeVisible();
    for (const name of ["Top words", "Best documents", "Trend", "Your decision"]) {
      await expect(region(page, name), name).toBeInViewport({ ratio: 1 });
    }
    await expect(page.getByRole("list", { name: "Notes" })).toBeInViewport({ ratio: 1 });
  }
});

test("a download holds all that its heading counts", async ({ inExample }) => {
  const page = await inExample("view=topics");
  const linesOf = async (name) =>
    (await download(button(page, `Download CSV: ${name}`))).text.trim().split("\r\n").length - 1;
  await show(page, "view=documents");
  expect(await linesOf("Documents")).toBe(6735);
  await show(page, "view=word&word=panama");
  const state = textOf(example("state.gz"));
  const using = new Set(state.match(/^\d+(?= \S+ \d+ \d+ panama )/gm)).size;
  await expect(region(page, "In context").getByRole("heading")).toContainText(`in ${using} documents`);
  expect(await linesOf("Documents that use panama")).toBe(using);
});

test("a search takes several words and marks them, and Next document follows its list", async ({ inExample }) => {
  const page = await inExample("view=documents");
  await page.getByLabel("Search names, metadata and text").fill("lincoln slavery");
  await settled(page);
  const found = rows(page, "Documents");
  await expect(
    found
      .first()
      .locator("mark", { hasText: /slavery/i })
      .first(),
  ).toBeVisible();
  const names = await found.locator(".document-link").allTextContents();
  expect(names.length).toBeGreaterThan(2);
  const passages = textOf(example("corpus.tsv.gz")).split("\n");
  for (const name of names) expect(passages.find((line) => line.startsWith(`${name}\t`))).toMatch(/slavery/i);
  await link(page, names[0]).click();
  for (const name of names.slice(1, 3)) {
    await page.getByRole("link", { name: /^Next document/ }).click();
    await expect(heading(page)).toHaveText(name);
  }
  await button(page, /^Isolate topic/)
    .first()
    .click();
  await expect(page.getByText(/Only the words of/)).toBeVisible();
  await page.getByRole("link", { name: /Previous document/ }).click();
  await expect(heading(page)).toHaveText(names[1]);
  await expect(page.getByText(/Only the words of/)).toBeVisible();
  await button(page, "Show every topic").click();
  await expect(page.locator(".text mark:has(.token)").first()).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

test("Back restores the scroll position, and the next page starts at its top", async ({ inExample }) => {
  const page = await inExample("view=topics", LAPTOP);
  const title = rows(page).nth(30).getByRole("link").first();
  await title.scrollIntoViewIfNeeded();
  const before = await scrolled(page);
  await title.click();
  await expect.poll(() => scrolled(page)).toBe(0);
  await page.goBack();
  await expect.poll(() => scrolled(page)).toBe(before);
  await show(page, "view=documents");
  await page.getByRole("button", { name: /^Next/ }).click();
  await expect(rows(page, "Documents").first()).toBeInViewport();
});

test("a step to the next topic keeps the tab, and Back from a document the place in it", async ({ inExample }) => {
  const page = await inExample("view=topic&topic=30&tab=documents&page=1", LAPTOP);
  await link(page, "Next →").click();
  await expect(rows(page, "Documents of topic 31")).toHaveCount(25);
  await settled(page);
  expect(page.url()).not.toContain("page=");
  await expect(heading(page)).toBeInViewport();
  const document = rows(page, "Documents of topic 31").nth(15).getByRole("link").first();
  await document.scrollIntoViewIfNeeded();
  const before = await scrolled(page);
  await document.click();
  await expect(page.getByText(/Only the words of/)).toBeVisible();
  await page.goBack();
  await expect(document).toBeVisible();
  await settled(page);
  expect(await scrolled(page)).toBe(before);
});

test("what does not exist says so", async ({ inExample }) => {
  const page = await inExample("view=topics");
  for (const [route, message] of [
    ["view=topic&topic=77", "no topic 77"],
    ["view=documents&page=9999", "There is no page"],
    ["view=document&document=99999", "no document"],
    ["view=nonsense", "a view that does not exist"],
  ]) {
    await show(page, route);
    await expect(page.getByRole("main")).toContainText(message);
  }
});

test("a label on the map chooses its topic, whose words appear beside it", async ({ inExample }) => {
  const page = await inExample("view=map", LAPTOP);
  const name = page.getByRole("figure").locator("a text").first();
  const id = parseInt(await name.textContent());
  await name.click();
  const chosen = page.getByRole("complementary", { name: "The chosen topic" });
  await expect(chosen.getByRole("heading")).toHaveText(new RegExp(`^${id} `));
  await expect(chosen.getByRole("listitem")).toHaveCount(20);
});

test("on a phone no number is cut, and a table shows that it scrolls", async ({ inExample }) => {
  const page = await inExample("sort=coherence", { width: 390, height: 800 });
  await expect(page.getByText("More columns")).toBeVisible();
  const shown = () =>
    rows(page)
      .first()
      .evaluate((row) => {
        const edge = row.querySelector(".words").getBoundingClientRect().right;
        const end = row.closest(".table").getBoundingClientRect().right;
        const numbers = [...row.querySelectorAll(".barred:not(.cut)")];
        const isWhole = ({ left, right }) => left >= edge - 6 && right <= end + 6;
        return numbers.map((cell) => (isWhole(cell.getBoundingClientRect()) ? cell.textContent : "cut"));
      });
  await expect.poll(shown).toContainEqual(expect.stringMatching(/^−\d{3}/));
  expect(await shown()).not.toContain("cut");
});
