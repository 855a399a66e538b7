import { readFileSync } from "node:fs";
import { unzipSync, strFromU8 } from "fflate";
import {
  button,
  displayed,
  download,
  example,
  expect,
  fixture,
  goTo,
  link,
  open,
  rows,
  settled,
  shareLink,
  show,
  test,
} from "./page.js";
import { type } from "./labels.js";

async function group(page, ids, name) {
  await show(page, `view=tree&ids=${ids}`);
  await page.getByLabel("in the theme").fill(name);
  await button(page, "Group").click();
}

test("the guide leads from the example to its sentence", async ({ visit }) => {
  const page = await visit("#example=sotu");
  await group(page, "9,30", "Public finance");
  await goTo(page, "Differences");
  await page.getByText("By theme").click();
  await page.getByRole("combobox", { name: "Column", exact: true }).selectOption("year");
  for (const [index, year] of ["1790", "1900", "1901", "2021"].entries()) {
    await page.locator(".range input:visible").nth(index).fill(year);
    await page.keyboard.press("Enter");
    await settled(page);
  }
  await page.getByRole("figure").getByText("Public finance (2 topics)", { exact: true }).click();
  const sentence = await page.getByText(/^The mean share of “Public/).textContent();
  expect(readFileSync("docs/guide.md", "utf8").replace(/\n *> /g, " ")).toContain(sentence);
});

test("parties are compared by president, and a difference leads to its texts", async ({ visit }) => {
  const page = await visit("#example=sotu&view=differences&topic=15");
  const [main, chosen] = [page.getByRole("main"), page.getByRole("complementary", { name: "The chosen topic" })];
  const select = (name) => page.getByRole("combobox", { name, exact: true });
  const dots = page.getByRole("figure", { name: /, by party$/ }).getByRole("link");
  await expect(chosen).toContainText(/Republican \(18 presidents\).*Democratic \(15 presidents\)/);
  await expect(dots).toHaveCount(33);

  await select("Count").selectOption("work");
  await expect(chosen).toContainText(/Republican \(92 works\).*Democratic \(90 works\).*come from 33 presidents/);
  await expect(main).toContainText("Counting works assumes");
  await select("Within").selectOption({ label: "each decade" });
  await expect(chosen).toContainText("compared within each decade");

  await select("Rows").selectOption("all");
  await page.getByLabel("Width of the saved figure").first().selectOption("column");
  const { text } = await download(button(page, "SVG").first());
  expect(Number(/<svg[^>]* height="([\d.]+)mm"/.exec(text)[1])).toBeLessThanOrEqual(230);

  await show(page, "view=differences&topic=15");
  const name = /^[^:]+/.exec(await dots.last().getAttribute("aria-label"))[0];
  await dots.last().click();
  await expect(main).toContainText(`president: ${name}`);
});

test("with no metadata, the view of differences asks for some", async ({ page }) => {
  await open(page, fixture("models/plain/doc-topics.txt"));
  await show(page, "view=differences");
  await expect(page.getByRole("main")).toContainText("This needs metadata");
});

test("themes of a dropped model travel by link, and can be taken apart", async ({ page, visit }) => {
  await open(page, example("state.gz"), example("corpus.tsv.gz"), fixture("models/sotu/addresses.csv"));
  await group(page, "9,30", "<b>Money</b>");
  for (const view of [
    "themes=1",
    "view=differences&column=party&themes=1&rows=all",
    "view=trends&themes=1&lines=9,19",
  ]) {
    await show(page, view);
    await expect(page.getByRole("main")).toContainText("<b>Money</b>");
    const ticks = view.includes("party") ? ["Include the names of groups"] : [];
    expect(await displayed(await visit(await shareLink(page, ...ticks)))).toEqual(await displayed(page));
  }
  await show(page, "view=tree");
  await link(page, "<b>Money</b>").click();
  await button(page, "Ungroup").click();
  await show(page, "themes=1");
  await expect(page.getByText("By theme")).toHaveCount(0);
  await expect(rows(page).first()).toContainText("tonight love women");
});

test("a figure for one column has type of 7 points and whole labels, and the appendix saves for Word", async ({
  visit,
}) => {
  const page = await visit("#example=sotu");
  const long = "The receipts and expenditures of the federal treasury";
  await type(page, 9, long);
  for (const view of ["view=charts&measure=p", "view=differences&topic=9", "view=trends&lines=9,30", "view=tree"]) {
    await show(page, view);
    await page.getByLabel("Width of the saved figure").first().selectOption("column");
    let { text } = await download(button(page, "SVG").first());
    for (const part of await page.getByRole("button", { name: /^Save part/ }).all())
      text += (await download(part)).text;
    await settled(page);
    const [, millimetres] = /<svg[^>]* width="([\d.]+)mm"/.exec(text);
    const [, pixels] = /viewBox="\S+ \S+ (\S+)/.exec(text);
    const smallest = Math.min(...Array.from(text.matchAll(/font-size="([\d.]+)/g), ([, size]) => Number(size)));
    expect(Number(millimetres), view).toBeCloseTo(85, 0);
    expect((smallest * millimetres * 72) / 25.4 / pixels, view).toBeGreaterThanOrEqual(7);
    expect(text.replace(/<[^>]*>|\s/g, ""), view).toContain(long.replaceAll(" ", ""));
  }
  await goTo(page, "Write-up");
  const { path } = await download(button(page, "Word"));
  expect(strFromU8(unzipSync(readFileSync(path))["word/document.xml"])).toContain(long);
});
