import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { readExpected } from "../support/expected.js";
import { serveFolders } from "../support/host.js";
import { inProject } from "../support/paths.js";
import {
  button,
  example,
  expect,
  facts,
  fixture,
  goTo,
  heading,
  ids,
  link,
  open,
  openStudyMenu,
  rows,
  table,
  test,
} from "./page.js";

const { topics } = readExpected(fixture("models/sotu/diagnostics.xml"));

async function endsOnSorting(page, column) {
  await button(table(page), column).click();
  const order = await ids(page);
  return [order[0], order.at(-1)];
}

test("a dropped state is sorted by p and r/w, and a topic is opened", async ({ page }) => {
  await open(page, example("state.gz"));
  await expect(facts(page)).toContainText(/50 topics.*6,735 documents.*755,236 tokens.*word types/);
  expect(await endsOnSorting(page, "p")).toEqual([9, 49]);
  expect(await endsOnSorting(page, "p")).toEqual([49, 9]);
  expect(await endsOnSorting(page, "r/w")).toEqual([19, 22]);

  const [first, second] = await ids(page);
  await rows(page).first().getByRole("link").first().click();
  await expect(heading(page)).toContainText(`Topic ${first}`);
  const words = rows(page, `Top words of topic ${first}`);
  await expect(words).toHaveCount(20);
  await expect(words.first().getByRole("cell").nth(2)).toHaveText(topics[first].words[0].count.toLocaleString("en-US"));
  await page.getByRole("link", { name: /^Next/ }).click();
  await expect(heading(page)).toContainText(`Topic ${second}`);

  await openStudyMenu(page);
  await page.getByRole("spinbutton", { name: "Top words" }).fill("30");
  await page.keyboard.press("Enter");
  await expect(rows(page, `Top words of topic ${second}`)).toHaveCount(30);
  for (let step = 0; step < 3; step++) await page.goBack();
  await expect.poll(async () => (await ids(page))[0]).toBe(19);
  await page.goForward();
  await expect(words).toHaveCount(20);
});

test("diagnostics alone give the twelve, which are filtered, explained and chosen as columns", async ({ page }) => {
  await open(page, fixture("models/sotu/diagnostics.xml"));
  expect(await endsOnSorting(page, "Coherence")).toEqual([30, 26]);
  await expect(page.getByText("r, w and p need a state file or a document-topic table.")).toBeVisible();
  await page.getByLabel("Filter by words or id").fill("silver");
  expect(await ids(page)).toEqual([30]);
  await page.getByLabel("Filter by words or id").fill("7");
  expect(await ids(page)).toEqual([7]);
  await button(page, "About Coherence").click();
  await expect(page.locator("math")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Columns").click();
  await button(page, "All measures").click();
  await expect(rows(page).locator("td.barred")).toHaveCount(12);
  await page.keyboard.press("Escape");
  await rows(page).first().getByRole("link").first().click();
  await expect(rows(page, "Top words of topic 7")).toHaveCount(20);
});

test("empty topics sort last in both directions", async ({ page }) => {
  const all = readExpected(fixture("models/empty-topics/diagnostics.xml")).topics;
  const empty = all.filter(({ tokens }) => tokens === 0).map(({ id }) => id);
  await open(page, fixture("models/empty-topics/state.gz"));
  for (let click = 0; click < 2; click++) {
    await button(table(page), "Exclusivity").click();
    expect((await ids(page)).slice(-empty.length)).toEqual(empty);
  }
  await expect(rows(page).last()).toContainText("not defined");
});

test("the ratio charts are sorted, and a bar opens its topic", async ({ inExample }) => {
  const page = await inExample("view=topics");
  await goTo(page, "Charts");
  const bars = page.getByRole("figure", { name: "Specialisation p" }).getByRole("link");
  await expect(bars).toHaveCount(50);
  await expect(bars.first()).toContainText(/^9 /);
  await button(page, "In topic order").click();
  await bars.nth(25).click();
  await expect(heading(page)).toContainText("Topic 25");
});

test("2,000 topics are drawn only as they come into view", async ({ page }) => {
  const path = test.info().outputPath("keys.txt");
  writeFileSync(path, Array.from({ length: 2000 }, (_, id) => `${id}\t0.1\tone${id} two three \n`).join(""));
  await open(page, path);
  expect((await ids(page)).length).toBeLessThan(100);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(link(page, "one1999 two three")).toBeInViewport();
});

test("the page runs from any folder, starts small, and fetches the example only on request", async ({ visit }) => {
  const host = await serveFolders({ "/some/folder/": inProject("dist/page") });
  const page = await visit(`${host.url}/some/folder/`, { fetchesAhead: true });
  const scripts = await page.locator("script[src]").evaluateAll((all) => all.map(({ src }) => new URL(src).pathname));
  expect(scripts).toHaveLength(1);
  expect(gzipSync(host.served.find(({ path }) => path === scripts[0]).bytes).length).toBeLessThan(100_000);
  expect(host.served.filter(({ path }) => path.includes("/example/"))).toEqual([]);
  await button(page, "Open the example").click();
  await expect.poll(() => host.served.map(({ path }) => path)).toContain("/some/folder/example/state.gz");
  await page.close();
  host.close();
});
