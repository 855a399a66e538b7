import { button, expect, follow, heading, link, rows, test } from "./page.js";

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

test("the tour is finished by keyboard, and each step has its own link", async ({ inExample }) => {
  const page = await inExample("view=start");
  const addresses = [];
  for (const control of [page.getByRole("link", { name: "Take the tour" }), button(page, "Start the tour")]) {
    await tabTo(page, control);
    await page.keyboard.press("Enter");
  }
  const tour = (each) => each.getByRole("region", { name: "Tour" });
  const steps = Number(/1 of (\d)/.exec(await tour(page).textContent())[1]);
  expect(steps).toBeGreaterThanOrEqual(8);
  for (let step = 1; step <= steps; step++) {
    await expect(tour(page)).toContainText(`${step} of ${steps}`);
    addresses.push(page.url());
    await page.keyboard.press("Enter");
  }
  await expect(tour(page)).toHaveCount(0);
  await expect(rows(page).first()).toBeVisible();
  await expect(button(page, "Clear filters")).toHaveCount(0);

  await expect(tour(await follow(page, addresses[3]))).toContainText("An incoherent topic");
});

test("the reference works each measure through for the highest and the lowest topic", async ({ inExample }) => {
  const page = await inExample("view=reference");
  await expect(page.locator("math")).toHaveCount(19);
  await expect(page.getByRole("region", { name: "Specialisation p" })).toContainText(
    /Highest: 9 .* \/ \d+ documents = .*Lowest: 49 /,
  );
});

test("presentation mode has large type and no menu, and moves by arrow keys", async ({ inExample }) => {
  const page = await inExample("view=topic&topic=9");
  const before = (await heading(page).boundingBox()).height;
  await button(page, "Learn").click();
  await link(page, "Present this view").click();
  await expect(page.getByRole("navigation", { name: "Sections" })).toHaveCount(0);
  await button(page, "Start →").click();
  expect((await heading(page).boundingBox()).height).toBeGreaterThan(before);
  await page.keyboard.press("ArrowRight");
  await expect(heading(page)).toContainText("Topic 10");
  await page.keyboard.press("Escape");
  await expect(button(page, "Share")).toBeVisible();
});
