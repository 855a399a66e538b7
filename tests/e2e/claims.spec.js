import { topicscope } from "../support/command.js";
import { SMALL_STUDY } from "./files.js";
import { button, displayed, expect, follow, heading, open, settled, shareLink, show, test } from "./page.js";
import { heightOf, savedSvg } from "./saved.js";

test("parties are compared by president, and a difference leads to its texts", async ({ inExample }) => {
  const page = await inExample("view=differences&topic=15");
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
  expect(heightOf(await savedSvg(page.getByRole("figure").first(), "column"))).toBeLessThanOrEqual(230);

  await show(page, "view=differences&topic=15");
  const name = /^[^:]+/.exec(await dots.last().getAttribute("aria-label"))[0];
  await dots.last().click();
  await expect(main).toContainText(`president: ${name}`);
});

test("a theme travels by link, and its page ungroups it, which can be undone", async ({ page, visit }) => {
  const region = page.getByRole("region", { name: "Its topics", exact: true });
  await open(page, ...SMALL_STUDY);
  await show(page, "q=3,9");
  await button(page, "Themes").click();
  await page.getByLabel("Put these 2 topics in the theme").fill("<b>Money</b>");
  await button(page, "Group").click();
  const recipient = await visit(null);
  for (const view of [
    "themes=1",
    "view=differences&column=party&themes=1&rows=all",
    "view=trends&themes=1&lines=3,6",
  ]) {
    await show(page, view);
    await expect(page.getByRole("main")).toContainText("<b>Money</b>");
    const ticks = view.includes("view=") ? ["Include document names and text"] : [];
    expect(await displayed(await follow(recipient, await shareLink(page, ...ticks)))).toEqual(await displayed(page));
  }
  await show(page, "view=topic&topic=3&themes=1");
  await button(region, "Ungroup").click();
  await expect(heading(page)).toContainText("Topic 3");
  await expect(page.getByText("By theme")).toHaveCount(0);
  await page.getByRole("button", { name: "Undo" }).last().click();
  await button(page, "By theme").click();
  await expect(heading(page)).toHaveText("Theme <b>Money</b>");
  await expect(region.getByRole("listitem")).toHaveCount(2);
});

test("a lone state offers to train seeds, and a link tells what another seed showed", async ({ page, visit }) => {
  const difference = "view=differences&column=year&a=1790..1900&b=1901..2021&topic=6";
  const output = test.info().outputPath("runs");
  await Promise.all([
    topicscope("train", SMALL_STUDY[0], "--topics=12", "--seed=2", "-o", output),
    open(page, ...SMALL_STUDY),
  ]);
  await show(page, difference);
  await expect(button(page, "Train 4 more seeds")).toBeEnabled();
  await open(page, `${output}/k12-seed2/state.gz`);
  await page.getByRole("button", { name: /^Add/ }).first().click();
  await settled(page);
  const recipient = await visit(null);
  for (const view of [difference, "view=trends&lines=6"]) {
    await show(page, view);
    await expect(page.getByRole("main")).toContainText(/ of 1 other seed|in the other seed/);
    await settled(page);
    expect(await displayed(await follow(recipient, await shareLink(page)))).toEqual(await displayed(page));
  }
});
