// Takes the pictures in docs/images from the built page. Usage: npm run build && node tests/screenshots.mjs

import { chromium } from "@playwright/test";
import { launchOptions, settled, show } from "./support/browser.js";
import { serve } from "./support/command.js";

const PICTURES = {
  table: ["sort=-tokens", 730],
  topic: ["view=topic&topic=30", 680],
  background: ["view=topic&topic=22&tab=documents", 800],
  pairs: ["view=topic&topic=15&tab=pairs", 760],
  charts: ["view=charts&topic=22", 1000],
  triage: ["view=triage&topic=7", 680],
  sizes: ["view=sizes", 720],
};

const { url, stop } = await serve();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
await page.goto(`${url}#example=sotu`);
await settled(page);
for (const [name, [view, height]] of Object.entries(PICTURES)) {
  await page.setViewportSize({ width: 1280, height });
  await show(page, view);
  for (const notice of await page.getByRole("button", { name: "Dismiss" }).all()) await notice.click();
  await page.screenshot({ path: `docs/images/${name}.png` });
}
await page.setViewportSize({ width: 1280, height: 680 });
const openRun = async (label) => {
  await page.getByRole("combobox", { name: "Run", exact: true }).selectOption({ label });
  await settled(page);
};
await openRun("15 topics, seed 1");
await show(page, "view=topic&topic=12");
for (const name of ["Split…", "Apply now"]) await page.getByRole("button", { name }).click();
await page.getByRole("region", { name: "Result of the repair" }).waitFor();
await settled(page);
await page.screenshot({ path: "docs/images/repair.png" });
await page.getByRole("button", { name: "Discard" }).click();
await settled(page);
await openRun("50 topics, seed 1");
await page.setViewportSize({ width: 1280, height: 720 });
for (const notice of await page.getByRole("button", { name: "Dismiss" }).all()) await notice.click();
await show(page, "view=tree&ids=9,30");
await page.getByLabel("in the theme").fill("Public finance");
await page.keyboard.press("Enter");
await show(page, "view=trends&themes=1&lines=9");
await page.getByRole("figure").first().screenshot({ path: "docs/images/trend.png" });
await browser.close();
stop();
