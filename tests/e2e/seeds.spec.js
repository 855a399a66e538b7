import {
  button,
  chooseRun,
  displayed,
  example,
  expect,
  notices,
  open,
  settled,
  shareLink,
  show,
  test,
} from "./page.js";

const BY_CENTURY = "view=differences&column=year&a=1790..1900&b=1901..2021";
const chosen = (page) => page.getByRole("complementary", { name: "The chosen topic" });

test("the example checks a difference and a trend in its other seeds, and takes a theme along", async ({ visit }) => {
  const page = await visit("#example=sotu&view=tree&ids=9,30");
  await page.getByLabel("in the theme").fill("Public finance");
  await button(page, "Group").click();
  await show(page, `${BY_CENTURY}&themes=1&topic=9`);
  await expect(chosen(page)).not.toContainText("other seed");
  await button(page, "Check it in the example’s other seeds").click();
  await expect(chosen(page)).toContainText(/differs in the same direction \(q < 0.05\) in 2 of 2 other seeds/, {
    timeout: 90_000,
  });

  await chooseRun(page, "50 topics, seed 2");
  await expect(notices(page)).toContainText("Carried 1 theme from “50 topics, seed 1”");
  await expect(page.getByRole("figure").first()).toContainText("Public finance (2 topics)");
  await button(page, "Undo").click();
  await button(page, "Use another seed’s themes").click();
  await expect(page.getByRole("figure").first()).toContainText("Public finance (2 topics)");

  await show(page, "view=trends&lines=19");
  await expect(page.getByRole("region", { name: "In one chart" })).toContainText("other seeds");
});

test("a lone state offers to train seeds, and a link tells what dropped seeds showed", async ({ page, visit }) => {
  await open(page, example("state.gz"), example("corpus.tsv.gz"), example("metadata.csv"));
  await show(page, `${BY_CENTURY}&topic=9`);
  await expect(button(page, "Train 4 more seeds")).toBeEnabled();
  await open(page, example("runs/k50-seed2.state.gz"));
  await page.getByRole("button", { name: /^Add/ }).first().click();
  await settled(page);
  for (const view of [`${BY_CENTURY}&topic=9`, "view=trends&lines=9"]) {
    await show(page, view);
    await expect(page.getByRole("main")).toContainText(/ of 1 other seed|in the other seed/);
    await settled(page);
    expect(await displayed(await visit(await shareLink(page)))).toEqual(await displayed(page));
  }
});
