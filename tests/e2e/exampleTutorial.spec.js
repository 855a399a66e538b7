// docs/tutorial.md, followed in one browser, since the example's five runs are dear to open.
import { readFileSync } from "node:fs";
import {
  button,
  chooseRun,
  expect,
  goTo,
  heading,
  ids,
  link,
  notices,
  rows,
  settled,
  shareLink,
  show,
  table,
  test,
} from "./page.js";
import { arrived, half, labelField, labelTopic, newTopics, result } from "./repairing.js";

const chosen = (page) => page.getByRole("complementary", { name: "The chosen topic" });

async function makeClaim(page) {
  await show(page, "view=tree&ids=9,30");
  await page.getByLabel("in the theme").fill("Public finance");
  await button(page, "Group").click();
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
  expect(readFileSync("docs/tutorial.md", "utf8").replace(/\n *> /g, " ")).toContain(sentence);
}

async function checkInOtherSeeds(page) {
  await expect(chosen(page)).not.toContainText("other seed");
  await button(page, "Check it in the example’s other seeds").click();
  await expect(chosen(page)).toContainText(/differs in the same direction \(q < 0.05\) in 2 of 2 other seeds/, {
    timeout: 90_000,
  });
  await show(page, "view=trends&lines=19");
  await expect(page.getByRole("region", { name: "In one chart" })).toContainText("other seeds");
}

async function chooseAmongRuns(page, site) {
  await goTo(page, "Runs");
  await expect(rows(page, "Runs")).toHaveCount(5);
  await link(page, "Across sizes").click();
  await expect(page.getByRole("figure")).toContainText(/lands states indian.*territory mexico.*indian indians/);
  await goTo(page, "Topics");
  await expect(button(table(page), "Stability")).toBeVisible();
  expect(await shareLink(page)).toContain(`${site}#example=sotu&runs=sotu&view=topics`);
}

async function takeThemeAlong(page) {
  await show(page, "view=differences&column=year&a=1790..1900&b=1901..2021&themes=1&topic=9");
  await chooseRun(page, "50 topics, seed 2");
  await expect(notices(page)).toContainText("Carried 1 theme from “50 topics, seed 1”");
  await button(page, "Undo").click();
  await button(page, "Use another seed’s themes").click();
  await expect(page.getByRole("figure").first()).toContainText("Public finance (2 topics)");
}

async function splitMixedTopic(page) {
  await show(page, "view=words");
  await chooseRun(page, "15 topics, seed 1");
  await show(page, "view=topic&topic=12");
  await expect(heading(page)).toContainText("trade tariff foreign");
  await button(page.getByRole("list", { name: "Notes" }), "Split…").click();
  await expect(half(page, "First")).toContainText("tariff");
  await expect(half(page, "Second")).toContainText("farmers");
  await button(page, "Apply now").click();
  await arrived(page);
  await expect(result(page)).toContainText(/Splitting topic 12 .* helped: NPMI .* “Mixed” is gone/);
  await expect(newTopics(page)).toHaveText([/^15 trade tariff/, /^16 .*agriculture/]);
  await labelTopic(page, "Trade and tariffs");
  await newTopics(page).last().click();
  await expect(labelField(page)).toHaveValue("");
  await labelTopic(page, "Agriculture");
  await button(result(page), "Keep").click();
  await show(page, "view=topics&ids=12,15,16");
  expect(await ids(page)).toEqual([15, 16]);
  for (const text of ["Trade and tariffs", "Agriculture"]) await expect(link(page, text)).toBeVisible();
}

test("the tutorial leads from the example to its sentence, to other runs and to a repaired topic", async ({
  page,
  site,
}) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("/runs/") && fetched.push(request.url()));
  await button(page, "Open the example").click();
  await settled(page);
  await makeClaim(page);
  expect(fetched).toEqual([]);
  await checkInOtherSeeds(page);
  await chooseAmongRuns(page, site);
  await takeThemeAlong(page);
  await splitMixedTopic(page);
});
