import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { drop, settled } from "../support/browser.js";
import { serve } from "../support/command.js";

export { expect };
export { drop, settled, show } from "../support/browser.js";
export { example, fixture, plain } from "../support/paths.js";

export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const { url, stop } = await serve();
      await provide(url);
      stop();
    },
    { scope: "worker" },
  ],

  /** Console errors that a test expects, such as the browser's own report of a 404. */
  allowedErrors: [undefined, { option: true }],

  /** Opens an address in a clean profile. Any console error, or request to another computer, fails the test. */
  visit: async ({ browser, site, viewport, allowedErrors }, provide) => {
    const faults = [];
    const contexts = [];
    await provide(async (url = site, { init, ...options } = {}) => {
      const context = await browser.newContext({ viewport, ...options });
      contexts.push(context);
      context.on("console", (message) => /error|warning/.test(message.type()) && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on(
        "request",
        (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()),
      );
      if (init) await context.addInitScript(init);
      const page = await context.newPage();
      await page.goto(new URL(url, site).href);
      await settled(page);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults.filter((fault) => !allowedErrors?.test(fault))).toEqual([]);
  },

  page: async ({ visit }, provide) => provide(await visit()),
});

export async function open(page, ...files) {
  await drop(page, ...files);
  await settled(page);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const table = (page, name = "Topics") => page.getByRole("table", { name, exact: true });
export const rows = (page, name) => table(page, name).locator("tbody tr[aria-rowindex]");
export const ids = async (page) => (await rows(page).locator("td:first-child").allTextContents()).map(Number);
export const facts = (page) => page.getByRole("list", { name: "Model facts" });
export const goTo = async (page, name) => {
  await link(page.getByRole("navigation", { name: "Views" }), name).click();
  await settled(page);
};

/** Clicks, and keeps the file that this saves. */
export async function download(locator) {
  const [saved] = await Promise.all([locator.page().waitForEvent("download"), locator.click()]);
  const path = test.info().outputPath(saved.suggestedFilename());
  await saved.saveAs(path);
  return { path, text: readFileSync(path, "utf8") };
}

export async function shareLink(page, ...ticks) {
  await button(page, "Share").click();
  for (const tick of ticks) await page.getByLabel(tick).check();
  const field = page.getByLabel("Link", { exact: true });
  await expect(field).toHaveValue(/#/);
  const url = await field.inputValue();
  await button(page.getByRole("dialog"), "Close").click();
  return url;
}
