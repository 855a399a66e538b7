import { expect, link, show, test } from "./page.js";

test("a work is reached from its passage, and its chart opens any passage by key or by pointer", async ({ visit }) => {
  const page = await visit("#example=sotu&view=document&document=1");
  const heading = page.getByRole("heading", { level: 1 });
  await link(page, "Whole work").click();
  await expect(heading).toHaveText("1790_george_washington_n");
  const cursor = page.getByRole("figure").getByRole("link", { name: /^Passage/ });
  await cursor.focus();
  for (const key of ["End", "Home", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(heading).toHaveText("1790_george_washington_n_002");

  await show(page, "view=work&document=2");
  await cursor.click({ position: { x: 5, y: 5 } });
  await expect(heading).toHaveText("1790_george_washington_n_000");
});
