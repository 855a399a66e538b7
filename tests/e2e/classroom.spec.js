import { seriousFaults } from "./accessibility.js";
import { field } from "./labels.js";
import { button, expect, fixture, link, open, openStudyMenu, plain, rows, show, test } from "./page.js";
import { VIEWS } from "./views.js";

async function tabTo(page, locator) {
  for (
    let presses = 0;
    presses < 80 && !(await locator.evaluate((each) => each === document.activeElement));
    presses++
  ) {
    await page.keyboard.press("Tab");
  }
  await expect(locator).toBeFocused();
}

test("the tour is finished by keyboard, and each step has its own link", async ({ page, visit }) => {
  for (const control of [page.getByRole("link", { name: "Take the tour" }), button(page, "Start the tour")]) {
    await tabTo(page, control);
    await page.keyboard.press("Enter");
  }
  const tour = (each) => each.getByRole("region", { name: "Tour" });
  const steps = Number(/1 of (\d)/.exec(await tour(page).textContent())[1]);
  expect(steps).toBeGreaterThanOrEqual(8);
  for (let step = 1; step <= steps; step++) {
    await expect(tour(page)).toContainText(`${step} of ${steps}`);
    if (step === 4) await expect(tour(await visit(page.url()))).toContainText("An incoherent topic");
    await page.keyboard.press("Enter");
  }
  await expect(tour(page)).toHaveCount(0);
  await expect(rows(page).first()).toBeVisible();
  await expect(button(page, "Clear filters")).toHaveCount(0);
});

test("the reference works each measure through for the highest and the lowest topic", async ({ visit }) => {
  const page = await visit("#example=sotu&view=reference");
  await expect(page.locator("math")).toHaveCount(19);
  await expect(page.getByRole("region", { name: "Specialisation p" })).toContainText(
    /Highest: 9 .* \/ \d+ documents = .*Lowest: 49 /,
  );
});

test("presentation mode has large type and no menu, and moves by arrow keys", async ({ visit }) => {
  const page = await visit("#example=sotu&view=topic&topic=9");
  const heading = page.getByRole("heading", { level: 1 });
  const before = (await heading.boundingBox()).height;
  await button(page, "Learn").click();
  await link(page, "Present this view").click();
  await expect(page.getByRole("navigation", { name: "Sections" })).toHaveCount(0);
  await button(page, "Start →").click();
  expect((await heading.boundingBox()).height).toBeGreaterThan(before);
  await page.keyboard.press("ArrowRight");
  await expect(heading).toContainText("Topic 10");
  await page.keyboard.press("Escape");
  await expect(button(page, "Share")).toBeVisible();
});

test("the game is played by keyboard, and ends beside coherence", async ({ page }) => {
  await open(page, plain("diagnostics.xml"));
  await show(page, "view=game&set=3");
  let found = 0;
  for (let round = 1; round <= 10; round++) {
    await expect(page.getByText(`Question ${round} of 10`)).toBeVisible();
    await page.keyboard.press("1");
    found += await page.getByText("Right.", { exact: true }).count();
    await page.keyboard.press("Enter");
  }
  await expect(page.getByText(`You found ${found} of 10 intruders`)).toBeVisible();
  await expect(rows(page, "Your results").locator("td:last-child")).toHaveText(Array(10).fill(/^−\d/));
});

const COLOURFUL = ["note=any", "view=topic&topic=26&tab=pairs", "view=compare", "view=game&set=4&picks=3&step=1"];

test("axe finds nothing serious in any view, and none is wider than a phone", async ({ page }) => {
  test.slow();
  const check = async (where, options) => expect.soft(await seriousFaults(page, options), where).toEqual([]);
  async function checkColours(where) {
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await check(`${where}, ${colorScheme}`, { contrast: true });
    }
  }
  await check("start");
  await checkColours("start");
  await open(page, fixture("models/windows-1252/state.gz"));
  await check("the choice of encoding");
  await page.keyboard.press("Escape");
  await show(page, "example=sotu&with=example");
  await expect(page.locator(".scrolls")).toHaveCount(0);
  await field(page, "Verdict", 1).selectOption("keep");
  await field(page, "Verdict", 2).selectOption("junk");
  await button(page, "Share").click();
  await check("sharing");
  await page.keyboard.press("Escape");
  await openStudyMenu(page);
  await check("the study's menu");
  await page.keyboard.press("Escape");
  for (const view of COLOURFUL) {
    await show(page, view);
    await checkColours(view);
  }
  await page.setViewportSize({ width: 390, height: 800 });
  for (const view of [
    ...VIEWS,
    "view=compare&tab=carry",
    "view=topic&present=1",
    "present=join",
    "view=files",
    "view=handin",
    "view=class",
    "view=start",
  ]) {
    await show(page, view);
    await check(view);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), view).toBeLessThanOrEqual(390);
  }
});
