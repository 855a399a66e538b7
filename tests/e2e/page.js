import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { drop, settled } from "../support/browser.js";
import { serve } from "../support/command.js";
import { forbidStorage } from "./storage.js";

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
      if (url === null) return page;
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
export const notices = (page) => page.getByRole("region", { name: "Notices" });
export const studies = (page) => page.getByRole("region", { name: "Your studies" }).getByRole("listitem");
/** The first button of a listed study has its name, which may hold today's date. */
export const openStudy = (study) => study.getByRole("button").first().click();
export const chooseRun = async (page, name) => {
  await page.getByRole("combobox", { name: "Run", exact: true }).selectOption(name);
  await settled(page);
};
export const openStudyMenu = (page) => page.getByRole("button", { name: /^Study: / }).click();

const SECTION_OF = {
  Compare: "Runs",
  Stoplist: "Runs",
  Train: "Runs",
  Documents: "Corpus",
  Words: "Corpus",
  Trends: "Corpus",
  Differences: "Corpus",
  Tree: "Charts",
  Coders: "Write-up",
};

/** Goes to a view by the menus. */
export async function goTo(page, name) {
  if (name === "Files") {
    await openStudyMenu(page);
    await link(page, "Files and names").click();
  } else {
    await link(page.getByRole("navigation", { name: "Sections" }), SECTION_OF[name] ?? name).click();
    if (SECTION_OF[name]) await link(page.getByRole("navigation", { name: "Views" }), name).click();
  }
  await settled(page);
}

export async function learn(page, name) {
  await button(page, "Learn").click();
  await link(page.getByRole("navigation", { name: "Sections" }), name).click();
  await settled(page);
}

/** Clicks, and keeps the file that this saves. */
export async function download(locator, name) {
  const [saved] = await Promise.all([locator.page().waitForEvent("download"), locator.click()]);
  const path = test.info().outputPath(name ?? saved.suggestedFilename());
  await saved.saveAs(path);
  return { path, text: readFileSync(path, "utf8") };
}

export const offline = (visit, path) => visit(pathToFileURL(path).href, { offline: true });

/** Downloads the single HTML file, under `name` if one is given. */
export async function singleFile(page, name, ...ticks) {
  await button(page, "Share").click();
  for (const tick of ticks) await page.getByLabel(tick).check();
  const saved = await download(button(page, "Download single HTML file"), name);
  await page.keyboard.press("Escape");
  return saved.path;
}

/** The tests' page runs on this computer, where Share leads with the file. */
export async function openLinkSharing(page) {
  await button(page, "Share").click();
  await page.getByText("Or send a link").click();
}

export async function shareLink(page, ...ticks) {
  await openLinkSharing(page);
  for (const tick of ticks) await page.getByLabel(tick).check();
  const field = page.getByLabel("Link", { exact: true });
  await expect(field).toHaveValue(/#/);
  const url = await field.inputValue();
  await button(page.getByRole("dialog"), "Close").click();
  return url;
}

/** All that a view shows but its controls: its text, in order, and what is selected. */
export const displayed = (page) =>
  page.getByRole("main").evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const control of copy.querySelectorAll(".tools, .banners, svg title")) control.remove();
    const selected = [...copy.querySelectorAll(".selected, [aria-current=true], [aria-sort]")];
    const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
    const lines = [];
    while (texts.nextNode()) lines.push(texts.currentNode.data);
    return { lines, selected: selected.map((each) => each.ariaLabel ?? each.textContent) };
  });

/** A browser that stores nothing meets each link as a stranger, and is quicker to reload than a profile is to make. */
export async function stranger(visit) {
  const page = await visit(null, { init: forbidStorage });
  return async (url) => {
    await page.goto("about:blank");
    await page.goto(url);
    await settled(page);
    return page;
  };
}
